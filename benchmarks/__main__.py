"""Run benchmarks by name, or all of them: python -m benchmarks [NAME...] [--only speed]."""

import pkgutil
from importlib import import_module

import click

import benchmarks
from benchmarks.harness import report

KINDS = ("accuracy", "speed")


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--only", type=click.Choice(KINDS))
def main(names: tuple[str, ...], only: str | None) -> None:
    modules = [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if m.name != "__main__"]
    for name in names or modules:
        if name not in modules:
            raise click.UsageError(f"there is no benchmark {name!r}")
        module = import_module(f"benchmarks.{name}")
        for kind in [only] if only else KINDS:
            if hasattr(module, kind):
                print(f"\n## {name}: {kind}\n")
                report(getattr(module, kind)())


if __name__ == "__main__":
    main()
