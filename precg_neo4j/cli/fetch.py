"""precg fetch."""

import sys
from typing import TYPE_CHECKING

import click

from precg_neo4j.cli.console import echo_json, format_option, pass_library, printable
from precg_neo4j.cli.ingest import conclude, extractor_option, no_embed_option
from precg_neo4j.datatypes.downloads import FetchPlan
from precg_neo4j.errors import UsageError

if TYPE_CHECKING:
    from precg_neo4j.library.api import Library


@click.command()
@click.option(
    "--court",
    default="Supreme Court",
    show_default=True,
    metavar="NAME",
    help="The Supreme Court or a High Court, such as Bombay.",
)
@click.option(
    "--year",
    "years",
    multiple=True,
    required=True,
    metavar="YEARS",
    help="2023, or 2020-2023. May be given again.",
)
@click.option("--bench", metavar="NAME", help="One bench of a High Court, as --dry-run lists them.")
@click.option("--dry-run", is_flag=True, help="State the size and licence, and stop.")
@click.option("--yes", "-y", is_flag=True, help="Download without asking.")
@extractor_option
@no_embed_option
@format_option()
@pass_library
def fetch(
    library: "Library",
    court: str,
    years: tuple[str, ...],
    bench: str | None,
    dry_run: bool,
    yes: bool,
    extractor: str | None,
    no_embed: bool,
    output: str,
) -> None:
    """Download open Supreme Court or High Court judgments, and ingest them with their metadata.

    It states the size and licence, and asks. Run it again to resume, or to take in new judgments.
    """
    plan = library.plan_fetch(court, years, bench=bench)
    if dry_run and output == "json":
        echo_json([plan])
    else:
        click.echo(printable(_describe(plan)), err=not dry_run)
    if dry_run:
        return
    if plan.to_download and not yes:
        if not sys.stdin.isatty():
            raise UsageError("There is no terminal to ask at.", "add --yes to download this.")
        click.confirm("Download and ingest?", abort=True, err=True)
    conclude(library, library.fetch(plan, extractor=extractor, embed=False), no_embed, output)


def _describe(plan: FetchPlan) -> str:
    lines = [plan.court]
    for volume in plan.volumes:
        size = sum(file.size for file in (*volume.archives, *volume.metadata))
        lines.append(f"  {volume.year}  {_size(size):>9}  {volume.bench}".rstrip())
    lines += [
        f"Size:     {_size(plan.size)}, of which {_size(plan.to_download)} is still to download",
        f"Kept in:  {plan.folder}",
        f"Licence:  {plan.licence}",
        f"Credit:   {plan.credit}",
    ]
    return "\n".join(lines)


def _size(size: int) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{size / 1e6:.1f} MB"
