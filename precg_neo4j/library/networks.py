"""Analysing and exporting the graph."""

from precg_neo4j.library.base import LibraryBase


class Networks(LibraryBase):
    pass
