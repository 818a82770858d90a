"""Reads one document from a file that may exist only in memory."""

from precg_neo4j.datatypes.documents import Document, Problem
from precg_neo4j.datatypes.files import SourceFile
from precg_neo4j.errors import InputError
from precg_neo4j.ingest.sources import read_files
from precg_neo4j.limits import check_query
from precg_neo4j.workers import Workers


def only_document(file: SourceFile, workers: Workers) -> Document:
    documents: list[Document] = []
    for _, records in read_files([file], workers):
        for record in records:
            if isinstance(record, Problem):
                raise InputError(record.message, record.hint)
            if documents:
                raise InputError(f"{file.name} holds several documents.", "give one at a time.")
            documents.append(record)
    check_query(documents[0].text, file.name)
    return documents[0]
