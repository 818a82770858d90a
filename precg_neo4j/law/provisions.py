"""Provisions and the Acts that they belong to."""

import datetime
import re

from precg_neo4j.datatypes.references import ActMention, ProvisionMention


def find_provisions(
    text: str, date: datetime.date | None = None
) -> tuple[list[ProvisionMention], list[ActMention]]:
    return [
        ProvisionMention(*m.span(), f"s. {m[1]}", f"s. {m[1]}", "")
        for m in re.finditer(r"[Ss]ection\s+(\d+)", text)
    ], []
