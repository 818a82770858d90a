"""Turns a stretch of matching words into something to read: whole sentences, and highlights."""

import numpy as np
from numpy.typing import NDArray

from precg_neo4j.datatypes.documents import Layout, Span
from precg_neo4j.law.sentences import split_sentences
from precg_neo4j.lexical.tokens import Tokens

_REACH = 220
_SHORTEST = 200
_BRIDGED = 8


def readable(text: str, matched: Span, bounds: Span) -> Span:
    """Widen a stretch to whole sentences, or to whole words where a sentence runs on too far."""
    left = max(bounds.start, matched.start - _REACH - 40)
    right = min(bounds.end, max(matched.end, matched.start + _SHORTEST) + _REACH + 40)
    sentences = [Span(left + a, left + b) for a, b in split_sentences(text[left:right])]
    # Where the text was cut, it only seems that a sentence starts or ends.
    starts = [span.start for span in sentences[left > bounds.start :]]
    ends = [span.end for span in sentences[: len(sentences) - (right < bounds.end)]]
    start = max((at for at in starts if at <= matched.start), default=None)
    if start is None:
        space = text.find(" ", max(left, matched.start - _REACH // 2), matched.start)
        start = space + 1 if space >= 0 else matched.start
    later = [at for at in ends if at >= matched.end]
    if later:
        return Span(start, next((at for at in later if at - start >= _SHORTEST), later[-1]))
    space = text.rfind(" ", matched.end, min(right, matched.end + _REACH // 2))
    return Span(start, max(space, matched.end))


def opening(text: str, layout: Layout) -> Span:
    """The court's first sentences, for a case that shares no word with the query."""
    start = 0
    for zone in layout.zones:
        if not text[start : zone.start].strip() and text[zone.end : zone.end + _REACH].strip():
            start = zone.end
    start += len(text[start : start + _REACH]) - len(text[start : start + _REACH].lstrip())
    return readable(text, Span(start, min(start + 1, len(text))), Span(start, len(text)))


def highlights(
    text: str, tokens: Tokens, marks: NDArray[np.bool_], within: Span
) -> tuple[Span, ...]:
    """The marked tokens. Neighbours join up, with any small words between them."""
    spans: list[Span] = []
    before = -2
    for index in np.flatnonzero(marks).tolist():
        start = max(int(tokens.starts[index]), within.start)
        end = min(int(tokens.ends[index]), within.end)
        if spans and (
            start <= spans[-1].end or (index == before + 1 and _joins(text, spans[-1].end, start))
        ):
            spans[-1] = Span(spans[-1].start, max(end, spans[-1].end))
        elif start < end:
            spans.append(Span(start, end))
        before = index
    return tuple(spans)


def _joins(text: str, start: int, end: int) -> bool:
    return end - start <= _BRIDGED and all(c.isalpha() or c in " -" for c in text[start:end])
