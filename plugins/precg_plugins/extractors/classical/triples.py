"""Reads subject, verb and object, and what prepositions attach, from a dependency tree."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING

from precg_neo4j.datatypes.graphs import Mention
from precg_plugins.extractors.classical.parsing import Parse
from precg_plugins.extractors.classical.wordings import Wordings

if TYPE_CHECKING:
    from spacy.tokens import Token

Triple = tuple[Mention, Sequence[str], Mention]
"""A head, the relations that the words may state, best first, and a tail."""

# What a court would, may or is asked to do has not been done.
_UNREAL = {"would", "could", "might", "may", "should", "ought", "can", "if", "whether", "unless"}
_UNREAL |= {"to", "shall", "must"}
_DENIALS = {"no", "not", "never", "neither", "nor"}
# Two names side by side, whatever the parser makes of them: their classes, the words between,
# and the relation.
_ADJACENT = (
    ("Provision", "|of|of the|,", "Statute", "BELONGS_TO"),
    ("Provision", "read with|r/w", "Provision", "READ_WITH"),
    ("Judge", "of|of the|, j . of the", "Court", "WORKS_IN"),
    ("Organisation", ",|at", "Place", "LOCATED_IN"),
    ("Concept", "dated", "Date", "DATED"),
    ("Concept", "under", "Provision", "ARISES_UNDER"),
    ("Actor", "s/o|d/o|w/o|, s/o|son of|, son of|wife of|, wife of", "Person", "RELATIVE_OF"),
)


def find_triples(parse: Parse, wordings: Wordings) -> Iterator[Triple]:
    yield from _adjacent(parse, wordings)
    for token in parse.doc:
        if token.pos_ in ("VERB", "ADJ") and token.i not in parse.mentions:
            yield from _stated(token, parse, wordings)


def _adjacent(parse: Parse, wordings: Wordings) -> Iterator[Triple]:
    is_a = wordings.ontology.is_a
    for (first, head), (second, tail) in pairwise(parse.mentions.items()):
        between = " ".join(token.lower_ for token in parse.doc[first + 1 : second])
        for head_class, words, tail_class, relation in _ADJACENT:
            fits = is_a(head.type, head_class) and is_a(tail.type, tail_class)
            if fits and between in words.split("|"):
                yield head, [relation], tail


def _stated(verb: "Token", parse: Parse, wordings: Wordings) -> Iterator[Triple]:
    governors = [verb, *_sharing(verb)]
    markers = {child.lower_ for one in governors for child in _children(one, "aux", "mark")}
    wished = any(one.lower_ == "be" for one in _children(verb, "auxpass"))
    # "The appeal came to be dismissed" is how courts say that it was.
    if (markers & _UNREAL or wished) and verb.head.lower_ != "came":
        return
    doers, undergoers = _doers_and_undergoers(verb)
    denied = any(
        child.lower_ in _DENIALS
        for token in (verb, _bearer(verb), *doers, *undergoers)
        for child in _children(token, "neg", "det", "preconj")
    )

    def triples(heads: list["Token"], words: str, tails: list["Token"]) -> Iterator[Triple]:
        choices = wordings.relations(verb.lower_, words, denied) or wordings.relations(
            verb.lemma_.lower(), words, denied
        )
        if choices:
            for head, tail in product(_mentions(heads, parse), _mentions(tails, parse)):
                if head.name != tail.name:
                    yield head, choices, tail

    particles = [c.lower_ for c in verb.rights if c.dep_ == "prt" or c.lower_ == "aside"]
    yield from triples(doers, " ".join(particles), undergoers)
    yield from triples(undergoers, "by", doers)
    for preposition in _prepositions(verb):
        # In "convicted him under" the object is the head; in "placed reliance on" the subject.
        tails = _children(preposition, "pobj")
        yield from triples(undergoers or doers, preposition.lower_, tails)
        for noun in undergoers:
            yield from triples(doers, f"{noun.lower_} {preposition.lower_}", tails)


def _children(token: "Token", *relations: str) -> list["Token"]:
    return [child for child in token.children if child.dep_ in relations]


def _bearer(verb: "Token") -> "Token":
    """The token that bears the subject: in "is liable", the "is"."""
    return verb.head if verb.dep_ == "acomp" else verb


def _sharing(verb: "Token") -> list["Token"]:
    """The verbs whose subject this one borrows, as "sentenced" in "was convicted and sentenced"."""
    verbs = []
    while verb.dep_ in ("conj", "advcl", "xcomp", "acomp") and not _subjects(verb):
        verb = verb.head
        verbs.append(verb)
    return verbs


def _subjects(verb: "Token") -> list["Token"]:
    return _children(verb, "nsubj", "nsubjpass")


def _doers_and_undergoers(verb: "Token") -> tuple[list["Token"], list["Token"]]:
    owner = [verb, *_sharing(verb)][-1]
    subjects = _subjects(owner)
    if owner.dep_ in ("acl", "relcl") and all(one.tag_ in ("WP", "WDT") for one in subjects):
        subjects = [owner.head]
    objects = _children(verb, "dobj")
    active = {"have", "has", "had", "having"} & {one.lower_ for one in _children(verb, "aux")}
    passive = _children(verb, "auxpass") or (
        verb.tag_ in ("VBN", "VBD")
        and not (objects or active)
        and (_children(owner, "auxpass") or owner.dep_ == "acl")
    )
    if passive:
        agents = [one for by in _children(verb, "agent") for one in _children(by, "pobj")]
        return agents, subjects
    # "The court convicted and sentenced him" has one object for both verbs.
    objects = objects or [
        one
        for other in _children(verb, "conj")
        if other.i == verb.i + 2
        for one in _children(other, "dobj")
    ]
    return subjects, objects


def _prepositions(verb: "Token") -> Iterator["Token"]:
    """The parser often hangs "convicted of murder under ..." on the noun before it."""
    for owner in (verb, *_children(verb, "dobj")):
        for preposition in _children(owner, "prep", "dative"):
            yield preposition
            for noun in _children(preposition, "pobj"):
                for word in (noun, *_children(noun, "amod", "acl")):
                    yield from (one for one in _children(word, "prep") if one.lower_ == "under")


def _mentions(tokens: list["Token"], parse: Parse) -> Iterator[Mention]:
    for token in tokens:
        for noun in (token, *(other for other in token.conjuncts if other.i > token.i)):
            # A name says more than the noun beside it: "the appellant, Ram Singh".
            places = [*_children(noun, "appos"), noun]
            # In "section 420 IPC" the parser takes the Act for the head.
            if _type(noun, parse) == "Statute":
                places[:0] = [one for one in noun.lefts if _type(one, parse) == "Provision"]
            # "The decision in X" and "the provisions of Y" stand for X and Y.
            if noun.lemma_.lower() in ("decision", "judgment", "case", "provision", "ruling"):
                inner = [one for prep in _children(noun, "prep") for one in _children(prep, "pobj")]
                cited = {"Precedent", "Provision", "Statute"}
                places[:0] = [one for one in inner if _type(one, parse) in cited]
            yield from [parse.mentions[one.i] for one in places if one.i in parse.mentions][:1]


def _type(token: "Token", parse: Parse) -> str:
    return parse.mentions[token.i].type if token.i in parse.mentions else ""
