"""How long work tells its caller where it is."""

from collections.abc import Callable
from typing import NamedTuple


class Step(NamedTuple):
    """`done` of `total` units of `task`; the total is None while it is unknown."""

    task: str
    done: int
    total: int | None = None
    unit: str = "cases"


Progress = Callable[[Step], None]


def no_progress(step: Step) -> None:
    """Show nothing."""
