"""Downloading the open collections."""

from precg_neo4j.library.base import LibraryBase


class Fetching(LibraryBase):
    pass
