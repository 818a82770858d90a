"""How a term or phrase of the ontology is compared with a text."""

import re

_WORDS = re.compile(r"[^\s!-/:-@\[-`{-~\u2010-\u2027]+")


def words_of(wording: str) -> list[str]:
    """Case and punctuation make no difference: "Set-off" is "set off"."""
    return _WORDS.findall(wording.lower())


def plural(word: str) -> str:
    if word.endswith(("s", "x", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if word.endswith("y") and word[-2:-1] not in "aeou" else word + "s"
