"""Reads one document: its clean text, header and layout, then its sentences and references."""

from precg_neo4j.datatypes.documents import Document
from precg_neo4j.datatypes.judgments import Judgment
from precg_neo4j.law.authorities import find_references
from precg_neo4j.law.citations import find_citations
from precg_neo4j.law.provisions import find_provisions
from precg_neo4j.law.sentences import split_sentences
from precg_neo4j.reading.structure import read_structure


def read_judgment(document: Document) -> Judgment:
    """A document that has a layout, even an empty one, keeps its text exactly."""
    text, header, layout = read_structure(document)
    sentences = split_sentences(text, layout)
    citations = find_citations(text)
    provisions, acts = find_provisions(text, header.date)
    references = find_references(text, sentences, citations, header, layout)
    return Judgment(
        document.id, text, header, layout, sentences, citations, provisions, acts, references
    )
