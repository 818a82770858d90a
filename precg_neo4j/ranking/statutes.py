"""Ranks the provisions that apply to some facts, by the vote of the cases most like them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from precg_neo4j.datatypes.hits import Query
from precg_neo4j.datatypes.ranking import RankedProvision, Voter
from precg_neo4j.law.concordance import REPLACED, correspondence, corresponding
from precg_neo4j.lexical.index import catch_up
from precg_neo4j.lexical.renumbering import section_of
from precg_neo4j.lexical.scoring import best_rows
from precg_neo4j.lexical.terms import label_terms
from precg_neo4j.ranking import wording
from precg_neo4j.ranking.naming import sections_named
from precg_neo4j.ranking.question import Question
from precg_neo4j.ranking.ranker import shipped_ranker
from precg_neo4j.search.itself import stored_as
from precg_neo4j.store.cases import get_cases
from precg_neo4j.store.connection import Store
from precg_neo4j.store.ranking import sections_mentioned

VOTERS = 100
_CASES_SHOWN = 5


class Ballot(NamedTuple):
    """How the vote is counted. A provision's vote is divided by its overall rate to `rarity`."""

    sharpness: float = 4.0
    rarity: float = 0.3
    dilution: float = 0.5
    recency: float = 0.0
    named: float = 1.0


def voters(question: Question) -> dict[str, float]:
    """The closest cases that mention any provision, best first, each scored as a share of the best."""
    index = question.index
    if not len(index) or not question.postings.sizes.any():
        return {}
    weights = question.weights(shipped_ranker().words)
    scores = wording.text_words(question).scores(weights.text, len(index))
    able = (scores > 0) & (index.cases.column("provisions") > 0)
    rows = best_rows(scores, np.flatnonzero(able), VOTERS)
    return dict(zip(index.ids(rows), (scores[rows] / scores[rows[:1]]).tolist(), strict=True))


def count_votes(
    question: Question,
    closeness: Mapping[str, float],
    mentioned: Mapping[str, Mapping[str, int]],
    named: Sequence[str],
    ballot: Ballot,
) -> dict[str, float]:
    """Each section's score, best first with ties by label."""
    cases = question.index.cases
    shares = np.exp(ballot.sharpness * np.array(list(closeness.values())))
    votes: dict[str, float] = defaultdict(float)
    for id, share in zip(closeness, (shares / shares.sum()).tolist(), strict=True):
        counts = mentioned.get(id, {})
        # A case that discusses fifty sections says less for each than one that turns on two.
        thinned = (
            share / sum(count**0.5 for count in counts.values()) ** ballot.dilution if counts else 0
        )
        for label, count in counts.items():
            votes[label] += thinned * count**0.5
    rates = (cases.frequencies("provisions", label_terms(votes)) + 5) / (len(cases) + 5)
    scores = dict(zip(votes, (list(votes.values()) / rates**ballot.rarity).tolist(), strict=True))
    best = max(scores.values(), default=1.0)
    scores = {label: score / best for label, score in scores.items()}
    for label in named:
        scores[label] = scores.get(label, 0.0) + ballot.named
    return dict(sorted(scores.items(), key=lambda pair: (-round(pair[1], 9), pair[0])))


def rank_statutes(store: Store, query: Query, k: int) -> list[RankedProvision]:
    index = catch_up(store, store.progress).without(stored_as(store, query))
    question = Question(index, query.text)
    closeness = voters(question)
    mentioned = sections_mentioned(store, list(closeness))
    known = {label for counts in mentioned.values() for label in counts}
    for counts in mentioned.values():
        for label in list(counts):
            count = counts.pop(label)
            counts[_as_before(label, known)] += count
    typed = sections_named(query.text)
    named = sorted({_as_before(label, known) for label, written in typed.items() if written})
    scores = list(count_votes(question, closeness, mentioned, named, Ballot()).items())[:k]
    behind = {
        label: [id for id in closeness if label in mentioned.get(id, ())] for label, _ in scores
    }
    cases = get_cases(store, {id for ids in behind.values() for id in ids[:_CASES_SHOWN]}, False)
    return [
        RankedProvision(
            query.id,
            rank,
            label,
            round(score, 6),
            correspondence(label) if label.partition(", s. ")[0] in REPLACED else "",
            label in named,
            len(behind[label]),
            [
                Voter(id, cases[id].header.title, mentioned[id][label])
                for id in behind[label][:_CASES_SHOWN]
                if id in cases
            ],
        )
        for rank, (label, score) in enumerate(scores, 1)
    ]


def _as_before(label: str, known: set[str]) -> str:
    """A section of the 2023 codes votes with the one old section that it replaced."""
    if label.partition(", s. ")[0] not in REPLACED.values():
        return label
    old = {section_of(other) for other in corresponding(label)} & known
    return old.pop() if len(old) == 1 else label
