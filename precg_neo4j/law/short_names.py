"""Works out which mentions are of one case, "Nakara (supra)" and "Nakara's case" among them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from precg_neo4j.datatypes.documents import Span
from precg_neo4j.law.case_names import party_after, party_before, tidy
from precg_neo4j.law.mentions import Mention, adjoins, are_parallel
from precg_neo4j.law.parties import party, split_name, weight

_SUPRA = re.compile(r"upra\b(?<=[sS]upra)\.?\s?\)?")
_CASE = re.compile(r"ase\b(?<=\s[cC]ase)")
_BEFORE_SUPRA = re.compile(r"(?:(?:['’]\s?s?)?\s[cC]ase)?[\s,]*(?:\(\s?)?(?:cited\s)?$")
_IN = re.compile(r"n (?<=\b[Ii]n )(?=[A-Z])")
_INTRODUCED = re.compile(r"\b(?:[Ii]n|case\sof|[Ss]ee)\s+$")
_CAPITAL = re.compile(r"(?<!\S)[A-Z]")
_DIVIDER = re.compile(r",\s+(?:and\s+)?|\s+and\s+")
_VERDICTS = ("verrul", "distinguishable", "incuriam", "good law", "correct law")
# A long judgment can cite hundreds of cases with "State" in their name.
_RIVALS = 12


class _Named(NamedTuple):
    index: int
    first: frozenset[str]
    second: frozenset[str]


class Antecedents:
    """The cases that a text names in full, by the words of their names."""

    def __init__(self, mentions: list[Mention]) -> None:
        self.mentions = mentions
        self._by_word: dict[str, list[_Named]] = {}
        for index, mention in enumerate(mentions):
            if mention.name and not mention.short:
                named = _Named(index, *_sides(mention.name))
                for word in named.first | named.second:
                    self._by_word.setdefault(word, []).append(named)

    def of_full(self, index: int) -> Iterator[int]:
        """Earlier mentions with the same name or a fuller or shorter form of it, nearest first."""
        first, second = _sides(self.mentions[index].name)
        if not first or not second:
            return
        for named in self._near(first | second, index, later=False):
            if _nested(first, named.first) and _nested(second, named.second):
                yield named.index

    def of_short(self, name: str, at: int, *, least: float) -> int | None:
        """The full mention that a short name at an offset stands for."""
        words = frozenset(party(name).words)
        total = sum(map(weight, words))
        known = words & self._by_word.keys()
        if total < least or sum(map(weight, known)) < total * (0.99 if least > 5 else 0.6):
            return None
        index = bisect_right(self.mentions, at, key=lambda mention: mention.start)
        best, chosen = 0.6 * total, None
        for named in self._near(known, index, later=least <= 5) if known else ():
            # A case goes by its first party's name, unless that is the State.
            share = max(
                sum(map(weight, words & named.first)) + 0.01, sum(map(weight, words & named.second))
            )
            if share > best:
                best, chosen = share, named.index
        return chosen

    def _near(self, words: frozenset[str], index: int, later: bool) -> list[_Named]:
        shared = (word for word in words if len(self._by_word[word]) > (not later))
        rarest = max(shared, key=lambda word: (weight(word), word), default=None)
        if rarest is None:
            rarest = min(words)
        named = self._by_word[rarest]
        cut = bisect_right(named, index - 1, key=lambda one: one.index)
        return named[max(0, cut - _RIVALS) : cut][::-1] + named[cut : cut + _RIVALS * later]


def with_short_mentions(text: str, mentions: list[Mention]) -> list[Mention]:
    """Add the short mentions. Each has `case` set to the start of the mention it stands for."""
    antecedents = Antecedents(mentions)
    starts = [mention.start for mention in mentions]
    found: list[Mention] = []

    def free(at: int) -> Span:
        """The stretch between mentions that holds an offset; empty if it is inside one."""
        index = bisect_right(starts, at)
        low = mentions[index - 1].end if index else 0
        return (
            Span(low, starts[index] if index < len(starts) else len(text))
            if low <= at
            else Span(at, at)
        )

    def add(start: int, end: int, name: str, least: float, alone: bool = False) -> bool:
        index = antecedents.of_short(name, start, least=least)
        if index is not None or (alone and party(name).words):
            case = -1 if index is None else starts[index]
            found.append(Mention(start, end, tidy(name), short=True, case=case))
        return index is not None

    for name_end, end, sure in _markers(text):
        floor, ceiling = free(name_end - 1)
        start = party_before(text, name_end, floor) if floor < ceiling else name_end
        if start == name_end or end > ceiling:
            continue
        name = text[start:name_end]
        alone = sure or (ceiling < len(text) and adjoins(text, end, ceiling))
        # "In Ujjam Bai's case" cites a case, where "Ujjam Bai's case is that" states her claim.
        alone = alone or (text[name_end] in "'’" and _is_introduced(text, start))
        dividers = list(_DIVIDER.finditer(name))
        if not dividers or antecedents.of_short(name, start, least=99) is not None:
            add(start, end, name, 3, alone)
        elif not add(start, end, name, 6):
            _add_list(text, Span(start, name_end), end, add) or add(start, end, name, 3, alone)
    for start in _bare_starts(text) if mentions else ():
        floor, ceiling = free(start)
        if floor < ceiling and (end := party_after(text, start, min(ceiling, start + 60))) > start:
            add(start, end, text[start:end], 7)
    for mention in mentions:
        if not mention.name and (
            span := _name_before(text, mention.start, free(mention.start - 1))
        ):
            add(*span, text[span.start : span.end], 3, alone=True)
    return _merged(text, mentions, found)


def number_cases(mentions: list[Mention]) -> None:
    """Set each mention's `case` to the index of the first mention of the same case."""
    antecedents = Antecedents(mentions)
    index_at = {mention.start: index for index, mention in enumerate(mentions)}
    stands_for = [index_at.get(mention.case) for mention in mentions]
    by_label: dict[str, int] = {}
    by_short_name: dict[str, int] = {}
    cited: dict[int, Mention] = {}

    def fits(mention: Mention, case: int) -> bool:
        other = cited.get(case, mentions[case])
        if mention.year and other.year and mention.year != other.year:
            return False
        return all(are_parallel(a, b) for a in mention.citations for b in other.citations)

    for index in sorted(range(len(mentions)), key=lambda i: mentions[i].short):
        mention = mentions[index]
        candidates = [
            by_label[citation.label]
            for citation in mention.citations
            if citation.label in by_label
            and not _clash(mention, mentions[by_label[citation.label]])
        ]
        if (target := stands_for[index]) is not None:
            candidates.append(mentions[target].case)
        elif mention.short:
            candidates.append(by_short_name.setdefault(mention.name, index))
        elif mention.name:
            candidates += (mentions[earlier].case for earlier in antecedents.of_full(index))
        mention.case = next((case for case in candidates if fits(mention, case)), index)
        if mention.citations:
            cited.setdefault(mention.case, mention)
            for citation in mention.citations:
                by_label.setdefault(citation.label, mention.case)


