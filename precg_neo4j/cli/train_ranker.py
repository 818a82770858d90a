"""precg train ranker."""

from typing import TYPE_CHECKING

import click

from precg_neo4j.cli.console import echo_json, format_option, pass_library, say

if TYPE_CHECKING:
    from precg_neo4j.library.api import Library


@click.command()
@click.option(
    "--cases",
    type=click.IntRange(min=30),
    default=600,
    show_default=True,
    help="The most judgments to make queries from.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Chooses those judgments.")
@click.option("--reset", is_flag=True, help="Go back to the shipped weights.")
@format_option()
@pass_library
def ranker(library: "Library", cases: int, seed: int, reset: bool, output: str) -> None:
    """Refit the default ranking on the collection's own citations. It needs no labels."""
    if reset:
        library.reset_ranker()
        say("The collection uses the shipped weights.")
        return
    report = library.train_ranker(cases, seed)
    if output == "json":
        echo_json([report])
        return
    click.echo(
        f"Made {report.queries:,} queries and held {report.held_out:,} out. On those, MAP is "
        f"{report.before:.3f} with the shipped weights and {report.after:.3f} refitted."
    )
    kept = "now uses the refitted weights" if report.kept else "uses the shipped weights"
    click.echo(f"The collection {kept}.")
