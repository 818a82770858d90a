"""Cuts a stream into lists that are worth one round trip, and still fit in memory."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def grouped(
    items: Iterable[T], size: Callable[[T], int], *, most: int, most_size: int
) -> Iterator[list[T]]:
    """A list is closed once it has `most` items, or their sizes reach `most_size`."""
    group, held = [], 0
    for item in items:
        group.append(item)
        held += size(item)
        if len(group) >= most or held >= most_size:
            yield group
            group, held = [], 0
    if group:
        yield group
