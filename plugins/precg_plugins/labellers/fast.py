"""The default role labeller: the collection's own weights if it has any, else the shipped ones."""

from collections.abc import Sequence

from precg_neo4j.datatypes.graphs import Role
from precg_neo4j.roles import fast_model
from precg_neo4j.roles.weights import trained_file
from precg_neo4j.settings import Home


class FastLabeller:
    def __init__(self, home: Home) -> None:
        own = trained_file(home, "fast")
        self._model, self.version = fast_model.load(own if own.exists() else fast_model.SHIPPED)

    def label(self, sentences: Sequence[str]) -> list[Role]:
        return self._model.label(sentences)
