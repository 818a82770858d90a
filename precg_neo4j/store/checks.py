"""What checking a draft needs to know beyond the cases themselves."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

from precg_neo4j.datatypes.documents import Span
from precg_neo4j.store.connection import Store


class Holdings(NamedTuple):
    cases: int
    courts: list[str]
    latest: datetime.date | None


def argument_spans(store: Store, ids: Iterable[str]) -> dict[str, list[Span]]:
    """Where each judgment reports counsel's submissions."""
    found = store.read("checks/arguments", ids=list(ids))[0]["cases"]
    return {case_id: list(map(Span, starts, ends)) for case_id, starts, ends in found}


def holdings(store: Store) -> Holdings:
    rows = store.read("checks/scope")
    return Holdings(
        sum(row["cases"] for row in rows),
        [row["court"] for row in rows if row["court"]],
        max((row["latest"].to_native() for row in rows if row["latest"]), default=None),
    )
