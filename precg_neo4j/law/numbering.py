"""Runs of numbered provisions, such as "clause (a) of ss. 3 to 5", before their Act is known."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from precg_neo4j.law.patterns import DASH, arabic, backwards, compiled

UNITS = {
    "s.": "section sections sec secs sect sects secn s ss § §§ u/s u/ss u/sec u/secs u/section "
    "u/sections undersection",
    "art.": "article articles art arts u/art u/arts u/a u/article",
    "r.": "rule rules r rr u/r",
    "reg.": "regulation regulations reg regs regn",
    "O.": "order o or ord u/o",
    "cl.": "clause clauses cl cls",
    "entry": "entry entries",
    "item": "item items",
}
LONGEST_RANGE = 60
# Stands for an Act that the text points to but that cannot be told, so that none is guessed.
UNKNOWN = "?"
_LETTERS = (
    rf"(?: {DASH} |\s(?=[A-Z]\b(?!\s?\.\s?[A-Z]\b|\s[A-Z]\s|/|&|\s(?:Act|Code)\b)|[A-H]{{2,3}}\b))?"
    r"(?!IPC|CPC|BNS|BSA|OF|AND|TO\b|OR\b|NI\b|ID\b|II|[A-Z]\.\s?[A-Z]\.|R/|[A-Z]{2,3}\sAct)"
    rf"[A-Z]{{1,4}}(?:-[A-Z]\b)?(?![A-Za-z])|-?(?!r/|s\b)[a-z](?![a-z])"
)
_CLAUSE = (
    r"\(\s?(?:[0-9]{1,2}(?:[\s-]{0,3}[A-Za-z]{1,3})?|[ivx]{1,6}(?:\s?-\s?)?[a-z]?|[a-z]{1,2}"
    r"|[a-z](?:aa|bb|cc|oo)|zz[a-z]{1,2}|[A-Z]|[IVX]{2,4})\s?\)"
)
_PART = (
    rf"[\s,(-]{{0,9}}(?i:part)[\s-]{{0,9}}(?:II?|[12]|ll?|11)\b(?: \))?|(?<=304)[\s(-]{{1,3}}II?\b(?!\.\s?P)\)?"
    r"|[\s,]{1,9}(?:[Pp]roviso|Explanation|Exception)(?:\s(?:[0-9]|[IV]{1,3})\b)?(?!\s(?:to|of)\s[sS])"
)
_NOT_A_NUMBER = (
    r"(?! (?:years?|months?|days?|weeks?|others?|persons?|accused|per\b|%|lakhs?|crores?|times"
    r"|Jan|Feb|March|April|May\b|June|July|Aug|Sep|Oct|Nov|Dec|S\.?C\.?[CR]\b)"
    r"|st\b|nd\b|rd\b|th\b|[./-][0-9]{1,2}[./-][0-9]{4}|,[0-9]{3}(?:/-|,000)|,000)"
)
_ITEM = (
    rf"(?P<digits>[0-9](?:[0-9]|O(?=[0-9])){{0,3}}+(?:\.[0-9]{{1,2}}(?![0-9.]))?)(?![0-9]){_NOT_A_NUMBER}"
    rf"(?P<letters>{_LETTERS})?(?P<clauses>(?: {_CLAUSE}){{0,6}})(?P<part>{_PART})?"
)
READ_WITH = r"(?i:read (?:along |together )?with|r / w\.?|r\. w\.?|rw\b)"
_JOIN = (
    rf" (?:(?P<to>to\b)|(?P<dash>{DASH})|, (?:and\b|or\b|&)?|and(?:/or)?\b|or\b|[&/+]|{READ_WITH}) "
)
_CLAUSES = rf"{_CLAUSE}(?: {_CLAUSE}){{0,3}}(?! (?:the|that|whether|to)\b)"
_ALTERED = r"\b(?:from|altered|converted)\b[^.]*\Z"
_ORDER = (
    r"(?P<number>[0-9]{1,2}|[IVXL]{1,7})(?:(?:\s?-\s?|\s)?(?P<letter>[AB]))?\b"
    r"(?:[\s,.-]{0,60}+(?P<rule>(?i:rules?|rr?))[\s.-]{0,60}+(?=[0-9]))?"
)
_SUB_UNIT = (
    r"(?i:(?:sub[\s-]{0,9})?(?:clauses?|cls?|paragraphs?)|sub[\s-]{0,9}"
    r"(?:sections?|secs?|ss?|rules?|rr?|articles?|regulations?))\.?"
)
_SUB_NUMBER = rf"(?:{_CLAUSE}(?: {_CLAUSE}){{0,2}}|[0-9]{{1,2}}[A-Z]?\b)"
_LEAD_STEP = (
    rf"\b(?:{_SUB_UNIT} (?P<numbers>{_SUB_NUMBER}(?: (?:,|and|or|&|to) {_SUB_NUMBER}){{0,5}})"
    r"|(?P<part>(?i:(?:(?:first|second|third|fourth|fifth|last) )?(?:proviso|explanation|exception)s?)"
    rf"(?: (?:{_CLAUSE}|[0-9]\b|[IVX]{{1,4}}\b))?|Part (?:II?|[12])\b))[\s,]{{1,60}}(?:of|to|in)\s (?:the\s )?\Z"
)
# Read backwards from "section": a bracket, a number or "proviso", and then "of" or "to".
_LED = r"\s (?:eht\s )?(?:fo|ot|ni)[\s,]{1,60}+(?:[)0-9IV]|s?osivor|s?noit(?:analpx|pecx))"


class Item(NamedTuple):
    """One provision of a run. `part` is its proviso, Explanation or the like."""

    start: int
    end: int
    number: str
    clauses: str = ""
    part: str = ""


@dataclass(slots=True)
class Run:
    """Provisions that share a word such as "sections". `within` is their Order or Schedule.

    A run that `needs_act` has other meanings, as "R. 5" and "clause 7" do, unless an Act follows.
    `kind` is set when only "of the Act" or "of the Code" follows.
    """

    start: int
    end: int
    unit: str
    items: list[Item]
    within: str = ""
    needs_act: bool = False
    act: str = ""
    kind: str = ""

    def extend_to(self, end: int) -> None:
        self.end = end
        self.items[-1] = self.items[-1]._replace(end=end)


@lru_cache(maxsize=1)
def _unit_of() -> dict[str, str]:
    return {word: unit for unit, words in UNITS.items() for word in words.split()}


@lru_cache(maxsize=1)
def _anchor() -> re.Pattern[str]:
    """In reversed text: a number's first digit, then a word such as "section"."""
    words = backwards(" ".join(_unit_of()))
    return compiled(
        rf"[0-9IVXL](?![0-9])[\s.,:–-]{{0,60}}+(?:s?o[Nn]\s )?((?i:{words}))"
        r"(?![A-Za-z/'’]|[\s-]{1,9}bu[sS])"
    )


