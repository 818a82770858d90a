"""The method `default`."""

from collections.abc import Set

from precg_neo4j.datatypes.hits import Ranking
from precg_neo4j.lexical.index import catch_up
from precg_neo4j.lexical.methods import rank_by_pairs, rank_by_words
from precg_neo4j.store.connection import Store

_DRAFT_CHARACTERS = 5000


class DefaultRetriever:
    """Word pairs by window for a draft, and BM25 for anything shorter."""

    version = "1"

    def __init__(self, store: Store) -> None:
        self.store = store

    def rank(self, text: str, k: int, among: Set[str] | None, without: Set[str]) -> Ranking:
        index = catch_up(self.store, self.store.progress).without(without)
        method = rank_by_pairs if len(text) > _DRAFT_CHARACTERS else rank_by_words
        return method(index, text, k, among)
