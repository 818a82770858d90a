"""What `precg fetch` would download."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class RemoteFile:
    """`version` is the server's ETag, which changes whenever the file does."""

    key: str
    size: int
    version: str


@dataclass(frozen=True, slots=True)
class Volume:
    """One year of a court, or of one bench of a High Court."""

    year: int
    bench: str
    archives: tuple[RemoteFile, ...]
    metadata: tuple[RemoteFile, ...]


@dataclass(frozen=True, slots=True)
class FetchPlan:
    """Sizes are in bytes; `to_download` leaves out what is in `folder` already."""

    court: str
    bucket: str
    licence: str
    credit: str
    folder: Path
    size: int
    to_download: int
    volumes: tuple[Volume, ...]
