"""CITES relationships, and the marks on the cases whose links are not yet worked out."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from precg_neo4j.datatypes.authorities import Link
from precg_neo4j.datatypes.documents import Span
from precg_neo4j.datatypes.links import Edge
from precg_neo4j.store.connection import Store, Transaction


class Pending(NamedTuple):
    """A batch of marks, the newest of which was made at `revision`.

    `unlinked` are the cases whose own references wait. `keys` are those that the marked cases
    answer to or once did, and `labels` the parallel citations that lost a witness or a case.
    `others` says whether any case is linked already, and `outdates` whether one was before the
    newest mark.
    """

    marks: list[str]
    revision: int
    unlinked: list[str]
    keys: list[str]
    labels: list[str]
    others: bool
    outdates: bool


def links_since(store: Store, revision: int) -> dict[str, list[Link]]:
    """The links of every case whose outgoing links changed after a revision, also to none."""
    return {
        citing: [
            Link(cited, treatment, tuple(map(Span, starts, ends)))
            for cited, treatment, starts, ends in sorted(found)
        ]
        for citing, found in store.read("citator/links_since", since=revision)[0]["cases"]
    }


def count_pending(store: Store) -> int:
    return int(store.read("citator/count_pending")[0]["marks"])


def pending(transaction: Transaction, limit: int) -> Pending:
    row = transaction.run("citator/pending", limit=limit)[0]
    row["keys"] = [key for keys in row["keys"] for key in keys.split()]
    row["labels"] = [label for labels in row["labels"] for label in labels]
    return Pending(**row)


def replace(
    transaction: Transaction, stale: Collection[tuple[str, str]], edges: Iterable[Edge]
) -> None:
    if stale:
        transaction.run("citator/unlink", pairs=list(stale))
    rows = [[*edge[:-1], edge.evidence.handle] for edge in edges]
    if rows:
        transaction.run("citator/link", rows=rows)


def finish(transaction: Transaction, done: Pending, changed: Iterable[str]) -> None:
    """Clear the marks, and record which cases' links are new."""
    transaction.run(
        "citator/finish",
        marks=done.marks,
        linked=done.unlinked,
        changed=[*done.unlinked, *changed],
        revision=transaction.revision,
    )
