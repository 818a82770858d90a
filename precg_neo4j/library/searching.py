"""Finding precedents."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from precg_neo4j.datatypes.documents import Problem
from precg_neo4j.datatypes.hits import Filters, Query, Results
from precg_neo4j.library.base import LibraryBase

if TYPE_CHECKING:
    from precg_neo4j.search.searcher import Searcher


class Searching(LibraryBase):
    def search(
        self,
        query: str | Query,
        k: int = 10,
        method: str = "default",
        filters: Filters | None = None,
        forum: str | None = None,
        passages: bool = True,
    ) -> Results:
        """The best `k` precedents for some words, facts or a whole draft.

        With a `forum`, each hit says whether it binds that court. Without `passages`, hits have
        no passage or treatment, which is quicker for long rankings.
        """
        return next(self.search_many([query], k, method, filters, forum, passages))

    def search_many(
        self,
        queries: Iterable[str | Query],
        k: int = 10,
        method: str = "default",
        filters: Filters | None = None,
        forum: str | None = None,
        passages: bool = True,
    ) -> Iterator[Results]:
        """`search` for each query in turn, with the filters worked out once."""
        typed = (Query(query) if isinstance(query, str) else query for query in queries)
        return self._searcher.search(typed, k, method, filters or Filters(), forum, passages)

    def read_queries(
        self,
        text: str | None = None,
        file: str | Path | None = None,
        queries_file: str | Path | None = None,
    ) -> tuple[list[Query], list[Problem]]:
        """The queries in some text or in a file of any readable format, and any bad records."""
        from precg_neo4j.search.queries import gather_queries

        return gather_queries(text, file, queries_file)

    @cached_property
    def _searcher(self) -> "Searcher":
        from precg_neo4j.search.searcher import Searcher

        return Searcher(self.store)
