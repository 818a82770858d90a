"""Grows the public corpora to any number of made-up judgments, the same ones for the same seed.

Text: runs of one to three real sentences, from four source judgments drawn afresh for each. No
two share more than a few sentences. Lengths are log-normal, with the longest twenty times the mean.
Headers: a court, a date from 1950 to 2024, a bench, a case number, its own citations, and parties
recombined from real titles, so that "State of Punjab" and "Ram" are as common as they really are.
Links: about one reference in 200 words, to an earlier judgment. Half follow an earlier reference,
which makes leading cases; a fifth mean a case that is never written out. Judgments come in no order
of date, so many are cited before they arrive.
"""

import datetime
import json
import lzma
import math
import random
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.harness import DATA

CORPORA = ("supreme-court", "irled", "aila")
COURTS = {
    "SC": "Supreme Court of India",
    "Bom": "Bombay High Court",
    "Mad": "Madras High Court",
    "Cal": "Calcutta High Court",
    "All": "Allahabad High Court",
    "Pat": "Patna High Court",
}
TREATMENTS = {
    "Reference may be made to {}.": 50,
    "We respectfully follow the decision in {}.": 25,
    "Learned counsel relied on {}.": 15,
    "The decision in {} is clearly distinguishable.": 9,
    "The decision in {} is overruled.": 1,
}
_WORDS_PER_REFERENCE = 200
_SPREAD = 0.9
_TITLE = re.compile(r"^(.{4,60}?) vs (.{4,60}?) on \d+ \w+, \d{4}$", re.MULTILINE)
_OFFICE = re.compile(r"(?i)(the )?(state|union|commissioner|collector|director)\b")
_SENTENCE_END = re.compile(r"\. (?<=[a-z]{4}\. )(?=[A-Z])")
_NOT_PROSE = (" v.", " vs", " V.", " Vs", "S.C.", "SCC", "SCR", "AIR", "supra", "Kanoon", ":")


class Material(NamedTuple):
    """Each source judgment's sentences, and both parties of each real title."""

    sources: list[list[str]]
    titles: list[tuple[str, str]]


class Matter(NamedTuple):
    """One judgment, but for its text. It prints the first of its `citations` only."""

    id: str
    parties: tuple[str, str]
    court: str
    date: datetime.date
    citations: tuple[str, str]
    words: int
    cites: list["Matter"]


def material(most: int | None = None) -> Material:
    """`most` judgments of each corpus are enough for a small collection."""
    found = Material([], [])
    for corpus in CORPORA:
        with lzma.open(DATA / corpus / "corpus.jsonl.xz", "rt", encoding="utf-8") as lines:
            for number, line in enumerate(lines):
                if number == most:
                    break
                text = json.loads(line)["text"]
                if title := _TITLE.search(text[:400]):
                    found.titles.append((title[1], title[2]))
                sentences = [
                    sentence + "."
                    for sentence in _SENTENCE_END.split(" ".join(text.split()))[3:-1]
                    if 40 < len(sentence) < 500 and not any(s in sentence for s in _NOT_PROSE)
                ]
                if len(sentences) >= 30:
                    found.sources.append(sentences)
    return found


