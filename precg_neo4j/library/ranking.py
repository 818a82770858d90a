"""Statutes for a set of facts, and refitting the ranking."""

from precg_neo4j.library.base import LibraryBase


class Ranking(LibraryBase):
    pass