def _markers(text: str) -> list[tuple[int, int, bool]]:
    """Where a short name would end, where its mention would, and whether it must be a case."""
    markers = {}
    for match in _CASE.finditer(text):
        end = match.start() - 2
        tail = text[max(0, end - 3) : end]
        owned = re.search(r"['’] ?[sS]?$", tail) if "'" in tail or "’" in tail else None
        if owned:
            end -= len(owned[0])
        elif not text[max(0, end - 14) : end].rpartition(" ")[2][:1].isupper():
            continue
        markers[end] = match.end(), False
    for match in _SUPRA.finditer(text):
        at = match.start() - 1
        if before := _BEFORE_SUPRA.search(text, max(0, at - 16), at):
            markers[before.start()] = match.start() + len(match[0].rstrip(". ")), True
    return [(name_end, *markers[name_end]) for name_end in sorted(markers)]


def _add_list(text: str, names: Span, end: int, add) -> bool:  # type: ignore[no-untyped-def]
    """ "Karmi, Bhura and Gumpha (supra)" is three cases."""
    start, added = names.start, False
    for divider in _DIVIDER.finditer(text, *names):
        added |= add(start, divider.start(), text[start : divider.start()], 5)
        start = divider.end()
    return add(start, end, text[start : names.end], 3) or added


def _bare_starts(text: str) -> list[int]:
    """Where a name might stand with no marker: after "in", or near a verdict on some case."""
    starts = {match.end() for match in _IN.finditer(text)}
    for verdict in _VERDICTS:
        at = text.find(verdict)
        while at >= 0:
            starts.update(m.start() for m in _CAPITAL.finditer(text, max(0, at - 120), at + 80))
            at = text.find(verdict, at + 60)
    return sorted(starts)


def _name_before(text: str, at: int, free: Span) -> Span | None:
    """The name in "in Susamma Thomas, 1994 ACJ 1"."""
    end = free.start + len(text[free.start : at].rstrip(" ,([")) if at - free.start < 80 else 0
    end = end or at - 80 + len(text[at - 80 : at].rstrip(" ,(["))
    start = party_before(text, end, free.start) if free.start < free.end else end
    return Span(start, end) if start < end and _is_introduced(text, start) else None


def _is_introduced(text: str, start: int) -> bool:
    return _INTRODUCED.search(text, max(0, start - 12), start) is not None


def _merged(text: str, mentions: list[Mention], short: list[Mention]) -> list[Mention]:
    merged: list[Mention] = []
    for mention in sorted((*mentions, *short), key=lambda one: (one.start, -one.end)):
        last = merged[-1] if merged else None
        if last and mention.start < last.end:
            continue
        if last and last.short and not last.citations and not mention.name:
            if adjoins(text, last.end, mention.start):
                last.end, last.citations = mention.end, mention.citations
                continue
        merged.append(mention)
    return merged


def _sides(name: str) -> tuple[frozenset[str], frozenset[str]]:
    first, second = split_name(name)
    return frozenset(party(first).words), frozenset(party(second).words)


def _nested(these: frozenset[str], those: frozenset[str]) -> bool:
    return bool(these and those) and (these <= those or those <= these)


def _clash(one: Mention, other: Mention) -> bool:
    """Whether two mentions with one citation name plainly different cases."""
    if not one.name or not other.name or one.short or other.short:
        return False
    shared = frozenset().union(*_sides(one.name)) & frozenset().union(*_sides(other.name))
    return sum(map(weight, shared)) < 5 and one.name != other.name
