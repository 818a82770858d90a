"""A case that a text cites, and how the text treats it."""

from typing import Literal, NamedTuple

from precg_neo4j.datatypes.documents import Span

Treatment = Literal["followed", "distinguished", "doubted", "overruled", "referred"]


class Reference(NamedTuple):
    """One mention of a case: its name as written, with the labels of the citations beside it."""

    start: int
    end: int
    name: str = ""
    citations: tuple[str, ...] = ()
    year: int | None = None
    treatment: Treatment = "referred"
    qualifiers: tuple[str, ...] = ()
    sentence: Span = Span(0, 0)
