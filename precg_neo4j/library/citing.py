"""One case, and how later courts treated it."""

from precg_neo4j.library.base import LibraryBase


class Citing(LibraryBase):
    pass
