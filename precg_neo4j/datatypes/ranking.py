"""A case as the index reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from precg_neo4j.datatypes.documents import Header, Layout


@dataclass(frozen=True, slots=True)
class IndexedCase:
    """`provisions` counts the mentions of each whole section, by its label."""

    id: str
    text: str
    header: Header = field(default_factory=Header)
    layout: Layout = field(default_factory=Layout)
    provisions: Mapping[str, int] = field(default_factory=dict)
