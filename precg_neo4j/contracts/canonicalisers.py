"""Canonicalisers give one name to the wordings of an entity. Group: precg_neo4j.canonicalisers."""

from collections.abc import Mapping, Sequence
from typing import Protocol


class Canonicaliser(Protocol):
    """Made with a `Home`. `version` changes whenever its answers would."""

    version: str

    def canonical_names(self, names: Sequence[str]) -> Mapping[str, str]:
        """Map each of one judgment's distinct names of one type to the name of its node."""
        ...
