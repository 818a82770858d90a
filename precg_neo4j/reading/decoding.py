"""Bytes to text."""

from precg_neo4j.errors import InputError

# Left to choose among all code pages, the detector takes short English texts for Baltic or Czech.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes, name: str) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark."""
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if best is None:
        raise InputError(
            f"{name} is not text in UTF-8, UTF-16 or Windows-1252.", "save it as UTF-8 text."
        )
    return str(best)
