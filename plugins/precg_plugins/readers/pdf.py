"""PDF files that have a text layer."""

from collections.abc import Iterator

from precg_neo4j.datatypes.documents import Document
from precg_neo4j.datatypes.files import SourceFile
from precg_neo4j.errors import InputError
from precg_neo4j.reading.sources import read_bytes, stem_of


class PdfReader:
    version = "1"
    suffixes: tuple[str, ...] = (".pdf",)
    streams = False

    def read(self, file: SourceFile) -> Iterator[Document]:
        import pypdfium2

        with pypdfium2.PdfDocument(read_bytes(file)) as pdf:
            text = "\n\f".join(page.get_textpage().get_text_range() for page in pdf)
        if not text.strip():
            raise InputError(f"{file.name} has no text layer; it looks like a scan.")
        text = text.replace("\r\n", "\n").replace("\ufffe", "-\n")
        yield Document(stem_of(file.name), text, file.name)
