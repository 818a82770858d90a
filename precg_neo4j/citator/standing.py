"""How later courts treated a case."""

from collections.abc import Iterable

from precg_neo4j.store.connection import Store


def negative_treatment(store: Store, ids: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {case_id: [] for case_id in ids}
    for row in store.read("citator/citings", ids=list(found), negative=True):
        found[row["id"]].append(f"{row['link']['treatment']} in {row['case']['title']}")
    return found
