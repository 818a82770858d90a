"""Scores rankings against the public qrels, with ir_measures."""

from collections.abc import Mapping, Sequence

import ir_measures

from benchmarks.harness import DATA
from precg_neo4j.datatypes.hits import Query
from precg_neo4j.library.api import Library

DEPTH = 1000


def qrels(name: str, file: str = "qrels.txt") -> dict[str, dict[str, int]]:
    answers: dict[str, dict[str, int]] = {}
    for row in ir_measures.read_trec_qrels((DATA / name / file).read_text("utf-8")):
        answers.setdefault(row.query_id, {})[row.doc_id] = row.relevance
    return answers


def mean_ap(run: Mapping[str, Sequence[str]], answers: dict[str, dict[str, int]]) -> float:
    scores = {query: {id: -float(n) for n, id in enumerate(ids)} for query, ids in run.items()}
    return ir_measures.calc_aggregate([ir_measures.AP], answers, scores)[ir_measures.AP]


def searched(library: Library, queries: Mapping[str, str], method: str) -> dict[str, list[str]]:
    asked = [Query(text, id) for id, text in queries.items()]
    found = library.search_many(asked, DEPTH, method, passages=False)
    return {id: [hit.id for hit in hits] for id, hits in zip(queries, found, strict=True)}
