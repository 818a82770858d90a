"""A collection remembers the plugins that made it, so that later cases and queries match."""

from dataclasses import asdict, replace

from precg_neo4j.analysis.analyser import Analyser, Recipe
from precg_neo4j.store.cases import count_cases
from precg_neo4j.store.connection import Store
from precg_neo4j.store.ontology import stored_ontology


def collection_recipe(store: Store) -> Recipe:
    """The remembered plugins; for an empty collection, those that precg.toml names."""
    remembered = store.remembered("analysis")
    if remembered and count_cases(store):
        return Recipe(**remembered)
    return store.home.settings("analysis", Recipe)


def remember_recipe(store: Store, recipe: Recipe) -> None:
    if store.remembered("analysis") != asdict(recipe):
        store.remember("analysis", asdict(recipe))


def with_choices(recipe: Recipe, **choices: str | None) -> Recipe:
    return replace(recipe, **{kind: name for kind, name in choices.items() if name})


def collection_analyser(store: Store, **choices: str | None) -> Analyser:
    """The collection's own plugins and ontology, but for any plugin named in `choices`."""
    recipe = with_choices(collection_recipe(store), **choices)
    return Analyser(store.home, recipe, stored_ontology(store))
