"""What the collection holds, and Cypher over it."""

from precg_neo4j.library.base import LibraryBase


class Inspecting(LibraryBase):
    pass
