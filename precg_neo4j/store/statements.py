"""The Cypher statements in cypher/, by name."""

from functools import cache
from importlib.resources import files


@cache
def statement(name: str) -> str:
    """The text of cypher/NAME.cypher, such as "cases/remove"."""
    return files("precg_cypher").joinpath(f"{name}.cypher").read_text("utf-8")


def statement_names(folder: str) -> list[str]:
    """The statements in cypher/FOLDER and in the folders below it."""
    names = []
    for entry in files("precg_cypher").joinpath(folder).iterdir():
        if entry.is_dir():
            names += statement_names(f"{folder}/{entry.name}")
        elif entry.name.endswith(".cypher"):
            names.append(f"{folder}/{entry.name.removesuffix('.cypher')}")
    return sorted(names)
