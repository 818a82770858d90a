"""Finds a draft's quotations, and the case that each is put in the mouth of."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from precg_neo4j.datatypes.documents import Span
from precg_neo4j.datatypes.judgments import Judgment

SHORTEST_WORDS = 5
# A quotation may run over paragraphs, but a mark left open must not swallow the rest of the draft.
_LONGEST = 12_000
_MARK = re.compile(r"[“”\"‘’']")
_BLOCK_FOLLOWS = re.compile(
    r"(?:held|observed|stated|said|follows|under|thus|below|terms|words)\s?:[\s-]{0,3}\n+(?![“\"‘'])"
)
_COURT_SPEAKS = re.compile(
    r"(?i)\b(?:held|holds?|observ\w+|laid\sdown|ruled|opined|noted|remarked|explained|declared"
    r"|cautioned|said|stated|speaking|reiterated|concluded|para(?:graph)?s?|passages?)\b"
)
_OTHERS_SPEAK = re.compile(
    r"(?i)\b(?:reads?|provides?|defines?|definition|enacts?|deposed|testified|witness|letter|notice"
    r"|notification|affidavit|clause|impugned|trial\scourt|FIR|expression|phrase|words?|P\.?W)\b"
)
_PINPOINT = re.compile(
    r"(?i)\b(?:at|in)\s(?:para(?:graph)?\.?\s?)(\d{1,4})\b(?!\s?(?:-|–|to|and|,\s?\d))"
)


class Quoted(NamedTuple):
    """`speaker` is the index of the reference that the draft credits, if it credits one.

    A block set off without quotation marks is not `marked`, and may be only a paraphrase.
    """

    span: Span
    speaker: int | None
    marked: bool = True
    pinpoint: str = ""


def find_quotations(draft: Judgment) -> list[Quoted]:
    text = draft.text
    marked = [span for span in _marked(text) if _is_long(text, span)]
    starts = [span.start for span in marked]
    spans = [(span, True) for span in marked]
    for lead in _BLOCK_FOLLOWS.finditer(text):
        end = text.find("\n", lead.end())
        block = Span(lead.end(), len(text) if end < 0 else end)
        earlier = bisect_right(starts, block.end) - 1
        if _is_long(text, block) and (earlier < 0 or marked[earlier].end < block.start):
            spans.append((block, False))
    spans.sort()
    crediting = _Crediting(draft, marked)
    return [crediting.credit(span, is_marked) for span, is_marked in spans]


def _is_long(text: str, span: Span) -> bool:
    words = text[span.start : span.end].split(None, SHORTEST_WORDS)
    return len(words) >= SHORTEST_WORDS and span.end - span.start <= _LONGEST


def _marked(text: str) -> Iterator[Span]:
    """The outermost quotations. A straight mark's neighbours say whether it opens or closes."""
    opened: list[tuple[int, bool]] = []
    for mark in _MARK.finditer(text):
        at, double = mark.start(), mark[0] in '“”"'
        before, after = text[at - 1 : at] or "\n", text[at + 1 : at + 2] or "\n"
        if opened and at - opened[0][0] > (_LONGEST if opened[0][1] else _LONGEST // 10):
            opened.clear()
        opens = mark[0] in "“‘" or (
            mark[0] in "\"'" and before in " \n\t([:-–—" and not after.isspace()
        )
        if opens:
            # Each paragraph of a long quotation opens with a mark of its own.
            if before == "\n" and opened and _continues(text, opened[0][0], at):
                continue
            if before == "\n" or (double and opened and not opened[0][1]):
                opened.clear()
            if double or not opened:
                opened.append((at + 1, double))
        elif opened and opened[-1][1] == double and (double or not after.isalnum()):
            if not double and before == "s" and after == " " and _closes_later(text, at):
                continue
            start, _ = opened.pop()
            if not opened:
                yield Span(start, at)


def _continues(text: str, start: int, at: int) -> bool:
    return not text[max(start, at - 6) : at].rstrip(" \n-").endswith(":")


def _closes_later(text: str, at: int) -> bool:
    """Whether the mark in "the workers' claim" is an apostrophe."""
    later = re.search(r"[‘\n]|\s'|([’'])(?!\w)", text[at + 1 : at + 600])
    return bool(later and later[1])


class _Crediting:
    def __init__(self, draft: Judgment, quotations: Sequence[Span]) -> None:
        self._text = draft.text
        self._sentences = [sentence.start for sentence in draft.sentences]
        self._provisions = [mention.start for mention in draft.provisions]
        starts = [span.start for span in quotations]

        def quoted(offset: int) -> bool:
            index = bisect_right(starts, offset) - 1
            return index >= 0 and offset < quotations[index].end

        # A case named inside a quotation is not who speaks next.
        self._references = [(r, i) for i, r in enumerate(draft.references) if not quoted(r.start)]
        self._starts = [reference.start for reference, _ in self._references]
        self._last: Quoted | None = None

    def credit(self, span: Span, marked: bool) -> Quoted:
        speaker, around = self._speaker(span)
        pinpoints = _PINPOINT.findall(around)
        self._last = Quoted(span, speaker, marked, pinpoints[0] if len(pinpoints) == 1 else "")
        return self._last

    def _speaker(self, span: Span) -> tuple[int | None, str]:
        """The reference credited, and the words that credit it."""
        text = self._text
        sentence = bisect_right(self._sentences, span.start - 4) - 1
        opening = self._sentences[sentence] if sentence >= 0 else 0
        floor = self._last.span.end if self._last else 0
        index = bisect_left(self._starts, span.start)
        if index < len(self._starts):
            # "... to make it" (Rao v. State, at para 4).
            later, number = self._references[index]
            between = text[span.end + 1 : later.start] if later.start - span.end < 30 else "\n"
            if re.fullmatch(r"[ .,]*[(\[:–—-] ?(?i:(?:see|per|vide)\b:? ?)?", between):
                return number, text[later.start : later.end + 24]
        lead = text[max(opening, floor) : span.start]
        if index == 0:
            return None, ""
        earlier, number = self._references[index - 1]
        since = text[max(earlier.end, opening, floor) : span.start]
        if self._is_about_something_else(since, span.start):
            return None, ""
        if earlier.start >= max(opening, floor):
            return number, lead
        if self._last and opening < floor and self._last.speaker is not None:
            return self._last.speaker, lead
        gap = max(earlier.end, floor if self._last and self._last.speaker == number else 0)
        near = span.start - gap < 700 and text.count("\n", gap, span.start) <= 2
        return (number, lead) if near and _COURT_SPEAKS.search(lead) else (None, "")

    def _is_about_something_else(self, lead: str, end: int) -> bool:
        """Whether the last to speak is a statute, a witness or a paper, and not a court."""
        court = max((verb.end() for verb in _COURT_SPEAKS.finditer(lead)), default=-1)
        other = max((verb.end() for verb in _OTHERS_SPEAK.finditer(lead)), default=-1)
        index = bisect_left(self._provisions, end) - 1
        provision = index >= 0 and self._provisions[index] >= end - len(lead)
        return other > court or (provision and court < 0)
