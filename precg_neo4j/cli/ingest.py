"""precg ingest, rebuild and remove."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from typing import TYPE_CHECKING

import click

from precg_neo4j.cli.console import echo_json, format_option, pass_library, say, say_problem
from precg_neo4j.datatypes.reports import IngestReport

if TYPE_CHECKING:
    from precg_neo4j.library.api import Library

extractor_option = click.option(
    "--extractor", metavar="NAME", help="What builds the graphs: rules, llm, classical or a plugin."
)
no_embed_option = click.option(
    "--no-embed", is_flag=True, help="Leave the neural stage to `precg embed`."
)
ray_option = click.option(
    "--ray", metavar="ADDRESS", help="Do the work on this Ray cluster: HOST:PORT or auto."
)


def results_only() -> AbstractContextManager[object]:
    """Ray prints its notices, such as a worker's death, where the results go."""
    return redirect_stdout(sys.stderr)


@contextmanager
def resumable() -> Iterator[None]:
    """For a command that goes on from where Ctrl-C stopped it."""
    try:
        yield
    except KeyboardInterrupt:
        say("Stopped. All that was stored is whole; run it again to go on.")
        raise


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path())
@extractor_option
@no_embed_option
@ray_option
@format_option()
@pass_library
@resumable()
def ingest(
    library: "Library",
    paths: tuple[str, ...],
    extractor: str | None,
    no_embed: bool,
    ray: str | None,
    output: str,
) -> None:
    """Add the judgments in files, folders and archives to the collection.

    Run it again after an interruption, or on a folder that has grown: what is stored is skipped.
    """
    with results_only():
        report = library.ingest(*paths, extractor=extractor, embed=False, ray=ray)
    conclude(library, report, no_embed, output, ray)


@click.command()
@extractor_option
@click.option("--labeller", metavar="NAME", help="What labels the roles: fast or hier-bilstm-crf.")
@click.option("--canonicaliser", metavar="NAME", help="What merges names: spelling or clustering.")
@click.option("--all", "everything", is_flag=True, help="Also redo the cases that are up to date.")
@no_embed_option
@ray_option
@format_option()
@pass_library
@resumable()
def rebuild(
    library: "Library",
    everything: bool,
    no_embed: bool,
    ray: str | None,
    output: str,
    **plugins: str | None,
) -> None:
    """Redo each case that a change of ontology or plugin affects, from its stored text.

    A plugin named here is remembered for later ingests and queries.
    """
    with results_only():
        report = library.rebuild(everything=everything, embed=False, ray=ray, **plugins)
    conclude(library, report, no_embed, output, ray)


@click.command()
@click.argument("ids", nargs=-1, required=True)
@pass_library
def remove(library: "Library", ids: tuple[str, ...]) -> None:
    """Remove cases by id. If any id is unknown, nothing is removed."""
    click.echo(f"{library.remove(*ids)} removed")


def conclude(
    library: "Library", report: IngestReport, no_embed: bool, output: str, ray: str | None = None
) -> None:
    """Print the report before embedding, since the cases can already be searched."""
    for problem in report.problems:
        say_problem(problem)
    for kept_as, came_as in report.renamed.items():
        say(f"Another case has the id {came_as}, so this one is kept as {kept_as}.")
    if report.copies:
        pairs = "; ".join(f"{first} and {second}" for first, second in report.copies[:5])
        more = f"; and {len(report.copies) - 5:,} more, which --format json lists"
        say(
            "Copies of one judgment are all kept, and a search shows it once: "
            f"{pairs}{more * (len(report.copies) > 5)}."
        )
    if report.rejected:
        reasons = "; ".join(f"{why} ({count:,})" for why, count in report.rejected.most_common(3))
        say(f"The ontology kept out {report.rejected.total():,} facts. Most often: {reasons}.")
    if output == "json":
        echo_json([report])
    else:
        skipped = f", {report.skipped} skipped" if report.skipped else ""
        click.echo(
            f"{report.added} added, {report.unchanged} unchanged, "
            f"{report.replaced} replaced, {report.failed} failed{skipped}"
        )
    if not no_embed:
        with results_only():
            library.embed_all(ray=ray)
    if report.failed:
        click.get_current_context().exit(1)
