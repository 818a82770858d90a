"""The paper's role labeller. It ships no weights: a collection trains its own."""

from collections.abc import Sequence

from precg_neo4j.datatypes.graphs import Role
from precg_neo4j.errors import ModelError
from precg_neo4j.roles import weights
from precg_neo4j.settings import Home


class HierBiLstmCrfLabeller:
    def __init__(self, home: Home) -> None:
        path = weights.trained_file(home, "hier-bilstm-crf")
        if not path.exists():
            raise ModelError(
                f"The hier-bilstm-crf labeller has not been trained for {home.path}.",
                "run `precg train roles --labeller hier-bilstm-crf LABELS`.",
            )
        from precg_neo4j.roles import hierarchy

        arrays, self.version = weights.read_weights(
            path, hierarchy.array_names(), hierarchy.SIGNATURE
        )
        self._model = hierarchy.restore(arrays)

    def label(self, sentences: Sequence[str]) -> list[Role]:
        return self._model.label(sentences)
