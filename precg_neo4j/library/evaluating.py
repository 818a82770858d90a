"""Comparing methods on a benchmark."""

from precg_neo4j.library.base import LibraryBase


class Evaluating(LibraryBase):
    pass
