"""What two cases both rest on."""

from precg_neo4j.datatypes.browsing import CommonGround
from precg_neo4j.datatypes.standing import CitedCase, ShownCase


def common_ground(first: ShownCase, second: ShownCase) -> CommonGround:
    counts = {provision.label: provision.count for provision in second.provisions}
    provisions = [provision for provision in first.provisions if provision.label in counts]
    provisions.sort(key=lambda provision: -min(provision.count, counts[provision.label]))
    theirs = {key for cited in second.cites for key in _keys(cited)}
    authorities = [cited for cited in first.cites if not theirs.isdisjoint(_keys(cited))]
    authorities.sort(key=lambda cited: -len(cited.mentions))
    return CommonGround([provision.label for provision in provisions], authorities)


def _keys(cited: CitedCase) -> list[tuple[str, str]]:
    """A name alone does not show that two absent cases are one."""
    return [("id", cited.id)] if cited.id else [("citation", label) for label in cited.citations]
