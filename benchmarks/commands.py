"""Each everyday command and its API call, on the 22 demo cases and on supreme-court."""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from importlib.resources import files
from pathlib import Path

from benchmarks.harness import WORK, Figure, collection, seconds, texts
from benchmarks.processes import run_command
from precg_neo4j import Filters, Library
from precg_neo4j.settings import Home

DEMO = Path(str(files("precg_neo4j.demo")))
WORDS = "dying declaration without corroboration"
PROVISION = "s. 304 IPC"
MOST_CITED = """
MATCH (c:Case) RETURN c.id AS id ORDER BY COUNT { (c)<-[:CITES]-() } DESC, id LIMIT 2
"""


def speed() -> Iterator[Figure]:
    with Library(Home(WORK / "demo", isolated=True)) as library:
        library.ingest(DEMO / "judgments")
        try:
            helps = [run_command(library, "--help").wall for _ in range(5)]
            yield Figure("precg --help", statistics.median(helps), "s", at_most=0.15)
            yield from _each(library, "22 cases", DEMO / "draft.txt")
        finally:
            library.stop_database()
    with (
        collection("supreme-court", embed=True) as library,
        tempfile.TemporaryDirectory() as folder,
    ):
        drafts = sorted(texts("supreme-court-2024/corpus").values(), key=len)
        draft = Path(folder, "draft.txt")
        draft.write_text(drafts[len(drafts) // 2], "utf-8")
        yield from _each(library, "8,102 cases", draft)


def _each(library: Library, size: str, draft: Path) -> Iterator[Figure]:
    text = draft.read_text("utf-8")
    first, second = (row["id"] for row in library.cypher(MOST_CITED))
    search, narrow = library.search, Filters(provision=[PROVISION])
    jobs: dict[str, tuple[tuple[str | Path, ...], Callable[[], object]]] = {
        "search, words": (("search", WORDS), lambda: search(WORDS)),
        "search, filtered": (
            ("search", WORDS, "--provision", PROVISION),
            lambda: search(WORDS, filters=narrow),
        ),
        "search, draft": (("search", "--file", draft), lambda: search(text)),
        **{
            f"search, draft, {method}": (
                ("search", "--file", draft, "--method", method),
                lambda method=method: search(text, method=method),
            )
            # keyword is Neo4j's own full-text search.
            for method in ("keyword", "precg")
        },
        "statutes": (("statutes", "--file", draft), lambda: library.statutes(text)),
        "check": (("check", draft), lambda: library.check(draft)),
        "show": (("show", first), lambda: library.show(first)),
        "similar": (("similar", first), lambda: library.similar(first)),
        "compare": (("compare", first, second), lambda: library.compare(first, second)),
        "read": (("read", draft), lambda: list(library.read(draft))),
        "status": (("status",), library.status),
        "cypher": (("cypher", MOST_CITED), lambda: library.cypher(MOST_CITED)),
        "analyse": (("analyse",), library.analyse),
        "export": (("export",), library.export),
    }
    for name, (arguments, call) in jobs.items():
        call()
        yield Figure(f"{name}, {size}, API", 1000 * seconds(call, 3), "ms")
        target = 1.5 if name in ("search, words", "search, filtered", "search, draft") else None
        cost = run_command(library, *arguments)
        yield Figure(f"{name}, {size}, command", cost.wall, "s", at_most=target)