def find_runs(text: str, reverse: str) -> list[Run]:
    """Every run in `text`, in order. `reverse` is the same text, reversed."""
    runs: list[Run] = []
    size, floor, units, led = len(text), 0, _unit_of(), compiled(_LED).match
    for anchor in reversed(list(_anchor().finditer(reverse))):
        start, origin = size - anchor.end(), size - anchor.start() - 1
        word = anchor[1][::-1]
        unit = units.get(word.lower())
        if start < floor or unit is None:
            continue
        if unit == "O.":
            run = _order(text, start, origin, word)
        else:
            run = read_run(text, start, origin, unit, word)
        if run is None:
            continue
        if "," in text[start:origin]:
            # A scanner reads "S. 20" as "S, 20"; after a whole word the comma is real.
            if len(word) > 3 or unit not in ("s.", "art."):
                continue
            run.needs_act = True
        if len(word) > 3 and text[start + len(word)] == "." and text.startswith(".", run.end):
            # "... to make rules. 54. Section 41 says" runs on into a paragraph's number.
            run.needs_act |= word.lower() not in ("arts", "secs", "sect", "u/ss", "u/sec", "u/art")
        if len(word) < 3 and not run.within:
            doubt = _doubt(text, start, origin, word)
            if doubt is None:
                continue
            run.needs_act |= doubt
        if led(reverse, size - start):
            _lead_in(text, run, floor)
        runs.append(run)
        floor = run.end
    return runs


def _doubt(text: str, start: int, origin: int, word: str) -> bool | None:
    """None if a lone letter is no unit ("U.S. 483"), and whether it needs an Act to be one."""
    before = text[max(0, start - 3) : start]
    if before[-1:].isdigit() and word.islower() and "." not in text[start:origin]:
        return None
    initial = compiled(r"(?:(?<![A-Za-z])[A-Z]\s?\.\s?|[(\w]\.|/\s|\w\()\Z").search(before)
    return (
        bool(initial)
        or word in ("R", "RR", "SS")
        or "-" in text[start:origin]
        or (word in ("r", "S") and "." not in text[start:origin])
    )


def read_run(text: str, start: int, origin: int, unit: str, word: str = "") -> Run | None:
    """The run that opens at `start` and has its first number at `origin`."""
    item_at, join_at = compiled(_ITEM).match, compiled(_JOIN).match
    match = item_at(text, origin)
    if match is None or (len(match["digits"]) == 4 and match["digits"][:2] in ("18", "19", "20")):
        return None
    items = [_item(match, start, unit)]
    while join := join_at(text, items[-1].end):
        last = items[-1]
        match = item_at(text, join.end())
        if match is None:
            clauses = (
                last.clauses and not join["dash"] and compiled(_CLAUSES).match(text, join.end())
            )
            if not clauses:
                break
            sibling = _sibling(last.clauses, _clauses(clauses[0], last.number))
            items.append(Item(*clauses.span(), last.number, sibling))
            continue
        item = _item(match, match.start(), unit)
        plural = word[-1:] in ("s", "S") and word.lower() not in ("s", "u/s")
        if len(match["digits"].partition(".")[0]) > 3 or (join["dash"] and not plural):
            break
        # "Altered from section 302 to 304" names two sections, and nothing between them.
        altered = not plural and compiled(_ALTERED).search(text, max(0, start - 40), start)
        if (join["to"] or join["dash"]) and not altered:
            items += [Item(last.start, item.end, n) for n in _between(last.number, item.number)]
        items.append(item)
    return Run(start, items[-1].end, unit, items, "", unit in ("cl.", "item") or word[:4] == "entr")


