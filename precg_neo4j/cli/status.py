"""precg status and plugins."""

from typing import TYPE_CHECKING

import click

from precg_neo4j.cli.console import echo_json, echo_table, format_option, pass_library, printable
from precg_neo4j.datatypes.plain import to_plain
from precg_neo4j.datatypes.reports import Status, Verification

if TYPE_CHECKING:
    from precg_neo4j.library.api import Library


@click.command()
@click.option("--verify", is_flag=True, help="Audit the store instead. A fault makes the status 1.")
@format_option()
@pass_library
def status(library: "Library", verify: bool, output: str) -> None:
    """Say what the collection holds, and what is waiting for `embed` or `rebuild`."""
    if verify:
        _conclude(library.verify(), output)
        return
    found = library.status()
    if output == "json":
        echo_json([found])
        return
    for label, value in _rows(found).items():
        if value:
            click.echo(printable(f"{label:<10}{value}"))


def _conclude(found: Verification, output: str) -> None:
    if output == "json":
        echo_json([found])
    else:
        for check in found.checks:
            faults = [
                f"{f.message}\n{'':<10}Hint: {f.hint}" for f in found.faults if f.check == check
            ]
            for line in faults or ["sound"]:
                click.echo(printable(f"{check.title():<10}{line}"))
    if found.faults:
        click.get_current_context().exit(1)


def _rows(found: Status) -> dict[str, str]:
    courts = [f"{court} ({cases:,})" for court, cases in found.courts.items()]
    return {
        "Home": found.home,
        "Server": f"{found.server}, store format {found.format}",
        "Cases": f"{found.cases:,}"
        + f", with {found.copies:,} pairs of copies" * bool(found.copies),
        "Dates": f"{found.earliest} to {found.latest} ({found.dated:,} cases)" * bool(found.dated),
        "Courts": ", ".join(courts[:6]) + f" and {len(courts) - 6} more" * (len(courts) > 6),
        "Graph": f"{found.links:,} links between cases, {found.provisions:,} provisions, "
        f"{found.segments:,} segments, {found.entities:,} entities",
        "Plugins": ", ".join(f"{kind} {name}" for kind, name in found.plugins.items()),
        "Vectors": f"{found.embedded:,} of {found.cases:,} cases"
        + "; `precg embed` makes the rest" * (found.embedded < found.cases),
        "Outdated": f"{found.outdated:,} cases; `precg rebuild` redoes them" * bool(found.outdated),
    }


@click.command()
@format_option()
@pass_library
def plugins(library: "Library", output: str) -> None:
    """List the installed plugins, without loading them."""
    (echo_json if output == "json" else echo_table)(to_plain(library.plugins()))
