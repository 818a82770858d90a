"""What embedding, comparing and training give back."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from precg_neo4j.datatypes.graphs import Role


@dataclass(frozen=True, slots=True)
class EmbedReport:
    """`embedded` cases got vectors now; `missing` ones changed meanwhile and still have none."""

    model: str
    embedded: int
    missing: int
    cases: int


@dataclass(frozen=True, slots=True)
class SimilarCase:
    """`score` is the cosine, calibrated to run from 0 to 1. `copies` are the same judgment."""

    rank: int
    id: str
    title: str
    score: float
    cosine: float
    court: str = ""
    date: datetime.date | None = None
    copies: Sequence[str] = ()


class Attended(NamedTuple):
    """An entity, word or phrase, and its share (0 to 1) of the attention or of what is shared."""

    name: str
    type: str
    weight: float


@dataclass(frozen=True, slots=True)
class RoleComparison:
    """One role that both cases have, and the entities that drew most attention in each."""

    role: Role
    score: float
    cosine: float
    first: Sequence[Attended] = ()
    second: Sequence[Attended] = ()


@dataclass(frozen=True, slots=True)
class Comparison:
    """`shared` are the entities and phrases of both cases that add most to the score."""

    first: str
    second: str
    score: float
    cosine: float
    roles: Sequence[RoleComparison] = ()
    shared: Sequence[Attended] = ()


class Pair(NamedTuple):
    """Two cases, and how alike someone judged them, from 0 to 1."""

    first: str
    second: str
    score: float = 0.0


class Epoch(NamedTuple):
    """The training loss, and `measure` on held-out data. Epoch 0 is the model as it began."""

    stage: str
    epoch: int
    loss: float | None
    measure: str
    held_out: float

    def __str__(self) -> str:
        loss = "" if self.loss is None else f"loss {self.loss:.4f}, "
        return (
            f"{self.stage}, epoch {self.epoch}: {loss}held-out {self.measure} {self.held_out:.4f}"
        )


@dataclass(frozen=True, slots=True)
class TrainingReport:
    checkpoint: Path
    fingerprint: str
    cases: int
    links: int
    pairs: int
    epochs: Sequence[Epoch]


@dataclass(frozen=True, slots=True)
class ExperimentReport:
    """`tables` is the Markdown of every table, and `files` all that was written."""

    tables: str
    files: Sequence[Path]
    failed: Sequence[str] = ()
