"""Reporter and neutral citations."""

import re

from precg_neo4j.datatypes.references import Citation


def find_citations(text: str) -> list[Citation]:
    found = [
        Citation(*m.span(), f"({m[1]}) {m[2]} SCC {m[3]}", int(m[1]), "Supreme Court of India")
        for m in re.finditer(r"\((\d{4})\)\s*(\d+)\s*SCC\s*(\d+)", text)
    ] + [
        Citation(*m.span(), f"AIR {m[1]} SC {m[2]}", int(m[1]), "Supreme Court of India")
        for m in re.finditer(r"AIR\s*(\d{4})\s*SC\s*(\d+)", text)
    ]
    return sorted(found)
