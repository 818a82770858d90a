"""Provisions, each under one label, and the Acts that a text names.

A provision takes its Act from the words beside it, else from the provisions that it is listed
with, else from what the rest of the text says. If nothing says, it has none.
"""

import datetime
import re

from precg_neo4j.datatypes.references import ActMention, ProvisionMention
from precg_neo4j.law.act_context import ActContext, Timeline
from precg_neo4j.law.act_names import Naming, find_namings, kind_of
from precg_neo4j.law.acts import CIVIL_CODE, CONSTITUTION, usual_sections
from precg_neo4j.law.numbering import READ_WITH, Run, find_runs, read_run
from precg_neo4j.law.patterns import YEAR, compiled
from precg_neo4j.law.schedules import find_schedules, place_in_schedule

_LINK = r"(?: (?:respectively|etc\.?))?[\s,(]{0,60}+(?P<of>(?i:of|under|in|to)\s )?(?:(?i:the)\s )?"
_POINTER = (
    r"(?:(?P<said>(?:afore)?said|same|that|this|above|aforementioned)\s )?"
    rf"(?:(?P<age>[Oo]ld|[Nn]ew|[Pp]rincipal|[Pp]arent|[Mm]ain|present|impugned)\s )?(?:(?P<year>{YEAR}) )?"
    r"(?P<kind>(?i:act|code|rules|regulations|ordinance|constitution)|Sanhita|Order)\b"
    rf"(?:,? (?:(?P<number>(?:No\.? )?(?:[0-9]{{1,3}}|[IVXLC]{{1,8}})) of |of )?(?P<late_year>{YEAR})\b)?"
)
_TYPED_NAME = (
    r"(?i:(?:[a-z.&/()-]{1,20}\s){0,12}?(?:act|code(?: of c[a-z]{4,7} procedure)?|sanhita|adhiniyam)\b"
    rf"|[a-z][a-z.]{{1,9}})(?:,? (?P<year>{YEAR}))?"
)
_LISTED_WITH = (
    rf"[\s,]{{0,60}}+(?:and(?:/or)?|or|&|/|{READ_WITH}|as well as|to)? (?:also )?(?:under )?"
)
_NEAR = 400
# Articles that mean the Constitution's even in a case about limitation.
_WRITS = frozenset(["14", "21", "32", "141", "142", "226", "227"])
_KINDS = {
    "s.": ("act", "code", "ordinance", "regulation"),
    "r.": ("rule",),
    "reg.": ("regulation",),
}
# Stands for an Act that the text points to but that cannot be told, so that none is guessed.
_UNKNOWN = "?"


def find_provisions(
    text: str, date: datetime.date | None = None
) -> tuple[list[ProvisionMention], list[ActMention]]:
    """The provisions and Acts in the text, in order. `date` decides between Acts of one name."""
    reverse = text[::-1]
    namings = find_namings(text, reverse)
    context = ActContext(text, namings, date)
    runs = _placed(text, find_runs(text, reverse))
    named = {n.start: (n, title) for n, title in zip(namings, context.titles, strict=True)}
    acts = [ActMention(n.start, n.end, title) for n, title in named.values() if title]
    guessed = _attach(text, runs, named, context)
    runs = _with_bare_numbers(text, runs, named)
    _share_within_lists(text, runs)
    runs = [run for run in runs if not run.needs_act or run.act not in ("", _UNKNOWN)]
    _infer(runs, guessed, context)
    return _mentions(runs), acts


def _placed(text: str, runs: list[Run]) -> list[Run]:
    """Put entries in their Schedule, and "rule 1 of Order 41" in its Order."""
    placed: list[Run] = []
    for run in runs:
        last = placed[-1] if placed else None
        if last and run.start < last.end:
            continue
        if run.unit in ("entry", "item") or (
            run.unit == "art." and "ch" in text[run.end : run.end + 28]
        ):
            place_in_schedule(text, run, last.end if last else 0)
        elif run.unit == "O." and last and last.unit == "r." and not last.within:
            if compiled(r"[\s,]*(?:of|in|under)?\s*").fullmatch(text, last.end, run.start):
                last.within, last.end, last.needs_act = (
                    f"O. {run.items[0].number}, ",
                    run.end,
                    False,
                )
                last.items[-1] = last.items[-1]._replace(end=run.end)
                continue
        placed.append(run)
    return find_schedules(text, placed)


