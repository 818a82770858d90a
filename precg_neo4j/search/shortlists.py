"""The cases that someone has set aside, as hits."""

from collections.abc import Sequence
from dataclasses import replace

from precg_neo4j.citator.standing import negative_treatment
from precg_neo4j.datatypes.browsing import Excerpt
from precg_neo4j.datatypes.hits import Match, Query, Results
from precg_neo4j.search.hits import bare_hits
from precg_neo4j.store.cases import get_cases
from precg_neo4j.store.connection import Store


def shortlisted(store: Store, excerpts: Sequence[Excerpt], forum: str | None) -> Results:
    """A hit for each excerpt whose case is still stored, with its treatment as it stands now."""
    cases = get_cases(store, {excerpt.id for excerpt in excerpts})
    kept = [excerpt for excerpt in excerpts if excerpt.id in cases]
    negative = negative_treatment(store, list(cases)) if cases else {}
    ranked = [(Match(excerpt.id, 0.0), cases[excerpt.id]) for excerpt in kept]
    hits = []
    for hit, excerpt in zip(bare_hits(Query("", "shortlist"), ranked, forum), kept, strict=True):
        case, start = cases[hit.id], max(excerpt.start, 0)
        passage = case.text[start : max(excerpt.end, 0)]
        hits.append(
            replace(
                hit,
                passage=passage,
                start=start,
                end=start + len(passage),
                location=case.layout.locate(start) if passage else "",
                zone=(case.layout.zone_at(start) or "") if passage else "",
                negative_treatment=negative.get(hit.id, []),
            )
        )
    gone = dict.fromkeys(excerpt.id for excerpt in excerpts if excerpt.id not in cases)
    return Results(hits, [f"{case} is not in this collection, and is left out." for case in gone])
