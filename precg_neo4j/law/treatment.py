"""Reads how one sentence treats the cases in it, and in whose voice it speaks.

The sentence is lower case, with "§" for each case or list of cases.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from precg_neo4j.datatypes.authorities import Treatment
from precg_neo4j.law.treatment_cues import CUES, DECISION, QUALIFIERS, compiled

UNNAMED, LEGISLATION = -1, -2

_ABOUT = rf"{DECISION}\b[^§;]{{0,90}}?"
_OPENS_CLAUSE = (
    r"(?:^[\W\d]*(?:\w{1,4}\) )?|[,;:] ?|\b(?:that|and|but|hence|therefore|so|accordingly|thus|why"
    r"|because|since|as|while|though|although|however|whether|if|hold|held|declare|declared) )$"
)
_OBLIQUE = (
    r"\b(?:to|with|view of|light of|following|follows?|followed|applying|by|from|against|than"
    r"|overlook\w*|ignor\w+|notic\w+|consider\w+|(?<!reliance )(?<!placed )(?:up)?on|under|after|before"
    r"|despite|basis of) (?:the |an? |its |our |this |that )?(?:[\w-]+ ){0,2}$"
)
_REFERS_BACK = (
    r"\b(?:th(?:at|ese|ose)|the said) (?:cases?|decisions?|judgments?|rulings?),? (?:[\w,]+ ){0,4}$"
    r"|\bthis (?:decision|ruling),? (?:[\w,]+ ){0,4}$|^[^§]{0,30}\b(?:but|and) (?:it|they) (?:\w+ ){0,3}$"
)
_OTHER_SUBJECT = (
    r"\b(?:objections?|contentions?|pleas?|arguments?|submissions?|claims?|preliminary|impugned"
    r"|appeals?|under challenge)\b"
)
_NEW_CLAUSE = (
    r"\b(?:held|holds|observed|said|stated|ruled|decided|laid down|pointed out|where|wherein)\b"
)
_ARGUED = (
    r"\b(?:submi(?:t|ssion)|conten(?:d|tion)|urg(?:e|ing)|argu(?:e|ing|ment)|invit|ask(?:s|ed|ing)\b"
    r"|pray|suggest|according to|s(?:ought|eeks?) to|tried to|attempt|plea\b|it (?:is|was) said"
    r"|counsel\b[^§]{0,60}\b(?:says|said|wants?|would have))"
)
_OURS = r"\b(?:we|i) (?!were|are (?:asked|invited|told))|\b(?:our|my) (?:\w+ )?(?:view|opinion|judgment)"
_SUPPOSED = r"\b(?:whether|if|unless|until|till|assuming|even though|so long as)\b[^,;]*$"
_DENIED = (
    r"(?:\bnot|n't|\bnever|\bcannot|\bnor|\bneither|\bno (?:reason|need|ground|occasion|case)"
    r"|\bdecline|\brefuse|\bwithout|\bunable|\bdifficult|\bfar from)\b(?: [\w,]+){0,7} $"
)
_DENIED_THAT = (
    r"(?:\bnot|\bcannot|\bunable to|\bdifficult to|\bwrong to|\bincorrect to) [\w ]{0,30}?"
    r"(?:say|said|hold|held|accept|agree|think|mean|suggest|true|correct|follow)[\w ]{0,20} that\b"
)
_ANOTHER_COURT = (
    r"\b(?:high court|tribunal|single judge|learned judges?|trial court|courts? below|division bench"
    r"|full bench|constitution bench|court|bench|it|they|he)\b[^§]{0,60}?"
    r"\b(?:held|observed|declared|found|thought|concluded|opined|took the view|said)\b"
)
_PAST = r"\b(?:was|were|been|stood|since|later|subsequently|came to be|got)\b(?:,? [\w,]+){0,3} $"
_PRESENT = r"\b(?:is|are|stands?|hereby|(?:must|shall|ha(?:s|ve) to|deserves? to|liable to)(?: [\w,]+)? be)\b(?:,? [\w,]+){0,5} $"
_AGENT = r"[^§;]{0,60}?\b(?:by|in|vide|view of|light of|after|since)\b[^§;]{0,110}§"
_STATUTE = r"legislativ|statutorily|by (?:the |an? )?(?:\w+ )?(?:amend|parliament|legislat)"


class Verdict(NamedTuple):
    """How the sentence treats its `case`-th "§". An overruling that it only reports has `by`,
    which is the overruling "§", or UNNAMED or LEGISLATION."""

    case: int
    treatment: Treatment
    qualifiers: tuple[str, ...] = ()
    by: int | None = None


@cache
def _stems() -> dict[str, list[int]]:
    stems: dict[str, list[int]] = {}
    for index, cue in enumerate(CUES):
        for stem in cue.stems:
            stems.setdefault(stem, []).append(index)
    return stems


def verdicts(sentence: str) -> Iterator[Verdict]:
    cued = {index for stem, indexes in _stems().items() if stem in sentence for index in indexes}
    for cue in (CUES[index] for index in sorted(cued)):
        for match in compiled(cue.pattern).finditer(sentence):
            active = match[0].endswith("§")
            at = match.end() - 1 if active else _subject(sentence, match.start())
            if at is None or (active and _has(_OTHER_SUBJECT, match[0])):
                continue
            before, after = sentence[: match.start()][-400:], sentence[match.end() :][:400]
            if _is_withheld(before, match[0]):
                continue
            verdict = Verdict(sentence.count("§", 0, at), cue.treatment)
            if cue.treatment == "overruled":
                yield from _overruling(verdict, sentence, before, match[0], after)
            elif _is_our_own(before, match[0], after) or cue.qualifier:
                yield verdict._replace(qualifiers=(cue.qualifier,) if cue.qualifier else ())


def qualifiers(words: str) -> tuple[str, ...]:
    return tuple(name for name, pattern in QUALIFIERS.items() if _has(pattern, words))


def _has(pattern: str, words: str) -> bool:
    return compiled(pattern).search(words) is not None


def _subject(sentence: str, verb: int) -> int | None:
    """The offset of the case that a predicate at `verb` is about."""
    at = verb
    while (at := sentence.rfind("§", max(0, verb - 400), at)) >= 0:
        before, between = sentence[:at][-170:], sentence[at + 1 : verb]
        if _has(r"^\W*(?:which|that) (?:\w+ ){0,4}$", between):
            return at
        # "Counsel relied on §, but that case is distinguishable."
        if _has(_REFERS_BACK, between[-90:]):
            return at
        if _has(_OTHER_SUBJECT, between[-60:]) or ";" in between:
            return None
        if _has(_NEW_CLAUSE, between) and not _has(r"(?:,|\band|\bbut) (?:[\w]+ ){0,4}$", between):
            return None
        about = compiled(rf"\b{_ABOUT}$").search(before)
        if about and not _has(_OBLIQUE, before[: about.start()][-50:]):
            return at
        if not about and _has(_OPENS_CLAUSE, before[-14:] if at > 14 else before):
            return at
        return None


def _is_withheld(before: str, cue: str) -> bool:
    """Whether the words are denied, supposed, or only counsel's."""
    if _has(_SUPPOSED, before[-200:]) and "larger bench" not in cue:
        return True
    if _has(_DENIED, before[-70:]) and not _has(r"law,? (?:and|it) ", before[-45:]):
        return True
    if _has(_DENIED_THAT, before[-200:]):
        return True
    argued = [match.end() for match in compiled(_ARGUED).finditer(before)]
    if not argued:
        return False
    since = before[argued[-1] :] + cue
    if not _has(r"\b(?:that|to (?:distinguish|overrul|be|hold|declare)|for|overruling)", since):
        return False
    return not _has(r"\b(?:but|however)\b", since) or not _has(_OURS, since)


