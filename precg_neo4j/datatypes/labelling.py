"""What training a labeller or the entity recogniser reports."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ClassScore:
    """How well one role or entity type was found. `count` is how many were labelled so."""

    name: str
    precision: float
    recall: float
    f1: float
    count: int


@dataclass(frozen=True, slots=True)
class LabelTraining:
    """A model saved at `path`, and how the same recipe did on texts that it had not seen.

    `f1` is the mean over roles, or exact F1 pooled over entities. `shipped_f1` is the shipped
    model's on the same held-out texts, and flatters it if they were among its own.
    """

    model: str
    path: str
    texts: int
    held_out: int
    f1: float
    shipped_f1: float
    classes: tuple[ClassScore, ...]
