"""Training the role labellers and the entity model."""

from precg_neo4j.library.base import LibraryBase


class Labelling(LibraryBase):
    pass