def _attach(
    text: str, runs: list[Run], named: dict[int, tuple[Naming, str]], context: ActContext
) -> dict[int, str]:
    """Give each run the Act named beside it, and take that Act out of `named`.

    Returns, by where they start, the kind of Act for runs that say only "the Act" or "the Code".
    """
    guessed: dict[int, str] = {}
    link_at = compiled(_LINK).match
    by_end = {naming.end: naming.start for naming, _ in named.values()}
    for run in runs:
        link = link_at(text, run.end)
        assert link is not None
        at, word = link.end(), link["of"]
        entry = named.get(at)
        if (
            entry
            and entry[1]
            and _may_hold(entry[1], run)
            and (word or "(" not in link[0] or run.unit == "s.")
        ):
            run.act = named.pop(at)[1]
        elif title := _pointed_to(text, at, run, bool(word), context, guessed):
            run.act = title
        elif run.start in guessed:
            continue
        elif word and word[:2] == "of" and (entry or text[at : at + 1].isupper()):
            run.act = run.act or (_UNKNOWN if _is_instrument(text, at) or entry else "")
        elif word and word[:2] == "of" and compiled(YEAR).match(text, at):
            # "Regulation 3 of 1818" and "Rule 12 of 1950" number an enactment or a case.
            run.needs_act, run.act = True, _UNKNOWN
        if not run.act:
            for gap in range(1, 5):
                entry = named.get(by_end.get(run.start - gap, -1))
                if (
                    entry
                    and not text[run.start - gap : run.start].strip(" \n,:-–—(")
                    and _may_hold(entry[1], run)
                ):
                    run.act = entry[1]
                    break
    return guessed


def _is_instrument(text: str, at: int) -> bool:
    return not compiled(r"(?:Chapter|Part|Section|Article|India)\b").match(text, at)


def _may_hold(title: str, run: Run) -> bool:
    if title == CONSTITUTION:
        return run.unit not in ("s.", "r.", "O.", "reg.", "cl.")
    return run.unit != "art." or title not in usual_sections()


def _pointed_to(
    text: str, at: int, run: Run, linked: bool, context: ActContext, guessed: dict[int, str]
) -> str:
    """The Act meant by "the said Act", "the 1996 Act", a defined name, or one typed in lower case."""
    pointer = compiled(_POINTER).match(text, at) if linked else None
    if pointer:
        kind, year = kind_of(pointer["kind"]), pointer["year"] or pointer["late_year"]
        if kind == "constitution":
            return (
                CONSTITUTION
                if run.unit == "art." and not text.startswith(" of ", pointer.end())
                else ""
            )
        if title := context.alias(pointer[0], at):
            return title
        if year:
            numbered = (
                f"{pointer['kind']} {pointer['number']} of {year}" if pointer["number"] else ""
            )
            return context.of_year(kind, int(year)) or " ".join(numbered.split()) or _UNKNOWN
        if pointer["said"] and pointer["said"] != "this":
            return context.latest(kind, at) or _UNKNOWN
        if pointer["age"] and pointer["age"].lower() in ("old", "new"):
            return _UNKNOWN
        if title := context.alias(pointer["kind"], at):
            return title
        if not text.startswith(" of c", pointer.end()):
            guessed[run.start] = kind
            return ""
    if not (
        linked
        or compiled(
            r"[A-Z]{2}|(?i:i\.?p\.?c|cr|c\.?p\.?c|bns|bsa|ndps|pocso|pmla|\S+ act\b)"
        ).match(text, at)
    ):
        return ""
    typed = compiled(_TYPED_NAME).match(text, at)
    title = typed and (context.alias(typed[0], at) or context.known(typed[0]))
    return title if title and _may_hold(title, run) else ""


