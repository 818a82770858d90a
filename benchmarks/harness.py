"""What every benchmark shares: the public data, a collection of it, a clock and a table."""

import json
import lzma
import os
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from precg_neo4j.library.api import Library
from precg_neo4j.settings import Home

DATA = Path(os.environ.get("PRECG_DATA", "../shared/data"))
WORK = Path(os.environ.get("PRECG_BENCHMARK_WORK", "build/benchmarks"))


class Figure(NamedTuple):
    """One measurement. `at_least` or `at_most` is its target, if it has one."""

    name: str
    value: float
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None

    def verdict(self) -> str:
        if self.at_least is not None:
            return f"at least {self.at_least:g}: {_met(self.value >= self.at_least)}"
        if self.at_most is not None:
            return f"at most {self.at_most:g}: {_met(self.value <= self.at_most)}"
        return ""


def _met(met: bool) -> str:
    return "met" if met else "missed"


def report(figures: Iterable[Figure]) -> None:
    """Print a Markdown table, a row as each figure arrives."""
    print("| measure | figure | target |\n|---|---|---|")
    for figure in figures:
        value = f"{figure.value:,.0f}" if abs(figure.value) >= 1000 else f"{figure.value:.3g}"
        print(f"| {figure.name} | {value} {figure.unit} | {figure.verdict()} |", flush=True)


def texts(name: str) -> dict[str, str]:
    """Text by id, from a file such as "irled/queries"."""
    with lzma.open(DATA / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
        return {record["id"]: record["text"] for record in map(json.loads, lines)}


def seconds(work: Callable[[], object], runs: int = 1) -> float:
    """The median wall time of `work`."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


@contextmanager
def collection(name: str, *, embed: bool = False) -> Iterator[Library]:
    """A public corpus in a home of its own, ingested the first time that it is asked for."""
    with Library(Home(WORK / name, isolated=True)) as library:
        if not library.status().cases:
            library.ingest(DATA / name / "corpus.jsonl.xz", embed=False)
        if embed:
            library.embed()
        yield library
