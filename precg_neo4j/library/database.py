"""The managed server and its backups."""

from precg_neo4j.library.base import LibraryBase


class Database(LibraryBase):
    pass
