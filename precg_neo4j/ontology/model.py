"""An ontology: classes with their parents, and the relations allowed between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple


class OntologyClass(NamedTuple):
    """`terms` are wordings that the rules extractor takes for this class, beside its lexicon.

    `same_as` is the IRI of the class in the ontology that it came from.
    """

    name: str
    parents: tuple[str, ...] = ()
    definition: str = ""
    terms: tuple[str, ...] = ()
    same_as: str = ""


class RelationType(NamedTuple):
    """`phrases` state the relation when they stand between its head and its tail."""

    name: str
    definition: str = ""
    phrases: tuple[str, ...] = ()


class Allowed(NamedTuple):
    """`relation` may join a `head` to a `tail`, or a subclass of either."""

    head: str
    relation: str
    tail: str


@dataclass(frozen=True)
class Ontology:
    classes: Mapping[str, OntologyClass]
    allowed: frozenset[Allowed]
    relations: Mapping[str, RelationType] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # A relation exists for as long as it is allowed somewhere, described or not.
        names = sorted({rule.relation for rule in self.allowed})
        described = {name: self.relations.get(name, RelationType(name)) for name in names}
        object.__setattr__(self, "relations", described)

    def lineage(self, name: str) -> frozenset[str]:
        """The class and all that are above it; nothing for an unknown class."""
        return self._lineages.get(name, frozenset())

    def is_a(self, name: str, ancestor: str) -> bool:
        return ancestor in self.lineage(name)

    def allows(self, head: str, relation: str, tail: str) -> bool:
        heads, tails = self.lineage(head), self.lineage(tail)
        return any(h in heads and t in tails for h, t in self._ends.get(relation, ()))

    def ends(self, relation: str) -> list[tuple[str, str]]:
        """The pairs of classes for which a relation is stated, without their subclasses."""
        return list(self._ends.get(relation, ()))

    def grouped_ends(self, relation: str) -> list[tuple[list[str], list[str]]]:
        """The same pairs, as lists of heads that share a list of tails."""
        tails: dict[str, list[str]] = {}
        for head, tail in self.ends(relation):
            tails.setdefault(head, []).append(tail)
        heads: dict[tuple[str, ...], list[str]] = {}
        for head, shared in tails.items():
            heads.setdefault(tuple(shared), []).append(head)
        return [(group, list(shared)) for shared, group in heads.items()]

    def around(self, name: str) -> "Ontology":
        """A class with those above and below it and the rules that reach it, or one relation."""
        above = self.lineage(name)
        classes = {
            n: entry for n, entry in self.classes.items() if n in above or self.is_a(n, name)
        }
        for other, entry in classes.items():
            classes[other] = entry._replace(parents=tuple(p for p in entry.parents if p in classes))
        rules = {r for r in self.allowed if r.relation == name or above & {r.head, r.tail}}
        return Ontology(classes, frozenset(rules), self.relations)

    @cached_property
    def _ends(self) -> dict[str, list[tuple[str, str]]]:
        ends: dict[str, list[tuple[str, str]]] = {}
        for head, relation, tail in sorted(self.allowed):
            ends.setdefault(relation, []).append((head, tail))
        return ends

    @cached_property
    def _lineages(self) -> dict[str, frozenset[str]]:
        lineages = {}
        for name in self.classes:
            seen, waiting = set(), [name]
            while waiting:
                if (above := waiting.pop()) not in seen and above in self.classes:
                    seen.add(above)
                    waiting += self.classes[above].parents
            lineages[name] = frozenset(seen)
        return lineages


def merged(*parts: Ontology) -> Ontology:
    """All that any part holds. Parents, terms and phrases add up; a later definition wins."""
    classes: dict[str, OntologyClass] = {}
    relations: dict[str, RelationType] = {}
    for part in parts:
        for new in part.classes.values():
            old = classes.get(new.name, new)
            classes[new.name] = OntologyClass(
                new.name,
                tuple(sorted({*old.parents, *new.parents})),
                new.definition or old.definition,
                tuple(sorted({*old.terms, *new.terms})),
                new.same_as or old.same_as,
            )
        for name, definition, phrases in part.relations.values():
            before = relations.get(name, RelationType(name))
            relations[name] = RelationType(
                name, definition or before.definition, tuple(sorted({*before.phrases, *phrases}))
            )
    return Ontology(classes, frozenset().union(*(part.allowed for part in parts)), relations)