def _item(match: re.Match[str], start: int, unit: str) -> Item:
    number, letters, clauses, part = match.groups()
    if not number.isdecimal():
        if "." in number and unit in ("s.", "art."):
            # A footnote's number follows the stop.
            number = number.partition(".")[0]
            return Item(start, match.start() + len(number), number.replace("O", "0"))
        number = number.replace("O", "0")
    if letters:
        number += "".join(filter(str.isalpha, letters)).upper()
    if clauses:
        clauses = _clauses(clauses, number)
        if number == "304" and clauses in ("(I)", "(II)", "(i)", "(ii)"):
            clauses, part = "", clauses.upper()
        elif len(number) == 3 and number.isdecimal() and compiled(r"\([A-E]\)").match(clauses):
            # Charge sheets write 498(A) for 498A.
            number, clauses = number + clauses[1], clauses[3:]
    return Item(start, match.end(), number, clauses, _part(part) if part else "")


@lru_cache(maxsize=4096)
def _clauses(written: str, number: str) -> str:
    clauses = re.sub(r"[\s-]", "", written)
    # A scanner reads (1) as (l) or (I); only a list of definitions runs as far as clause (l).
    if clauses.startswith("(I)") and number != "304":
        return f"(1){clauses[3:]}"
    if clauses.startswith("(l)") and (number not in ("2", "3") or clauses[4:5].islower()):
        return f"(1){clauses[3:]}"
    return clauses


def _part(written: str) -> str:
    words = re.findall(r"[A-Za-z]+|[0-9]+", written)
    if words[0].lower() == "part" or len(words[0]) < 3:
        return "Part II" if words[-1] in ("II", "2", "ll", "11") else "Part I"
    tidy = " ".join(word if word.isupper() and len(word) < 5 else word.lower() for word in words)
    return tidy.replace("ex", "Ex")


def _sibling(earlier: str, later: str) -> str:
    """In "19(1)(a) and (g)", (g) takes the place of the last clause numbered as it is."""
    steps = re.findall(r"\([^)]*\)", earlier)
    alike = [i for i, step in enumerate(steps) if _style(step) == _style(later)]
    if not alike and not later[1].isdigit() and not steps[-1][1].isdigit():
        alike = [len(steps) - 1]
    return "".join(steps[: alike[-1]] if alike else steps) + later


def _style(clause: str) -> str:
    return "number" if clause[1].isdigit() else "roman" if clause[1] in "ivx" else "letter"


def _between(first: str, last: str) -> list[str]:
    if first.isdecimal() and last.isdecimal() and int(last) - int(first) <= LONGEST_RANGE:
        return [str(number) for number in range(int(first) + 1, int(last))]
    if first[:-1] == last[:-1] and first[-1].isalpha() and last[-1].isalpha():
        return [first[:-1] + chr(code) for code in range(ord(first[-1]) + 1, ord(last[-1]))]
    return []


def _order(text: str, start: int, origin: int, word: str) -> Run | None:
    """An Order of the civil code, with its rules if they follow."""
    order = compiled(_ORDER).match(text, origin)
    if order is None:
        return None
    number = f"{arabic(order['number'])}{order['letter'] or ''}"
    rules = order["rule"] and read_run(text, start, order.end(), "r.", order["rule"])
    if rules:
        rules.within = f"O. {number}, "
        return rules
    if word.lower() == "or":
        return None
    end = order.end("letter" if order["letter"] else "number")
    follows = compiled(r" (?:of [0-9]|dated|[A-Z]|[./-] [0-9])").match(text, end)
    plain = word == "Order" and 4 < arabic(order["number"]) <= 51 and not follows
    return Run(start, end, "O.", [Item(start, end, number)], needs_act=not plain)


def _lead_in(text: str, run: Run, floor: int) -> None:
    """Take in "the proviso to clause (a) of sub-section (1) of", from the outside in."""
    first = run.items[0]
    paths, part, start = [first.clauses], first.part, run.start
    for _ in range(6):
        step = compiled(_LEAD_STEP).search(text, max(floor, start - 70), start)
        if step is None:
            break
        start = step.start()
        if step["part"]:
            part = _part(step["part"])
        elif not part and len(paths) == 1:
            # Once a proviso is named, a clause is the proviso's own and not the section's.
            numbers = compiled(_SUB_NUMBER).findall(step["numbers"])
            clauses = [number if number[0] == "(" else f"({number})" for number in numbers]
            paths = [
                paths[0] + _clauses(clause, "2" if paths[0] else first.number) for clause in clauses
            ]
    run.start = start
    run.items[:1] = [Item(start, first.end, first.number, path, part) for path in paths]
