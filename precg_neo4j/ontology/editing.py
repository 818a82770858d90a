"""Taking things out of an ontology, and saying how two differ."""

from collections.abc import Collection, Sequence

from precg_neo4j.datatypes.ontologies import OntologyChange
from precg_neo4j.errors import NotFoundError
from precg_neo4j.ontology.checks import nearest
from precg_neo4j.ontology.model import Allowed, Ontology

_SHOW = "`precg ontology show` lists the classes and relations."


def require(ontology: Ontology, name: str) -> None:
    if name not in ontology.classes and name not in ontology.relations:
        guess = nearest(name, [*ontology.classes, *ontology.relations])
        raise NotFoundError(f"The ontology has no class or relation {name!r}.{guess}", _SHOW)


def without(ontology: Ontology, names: Collection[str], rules: Collection[Allowed]) -> Ontology:
    """A class goes with the rules that name it, and its subclasses move up to its parents."""
    for name in names:
        require(ontology, name)
    for rule in rules:
        if rule not in ontology.allowed:
            inherited = " It is inherited, so remove the wider rule." * ontology.allows(*rule)
            raise NotFoundError(f"The ontology has no rule {' '.join(rule)}.{inherited}", _SHOW)
    classes = dict(ontology.classes)
    for name in set(names) & set(classes):
        gone = classes.pop(name)
        for child in list(classes.values()):
            if name in child.parents:
                parents = {*child.parents, *gone.parents} - {name}
                classes[child.name] = child._replace(parents=tuple(sorted(parents)))
    allowed = {rule for rule in ontology.allowed - set(rules) if set(names).isdisjoint(rule)}
    return Ontology(classes, frozenset(allowed), ontology.relations)


def difference(
    old: Ontology, new: Ontology, stale: Sequence[str], notes: Sequence[str] = ()
) -> OntologyChange:
    def only_in(one: Ontology, other: Ontology) -> list[str]:
        rules = [" ".join(rule) for rule in sorted(one.allowed - other.allowed)]
        return [*sorted(one.classes.keys() - other.classes.keys()), *rules]

    changed = [name for name, entry in new.classes.items() if old.classes.get(name, entry) != entry]
    changed += [n for n, entry in new.relations.items() if old.relations.get(n, entry) != entry]
    return OntologyChange(only_in(new, old), changed, only_in(old, new), stale, notes)