def _is_our_own(before: str, cue: str, after: str) -> bool:
    if _has(_OURS, before[-120:] + cue):
        return True
    if _has(r"^(?:distinguished|doubted)", cue) and _has(_PAST, before[-50:]):
        return False
    if _has(r"^\W*(?:\w+,? )?(?:following|applying)", cue):
        return not _has(r"^\W*(?:the (?:\w+ ){0,2}(?:court|tribunal|judges?|bench)|it|he)\b", after)
    return not _has(_ANOTHER_COURT, before.rpartition("§")[0] or before)


def _overruling(
    verdict: Verdict, sentence: str, before: str, cue: str, after: str
) -> Iterator[Verdict]:
    verdict = verdict._replace(qualifiers=qualifiers(before[-250:] + cue + after[:120]))
    seen = sentence.count("§", 0, len(sentence) - len(after)) if len(after) < 400 else 0
    earlier = verdict.case - 1 if verdict.case else UNNAMED
    ours = _has(_OURS, before[-200:])
    if _has(_STATUTE, before[-30:] + cue + after[:60]):
        yield verdict._replace(by=LEGISLATION)
    elif cue.endswith("§"):
        if _has(r"^over.?rul(?:e|ing) ", cue) and _has(r"\b(?:we|i)\b[^§]{0,70}$", before):
            yield verdict
        elif not _has(r"^over.?rule ", cue):
            named_next = earlier == UNNAMED and _has(r"^[^§;]{0,60}\bin §", after)
            yield verdict._replace(by=verdict.case + 1 if named_next else earlier)
    elif (
        seen
        and compiled(_AGENT).match(after)
        and not _has(r"\bhereby\b|overrul", before[-20:] + after)
    ):
        yield verdict._replace(by=seen)
    elif _has(_ANOTHER_COURT, before) and not ours and before.count("§") > 1:
        yield verdict._replace(by=earlier)
    elif not cue.startswith("over"):
        if _is_our_own(before, cue, after) and not _has(
            r"\bheld (?:to (?:be|have been) )?$", before
        ):
            yield verdict
    elif _has(_PAST, before[-50:]) or _has(
        r"^ by (?!th(?:is|e present) (?:judg|decision|order))", after
    ):
        yield verdict._replace(by=UNNAMED)
    elif _has(_PRESENT, before[-60:]) or (ours and _has(r"\b(?:should|ought to) be $", before)):
        yield verdict
