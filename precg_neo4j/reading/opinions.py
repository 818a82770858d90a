"""Splits a judgment into its judges' opinions, and tells which of them dissent."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_TITLE = re.compile(r"J(?<![A-Za-z]J)(?:\.(?:I\.)?|I\b|(?=[:-]))|J(?<=CJ)I?\b")
_NAME_BEFORE = re.compile(
    r"(?:^|(?<=by )|(?<=[a-z][.\"] ))(?:Per:? )?(?P<name>(?:[A-Z][A-Za-z'-]*[. ]{0,2}){1,6}?)[ ,.]{1,3}(?:C\.? ?)?\Z",
    re.MULTILINE,
)
_AFTER_TITLE = re.compile(
    r"[ .,]{0,2}(?P<note>\([^()\n]{3,120}\))?[ .:]{0,3}(?P<dash>[-–—\n]|(?=1\. ))?[- ]{0,3}(?P<word>\S?)"
)
_LORD = re.compile(
    r"\n(?:LORD|LADY|BARONESS|SIR|MRS? JUSTICE|Lord Justice|Lady Justice) [A-Z][^\n.]{2,250}"
    r"(?<=[:)A-Z])(?=\n)"
)
_DISSENTING = re.compile(r"[Dd](?:issent(?:ing)?\b|ISSENT)|contra\)")
_DISSENTERS = re.compile(
    r"(?:^|[(;:]|JJ?\b\.?|[a-z]{3}\.|[Pp]er\b|\bby [A-Z ]{3,30}\b)(?P<names>(?:(?!J[Jj]\b|, J\.)[^();:\n]){3,90}?)"
    r"[ ,.]{1,3}(?:C\.? ?)?[Jj][Jj]?\b[ .,]{0,3}"
    r"(?:\(|(?:delivered|gave) (?:a |his |her |their )?(?:separate |own )?)?\Z",
    re.MULTILINE,
)
_UNABLE = re.compile(
    r"\b(?:I|[Mm]y)\b[^.]{0,70}(?:(?:unable|inability|not (?:been )?able|cannot) (?:to )?"
    r"(?:persuade myself to )?(?:agree|concur)|respectful(?:ly)? (?:disagree|dissent))"
)
_SAME_RESULT = re.compile(
    r"\b(?:I|[Ww]hile|[Tt]hough)\b(?:(?!not|unable|inability)[^.]){0,30}\b(?:agree|concur)"
)
_COURT_ORDER = re.compile(
    r"\n(?:O ?R ?D ?E ?R\b|B[Yy] (?:THE |the )?C(?:OURT|ourt)\b)"
    r"|In (?:accordance with|view of) the (?:opinion|judgment|decision|view)s? of the majority"
    r"|In (?:accordance with|view of) the majority"
)


class Opinion(NamedTuple):
    start: int
    end: int
    dissents: bool


def find_opinions(text: str, start: int, judges: Sequence[str]) -> list[Opinion]:
    """The opinions from `start` on. What comes before it may say who dissented."""
    surnames = {_surname(judge) for judge in judges}
    openings: dict[int, tuple[str, str]] = {}
    if len(judges) != 1:
        openings = _indian_openings(text, start, surnames)
    if "LORD " in text[start : start + 3000] or "Lord Justice" in text[: start + 3000]:
        openings |= {m.start() + 1: (m[0], m[0]) for m in _LORD.finditer(text, max(0, start - 1))}
    cuts = sorted({start, *(at for at in openings if at > start + 300)})
    if len(cuts) == 1:
        return [Opinion(start, len(text), False)]
    openings.setdefault(
        start, openings[min(openings)] if min(openings) <= start + 300 else ("", "")
    )
    announced = _announced(text[: start + 300]) & surnames
    opinions = []
    for at, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
        name, note = openings[at]
        opening = text[at : min(end, at + 900)]
        # Between two judges a difference is a tie, and the first opinion has nothing to differ from.
        differs = (
            len(judges) > 2
            and at > start
            and _UNABLE.search(opening)
            and not _SAME_RESULT.search(opening)
        )
        dissents = bool(
            _DISSENTING.search(note)
            or name in announced
            or (
                differs
                and not announced
                and "concurring" not in note.lower()
                and "for " not in note.lower()
            )
        )
        order = _COURT_ORDER.search(text, max(at + 200, end - 3000), end) if dissents else None
        opinions.append(Opinion(at, order.start() if order else end, dissents))
        if order:
            opinions.append(Opinion(order.start(), end, False))
    if all(opinion.dissents for opinion in opinions):
        return [opinion._replace(dissents=False) for opinion in opinions]
    return opinions


def _surname(name: str) -> str:
    """The last five letters of a name, which "Subba Rao" and "SUBBARAO" share."""
    words = re.findall(r"[a-z]{2,}", name.lower())
    return words[-1][-3:] if words and words[-1].endswith("rao") else (words or [""])[-1][-5:]


def _indian_openings(text: str, start: int, surnames: set[str]) -> dict[int, tuple[str, str]]:
    """Where "SARKAR J.-" opens an opinion: the judge, and any note such as "(dissenting)"."""
    openings = {}
    current = ""
    for title in _TITLE.finditer(text, max(0, start - 80)):
        after = _AFTER_TITLE.match(text, title.end())
        if after is None or not (after["dash"] or after["word"].isupper()):
            continue
        before = _NAME_BEFORE.search(text, max(0, title.start() - 50), title.start())
        if before is None:
            continue
        name, note = _surname(before["name"]), after["note"] or ""
        at_line_start = text[before.start() - 1 : before.start()] in "\n"
        capitals = before["name"].isupper() and len(name) > 2
        marked = after["dash"] or _DISSENTING.search(note)
        certain = (capitals and (marked or at_line_start)) or (at_line_start and marked)
        known = name in surnames or (not surnames and at_line_start)
        # A signature is followed by more signatures and little else.
        if (
            ((known and (certain or capitals)) or (capitals and at_line_start and marked))
            and name != current
            and len(text) - title.end() > 150
        ):
            openings[before.start()] = (name, note)
            current = name
    return openings


def _announced(front: str) -> set[str]:
    """The judges whom the reporter names as dissenting."""
    names = set()
    for word in _DISSENTING.finditer(front):
        if said := _DISSENTERS.search(front, max(0, word.start() - 130), word.start()):
            parts = re.split(r",|&|\band\b", said["names"])
            names.update(_surname(part) for part in parts)
    return names - {""}
