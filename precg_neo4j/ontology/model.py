"""An ontology: a tree of classes, and the relations allowed between them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class OntologyClass(NamedTuple):
    name: str
    parent: str | None
    definition: str


class Allowed(NamedTuple):
    """`relation` may join a `head` to a `tail`, or a subclass of either."""

    head: str
    relation: str
    tail: str


@dataclass(frozen=True)
class Ontology:
    classes: Mapping[str, OntologyClass]
    allowed: frozenset[Allowed]
