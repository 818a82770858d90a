"""What a text is reduced to: the things that it names and the verbs between them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Form = Literal["past", "forms", "states"]


class End(NamedTuple):
    """Where in the clause one end of a relation stands, and what it may be."""

    places: tuple[str, ...]
    classes: frozenset[str]


class Rule(NamedTuple):
    """`denied` and `argued` are what a negated or merely argued statement gives, if anything."""

    head: End
    relation: str
    tail: End
    denied: str = ""
    argued: str = ""

    def sides(self) -> tuple[End, End]:
        """A link's ends in the order of the text."""
        return (self.head, self.tail) if self.tail.places[0] == "right" else (self.tail, self.head)


class Verb(NamedTuple):
    """A `general` verb states the law. A `holding` is only a contention in a party's argument."""

    rules: tuple[Rule, ...]
    general: bool = False
    holding: bool = False


@dataclass(slots=True, eq=False)
class Term:
    """What some words mean: a thing of class `type`, or a verb in one of its forms.

    `classes` are `type` and all above it. A `weak` thing, such as "order", says too little to be
    an entity unless it takes part in a relation. A `proper` one counts only with a capital.
    """

    type: str = ""
    name: str = ""
    classes: frozenset[str] = frozenset()
    weak: bool = False
    proper: bool = False
    verb: Verb | None = None
    form: Form = "forms"


# A start, an end and what lies between. There are many of these, and a plain tuple is cheapest.
Item = tuple[int, int, Term]
PRONOUN = Term(classes=frozenset({"Actor", "Party"}), weak=True)
