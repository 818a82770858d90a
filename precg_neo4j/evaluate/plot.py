"""The plot of F against k."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from precg_neo4j.datatypes.evaluations import Scores
from precg_neo4j.errors import UsageError


def plot_f_against_k(scores: Sequence[Scores], path: Path) -> None:
    figure = Figure(figsize=(7, 4.2), layout="constrained")
    axes = figure.subplots()
    for method in scores:
        cuts, values = [cut.k for cut in method.at_k], [cut.f for cut in method.at_k]
        axes.plot(cuts, values, marker="o", markersize=4, label=method.method)
    axes.set(xlabel="k", ylabel="F at k", ylim=(0, None))
    axes.grid(alpha=0.3)
    axes.legend()
    try:
        figure.savefig(path, dpi=150)
    except ValueError as error:
        raise UsageError(
            f"{path} cannot be drawn: {error}.", "end it in .png, .svg or .pdf."
        ) from error
