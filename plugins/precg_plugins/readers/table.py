"""CSV, TSV, Excel and Parquet tables with a text column: one judgment a row."""

from collections.abc import Iterator

from precg_neo4j.datatypes.documents import Document, Problem
from precg_neo4j.datatypes.files import SourceFile
from precg_neo4j.errors import InputError
from precg_neo4j.reading.records import FIELDS, read_record
from precg_neo4j.reading.sources import stem_of
from precg_neo4j.reading.tables import read_rows


class TableReader:
    version = "1"
    suffixes: tuple[str, ...] = (".csv", ".tsv", ".xlsx", ".xlsm", ".parquet")
    streams = True

    def read(self, file: SourceFile) -> Iterator[Document | Problem]:
        for count, row in enumerate(read_rows(file, ["text"], FIELDS), 1):
            if isinstance(row, InputError):
                yield Problem(file.name, row.message, row.hint)
            else:
                number, cells = row
                yield read_record(
                    cells, f"{file.name}, row {number}", f"{stem_of(file.name)}-{count}"
                )
