"""Reads one document: its clean text, header and layout, then its sentences and references."""

import re
from dataclasses import replace

from precg_neo4j.datatypes.documents import Document, Layout
from precg_neo4j.datatypes.judgments import Judgment
from precg_neo4j.law.authorities import find_references
from precg_neo4j.law.citations import find_citations
from precg_neo4j.law.dates import parse_date
from precg_neo4j.law.provisions import find_provisions
from precg_neo4j.law.sentences import split_sentences


def read_judgment(document: Document) -> Judgment:
    """A document that has a layout, even an empty one, keeps its text exactly."""
    text, layout, header = document.text, document.layout or Layout(), document.given
    if document.layout is None:
        text = re.sub(r"\n.*\nIndian Kanoon - .*\n\d+\n\f?", "\n", text)
        if found := re.search(r"(?m)^(.* vs .*) on (\d+ \w+, \d{4})$", text[:500]):
            header = replace(
                header, title=header.title or found[1], date=header.date or parse_date(found[2])
            )
    sentences = split_sentences(text, layout)
    citations = find_citations(text)
    provisions, acts = find_provisions(text, header.date)
    references = find_references(text, sentences, citations, header, layout)
    return Judgment(
        document.id, text, header, layout, sentences, citations, provisions, acts, references
    )
