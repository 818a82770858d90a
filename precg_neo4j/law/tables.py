"""The legal tables in ontology/tables/, and the keys by which their names are looked up."""

import csv
import io
import re
from importlib.resources import files

_NOT_A_LETTER = re.compile(r"[\W_]+")


def table_text(file_name: str) -> str:
    return (files("precg_ontology") / "tables" / file_name).read_text("utf-8-sig")


def table(name: str) -> list[dict[str, str]]:
    """The rows of ontology/tables/NAME.csv."""
    return list(csv.DictReader(io.StringIO(table_text(f"{name}.csv")), restval=""))


def choices(cell: str) -> list[str]:
    """The values in a cell that holds several, such as "Bombay|Mumbai"."""
    return [value.strip() for value in cell.split("|") if value.strip()]


def squash(name: str) -> str:
    """One key for "A.I.R.", "A. I. R" and "AIR"."""
    return _NOT_A_LETTER.sub("", name.replace("&", "and")).lower()
