"""The numbers that registries give to cases, such as "Criminal Appeal No. 1162 of 2011"."""

import re

from precg_neo4j.datatypes.documents import Span

_NUMBER = r"\d{1,7}(?:-?[A-Z]{1,2}\b)?"
_NUMBERS = rf"{_NUMBER}(?:\s{{0,3}}(?:[-–,&]|and|AND|to|TO)\s{{0,3}}{_NUMBER}){{0,12}}"
_YEAR = r"(?:\s{0,2}\([A-Z. ]{1,6}\))?\s{0,3}(?:[Oo][Ff]|/)\s{0,3}(?:19|20)\d\d(?!\d)"
# The number is found first, and the kind of case is then read backwards from it.
_NUMBERED = re.compile(
    rf"[0-9](?<![0-9/][0-9])(?:{_NUMBERS}|(?:\s{{0,3}}[-–,&]\s{{0,3}}{_NUMBERS})?){_YEAR}"
)

_QUALIFIERS = (
    "civil|criminal|crl|cri|cr|writ|special|leave|first|second|regular|letters|patent|original|misc"
    "|miscellaneous|transfer|transferred|review|curative|contempt|election|company|arbitration"
    "|bail|anticipatory|sessions|title|tax|income|interlocutory|suo|motu|moto|revision|commercial"
    "|execution|summary|complaint|consumer|matrimonial|habeas|corpus|to|for"
)
_KINDS = "appeal|petition|application|suit|case|revision|reference|trial|complaint|appln|diary"
_SHORT = (
    r"S\.? ?L\.? ?P|W\.? ?P|W\.? ?A|C\.? ?As?|C\.? ?W\.? ?P|C\.?W\.?J\.?C|L\.?P\.?A|R\.?[SF]\.?A"
    r"|F\.?A\.?O|S\.?A|O\.?[ASP]|I\.?A|M\.?A|C\.?R\.?P|C\.?S|C\.?C|I\.?T\.?A|T\.?[PC]|R\.?P|CRM|CRA|CRR"
    r"|(?i:Crl?\.? ?(?:As?|M\.? ?[CPA]|O\.? ?P|R\.? ?[CP]|Rev\.? ?P|L\.? ?P))|ARB\.? ?P|CM ?\(M\)"
    r"|MAC\.? ?APP|M\.?Cr\.?C|CRM-M|CM APPL|CS Comm|F\.? ?A|Cont\.? ?P|W\.?M\.?P|C\.?M\.?[AP]|CRLMC|BLAPL"
)
_SIDE = r"(?:\s{0,2}\([A-Za-z. ]{1,14}\)\.?){0,2}"
_KIND = re.compile(
    rf"(?<![A-Za-z.])(?:(?=[A-Z])(?i:(?:(?:{_QUALIFIERS})\.?\s{{0,3}}){{0,5}}(?:{_KINDS})s?)|{_SHORT})"
    rf"\.?{_SIDE}[\s,]{{0,3}}(?i:(?:diary\s)?(?:nos?|numbers?)\.?\s?(?:\(s\))?[.:]{{0,2}})?[-\s]{{0,4}}\Z"
)
_REACH = 70


def find_case_numbers(text: str) -> list[Span]:
    """Each case number, from the kind of case to its year."""
    found = []
    floor = 0
    for number in _NUMBERED.finditer(text):
        kind = _KIND.search(text, max(floor, number.start() - _REACH), number.start())
        if kind:
            found.append(Span(kind.start(), number.end()))
        floor = number.end()
    return found
