"""A collection's home folder and its precg.toml."""

import dataclasses
import os
import tomllib
import typing
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from precg_neo4j.errors import SettingsError

T = TypeVar("T")
APP = "precg-neo4j"


def downloads_folder() -> Path:
    """Where downloads are kept, shared between homes."""
    return Path(os.environ.get("PRECG_DOWNLOADS") or platformdirs.user_cache_path(APP))


def _default_path() -> Path:
    return Path(os.environ.get("PRECG_HOME") or platformdirs.user_data_path(APP) / "collection")


@dataclass(frozen=True)
class Home:
    """The folder of one collection: its database, caches and settings.

    An `isolated` home always runs its own server, whatever NEO4J_URI says.
    """

    path: Path = field(default_factory=_default_path)
    isolated: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "path", Path(self.path).expanduser().resolve())

    @property
    def cache(self) -> Path:
        """What is here can be deleted at any time, and is made again from Neo4j."""
        return self.path / "cache"

    @property
    def settings_file(self) -> Path:
        return self.path / "precg.toml"

    @cached_property
    def _tables(self) -> Mapping[str, Any]:
        try:
            return tomllib.loads(self.settings_file.read_text("utf-8-sig"))
        except FileNotFoundError:
            return {}
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise SettingsError(
                f"{self.settings_file} is not valid TOML: {error}.",
                "correct that place and save the file as UTF-8.",
            ) from error

    def settings(self, table: str, kind: type[T]) -> T:
        """Read `[table]` into the dataclass `kind`, whose defaults fill what it leaves out."""
        values = self._tables.get(table, {})
        where = f"[{table}] in {self.settings_file}"
        if not isinstance(values, dict):
            raise SettingsError(f"{where} is not a table.", f"start it with the line [{table}].")
        hints = typing.get_type_hints(kind)
        names = [f.name for f in dataclasses.fields(kind)]  # type: ignore[arg-type]
        for name, value in values.items():
            if name not in names:
                raise SettingsError(
                    f"{where} has no setting {name!r}.", f"choose from {', '.join(names)}."
                )
            if not _fits(value, hints[name]):
                wanted = hints[name].__name__ if isinstance(hints[name], type) else hints[name]
                raise SettingsError(f"{name} of {where} cannot be {value!r}.", f"give {wanted}.")
        return kind(**values)


def _fits(value: object, hint: Any) -> bool:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return value in arguments
    if origin is None:
        return type(value) is hint or (hint is float and type(value) is int)
    if isinstance(value, list | dict) and isinstance(origin, type) and isinstance(value, origin):
        return isinstance(value, dict) or all(_fits(item, arguments[0]) for item in value)
    return type(None) in arguments and any(_fits(value, choice) for choice in arguments)
