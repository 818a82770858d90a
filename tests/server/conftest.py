"""Tests on a real Neo4j. One managed server is shared, and emptied for each test that asks.

With PRECG_TEST_HOME set, the servers live under that folder and stay up between runs.
"""

import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from precg_neo4j.cli.main import main
from precg_neo4j.library.api import Library
from precg_neo4j.server import managed
from precg_neo4j.settings import Home
from tests.support import DEMO, SMALL_SERVER, empty_database


def _kept_home(name, tmp_path_factory):
    kept = os.environ.get("PRECG_TEST_HOME")
    path = Path(kept, name) if kept else tmp_path_factory.mktemp(name)
    path.mkdir(parents=True, exist_ok=True)
    (path / "precg.toml").write_text(SMALL_SERVER)
    yield path
    if not kept:
        managed.stop(Home(path))


def _emptied(path):
    (path / "precg.toml").write_text(SMALL_SERVER)
    shutil.rmtree(path / "cache", ignore_errors=True)
    with Library(path) as library:
        empty_database(library.store)
    return Library(path)


@pytest.fixture(scope="session")
def server_home(tmp_path_factory):
    yield from _kept_home("scratch", tmp_path_factory)


@pytest.fixture(scope="session")
def demo_home(tmp_path_factory):
    yield from _kept_home("demo", tmp_path_factory)


@pytest.fixture
def library(server_home):
    """An empty collection."""
    with _emptied(server_home) as library:
        yield library


@pytest.fixture(scope="session")
def demo(demo_home):
    """The bundled fictional judgments, without vectors. Tests must leave its cases as they are."""
    with _emptied(demo_home) as library:
        library.ingest(DEMO, embed=False)
        yield library


@pytest.fixture
def precg():
    """Run a command in this process on a library's home: precg(demo, "search", "bail")."""

    def run(library, *arguments, **options):
        arguments = ["--home", str(library.home.path), *map(str, arguments)]
        return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)

    return run
