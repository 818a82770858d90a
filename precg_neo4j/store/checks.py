"""What checking a draft needs to know beyond the cases themselves."""

from collections.abc import Iterable

from precg_neo4j.datatypes.documents import Span
from precg_neo4j.store.connection import Store


def argument_spans(store: Store, ids: Iterable[str]) -> dict[str, list[Span]]:
    """Where each judgment reports counsel's submissions."""
    found = store.read("checks/arguments", ids=list(ids))[0]["cases"]
    return {case_id: list(map(Span, starts, ends)) for case_id, starts, ends in found}
