"""Role labellers say what each sentence does. Group: precg_neo4j.labellers."""

from collections.abc import Sequence
from typing import Protocol

from precg_neo4j.datatypes.graphs import Role


class Labeller(Protocol):
    """Made with a `Home`. `version` changes whenever its answers would."""

    version: str

    def label(self, sentences: Sequence[str]) -> list[Role]:
        """Give a role to each sentence of one judgment."""
        ...
