"""Ontologies as OWL, in RDF/XML or Turtle.

Named classes, their parents, and object properties with a domain and a range are exchanged. A
domain and a range cannot say that only some heads go with some tails, so an annotation does.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Literal as OneOf

from rdflib import DCTERMS, OWL, RDF, RDFS, SKOS, BNode, Graph, Literal, Namespace, URIRef
from rdflib.collection import Collection
from rdflib.term import Node

from precg_neo4j.errors import OntologyError
from precg_neo4j.ontology.checks import CLASS_NAME, STRUCTURAL_TYPES
from precg_neo4j.ontology.files import CREDIT, NYON
from precg_neo4j.ontology.model import Allowed, Ontology, OntologyClass, RelationType, merged

Syntax = OneOf["xml", "turtle"]
OURS = Namespace("urn:precg-neo4j:ontology#")
_ALLOWS = OURS["allowsPair"]
_HINT = "save it as RDF/XML or Turtle; in Protégé, use File > Save as."


def to_owl(ontology: Ontology, syntax: Syntax) -> str:
    graph = Graph()
    graph.bind("", OURS)
    graph.bind("nyon", NYON)
    itself = URIRef(OURS.rstrip("#"))
    graph.add((itself, RDF.type, OWL.Ontology))
    graph.add((itself, DCTERMS.rights, Literal(CREDIT)))
    for annotation in (_ALLOWS, SKOS.altLabel):
        graph.add((annotation, RDF.type, OWL.AnnotationProperty))

    def describe(name: str, kind: URIRef, definition: str, wordings: tuple[str, ...]) -> None:
        graph.add((OURS[name], RDF.type, kind))
        graph.add((OURS[name], RDFS.label, Literal(name)))
        if definition:
            graph.add((OURS[name], RDFS.comment, Literal(definition, lang="en")))
        for wording in wordings:
            graph.add((OURS[name], SKOS.altLabel, Literal(wording)))

    for name, parents, definition, terms, same_as in ontology.classes.values():
        describe(name, OWL.Class, definition, terms)
        for parent in parents:
            graph.add((OURS[name], RDFS.subClassOf, OURS[parent]))
        if same_as:
            graph.add((OURS[name], OWL.equivalentClass, URIRef(same_as)))
    for name, definition, phrases in ontology.relations.values():
        describe(name, OWL.ObjectProperty, definition, phrases)
        ends = ontology.ends(name)
        graph.add((OURS[name], RDFS.domain, _union(graph, {head for head, _ in ends})))
        graph.add((OURS[name], RDFS.range, _union(graph, {tail for _, tail in ends})))
        for head, tail in ends if len(ontology.grouped_ends(name)) > 1 else ():
            graph.add((OURS[name], _ALLOWS, Literal(f"{head} {tail}")))
    return graph.serialize(format=syntax)


def _union(graph: Graph, names: set[str]) -> Node:
    if len(names) == 1:
        return OURS[names.pop()]
    union, members = BNode(), BNode()
    Collection(graph, members, [OURS[name] for name in sorted(names)])
    graph.add((union, RDF.type, OWL.Class))
    graph.add((union, OWL.unionOf, members))
    return union


def from_owl(text: str, name: str, known: Ontology) -> tuple[Ontology, list[str]]:
    """The ontology in the file called `name`, and notes on what could not be taken from it.

    A class that `known` already has from the same source keeps its name there. Nothing is fetched.
    """
    graph = _parse(text, name)
    reader = _Reader(graph, {entry.same_as: entry.name for entry in known.classes.values()})
    parts = [Ontology({entry.name: entry}, frozenset()) for entry in reader.classes()]
    parts += reader.relations()
    if not parts:
        raise OntologyError(f"{name} declares no OWL class or object property.", _HINT)
    for imported in graph.objects(None, OWL.imports):
        reader.notes.append(f"{name} imports {imported}, which was not fetched.")
    if restrictions := sum(1 for _ in graph.subjects(RDF.type, OWL.Restriction)):
        reader.notes.append(f"Restrictions ({restrictions}) have no place here, and were left out.")
    if data := sum(1 for _ in graph.subjects(RDF.type, OWL.DatatypeProperty)):
        reader.notes.append(f"Data properties ({data}) have no place here, and were left out.")
    return merged(*parts), reader.notes


def _parse(text: str, name: str) -> Graph:
    # A .owl file may hold either syntax, and only XML opens with a declaration, comment or tag.
    text = text.lstrip()
    is_xml = re.match(r"<[?!]|<[\w:.-]+\s", text)
    try:
        return Graph().parse(data=text, format="xml" if is_xml else "turtle", publicID=OURS)
    except Exception as error:  # The parsers raise whatever their innards do.
        cause = " ".join(str(error).split())[:200]
        syntax = "RDF/XML" if is_xml else "Turtle"
        raise OntologyError(f"{name} cannot be read as {syntax}: {cause}", _HINT) from error


class _Reader:
    def __init__(self, graph: Graph, names: Mapping[str, str]) -> None:
        self.graph, self.names = graph, names
        self.notes: list[str] = []

    def classes(self) -> Iterator[OntologyClass]:
        graph = self.graph
        nodes = {*graph.subjects(RDF.type, OWL.Class), *graph.subjects(RDF.type, RDFS.Class)}
        nodes |= {node for pair in graph.subject_objects(RDFS.subClassOf) for node in pair}
        for relation in graph.subjects(RDF.type, OWL.ObjectProperty):
            nodes |= {*self._end(relation, RDFS.domain), *self._end(relation, RDFS.range)}
        for node in sorted(filter(_is_named, nodes), key=str):
            name = self._class_name(node)
            parents = map(self._class_name, filter(_is_named, graph.objects(node, RDFS.subClassOf)))
            sources = filter(_is_named, graph.objects(node, OWL.equivalentClass))
            yield OntologyClass(
                name,
                tuple(sorted(set(parents) - {name})),
                self._english(node, RDFS.comment) or self._english(node, SKOS.definition),
                self._wordings(node),
                min(map(str, sources), default="") if str(node) in OURS else str(node),
            )

    def relations(self) -> Iterator[Ontology]:
        for node in sorted(self.graph.subjects(RDF.type, OWL.ObjectProperty), key=str):
            words = re.sub(r"(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])", " ", _local(node))
            name = re.sub(r"\W+", "_", words).upper()
            pairs = [str(pair).partition(" ")[::2] for pair in self.graph.objects(node, _ALLOWS)]
            pairs = pairs or [
                (self._class_name(head), self._class_name(tail))
                for head in self._end(node, RDFS.domain)
                for tail in self._end(node, RDFS.range)
            ]
            if not pairs:
                self.notes.append(f"{_local(node)} lacks a domain or a range, and was left out.")
                continue
            if name in STRUCTURAL_TYPES:
                self.notes.append(f"The graph itself uses {name}, so it became {name}_ENTITY.")
                name += "_ENTITY"
            entry = RelationType(name, self._english(node, RDFS.comment), self._wordings(node))
            yield Ontology({}, frozenset(Allowed(h, name, t) for h, t in pairs), {name: entry})

    def _end(self, relation: Node, side: URIRef) -> list[Node]:
        """A property's domain or range, or that of the nearest property above it."""
        for owner in self.graph.transitive_objects(relation, RDFS.subPropertyOf):
            ends: list[Node] = []
            for end in self.graph.objects(owner, side):
                union = self.graph.value(end, OWL.unionOf)
                try:
                    ends += filter(_is_named, self.graph.items(union) if union else [end])
                except ValueError as error:
                    raise OntologyError(f"A union of {owner} never ends.", _HINT) from error
            if ends:
                return ends
        return []

    def _class_name(self, node: Node) -> str:
        if known := self.names.get(str(node)):
            return known
        spellings = [
            "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", wording))
            for wording in (_local(node), self._english(node, RDFS.label))
        ]
        return next(filter(CLASS_NAME.fullmatch, spellings), _local(node))

    def _english(self, node: Node, predicate: URIRef) -> str:
        values = self.graph.objects(node, predicate)
        texts = [str(v) for v in values if (getattr(v, "language", None) or "en").startswith("en")]
        return min(texts, default="").strip()

    def _wordings(self, node: Node) -> tuple[str, ...]:
        return tuple(sorted({str(label) for label in self.graph.objects(node, SKOS.altLabel)}))


def _is_named(node: Node) -> bool:
    return isinstance(node, URIRef) and node not in (OWL.Thing, RDFS.Resource)


def _local(node: Node) -> str:
    return re.split(r"[#/:]", str(node).rstrip("#/"))[-1]