def docket(count: int, mean_words: int, titles: list[tuple[str, str]], seed: int) -> list[Matter]:
    """`count` matters, in the order of arrival."""
    rng = random.Random(seed)
    first, last = datetime.date(1950, 1, 26).toordinal(), datetime.date(2024, 12, 20).toordinal()
    days = sorted(rng.randint(first, last) for _ in range(count + count // 4))
    reported: Counter[tuple[str, int]] = Counter()
    matters: list[Matter] = []
    cited: list[Matter] = []
    for number, day in enumerate(days):
        date = datetime.date.fromordinal(day)
        court = "SC" if rng.random() < 0.5 else rng.choice(list(COURTS)[1:])
        place = reported[court, date.year]
        reported[court, date.year] += 1
        words = mean_words * rng.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
        words = min(max(words, 60), 20 * mean_words)
        wanted = math.floor(words / _WORDS_PER_REFERENCE + rng.random()) if matters else 0
        cites = [
            rng.choice(cited if cited and rng.random() < 0.5 else matters) for _ in range(wanted)
        ]
        cited += cites
        parties = (_party(rng, titles, 0), _party(rng, titles, 1))
        citations = _citations(court, date.year, place)
        matters.append(Matter(f"g{number}", parties, court, date, citations, int(words), cites))
    return rng.sample(matters, count)


def judgments(
    matters: list[Matter], sources: list[list[str]], seed: int
) -> Iterator[dict[str, str]]:
    for matter in matters:
        rng = random.Random(f"{seed} {matter.id}")
        yield {"id": matter.id, "text": _header(rng, matter) + _body(rng, matter, sources)}


def _party(rng: random.Random, titles: list[tuple[str, str]], side: int) -> str:
    one, other = (rng.choice(titles)[side].replace("...", "").strip() for _ in range(2))
    if _OFFICE.match(one) or _OFFICE.match(other):
        return one
    return " ".join([*one.split()[:2], *other.split()[1:4]])


def _citations(court: str, year: int, place: int) -> tuple[str, str]:
    volume, page = divmod(place, 100)
    other = f"({year}) {volume + 1} SCC" if court == "SC" else f"ILR {year} {court}"
    return (
        f"AIR {year} {court} {1 + 4 * place}",
        f"{other} {1 + 8 * (page if court == 'SC' else place)}",
    )


def _header(rng: random.Random, matter: Matter) -> str:
    # A judge sits for some years in one court.
    seats = rng.sample(
        range(matter.date.year * 2, matter.date.year * 2 + 14), rng.choice((2, 2, 3))
    )
    bench = ", ".join(_judge(f"{matter.court} {seat}") for seat in seats)
    kind = rng.choice(("Civil", "Criminal"))
    date = f"{matter.date.day} {matter.date:%B, %Y}"
    return (
        f"{COURTS[matter.court]}\n{' vs '.join(matter.parties)} on {date}\n"
        f"Equivalent citations: {matter.citations[0]}\nBench: {bench}\n\nJUDGMENT:\n\n"
        f"{kind.upper()} APPELLATE JURISDICTION: {kind} Appeal No. {rng.randint(1, 9000)} "
        f"of {matter.date.year - rng.randint(0, 6)}.\n\n"
    )


def _judge(seat: str) -> str:
    rng = random.Random(seat)
    name = "".join(rng.choices(("ra", "ma", "kri", "dev", "lin", "sha", "van", "go", "tar"), k=3))
    return f"{'.'.join(rng.choices('ABDGJKMNPRSV', k=2))}. {name.title()}"


def _body(rng: random.Random, matter: Matter, sources: list[list[str]]) -> str:
    parents = rng.sample(sources, 4)
    runs: list[str] = []
    # The header, the references and the last run's overshoot count towards the length.
    words = 90 + 19 * len(matter.cites)
    while words < matter.words:
        # The runs keep their place in the source, so facts come first and the ruling last.
        parent = rng.choice(parents if words < 2000 else sources)
        place = min(max(words / matter.words + rng.uniform(-0.2, 0.2), 0), 1)
        start = int(place * (len(parent) - 3))
        runs.append(" ".join(parent[start : start + rng.randint(1, 3)]))
        words += runs[-1].count(" ") + 2
    runs = runs or [rng.choice(parents[0])]
    for cited in matter.cites:
        form = rng.choices(list(TREATMENTS), list(TREATMENTS.values()))[0]
        runs[rng.randrange(len(runs))] += " " + form.format(_reference(rng, cited))
    runs.append(rng.choice(("The appeal is dismissed.", "The appeal is allowed.")))
    return "\n\n".join(f"{number}. {run}" for number, run in enumerate(runs, 1))


def _reference(rng: random.Random, cited: Matter) -> str:
    name = " v. ".join(cited.parties)
    printed, other = cited.citations
    forms = (f"{name}, {printed}", f"{name}, {other}", f"{name}, {printed} : {other}", name)
    return rng.choices(forms, (55, 20, 15, 10))[0]
