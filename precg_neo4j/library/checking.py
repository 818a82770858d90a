"""Checking a draft's authorities."""

from precg_neo4j.library.base import LibraryBase


class Checking(LibraryBase):
    pass
