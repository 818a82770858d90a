"""Files for the browser to save."""

from typing import Any

from fastapi import Response

_TYPES = {
    "docx": ("docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
    "html": ("html", "text/html"),
    "text": ("txt", "text/plain"),
    "csv": ("csv", "text/csv"),
    "graphml": ("graphml", "application/graphml+xml"),
    "json": ("json", "application/json"),
    "rdf": ("ttl", "text/turtle"),
}


def download(content: bytes, stem: str, kind: str) -> Response:
    suffix, media_type = _TYPES[kind]
    disposition = f'attachment; filename="{stem}.{suffix}"'
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


def described(*kinds: str) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI response of a route that gives a file of one of these kinds."""
    binary = {"schema": {"type": "string", "format": "binary"}}
    return {200: {"description": "The file.", "content": {_TYPES[k][1]: binary for k in kinds}}}
