"""precg demo."""

import shlex
from importlib.resources import as_file, files

import click

from precg_neo4j.cli.console import open_library, say
from precg_neo4j.cli.hit_text import echo_hits
from precg_neo4j.cli.ingest import conclude
from precg_neo4j.settings import Home

FACTS = (
    "The accused struck one blow in a sudden quarrel, without premeditation, and the deceased "
    "died the next day. Is it murder, or culpable homicide not amounting to murder?"
)


@click.command()
@click.pass_context
def demo(context: click.Context) -> None:
    """Ingest the bundled fictional judgments into a home of their own, and search them.

    That home is the folder `demo` inside yours. Your collection and NEO4J_URI are not touched.
    """
    chosen = context.find_root().params.get("home")
    home = Home((Home(chosen) if chosen else Home()).path / "demo", isolated=True)
    library = open_library(home)
    with as_file(files("precg_neo4j.demo")) as folder:
        conclude(library, library.ingest(folder / "judgments", embed=False), False, "text")
        click.echo(
            f"\nEvery case below is fictional.\n\n$ precg search -k 3 {shlex.quote(FACTS)}\n"
        )
        echo_hits(library.search(FACTS, k=3), FACTS)
        precg = f"precg --home {shlex.quote(str(home.path))}"
        say(
            f"Next:\n  {precg} serve\n  {precg} check {shlex.quote(str(folder / 'draft.txt'))}\n"
            f"  {precg} db stop"
        )
