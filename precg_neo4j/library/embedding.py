"""PRecG vectors: making, comparing and training them."""

from precg_neo4j.library.base import LibraryBase


class Embedding(LibraryBase):
    pass
