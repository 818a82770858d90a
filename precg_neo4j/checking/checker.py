"""Runs every check on one draft."""

import os
from collections.abc import Callable

from precg_neo4j.checking.authorities import check_authority, gather
from precg_neo4j.checking.drafts import Places, read_draft
from precg_neo4j.checking.missed import by_paragraph
from precg_neo4j.checking.quotations import QuotationCheck
from precg_neo4j.checking.renumbering import renumberings
from precg_neo4j.citator.resolving import resolve
from precg_neo4j.citator.standing import negative_treatment
from precg_neo4j.datatypes.checks import DraftCheck
from precg_neo4j.datatypes.documents import Document
from precg_neo4j.datatypes.hits import Query, Results
from precg_neo4j.errors import UsageError
from precg_neo4j.law.courts import canonical_court
from precg_neo4j.store.cases import get_cases
from precg_neo4j.store.checks import argument_spans, holdings
from precg_neo4j.store.connection import Store


def check_draft(
    store: Store,
    source: str | os.PathLike[str] | Document,
    search: Callable[[Query, int], Results],
    forum: str | None,
    missed: int,
) -> DraftCheck:
    if missed < 0:
        raise UsageError(f"{missed} missed precedents cannot be shown.", "ask for 0 or more.")
    if forum and not canonical_court(forum):
        hint = 'name the forum in full, such as "Bombay High Court".'
        raise UsageError(f"{forum!r} is not a court that we know.", hint)
    name, draft = read_draft(source)
    cited = gather(draft, resolve(store, draft.references))
    linked = {case_id for one in cited for case_id in one.resolution.linked}
    rivals = {case_id for one in cited for case_id in one.resolution.cases} - linked
    cases = get_cases(store, rivals, text=False) | get_cases(store, linked)
    negative, places = negative_treatment(store, linked), Places(draft)
    quotations, others = QuotationCheck(draft, cited, cases, argument_spans(store, linked)).run()
    notes = []
    if others:
        notes.append(f"Quotations credited to no case, and so not checked: {others}.")
    precedents = []
    if missed:
        hits = search(Query(draft.text, draft.id), len(linked) + 3 * missed)
        unsure = {
            i for one in cited if one.resolution.how == "ambiguous" for i in one.resolution.cases
        }
        precedents = by_paragraph(store, draft, hits, linked | unsure, missed)
        notes += hits.notes
    return DraftCheck(
        draft=name,
        text=draft.text,
        scope=_scope(store),
        authorities=[check_authority(one, places, cases, negative, forum) for one in cited],
        quotations=quotations,
        provisions=renumberings(draft),
        missed=precedents,
        notes=notes,
    )


def _scope(store: Store) -> str:
    cases, courts, latest = holdings(store)
    if not cases:
        return "The collection is empty, so no authority could be checked."
    named = f" ({', '.join(courts[:5])}{', and others' * (len(courts) > 5)})" if courts else ""
    until = f", the latest of {latest.day} {latest:%B %Y}" if latest else ""
    return (
        f"Checked against the {cases:,} judgment{'s' * (cases > 1)} of this collection{named}"
        f"{until}. Treatment in any other judgment is not known here."
    )
