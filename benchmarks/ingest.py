"""Ingests the public corpora afresh, beside bm25s. The other benchmarks then use these homes."""

import shutil
from collections.abc import Iterator

from benchmarks.harness import DATA, WORK, Figure, seconds, texts
from benchmarks.lexical import bm25s_ranker
from benchmarks.processes import run_command
from precg_neo4j import Library
from precg_neo4j.settings import Home


def speed() -> Iterator[Figure]:
    yield from _ingest("irled", times_bm25s=10)
    yield from _ingest("supreme-court", gigabytes=2)


def _ingest(
    name: str, times_bm25s: float | None = None, gigabytes: float | None = None
) -> Iterator[Figure]:
    corpus = texts(f"{name}/corpus")
    peer = seconds(lambda: bm25s_ranker(corpus))
    with Library(Home(WORK / name, isolated=True)) as library:
        library.stop_database()
        shutil.rmtree(library.home.path, ignore_errors=True)
        library.store.stamp()
        ingest = ("ingest", "--no-embed", DATA / name / "corpus.jsonl.xz")
        cost = run_command(library, *ingest)
        yield Figure(f"precg ingest --no-embed, {name}", cost.wall, "s")
        yield Figure("processor time, the server's included", cost.processor, "s")
        yield Figure("bm25s's indexing", peer, "s")
        yield Figure("as a multiple of that", cost.wall / peer, at_most=times_bm25s)
        yield Figure("peak memory without the server", cost.memory / 1e9, "GB", at_most=gigabytes)
        yield Figure("the same ingest again", run_command(library, *ingest).wall, "s")
