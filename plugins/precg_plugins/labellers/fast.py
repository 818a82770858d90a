"""The default role labeller: the collection's own weights if it has any, else the shipped ones."""

from collections.abc import Sequence
from pathlib import Path

from precg_neo4j.datatypes.graphs import Role
from precg_neo4j.roles import fast_model, features, weights
from precg_neo4j.settings import Home

SHIPPED = Path(__file__).with_name("roles-fast.npz")


class FastLabeller:
    def __init__(self, home: Home) -> None:
        own = weights.trained_file(home, "fast")
        path = own if own.exists() else SHIPPED
        arrays, self.version = weights.load(path, fast_model.ARRAYS, features.signature())
        self._model = fast_model.FastModel(arrays)

    def label(self, sentences: Sequence[str]) -> list[Role]:
        return self._model.label(sentences)
