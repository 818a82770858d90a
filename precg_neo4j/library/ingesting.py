"""Reading, adding and removing judgments."""

from precg_neo4j.library.base import LibraryBase


class Ingesting(LibraryBase):
    pass
