"""Finding precedents."""

from precg_neo4j.library.base import LibraryBase


class Searching(LibraryBase):
    pass
