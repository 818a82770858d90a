"""Puts the rules together."""

from collections.abc import Sequence

from precg_neo4j.datatypes.graphs import Extraction, Mention, Sentence
from precg_neo4j.datatypes.judgments import Judgment
from precg_neo4j.ontology.model import Ontology
from precg_neo4j.settings import Home


class RulesExtractor:
    version = "1"

    def __init__(self, home: Home) -> None:
        """There is nothing to set."""

    def extract(
        self, judgment: Judgment, sentences: Sequence[Sentence], ontology: Ontology
    ) -> Extraction:
        mentions = [Mention(p.start, p.end, "Provision", p.label) for p in judgment.provisions]
        mentions += [Mention(a.start, a.end, "Statute", a.title) for a in judgment.acts]
        return Extraction(mentions, [])
