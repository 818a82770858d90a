"""Dates a citation such as "60 ITR 262", which prints no year, by its volume."""

import math
import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from precg_neo4j.law.tables import table

_NUMBERED = re.compile(r"(\d{1,3}) (\w+) \d+")


def volume_year(labels: Iterable[str]) -> int | None:
    matches = filter(None, map(_NUMBERED.fullmatch, labels))
    return min(filter(None, (_years().get((m[2], int(m[1]))) for m in matches)), default=None)


@cache
def _years() -> dict[tuple[str, int], int]:
    """Between two rows of the table, a reporter has the same number of volumes each year."""
    rows = [(r["reporter"], int(r["last_volume"]), int(r["year"])) for r in table("volume_years")]
    return {
        (name, volume): year + math.ceil((volume - low) * (later - year) / (high - low))
        for (name, low, year), (same, high, later) in pairwise(rows)
        if name == same
        for volume in range(low + 1, high + 1)
    }
