"""precg ontology: the table of its commands."""

import click

from precg_neo4j.cli.lazy import LazyGroup

COMMANDS = {
    "show": ("ontology_reading:show", "List the classes and relations, or describe one."),
    "check": ("ontology_reading:check", "Check the ontology, and the graphs against it."),
    "extend": ("ontology_editing:extend", "Add classes, terms or relations."),
    "remove": ("ontology_editing:remove", "Remove classes or relations."),
    "propose": ("ontology_proposals:propose", "Have a language model suggest relations."),
    "review": ("ontology_proposals:review", "Accept, change or reject the suggestions."),
    "import": ("ontology_editing:import_file", "Take in an OWL or TOML file."),
    "export": ("ontology_reading:export", "Write an OWL or TOML file."),
    "reset": ("ontology_editing:reset", "Return to the bundled ontology."),
}


@click.group(cls=LazyGroup, lazy=COMMANDS)
def ontology() -> None:
    """The classes of entity, and the relations allowed between them.

    The bundled ontology extends NyOn and was written by a language model.
    """
