"""Works out who is meant by "the appellant", "this Court", "PW-1" and "the Bank"."""

import re
from collections.abc import Callable

from precg_neo4j.datatypes.documents import Header
from precg_neo4j.datatypes.graphs import Role
from precg_plugins.canonicalisers.spelling import spelling_key
from precg_plugins.extractors.rules.items import Item, Term
from precg_plugins.extractors.rules.proper_names import name_after
from precg_plugins.extractors.rules.vocabulary import Vocabulary

_SIDES = frozenset({"Petitioner", "Respondent", "Plaintiff", "Defendant", "Accused"})
_STANDINGS = _SIDES | {"Witness", "Victim", "Complainant"}
_NAMED = frozenset({"Person", "Organisation", "Lawyer", "Judge", "GovernmentBody"})
_WATCHED = _STANDINGS | _NAMED | {"Court", "HighCourt", "PresentCourt", "Group", "Counsel"}
_NUMBERED = re.compile(r"\s?(?:[Nn]o\s?\.?\s?|-)(\d{1,2})(?![\d./]\d|\d)")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "1st": 1, "2nd": 2, "3rd": 3}
_OTHERS = re.compile(r"\s(?:&|and)\s(?:ors|anr|others?|another)\b.*", re.IGNORECASE | re.DOTALL)
_SHORT_FORM = re.compile(
    r"\.?,?\s?\((?:hereinafter|for short|in short)[^()]{0,30}?[\s'\"‘“]([A-Za-z]+)['\"’”]?\)"
)
_APPOSITION = frozenset({" ", ", ", " (", "(", "-", " - ", ") ", " ( ", " , "})


def resolve_aliases(
    text: str,
    items: list[Item],
    header: Header,
    role_at: Callable[[int], Role],
    vocabulary: Vocabulary,
) -> None:
    """Give each alias, in place, the term of what it stands for."""
    watched = [at for at, item in enumerate(items) if item[2].type in _WATCHED]
    cast = _Cast(header, vocabulary)
    for at in watched:
        cast.learn(text, items, at)
    for at in watched:
        start, end, term = items[at]
        if term.type == "Counsel":
            # "Mr. Sen, learned counsel for the appellant" is one person.
            _, edge, lawyer = items[at - 1] if at else items[at]
            if lawyer.type == "Lawyer" and term.weak and text[edge:start] in (", ", ", the ", " "):
                items[at] = start, end, lawyer
        elif term.type in _NAMED:
            items[at] = start, end, cast.named(term)
        elif term.type == "HighCourt" and text[end - 1] in "sS":
            continue
        # In the account of an earlier case, the appellant and the High Court are that case's.
        elif (meant := cast.aliases.get(term.name)) and (
            term.type == "PresentCourt" or role_at(start) not in ("precedent", "statute")
        ):
            items[at] = start, end, meant
    if cast.found:
        items += cast.found
        items.sort(key=lambda item: item[0])


class _Cast:
    """The people and bodies of one judgment: `aliases` by their words, `names` by spelling."""

    def __init__(self, header: Header, vocabulary: Vocabulary) -> None:
        self.term = vocabulary.term
        self.aliases: dict[str, Term] = {}
        self.names: dict[str, Term] = {}
        self.found: list[Item] = []
        self.high_court_is_open = "High Court" not in header.court
        if header.court:
            self.aliases["this Court"] = self.term("Court", header.court, weak=True)
        for judge in header.judges:
            self.names[spelling_key(judge)] = self.term("Judge", judge)
        for kind, party, words in (
            ("Petitioner", header.petitioner, ("appellant", "petitioner")),
            ("Respondent", header.respondent, ("respondent",)),
        ):
            if name := _OTHERS.sub("", party).strip(" ,"):
                self.names[spelling_key(name)] = term = self.term(kind, name)
                self.aliases.update(dict.fromkeys(words, term))

    def named(self, term: Term) -> Term:
        if term.weak or term.type == "Judge":
            return term
        return self.names.get(spelling_key(term.name), term)

    def learn(self, text: str, items: list[Item], at: int) -> None:
        _, end, term = items[at]
        kind = term.type
        if kind in _STANDINGS:
            self._standing(text, items, at)
        elif kind in ("Lawyer", "Judge"):
            self._full_name(term)
        elif kind == "Organisation" and (short := _SHORT_FORM.match(text, end)):
            self.aliases.setdefault(short[1].lower(), term)
        elif self.high_court_is_open and term.name.endswith("High Court"):
            # The court appealed from is named before it is called "the High Court".
            self.high_court_is_open = False
            if kind == "Court":
                self.aliases["High Court"] = term

    def _full_name(self, term: Term) -> None:
        """Mr. Sen is the A. K. Sen who appeared earlier."""
        known = self.names.setdefault(spelling_key(term.name), term)
        if term.type == "Lawyer" and known is term:
            self.names.setdefault(spelling_key(term.name.split()[-1].split(".")[-1]), term)

    def _standing(self, text: str, items: list[Item], at: int) -> None:
        start, end, term = items[at]
        following = items[at + 1] if at + 1 < len(items) else None
        limit = following[0] if following else len(text)
        if term.name == "appellant":
            # In an appeal, the petitioner is whoever petitioned below, on either side.
            self.aliases.pop("petitioner", None)
        if term.type in _SIDES:
            number = _NUMBERED.match(text, end, limit)
            word = text[max(0, start - 8) : start].rstrip().rpartition(" ")[2].lower()
            if count := (int(number[1]) if number else _ORDINALS.get(word)):
                end = number.end() if number else end
                term = self.term(term.type, f"{term.name} {count}")
                items[at] = start, end, term
        elif term.weak or not (term.name[-1].isdigit() or term.type != "Witness"):
            return

        if at and term.type == "Witness" and self._beside(text, items[at - 1], start, term, False):
            return
        if following and self._beside(text, following, end, term, True):
            return
        if text[end + 1 : end + 2].isupper() and text[end] == " ":
            span = name_after(text, end)
            if span and span[1] <= limit and not text[span[0] : span[1]].isupper():
                person = self.term("Person", text[span[0] : span[1]])
                self.found.append((*span, self._introduce(person, term)))

    def _beside(self, text: str, item: Item, edge: int, standing: Term, after: bool) -> bool:
        gap = text[edge : item[0]] if after else text[item[1] : edge]
        if item[2].type != "Person" or gap not in _APPOSITION:
            return False
        self._introduce(item[2], standing)
        return True

    def _introduce(self, person: Term, standing: Term) -> Term:
        """Record "PW-1 Ram Lal" or "the deceased Ram Lal"."""
        numbered = standing.name[-1].isdigit()
        name = f"{person.name} ({standing.name})" if numbered else person.name
        term = self.names.setdefault(spelling_key(person.name), self.term(standing.type, name))
        if (numbered or standing.name == "deceased") and term.name == name:
            self.aliases.setdefault(standing.name, term)
        return term
