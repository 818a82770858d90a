"""Imports Neo4j's driver, which is much of a short command's time."""

import sys
from types import ModuleType

_unwanted: list[str] = []


def leave_out_data_frames() -> None:
    """For a process of our own, which never passes the driver a pandas or Arrow value.

    The driver imports both if they are installed, and that triples the time that it takes.
    """
    _unwanted[:] = ["pandas", "pyarrow"]


def driver_module() -> ModuleType:
    hidden = [] if "neo4j" in sys.modules else [n for n in _unwanted if n not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import neo4j
    finally:
        for name in hidden:
            del sys.modules[name]
    return neo4j
