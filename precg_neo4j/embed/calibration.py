"""Turns a cosine into a score from 0 to 1."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

_KNOTS = 20


class Calibration(NamedTuple):
    """A rising line through the points (cosines, scores). By default, the cosine, floored at 0."""

    cosines: tuple[float, ...] = (0.0, 1.0)
    scores: tuple[float, ...] = (0.0, 1.0)

    def __call__(self, cosine: ArrayLike) -> NDArray[np.float64]:
        return np.interp(np.asarray(cosine, float), self.cosines, self.scores)

    @classmethod
    def from_links(cls, linked: NDArray[np.floating], unlinked: NDArray[np.floating]) -> Self:
        """A pair's rank among equal numbers of pairs that cite each other and of random pairs.

        So 0.5 is about where the two part, 0.25 a typical random pair and 0.75 a typical precedent.
        """
        levels = np.linspace(0, 1, 1000)
        mixed = np.r_[np.quantile(linked, levels), np.quantile(unlinked, levels)]
        scores = np.linspace(0, 1, _KNOTS + 1)
        cosines, first = np.unique(np.quantile(mixed, scores[:-1]), return_index=True)
        below = cosines < 1
        return cls((*cosines[below].tolist(), 1.0), (*scores[first][below].tolist(), 1.0))

    def refitted(self, cosines: ArrayLike, wanted: ArrayLike, least: float = 1e-3) -> Self:
        """This line, stretched and shifted by least squares to give the `wanted` scores.

        `least` is the smallest stretch. The end stays, so that a case is still wholly like itself.
        """
        given, wanted = self(cosines), np.asarray(wanted, float)
        slope = max(np.mean((given - given.mean()) * wanted) / max(given.var(), 1e-9), least)
        scores = np.clip(wanted.mean() + slope * (np.array(self.scores) - given.mean()), 0, 1)
        points = np.r_[self.cosines[:-1], max(np.max(cosines), self.cosines[-2])]
        fitted = np.r_[scores[:-1], np.interp(points[-1], self.cosines, scores)]
        points, first = np.unique(points[points < 1], return_index=True)
        return type(self)((*points.tolist(), 1.0), (*fitted[first].tolist(), 1.0))
