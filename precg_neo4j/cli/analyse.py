"""precg analyse."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from precg_neo4j.cli.console import echo_json, format_option, pass_library, printable, say
from precg_neo4j.datatypes.networks import Descent, Leader, Overview

if TYPE_CHECKING:
    from precg_neo4j.library.api import Library


@click.command()
@click.option("--provision", "--act", help="Show the leading cases on this provision or Act.")
@click.option("--from", "first", metavar="CASE", help="With --to: show the line of authority.")
@click.option("--to", "second", metavar="CASE", help="The line's other end, by id or citation.")
@click.option("-k", default=10, show_default=True, type=click.IntRange(1), help="How many to show.")
@format_option()
@pass_library
def analyse(
    library: "Library",
    provision: str | None,
    first: str | None,
    second: str | None,
    k: int,
    output: str,
) -> None:
    """Find the leading cases and the lines of cases, and write both back for Cypher."""
    if bool(first) != bool(second) or (first and provision):
        raise click.UsageError("give --from with --to, or --provision, or neither.")
    as_json = output == "json"
    if first and second:
        steps = library.line_of_authority(first, second)
        (echo_json if as_json else _echo_line)(steps)
        if not steps:
            say("No chain of citations joins these cases, other than through an overruling.")
    elif provision:
        (echo_json if as_json else _echo_leaders)(library.leading_cases(provision, k))
    elif as_json:
        echo_json([library.analyse(k)])
    else:
        _echo_overview(library.analyse(k))


def _echo_case(lead: str, case: Leader | Descent, *more: str) -> None:
    year = f" ({case.date.year})" if case.date else ""
    click.echo(printable(f"{lead}{case.title}{year}, id {case.id}"))
    for line in (*more, *(f"Caution: {warning}" for warning in case.negative_treatment)):
        click.echo(printable(f"    {line}"))


def _echo_leaders(leaders: Sequence[Leader]) -> None:
    for rank, case in enumerate(leaders, 1):
        _echo_case(
            f"{rank:>2}. ", case, f"Cited by {case.cited_by}; authority {case.authority:.2f}"
        )


def _echo_line(steps: Sequence[Descent]) -> None:
    for step in steps:
        verb = "referred to" if step.treatment == "referred" else step.treatment
        _echo_case(f"  was {verb} in\n" if verb else "", step)


def _echo_overview(overview: Overview) -> None:
    click.secho("Leading cases", bold=True)
    _echo_leaders(overview.leaders)
    click.secho("\nLines of cases", bold=True)
    for rank, line in enumerate(overview.lines, 1):
        _echo_case(f"{rank:>2}. {line.cases} cases, led by ", line.leader, *line.provisions)
