"""Joins names that differ only in spelling. It needs no model."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from precg_neo4j.settings import Home

_WORD = re.compile(r"\d+|[^\W\d_](?:[^\W\d_]|[\u0900-\u0dff])*")
_LEADING = frozenset("the said mr dr shri sri sh messrs justice learned".split())
_SHORT = {
    "co": "company",
    "corpn": "corporation",
    "corp": "corporation",
    "govt": "government",
    "ltd": "limited",
    "mohd": "mohammad",
    "mohammed": "mohammad",
    "pvt": "private",
}


class SpellingCanonicaliser:
    """Case, punctuation, spacing, titles and common abbreviations make no difference.

    Numbers do, so "PW-1" and "P.W. 1" are one name and "PW-2" is another.
    """

    version = "1"

    def __init__(self, home: Home) -> None:
        """There is nothing to set or load."""

    def canonical_names(self, names: Sequence[str]) -> Mapping[str, str]:
        groups: dict[str, list[str]] = {}
        for name in names:
            groups.setdefault(spelling_key(name), []).append(name)
        return by_longest(groups.values())


def by_longest(groups: Iterable[Sequence[str]]) -> dict[str, str]:
    """Map every name to the longest of its group."""
    chosen = {}
    for group in groups:
        longest = group[0] if len(group) == 1 else min(group, key=lambda name: (-len(name), name))
        for name in group:
            chosen[name] = longest
    return chosen


@lru_cache(maxsize=16384)
def spelling_key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold().replace("&", " and ")
    folded = folded.replace("hon'ble", " ").replace("hon’ble", " ").removeprefix("m/s")
    words = _WORD.findall(folded)
    skip = 0
    while skip < len(words) - 1 and words[skip] in _LEADING:
        skip += 1
    # Letters run together, so that "Ram Lal" meets "Ramlal"; numbers keep their borders.
    return "".join(f" {w} " if w.isdigit() else _SHORT.get(w, w) for w in words[skip:]) or name
