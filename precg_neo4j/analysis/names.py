"""Canonical names: by grammar for what is numbered, by the canonicaliser for the rest."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from precg_neo4j.datatypes.graphs import Mention
from precg_neo4j.datatypes.judgments import Judgment

if TYPE_CHECKING:
    from precg_neo4j.contracts.canonicalisers import Canonicaliser


def name_mentions(
    judgment: Judgment, mentions: Sequence[Mention], canonicaliser: "Canonicaliser"
) -> list[Mention]:
    return list(mentions)
