"""Reasons for rejection that depend on the ontology, worded so that they can be tried again."""

from precg_neo4j.ontology.model import Ontology

_CLASS = "unknown class: "
_RELATION = "relation not allowed: "


def class_reason(name: str) -> str:
    return _CLASS + name


def relation_reason(head: str, relation: str, tail: str) -> str:
    return f"{_RELATION}{head} {relation} {tail}"


def is_lifted(reason: str, ontology: Ontology) -> bool:
    """Whether this ontology would let in what was rejected for `reason`."""
    if reason.startswith(_CLASS):
        return reason.removeprefix(_CLASS) in ontology.classes
    words = reason.removeprefix(_RELATION).split(" ")
    return reason.startswith(_RELATION) and len(words) == 3 and ontology.allows(*words)
