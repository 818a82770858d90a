"""How an embedder is fine-tuned, and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Schedule:
    """The defaults are the paper's."""

    negatives: int = 5
    learning_rate: float = 2e-5
    epochs: int = 1
    batch: int = 16
    seed: int = 0


@dataclass(frozen=True, slots=True)
class TrainedEmbedder:
    """`losses` holds the mean training loss of each epoch."""

    name: str
    folder: Path
    pairs: int
    losses: Sequence[float]
