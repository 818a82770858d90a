"""Cases as the linker sees them, found by id or by blocking key."""

from collections.abc import Collection, Iterable
from typing import Any

from precg_neo4j.datatypes.links import Citable
from precg_neo4j.store.changes import batches
from precg_neo4j.store.connection import Transaction

# Lucene refuses a query of more than 1,024 terms.
_TERMS = 1000


def key_queries(keys: Iterable[str]) -> list[str]:
    return [" ".join(batch) for batch in batches(sorted(set(keys)), _TERMS)]


def by_id(transaction: Transaction, ids: Collection[str]) -> list[Citable]:
    rows = transaction.run("citator/cases_by_id", ids=list(ids))[0]["cases"] if ids else []
    return [_citable(*row) for row in rows]


def under_keys(transaction: Transaction, keys: Collection[str]) -> list[Citable]:
    """At least the cases that have one of the keys."""
    if not keys:
        return []
    if len(keys) > _TERMS and len(keys) > transaction.run("cases/count")[0]["cases"]:
        # Reading a case costs less than looking up a key.
        ids = transaction.run("citator/case_ids")[0]["ids"]
    else:
        ids = transaction.run("citator/case_ids_under_keys", queries=key_queries(keys))[0]["ids"]
    return by_id(transaction, ids)


def _citable(*row: Any) -> Citable:
    *texts, date, bench_size, citations, copies, keys = row
    case_id, title, petitioner, respondent, court = (text or "" for text in texts)
    return Citable(
        case_id,
        title,
        petitioner,
        respondent,
        court,
        date and date.to_native(),
        bench_size,
        tuple(citations or ()),
        tuple(copies),
        keys or "",
    )
