"""JSON Lines, plain or compressed: one record a line, at any size."""

import io
import json
from collections.abc import Iterator

from precg_neo4j import limits
from precg_neo4j.datatypes.documents import Document, Problem
from precg_neo4j.datatypes.files import SourceFile
from precg_neo4j.reading.records import read_record
from precg_neo4j.reading.sources import open_unpacked, stem_of


class JsonLinesReader:
    version = "1"
    suffixes: tuple[str, ...] = tuple(
        kind + packing for kind in (".jsonl", ".ndjson") for packing in ("", ".gz", ".xz", ".bz2")
    )
    streams = True

    def read(self, file: SourceFile) -> Iterator[Document | Problem]:
        with open_unpacked(file) as stream:
            encoding = json.detect_encoding(stream.read(4))
        with open_unpacked(file) as stream:
            lines = io.TextIOWrapper(stream, encoding, "surrogateescape")
            for number, line in enumerate(
                iter(lambda: lines.readline(limits.MARKUP_BYTES + 1), ""), 1
            ):
                source = f"{file.name}, line {number}"
                limits.check_size(len(line), source, limits.MARKUP_BYTES)
                if not line.isspace():
                    try:
                        line.encode()
                        yield read_record(
                            json.loads(line, strict=False), source, f"{stem_of(file.name)}-{number}"
                        )
                    except ValueError as error:
                        yield Problem(source, f"{source} is not valid JSON: {error}.")
