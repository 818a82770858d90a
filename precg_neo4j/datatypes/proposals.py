"""A relation that a language model suggested for the ontology."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Proposal:
    """Once accepted with a change, it holds the rule as accepted."""

    number: int
    head: str
    relation: str
    tail: str
    definition: str
    model: str
    state: Literal["waiting", "accepted", "rejected"] = "waiting"
