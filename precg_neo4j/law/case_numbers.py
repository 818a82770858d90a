"""The numbers that registries give to cases, such as "Criminal Appeal No. 1162 of 2011"."""

import re

from precg_neo4j.datatypes.documents import Span

# The year is found first, and the number and kind of case are then read backwards from it.
_YEARS = (
    re.compile(r"/ ?(?:(?:19|20)\d\d|\d\d)\b(?! ?/ ?\d)"),
    re.compile(r"of\s{1,3}(?:19|20)\d\d\b"),
    re.compile(r"O[Ff]\s{1,3}(?:19|20)\d\d\b"),
)
_NUMBER = r"(?:[A-Z]-)?\d{1,7}(?: ?- ?[A-Z]{1,3}\b|[A-Z]\b)?"
_NUMBERS = re.compile(
    rf"(?<![\w/]){_NUMBER}(?:\s{{0,3}}(?:[-–,&]|and|AND|to|TO)\s{{0,3}}{_NUMBER}){{0,12}}"
    r"(?:\s{0,2}\([A-Za-z. ]{1,8}\)| ?/ ?[A-Za-z]{1,5}\.?)?\s{0,3}\Z"
)

_QUALIFIERS = (
    "civil|criminal|crl|cri|cr|writ|special|spl|leave|first|second|regular|letters|patent|original"
    "|misc|miscellaneous|transfer|transferred|review|curative|contempt|election|company|arbitration"
    "|bail|anticipatory|sessions?|title|tax|income|interlocutory|suo|motu|moto|revision|commercial"
    "|execution|summary|complaint|consumer|matrimonial|habeas|corpus|claim|case|rent|money"
)
_KINDS = (
    "appeal|petition|petn|application|appln|suit|case|revision|reference|trial|complaint|diary"
    "|crime|leave to appeal|writ jurisdiction case"
)
_IN_WORDS = rf"(?=[A-Z])(?i:(?:(?:{_QUALIFIERS}) ?\.?\s{{0,3}}){{0,5}}(?:{_KINDS})s?)"
_PARTS = r"(?:Crl|Cri?|CRL|Rev|Misc|Cont|Arb|Comm|Appl?|As|[A-Z])"
_IN_INITIALS = rf"(?:{_PARTS}(?: ?\. ?|-| (?=Comm))?){{1,7}}(?<![A-Z]{{7}})"
_SIDE = r"(?: ?\.)?(?:\s{0,2}\([A-Za-z. ]{1,14}\)(?: ?\.)?){0,2}[\s,]{0,3}"
_NO = r"(?i:(?:diary\s)?(?:nos?|numbers?)(?: ?\.)?\s?(?:\(s\))?(?: ?[.:,]){0,2})"
_KIND = re.compile(
    rf"(?<![A-Za-z.])(?:{_IN_WORDS}|(?P<initials>{_IN_INITIALS})){_SIDE}(?P<no>{_NO})?[-\s]{{0,4}}\Z"
)
# Initials that number something else, or that are a law report's.
_NOT_CASES = frozenset(
    ("ACT", "GO", "GOMS", "AIR", "SCC", "SCR", "IPC", "SRO", "GSR", "SO", "US", "PW", "DW", "OM")
)
_REACH = 90


def find_case_numbers(text: str) -> list[Span]:
    """Each case number, from the kind of case to its year."""
    found = []
    floor = 0
    for start, end in sorted(year.span() for pattern in _YEARS for year in pattern.finditer(text)):
        if not any(map(str.isdigit, text[max(0, start - 12) : start])):
            continue
        numbers = _NUMBERS.search(text, max(floor, start - _REACH), start)
        kind = numbers and _KIND.search(text, max(floor, numbers.start() - _REACH), numbers.start())
        if kind and _is_a_case(kind):
            found.append(Span(kind.start(), end))
            floor = end
    return found


def _is_a_case(kind: re.Match[str]) -> bool:
    if not kind["initials"]:
        return True
    letters = re.sub(r"\W", "", kind["initials"]).upper()
    return len(letters) > 1 and letters not in _NOT_CASES
