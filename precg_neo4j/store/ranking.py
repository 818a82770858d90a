"""What the index and the ranking read of each case."""

from collections import Counter
from collections.abc import Sequence

from precg_neo4j.datatypes.ranking import IndexedCase
from precg_neo4j.store.cases import get_cases
from precg_neo4j.store.connection import Store


def indexed_cases(store: Store, ids: Sequence[str]) -> list[IndexedCase]:
    """Those of `ids` that are stored."""
    sections = sections_mentioned(store, ids)
    return [
        IndexedCase(id, case.text, case.header, case.layout, sections.get(id, {}))
        for id, case in get_cases(store, ids).items()
    ]


def sections_mentioned(store: Store, ids: Sequence[str]) -> dict[str, Counter[str]]:
    """How often each case mentions each whole section."""
    mentioned: dict[str, Counter[str]] = {}
    for row in store.read("ranking/sections", ids=list(ids)):
        counts = mentioned[row["id"]] = Counter()
        for section, count in row["sections"]:
            counts[section] += count
    return mentioned
