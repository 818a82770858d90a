"""precg embed."""

from typing import TYPE_CHECKING

import click

from precg_neo4j.cli.console import echo_json, format_option, pass_library

if TYPE_CHECKING:
    from precg_neo4j.library.api import Library


@click.command()
@click.option(
    "--model",
    metavar="FILE|default",
    help="Make this checkpoint, or the shipped one, the collection's model.",
)
@format_option()
@pass_library
def embed(library: "Library", model: str | None, output: str) -> None:
    """Give PRecG vectors to the cases that lack them. Stop it at any time: it resumes."""
    report = library.embed(model)
    if output == "json":
        echo_json([report])
    else:
        kept = max(0, report.cases - report.embedded - report.missing)
        click.echo(f"{report.embedded} embedded, {kept} unchanged (model {report.model})")
    if report.missing:
        click.get_current_context().exit(1)
