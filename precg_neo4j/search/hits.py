"""Dresses ranked cases as hits: header, passage, treatment and weight before a forum."""

from collections.abc import Sequence
from dataclasses import replace

from precg_neo4j.citator.standing import negative_treatment
from precg_neo4j.datatypes.documents import Span
from precg_neo4j.datatypes.hits import Hit, Match, Passage, Query
from precg_neo4j.law.courts import authority
from precg_neo4j.lexical.passages import find_passages
from precg_neo4j.store.cases import StoredCase
from precg_neo4j.store.connection import Store


def bare_hits(
    query: Query, ranked: Sequence[tuple[Match, StoredCase]], forum: str | None
) -> list[Hit]:
    return [
        Hit(
            query=query.id,
            rank=rank,
            id=case.id,
            title=case.header.title or case.id,
            score=float(match.score),
            court=case.header.court,
            date=case.header.date,
            citation=next(iter(case.header.citations), ""),
            bench_size=case.header.bench_size,
            reasons=match.reasons,
            authority=authority(case.header.court, forum) if forum else None,
            copies=case.copies,
        )
        for rank, (match, case) in enumerate(ranked, 1)
    ]


def full_hits(
    store: Store, query: Query, ranked: Sequence[tuple[Match, StoredCase]], forum: str | None
) -> list[Hit]:
    texts = [(case.text, case.layout, match.query_span) for match, case in ranked]
    passages = find_passages(store, query.text, texts) if ranked else []
    negative = negative_treatment(store, [case.id for _, case in ranked]) if ranked else {}
    return [
        replace(
            _with_passage(hit, case, query, passage), negative_treatment=negative.get(hit.id, [])
        )
        for hit, (_, case), passage in zip(
            bare_hits(query, ranked, forum), ranked, passages, strict=True
        )
    ]


def _with_passage(hit: Hit, case: StoredCase, query: Query, passage: Passage) -> Hit:
    start, end = passage.span
    # A passage may open with the end of another paragraph, so the middle match names its place.
    marks = passage.highlights
    anchor = marks[len(marks) // 2].start if marks else start
    return replace(
        hit,
        passage=case.text[start:end],
        highlights=_within(passage.highlights, passage.span),
        start=start,
        end=end,
        location=case.layout.locate(anchor),
        zone=case.layout.zone_at(anchor) or "",
        query_passage=query.text[slice(*passage.query_span)],
        query_highlights=_within(passage.query_highlights, passage.query_span),
    )


def _within(spans: Sequence[Span], outer: Span) -> list[Span]:
    return [
        Span(int(start) - outer.start, int(end) - outer.start)
        for start, end in spans
        if outer.start <= start and end <= outer.end
    ]
