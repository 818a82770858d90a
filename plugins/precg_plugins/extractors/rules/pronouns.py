"""Who "he", "she" and "it" are, where the text leaves little doubt."""

import re
from bisect import bisect_left

from precg_plugins.extractors.rules.items import PRONOUN, Item, Term

_PEOPLE = frozenset(
    {"Party", "Person", "Witness", "Victim", "Lawyer", "Counsel", "Official", "Judge"}
)
_BODIES = frozenset({"Court", "Organisation", "GovernmentBody", "Assessee", "Petitioner"})
# A paragraph's number, or a short phrase such as "On 4 March 1977", may come before the subject.
_OPENING = re.compile(
    r"(?:\d{1,3}\.\s)?(?:(?:On|After|Thereafter|Later)\b[^,;]{0,30}?,?\s)??"
    r"(?:[Tt]he\s(?:[Ll]earned\s)?|[MD]rs?\.\s|Ms\.\s|Shri\s)?\Z"
)
_IT = re.compile(r"It\s(?:also\s|then\s|further\s|accordingly\s)?\Z")
_FURTHEST = 30


def follow_topic(text: str, items: list[Item], start: int, topic: Term | None) -> Term | None:
    """Make a pronoun that opens a sentence stand for the subject of the last one, in place.

    Returns this sentence's subject, if that is a person or a body.
    """
    for at, (first, last, term) in enumerate(items[:2]):
        if term.verb:
            # "It was held" has no subject, and so has an auxiliary that does not match.
            if topic and at == 0 and topic.classes & _BODIES and _IT.match(text, start, first):
                items.insert(0, (start, start + 2, topic))
                return topic
        elif "Actor" in term.classes:
            if text[last : last + 1] in "'’" or not _OPENING.match(text, start, first):
                return None
            if term is not PRONOUN:
                return term
            if topic and topic.classes & _PEOPLE and text[first:last].lower() in ("he", "she"):
                items[at] = first, last, topic
                return topic
            return None
    return None


def antecedent(item: Item, items: list[Item]) -> Item | None:
    """Within a sentence, a pronoun stands for a party if nobody else has been named."""
    if item[2] is not PRONOUN:
        return item
    at = bisect_left(items, item[0], key=lambda other: other[0])
    people = {
        other[2].name: other
        for other in items[max(0, at - _FURTHEST) : at]
        if other[2] is not PRONOUN and not _PEOPLE.isdisjoint(other[2].classes)
    }
    if len(people) != 1:
        return None
    (person,) = people.values()
    return person if "Party" in person[2].classes else None
