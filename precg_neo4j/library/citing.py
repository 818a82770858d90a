"""One case, and how later courts treated it."""

from precg_neo4j.datatypes.standing import ShownCase
from precg_neo4j.library.base import LibraryBase


class Citing(LibraryBase):
    def show(self, id_or_citation: str) -> ShownCase:
        """A case with its text, what it cites, who cited it and how.

        Give its id, one of its citations (printed or learned) or its name. Raises NotFoundError
        if no case fits or several do; for an absent case, the error says how others treated it.
        """
        from precg_neo4j.citator.showing import show

        return show(self.store, id_or_citation)
