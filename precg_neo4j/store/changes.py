"""What a cache must catch up on."""

from dataclasses import dataclass

from precg_neo4j.store.connection import Stamp, Store


@dataclass(frozen=True, slots=True)
class Changes:
    """`written` gives the revision of each case added or replaced; `removed` are no longer there.

    `total` counts the stored cases. A cache that ends with another count has missed a deletion
    made in plain Cypher, and can list what is there by asking for the changes since 0.
    """

    stamp: Stamp
    written: dict[str, int]
    removed: list[str]
    total: int


def changes_since(store: Store, revision: int) -> Changes:
    row = store.read("store/changes", since=revision)[0]
    return Changes(
        Stamp(row["identity"], row["revision"]), dict(row["written"]), row["removed"], row["total"]
    )
