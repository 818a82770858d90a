"""Loads from the Hugging Face hub or a folder: quietly, with a clear error, and running no code."""

from typing import Any

from precg_neo4j.errors import ModelError


def pretrained(kind: Any, name: str, **options: Any) -> Any:
    """`kind` is one of transformers' Auto classes."""
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        return kind.from_pretrained(name, trust_remote_code=False, **options)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"The model {name!r} cannot be loaded: {str(error).splitlines()[0]}",
            "check its name and your connection, or download it and give its folder instead.",
        ) from error
