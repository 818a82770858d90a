"""Finds a judgment's items, reads each sentence for relations, and hands both to the gate."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from precg_neo4j.analysis.gate import sentence_at
from precg_neo4j.datatypes.graphs import Extraction, Mention, Relation, Sentence
from precg_neo4j.datatypes.judgments import Judgment
from precg_neo4j.ontology.model import Ontology
from precg_neo4j.settings import Home
from precg_plugins.extractors.rules.aliases import resolve_aliases
from precg_plugins.extractors.rules.entities import find_items
from precg_plugins.extractors.rules.items import PRONOUN, Item
from precg_plugins.extractors.rules.relations import Fact, read_relations
from precg_plugins.extractors.rules.vocabulary import Vocabulary, compile_vocabulary

_PEOPLE = frozenset({"Party", "Person", "Witness", "Victim", "Lawyer", "Counsel", "Official"})
_FURTHEST_ANTECEDENT = 40


class RulesExtractor:
    version = "2"

    def __init__(self, home: Home) -> None:
        self._compiled: tuple[Ontology, Vocabulary] | None = None

    def extract(
        self, judgment: Judgment, sentences: Sequence[Sentence], ontology: Ontology
    ) -> Extraction:
        if not sentences:
            return Extraction([], [])
        if self._compiled is None or self._compiled[0] is not ontology:
            self._compiled = ontology, compile_vocabulary(ontology)
        vocabulary = self._compiled[1]
        starts = [sentence.start for sentence in sentences]
        items = find_items(judgment, vocabulary)
        resolve_aliases(
            judgment.text,
            items,
            judgment.header,
            lambda offset: sentences[sentence_at(starts, offset)].role,
            vocabulary,
        )

        numbers = {item: n for n, item in enumerate([i for i in items if not i[2].weak])}
        relations = [
            Relation(
                numbers.setdefault(head, len(numbers)),
                relation,
                numbers.setdefault(tail, len(numbers)),
                start,
                end,
            )
            for head, relation, tail, start, end in _facts(
                judgment.text, items, sentences, vocabulary
            )
            if head[2].name != tail[2].name
        ]
        mentions = [Mention(start, end, term.type, term.name) for start, end, term in numbers]
        return Extraction(mentions, relations)


def _facts(
    text: str, items: list[Item], sentences: Sequence[Sentence], vocabulary: Vocabulary
) -> Iterator[Fact]:
    starts = [item[0] for item in items]
    earliest, role = 0, ""
    for sentence in sentences:
        first, last = bisect_left(starts, sentence.start), bisect_left(starts, sentence.end)
        if sentence.role != role:
            earliest, role = first, sentence.role
        if last - first > 1:
            for fact in read_relations(text, items[first:last], sentence, vocabulary):
                if fact[0][2] is not PRONOUN and fact[2][2] is not PRONOUN:
                    yield fact
                    continue
                head, tail = (_meant(end, items, starts, earliest) for end in (fact[0], fact[2]))
                if head and tail:
                    yield head, fact[1], tail, min(fact[3], head[0], tail[0]), fact[4]
        earliest = first


def _meant(item: Item, items: list[Item], starts: list[int], earliest: int) -> Item | None:
    """A pronoun stands for a party if this sentence and the last have named nobody else."""
    if item[2] is not PRONOUN:
        return item
    at = bisect_left(starts, item[0])
    people = {
        other[2].name: other
        for other in items[max(earliest, at - _FURTHEST_ANTECEDENT) : at]
        if other[2] is not PRONOUN and not _PEOPLE.isdisjoint(other[2].classes)
    }
    if len(people) != 1:
        return None
    (person,) = people.values()
    return person if "Party" in person[2].classes else None
