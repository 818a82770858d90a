"""Finds the cases that a text cites."""

from collections.abc import Sequence

from precg_neo4j.datatypes.authorities import Reference
from precg_neo4j.datatypes.documents import Header, Layout, Span
from precg_neo4j.datatypes.references import Citation
from precg_neo4j.law.case_names import find_names


def find_references(
    text: str,
    sentences: Sequence[Span],
    citations: Sequence[Citation],
    header: Header,
    layout: Layout,
) -> list[Reference]:
    """Every mention of another case, in text order."""
    found = [Reference(*s, name) for s, name in find_names(text, [Span(*c[:2]) for c in citations])]
    found += [Reference(c.start, c.end, "", (c.label,), c.year) for c in citations]
    merged: list[Reference] = []
    for one in sorted(found, key=lambda reference: reference.start):
        if layout.zone_at(one.start) == "header":
            continue
        if merged and not one.name and one.start - merged[-1].end < 5:
            last = merged.pop()
            labels = last.citations + one.citations
            one = last._replace(end=one.end, citations=labels, year=last.year or one.year)
        merged.append(one._replace(sentence=Span(one.start, one.end)))
    return merged
