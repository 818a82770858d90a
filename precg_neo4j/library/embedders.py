"""Whole-judgment vectors from text embedders."""

from precg_neo4j.library.base import LibraryBase


class Embedders(LibraryBase):
    pass
