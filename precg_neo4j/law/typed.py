"""A provision or Act as a user types it into a filter."""

from collections.abc import Sequence

from precg_neo4j.law.provisions import find_provisions


def read_typed(text: str, titles: Sequence[str]) -> tuple[list[str], list[str]]:
    provisions, acts = find_provisions(text)
    return [p.label for p in provisions], [] if provisions else [act.title for act in acts]