def _with_bare_numbers(
    text: str, runs: list[Run], named: dict[int, tuple[Naming, str]]
) -> list[Run]:
    """Add "302/34 IPC" and "BNS 103", where a code's initials stand in for the word "section"."""
    found = []
    for naming, title in named.values():
        if len(naming.name.key) > 4 or kind_of(title) != "code" and "Sakshya" not in title:
            continue
        low = max(0, naming.start - 60)
        before = compiled(_BARE).search(text, low, naming.start)
        after = (
            None
            if before or naming.year
            else compiled(r"\s{1,3}(?=[0-9]{1,3}(?![0-9]|\.\s))").match(text, naming.end)
        )
        start = before.start() if before else after.end() if after else None
        run = None if start is None else read_run(text, start, start, "s.")
        if run and (after or run.end <= naming.start):
            run.act = title
            found.append(run)
    if not found:
        return runs
    kept: list[Run] = []
    for run in sorted(runs + found, key=lambda run: run.start):
        if not kept or run.start >= kept[-1].end:
            kept.append(run)
    return kept


_BARE = r"(?<![\w./(-])[0-9]{1,3}(?![0-9])(?:[0-9A-D()/,&\s-]|and|r/w|\([a-z]+\)){0,50}(?<=[0-9A-D)])\s{0,3}(?:of (?:the )?)?\Z"


def _share_within_lists(text: str, runs: list[Run]) -> None:
    """In "section 338 read with section 109 IPC", the last run's Act is every run's."""
    listed_with = compiled(_LISTED_WITH).fullmatch
    for index in range(len(runs) - 2, -1, -1):
        run, later = runs[index], runs[index + 1]
        if run.act or not later.act or later.start - run.end > 40:
            continue
        alike = run.unit == later.unit or (later.act == CIVIL_CODE and run.unit != "art.")
        if alike and listed_with(text, run.end, later.start):
            run.act = later.act
            if run.unit == "entry" and not run.within:
                run.within, run.needs_act = later.within, later.needs_act


def _infer(runs: list[Run], guessed: dict[int, str], context: ActContext) -> None:
    """Find an Act for the runs that have none, from how the text uses the same number elsewhere."""
    by_number: dict[tuple[str, str], Timeline] = {}
    by_unit: dict[str, Timeline] = {}
    for run in runs:
        if not run.act and (run.unit == "O." or run.within[:2] == "O."):
            run.act = CIVIL_CODE
        elif run.act and run.act != _UNKNOWN and not run.within:
            if run.unit not in by_unit:
                by_unit[run.unit] = Timeline()
            by_unit[run.unit].add(run.start, run.act)
            for item in run.items:
                if (run.unit, item.number) not in by_number:
                    by_number[run.unit, item.number] = Timeline()
                by_number[run.unit, item.number].add(run.start, run.act)
    codes = [title for title in usual_sections() if title in context.titles]
    for run in runs:
        if run.act:
            continue
        place, kind = run.start, guessed.get(run.start)
        same = next(filter(None, (by_number.get((run.unit, i.number)) for i in run.items)), None)
        title = same.at(place) if same and not run.within else ""
        if kind:
            run.act = (
                title
                if title and kind_of(title) == kind
                else _usual(run, codes, kind) or context.leading(kind, place)
            )
        else:
            run.act = title or _unnamed(run, by_unit.get(run.unit), codes, context)


def _usual(run: Run, codes: list[str], kind: str = "code") -> str:
    if run.unit != "s." or kind != "code":
        return ""
    return next((c for c in codes if run.items[0].number in usual_sections()[c]), "")


def _unnamed(run: Run, recent: Timeline | None, codes: list[str], context: ActContext) -> str:
    place = run.start
    last = recent.at(place) if recent else ""
    if run.unit == "art.":
        scheduled = "Limitation" in last and run.items[0].number not in _WRITS
        return last if scheduled else CONSTITUTION
    if run.within or run.unit not in _KINDS:
        return ""
    kind = _KINDS[run.unit][0]
    main = context.alias(kind, place) or context.leading(kind, place)
    if (last in codes or not main) and (usual := _usual(run, codes)):
        return usual
    if last and (last == main or (not main and len(codes) < 2)):
        return last
    if recent and recent.distance(place) < _NEAR:
        return last
    return main if not last or context.alias(kind, place) else ""


def _mentions(runs: list[Run]) -> list[ProvisionMention]:
    mentions = []
    for run in runs:
        act = "" if run.act == _UNKNOWN else run.act
        opening = f"{act}, {run.within}{run.unit} " if act else f"{run.within}{run.unit} "
        for start, end, number, clauses, part in run.items:
            section = opening + number
            mentions.append(ProvisionMention(start, end, section + clauses, section, act, part))
    return mentions
