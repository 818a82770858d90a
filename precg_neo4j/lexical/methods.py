"""Rankings by one lexical signal."""

from collections.abc import Set

import numpy as np

from precg_neo4j.datatypes.hits import Match, Ranking
from precg_neo4j.lexical.scoring import best_rows, bm25, pair_windows, window_span
from precg_neo4j.lexical.snapshot import Snapshot
from precg_neo4j.lexical.tokens import tokenise


def rank_by_words(index: Snapshot, text: str, k: int, among: Set[str] | None = None) -> Ranking:
    scores = bm25(index.cases, tokenise(text).terms)
    rows = best_rows(scores, index.eligible(scores > 0, among), k)
    return Ranking(list(map(Match, index.ids(rows), scores[rows].tolist())))


def rank_by_pairs(index: Snapshot, text: str, k: int, among: Set[str] | None = None) -> Ranking:
    tokens = tokenise(text)
    if len(tokens.terms) == 1:
        matches = rank_by_words(index, text, k, among).matches
        return Ranking(matches, ["One word makes no pair, so the cases are ranked by bm25."])
    scores, windows = pair_windows(index.cases, tokens.terms)
    rows = best_rows(scores, index.eligible(np.isfinite(scores), among), k)
    found = zip(index.ids(rows), scores[rows].tolist(), windows[rows].tolist(), strict=True)
    return Ranking([Match(id, score, (), window_span(tokens, at)) for id, score, at in found])
