"""precg ontology extend, remove, import and reset."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from precg_neo4j.cli.console import echo_json, format_option, pass_library, printable, say
from precg_neo4j.datatypes.ontologies import OntologyChange
from precg_neo4j.ontology.model import Allowed, Ontology, OntologyClass, RelationType

if TYPE_CHECKING:
    from precg_neo4j.library.api import Library

Rules = tuple[tuple[str, str, str], ...]
_FILE = click.Path(dir_okay=False, path_type=Path)
_RULE = "HEAD RELATION TAIL"


def echo_change(change: OntologyChange, output: str = "text") -> None:
    if output == "json":
        echo_json([change])
    else:
        for mark, names in (("+", change.added), ("~", change.changed), ("-", change.removed)):
            for name in names:
                click.echo(printable(f"{mark} {name}"))
    for note in change.notes:
        say(note)
    if change.stale:
        say(f"This affects {len(change.stale):,} of the cases. `precg rebuild` redoes them.")
    elif change.added or change.changed or change.removed:
        say("No stored case is affected.")
    else:
        say("The ontology is as it was.")


@click.command()
@click.argument("file", required=False, type=_FILE)
@click.option("--class", "name", metavar="NAME", help="A class to add or to add to.")
@click.option("--parent", "parents", multiple=True, metavar="NAME", help="A parent of that class.")
@click.option("--term", "terms", multiple=True, help="Words that name something of that class.")
@click.option(
    "--allow", "rules", nargs=3, multiple=True, metavar=_RULE, help="A relation to allow."
)
@click.option("--phrase", "phrases", multiple=True, help="Words that state that relation.")
@click.option("--definition", default="", help="What the class, or else the relation, means.")
@format_option()
@pass_library
def extend(
    library: "Library",
    file: Path | None,
    name: str | None,
    parents: tuple[str, ...],
    terms: tuple[str, ...],
    rules: Rules,
    phrases: tuple[str, ...],
    definition: str,
    output: str,
) -> None:
    """Add what FILE holds, or one class and some relations. Options may be repeated."""
    if (file is None) == (name is None and not rules):
        raise click.UsageError("Give either a FILE, or --class or --allow.")
    if (name is None and (parents or terms)) or (phrases and not rules) or (file and definition):
        raise click.UsageError("--parent and --term go with --class, and --phrase with --allow.")
    if file is not None:
        echo_change(library.import_ontology(file), output)
        return
    classes = {} if name is None else {name: OntologyClass(name, parents, definition, terms)}
    meaning = "" if classes else definition
    relations = {rule[1]: RelationType(rule[1], meaning, phrases) for rule in rules}
    addition = Ontology(classes, frozenset(Allowed(*rule) for rule in rules), relations)
    echo_change(library.extend_ontology(addition), output)


@click.command()
@click.argument("names", nargs=-1)
@click.option("--rule", "rules", nargs=3, multiple=True, metavar=_RULE, help="One rule to remove.")
@format_option()
@pass_library
def remove(library: "Library", names: tuple[str, ...], rules: Rules, output: str) -> None:
    """Remove classes or relations by their NAMES. A class's subclasses move up to its parents."""
    if not (names or rules):
        raise click.UsageError("Name a class or a relation, or give --rule.")
    echo_change(library.remove_from_ontology(*names, rules=rules), output)


@click.command("import")
@click.argument("file", type=_FILE)
@click.option("--replace", is_flag=True, help="Use FILE alone instead of adding it.")
@format_option()
@pass_library
def import_file(library: "Library", file: Path, replace: bool, output: str) -> None:
    """Take in FILE: RDF/XML (.owl, .rdf), Turtle (.ttl) or TOML (.toml)."""
    echo_change(library.import_ontology(file, replace), output)


@click.command()
@click.confirmation_option(prompt="Discard your changes to the ontology?", help="Do not ask.")
@format_option()
@pass_library
def reset(library: "Library", output: str) -> None:
    """Discard your changes and return to the bundled ontology."""
    echo_change(library.reset_ontology(), output)
