"""Acts as a text names them, before the rest of the text says which Acts they are."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from precg_neo4j.law.acts import abbreviations, editions, listed_titles, name_key
from precg_neo4j.law.court_table import court_by_code
from precg_neo4j.law.patterns import DASH, YEAR, backwards, compiled

_HEADS = (
    "Act ACT Code CODE Rules RULES Regulations Regulation Ordinance Order Sanhita Adhiniyam Scheme"
)
# A title is read backwards from its last word: capitalised words, small words and brackets.
_TITLE = (
    r"(?:[\s,]{0,60}+(?:[-–] )?(?:\)[^()]{1,110}+\(|(?:[a-z]{3,12}+ - )?[a-z'’./]{0,20}+[A-Z][A-Za-z'’./]{0,20}+|&"
    rf"|{backwards('of and for to in from on the with against by at or tax fees law property')}"
    rf"(?![A-Za-z]))){{1,24}}"
)
_NUMBERED = r"(?:No\.? )?(?:[0-9]{1,3}|[IVXLC]{1,8})\.? of"
_YEAR_AFTER = (
    rf"(?: \((?:[A-Z][\w.]{{1,12}} ){{0,4}}{_NUMBERED} (?P<bracketed>{YEAR})\)"
    rf"|(?: ,| {DASH}|\.(?= {YEAR}[\s,]))? (?:of |\(|(?P<number>{_NUMBERED}) )?"
    rf"(?P<year>{YEAR})(?P<footnote>[0-9]{{1,2}})?(?![0-9]|[./-][0-9]|\)? (?:[0-9]+ )?S\.?C\.?[CR]?\b)"
    rf"(?:(?<=\(\d{{4}})\))?(?: \((?:[A-Z][\w.]{{1,12}} ){{0,4}}{_NUMBERED} {YEAR}\))?)"
)
_OPENERS = frozenset(
    "the under in of and or for to from on by with at against a an as if but see this that these "
    "those such said both whether since though although thus when while where after before per "
    "section sections rule rules article articles schedule chapter part clause order act code "
    "constitution held read vide re also therefore however similarly further even then now "
    "neither nor no any every each it its our his their preamble explanation proviso entry list "
    "provisions unlike like until because hence accordingly admittedly headnote appendix form "
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv tax fees law property &".split()
)
_VAGUE = frozenset(
    "principal parent amending amendment amended old new central state impugned original present "
    "main special local earlier repealed former english general existing service".split()
)
_FOREIGN = r" of (?:the )?(?!India|INDIA)[A-Za-z]| (?:Bench|Assembly|[Mm]akers|BENCH)|-[a-z]"


class Name(NamedTuple):
    """`kind` is "act", "code", "rules" and so on; a name that is `vague` needs its context."""

    written: str
    key: str
    kind: str
    vague: bool = False


class Naming(NamedTuple):
    start: int
    end: int
    name: Name
    year: int | None = None
    footnote: str = ""


def kind_of(title: str) -> str:
    words = re.findall(
        r"\b(act|code|rule|regulation|ordinance|order|constitution)s?\b", title.lower()
    )
    return (
        words[-1]
        if words
        else "code"
        if "sanhita" in title.lower()
        else "constitution"
        if title == "Constn"
        else "act"
    )


@cache
def _anchor() -> re.Pattern[str]:
    """Each branch opens with a capital letter, which lets `re` skip the rest of the text."""
    words = [rf"{head}(?<!the\s{head})" for head in _HEADS.split()]
    stop = r"[.\s]{0,3}"
    letters = [
        stop.join(short) if len(short) < 5 else short
        for short in sorted(set(abbreviations()), key=lambda short: (-len(short), short))
    ]
    branches = [
        "C(?:ode|ODE) (?:of|OF) (?:C(?:riminal|ivil|RIMINAL|IVIL)|criminal|civil) (?i:procedure)",
        "Letters Patent(?! (?:Appeal|Bench))",
        "C(?:onstitution|ONSTITUTION|onstn)(?: (?:of|OF) I(?:ndia|NDIA))?",
        rf"C(?:[Rr][Lli]?|riminal|ivil){stop}[Pp]{stop}[Cc]",
        *words,
        *letters,
    ]
    by_letter: dict[str, list[str]] = {}
    for branch in dict.fromkeys(branches):
        by_letter.setdefault(branch[0], []).append(branch[1:])
    pattern = "|".join(
        f"{first}(?<![A-Za-z]{first})(?:{'|'.join(rests)})(?![A-Za-z])"
        for first, rests in by_letter.items()
    )
    return compiled(pattern)


def find_namings(text: str, reverse: str) -> list[Naming]:
    """Every Act named in `text`, in order. `reverse` is the same text, reversed."""
    found: list[Naming] = []
    size, floor = len(text), 0
    title, year_after = compiled(_TITLE).match, compiled(_YEAR_AFTER).match
    heads = _heads()
    for anchor in _anchor().finditer(text):
        start, end = anchor.span()
        if start < floor:
            continue
        word = anchor[0]
        dated = year_after(text, end)
        if word in heads:
            # "Bombay Act 57 of 1947" and "IPC Act" hold a word that was already taken as a name.
            joined = found and start - floor < 120 and found[-1].year is None
            low = found[-1].start if joined and _continues(text[floor:start], word) else floor
            run = title(reverse, size - start, size - low)
            read = _read_title(run[0], word, dated is not None) if run else None
            if read is None and dated and dated["number"] and word in ("Act", "Ordinance"):
                read = 0, Name(word, "", word.lower(), vague=True)
            if read is None:
                continue
            start, name = start - read[0], read[1]
            if start < floor:
                found.pop()
        else:
            name = _plain_name(word)
            if name.kind == "constitution":
                if len(word) == 12 and compiled(_FOREIGN).match(text, end):
                    continue
                if _is_foreign(text[max(0, start - 16) : start]):
                    continue
                if indian := compiled(r"\s naidnI").match(reverse, size - start, size - floor):
                    start -= len(indian[0])
            elif "." in word and text.startswith(".", end):
                end += 1
                dated = dated or year_after(text, end)
        year, footnote = None, ""
        if dated:
            year = int(dated["year"] or dated["bracketed"])
            if name.kind == "constitution":
                end, year = dated.end() if year in (1949, 1950) else end, None
            elif word == "Order" and dated["number"]:
                continue
            elif word in heads or len(word) > 12 or any(e.year == year for e in editions(name.key)):
                end, footnote = dated.end(), dated["footnote"] or ""
                if dated["number"] and name.vague:
                    name = name._replace(written=f"{name.written} {_tidy(dated['number'])}")
            else:
                year = None
        found.append(Naming(start, end, name, year, footnote))
        floor = end
    return found


@cache
def _heads() -> frozenset[str]:
    return frozenset(_HEADS.split())


def _continues(between: str, head: str) -> bool:
    """Whether an earlier name is the start of this one: "Constitution (First Amendment) Act"."""
    return bool(compiled(r"\.? (?:\([^()]*\) |Amendment )?").fullmatch(between)) and (
        head != "Order" or "(" in between
    )


def _is_foreign(before: str) -> bool:
    nation = r"(?:ican|alian|adian|rish|tates|U\.?S\.?|erman|rench|eylon|istan|ederal|ashmir)\s+\Z"
    return bool(compiled(nation).search(before))


@lru_cache(maxsize=512)
def _plain_name(word: str) -> Name:
    key = name_key(word)
    known = editions(key)
    return Name(_tidy(word), key, kind_of(known[0].title if known else word))


def _tidy(words: str) -> str:
    words = compiled(rf" {DASH} ").sub("-", " ".join(words.split()))
    words = re.sub(r"(?<=\() | (?=[),.])|(?<=\b[A-Z]\.) (?=[A-Z]\s?\.)", "", words)
    words = re.sub(r"(?<=\w)(?=\()|(?<=\))(?=\w)", " ", words)
    if words.isupper() and len(words) > 14:
        small = r"(?<=\s)(?:Of|And|The|For|To|In|On|From)\b|(?<=')S\b"
        return re.sub(small, lambda word: word[0].lower(), words.title())
    return words


@lru_cache(maxsize=16384)
def _read_title(reversed_run: str, head: str, dated: bool) -> tuple[int, Name] | None:
    """How far back from `head` its title reaches in the run of words before it, and the name."""
    run = reversed_run[::-1]
    if run.rstrip().endswith(",") and not dated:
        return None
    words = list(compiled(r"\([^()]*\)|[^\s,(–]+").finditer(run))
    first = _first_word(run, words)
    # A title in the tables may hold words that would end any other, as "of the People" does.
    for index, word in enumerate(words[: first + 1]):
        if word[0][0].isupper() and word[0].lower() != "the":
            key = name_key(f"{run[word.start() :]} {head}")
            if editions(key) or (index < first and listed_titles(key)):
                first = index
                break
    if first >= len(words) or words[-1][0] in ("and", "or", "of", "&", "to", "for", "in", "by"):
        return None
    written = _tidy(f"{run[words[first].start() :]} {head}")
    key, kind = name_key(written), kind_of(head)
    lone = first == len(words) - 1
    if head in ("Order", "Scheme", "Regulation") and not (dated or "Control" in written):
        return None
    vague = (lone and words[first][0].lower() in _VAGUE) or _is_place(run[words[first].start() :])
    return len(run) - words[first].start(), Name(written, key, kind, vague and not editions(key))


def _is_place(word: str) -> bool:
    return word.strip() == "Bengal" or bool((court := court_by_code(word)) and court.rank == 3)


def _first_word(run: str, words: list[re.Match[str]]) -> int:
    """Where the title opens: after the last article, stop or comma, and any words that lead in."""
    first = 0
    for index, word in enumerate(words):
        lower = word[0].lower()
        ends_sentence = lower.endswith(".") and (len(lower) > 5 and lower.count(".") == 1)
        ends_clause = run.startswith(",", word.end()) and not _is_list(words[index + 1 : index + 5])
        breaks = lower in (
            "the",
            "under",
            "in",
            "by",
            "with",
            "or",
            "at",
            "act",
            "rules",
            "schedule",
        )
        if ends_sentence or breaks or (ends_clause and index < len(words) - 1):
            first = index + 1
    while first < len(words) and (
        words[first][0].lower().rstrip(".-") in _OPENERS
        and words[first][0] not in ("A.", "I.", "V.")
        or not words[first][0][0].isupper()
        or compiled(r"[IVXL]{2,7}-?").fullmatch(words[first][0])
        or (len(words[first][0]) == 1 and words[first + 1 :] and words[first + 1][0] == "of")
    ):
        first += 1
    return first


def _is_list(words: list[re.Match[str]]) -> bool:
    """Whether a comma is within a title, as in "Rents, Hotel and Lodging House Rates"."""
    return bool(words) and words[0][0].istitle() and any(w[0] in ("and", "&") for w in words)
