"""A query that is no more than the name or citation of a case asks for that case."""

import re

from precg_neo4j.datatypes.documents import Header, Layout, Span
from precg_neo4j.law.citations import find_citations
from precg_neo4j.store.connection import Store

_LONGEST = 300
_VERSUS = re.compile(r"\b(?:vs?|v/s|versus)\b", re.I)


def cases_named(store: Store, text: str) -> tuple[list[str], list[str]]:
    """The ids of the cases that a short query names, and a note on each that is not to be found."""
    if len(text) > _LONGEST:
        return [], []
    citations = find_citations(text)
    if not citations and not _VERSUS.search(text):
        return [], []
    from precg_neo4j.citator.resolving import resolve
    from precg_neo4j.law.authorities import find_references

    references = find_references(text, [Span(0, len(text))], citations, Header(), Layout())
    ids, notes = [], []
    for reference, found in zip(references, resolve(store, references), strict=True):
        ids += [*found.cases, *found.named]
        if found.how == "absent" and reference.citations:
            notes.append(f"No case in the collection is known as {reference.citations[0]}.")
        elif found.how == "contradicted":
            notes.append("The name and the citation in the query do not belong to one case.")
    return ids, list(dict.fromkeys(notes))
