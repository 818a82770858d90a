"""Picks a pool of likely cases from the whole collection, and measures every signal on them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from precg_neo4j.lexical.scoring import best_rows, summed
from precg_neo4j.lexical.snapshot import Mask
from precg_neo4j.lexical.terms import Floats, Rows, pairs_of, triples_of
from precg_neo4j.ranking import authority, naming, subjects, wording
from precg_neo4j.ranking.network import Network
from precg_neo4j.ranking.question import Question
from precg_neo4j.ranking.windows import Windows, passage_signals

POOL = 300
_VOTERS = 100
_FEEDBACK_CASES = 20


@dataclass(frozen=True, slots=True)
class Evidence:
    """`signals` and `window` have a value for each case of `pool`; the rest cover every case.

    `promise` is the rough order that chose the pool, and is 0 for a case that does not match.
    """

    pool: Rows
    signals: Mapping[str, Floats]
    window: Rows
    promise: Floats
    nearest: Rows
    already_cited: Rows
    sections: Mapping[str, bool]
    words: wording.Field


def gather(
    question: Question, word_network: Network, allowed: Mask | None = None
) -> Evidence | None:
    """None if no allowed case matches. Cases that are not allowed still vote and compete."""
    index, size = question.index, len(question.index)
    if not size or not question.postings.sizes.any():
        return None
    weights = question.weights(word_network)
    words = wording.text_words(question)
    text, context = wording.word_scores(question, words, weights)
    pairs = wording.phrases(question, weights, "pairs", pairs_of)
    triples = wording.phrases(question, weights, "triples", triples_of)
    windows = Windows(question, pairs)
    sections = naming.sections_named(question.text)
    whole = {
        "words": wording.relative(text),
        "context_words": context / wording.leading(text),
        "provisions": naming.provision_scores(question, sections),
    }
    for name, found in (("pairs", pairs), ("triples", triples)):
        worth = found.rarity * found.emphasis
        worth /= max(float(np.linalg.norm(worth)), 1e-9)
        whole[name] = np.log1p(5 * found.text.scores(worth, size))
        whole[f"context_{name}"] = np.log1p(5 * found.context.scores(worth, size))
    whole["title_share"], whole["title_rarity"] = naming.title_scores(question)
    matching = (text > 0) | (whole["provisions"] > 0) | (whole["title_share"] > 0)
    if allowed is not None and not (matching & allowed).any():
        return None

    similarity = (
        whole["words"] + 0.3 * whole["context_words"] + 0.3 * wording.relative(whole["pairs"])
    )
    nearest = best_rows(similarity, np.flatnonzero(matching), _VOTERS)
    broad, sharp = _shared_out(similarity, nearest, 6), _shared_out(similarity, nearest, 12)
    first = nearest[:_FEEDBACK_CASES]
    subject = subjects.subject_scores(index, subjects.subject_of(question, first, broad[first]))
    graph = authority.Graph(index)
    likely = similarity + 0.3 * subject + 0.12 * graph.votes(broad)
    likely += 0.05 * np.log1p(graph.lately_cited) - 0.03 * np.log1p(graph.ages)
    promise = _fused(likely) + _fused(windows.best) * (0.3 if len(question) < 400 else 1.0)
    if question.short:
        promise += 0.3 * (_fused(whole["title_share"]) + _fused(whole["provisions"]))
    promise *= matching

    pool = best_rows(promise, np.flatnonzero(matching), POOL)
    if allowed is not None:
        pool = np.concatenate([pool, best_rows(promise, np.flatnonzero(matching & allowed), POOL)])
    pool = np.unique(pool)
    places = np.full(size, -1)
    places[pool] = np.arange(len(pool))
    words = words.within(places)
    passages = passage_signals(windows, triples, words, weights, pool, places)
    cited = naming.already_cited(question)
    made = np.zeros(size)
    made[cited] = 1 / np.sqrt(graph.cited_by[cited] + 1)
    by_subject = _shared_out(subject, best_rows(subject, np.flatnonzero(subject), _VOTERS), 9)
    signals = {
        **{name: values[pool] for name, values in whole.items()},
        "plain_words": wording.relative(words.scores(question.plain_weights, len(pool))),
        "words_rank": -np.log1p(_places(similarity[pool])),
        "words_covered": _covered(words, weights.text * (question.rarity > 0), len(pool)),
        "pairs_covered": _covered(pairs.text, pairs.rarity, size)[pool],
        "triples_covered": _covered(triples.text, triples.rarity, size)[pool],
        **passages.signals,
        "subject": subject[pool],
        "subject_votes": graph.votes(by_subject)[pool],
        **subjects.likeness_signals(question, pool, broad[pool], similarity[pool]),
        **authority.vote_signals(graph, broad, sharp, pool),
        **authority.standing_signals(graph, pool),
        "cited_with_own": np.log1p(10 * graph.alongside(made))[pool],
        **{name: np.full(len(pool), value) for name, value in _setting(question, graph).items()},
    }
    parts = wording.Field(words.postings, words.weights * words.postings.each(weights.text))
    return Evidence(pool, signals, passages.window, promise, nearest, cited, sections, parts)


def _setting(question: Question, graph: authority.Graph) -> dict[str, float]:
    """What is the same for every case, and tells the blend which signals to trust."""
    index = question.index
    return {
        "query_length": np.log(min(len(question), 10_000)),
        "collection_size": np.log(min(len(index), 8_000)),
        "links_a_case": np.log1p(min(len(index.cited) / len(index), 2)),
        "english": question.english,
        "dated": graph.dated.mean(),
    }


def _shared_out(scores: Floats, rows: Rows, sharpness: float) -> Floats:
    shares = np.zeros(len(scores))
    if len(rows):
        shares[rows] = np.exp(sharpness * (scores[rows] - scores[rows].max()))
        shares /= shares.sum()
    return shares


def _places(scores: Floats) -> Rows:
    """How many scores are higher than each."""
    order = np.argsort(-scores)
    places = np.empty(len(scores), np.intp)
    places[order] = np.searchsorted(-scores[order], -scores[order])
    return places


def _fused(scores: Floats) -> Floats:
    """A ranking's part in reciprocal rank fusion."""
    return (scores != 0) / (20 + _places(scores))


def _covered(field: wording.Field, term_weights: Floats, size: int) -> Floats:
    """The share of the terms' weight that each case holds at all."""
    shares = term_weights / max(float(term_weights.sum()), 1e-9)
    return summed(field.postings.rows, field.postings.each(shares), size)
