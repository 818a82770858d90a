"""The ontology that constrains extraction."""

from precg_neo4j.library.base import LibraryBase


class Ontologies(LibraryBase):
    pass
