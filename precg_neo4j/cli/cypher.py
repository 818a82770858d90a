"""precg cypher."""

import json
from typing import TYPE_CHECKING, Any

import click

from precg_neo4j.cli.console import echo_json, echo_table, format_option, pass_library, say

if TYPE_CHECKING:
    from precg_neo4j.library.api import Library


def _parameters(
    context: click.Context, _: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, Any]:
    parameters = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"{pair!r} is not NAME=VALUE.")
        try:
            parameters[name] = json.loads(value)
        except ValueError:
            parameters[name] = value
    return parameters


@click.command()
@click.argument("query", required=False)
@click.option(
    "--param",
    "parameters",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_parameters,
    help="A parameter. The value is read as JSON if it is JSON, else as text; so an id that is "
    "all digits needs its quotes: 'id=\"1000218\"'.",
)
@click.option("--write", is_flag=True, help="Allow the statement to change the database.")
@format_option()
@pass_library
def cypher(
    library: "Library", query: str | None, parameters: dict[str, Any], write: bool, output: str
) -> None:
    """Run QUERY: a Cypher statement or an example's name. With no QUERY, list the examples."""
    if query is None:
        rows = [
            {"name": e.name, "question": e.question, "parameters": e.defaults}
            for e in library.examples()
        ]
    else:
        rows = library.cypher(query, parameters, write)
    (echo_json if output == "json" else echo_table)(rows)
    if not rows:
        say("No rows.")
