"""Seeded bulk deals, and what to expect of them."""

from functools import lru_cache
from math import comb, sqrt

import numpy as np
from numpy.typing import NDArray

from teenpatti.counting.census import Census, Kind
from teenpatti.errors import require_number

MAX_DEALS = 1_000_000


class Simulation:
    """Each deal is one hand from a freshly shuffled pack. More deals from one seed extend the same run."""

    def __init__(self, census: Census, deals: int, seed: int) -> None:
        require_number("deals", deals, 0, MAX_DEALS)
        require_number("seed", seed, 0)
        rows = np.flatnonzero(census.possible()).astype(np.int32) if census.setup.shown else None
        drawn = np.random.default_rng(seed).integers(
            len(census.hands if rows is None else rows), size=deals, dtype=np.int32
        )
        self.census = census
        self.rows = drawn if rows is None else rows[drawn]
        self._kinds = census.kind_places[self.rows]

    def counts(self) -> dict[Kind, int]:
        counted = np.bincount(self._kinds, minlength=len(self.census.kinds))
        return dict(zip(self.census.kinds, map(int, counted), strict=True))

    def running_shares(self, kind: Kind, points: int = 90) -> dict[int, float]:
        """The share of one kind so far, at deals spread evenly on a log scale."""
        if not len(self.rows):
            return {}
        deals = np.unique(np.geomspace(1, len(self.rows), points).round().astype(int))
        hits = np.searchsorted(np.flatnonzero(self._kinds == self.census.kinds.index(kind)), deals)
        return dict(zip(deals.tolist(), (hits / deals).tolist(), strict=True))


def _binomial(trials: int, chance: float) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """The counts that are not vanishingly unlikely, and the chance of each."""
    if chance in (0, 1):
        return np.array([round(trials * chance)]), np.ones(1)
    mean = trials * chance
    reach = 8 * sqrt(trials * chance * (1 - chance)) + 8
    counts = np.arange(max(0, int(mean - reach)), min(trials, int(mean + reach)) + 1)
    ratios = (trials - counts[:-1]) / counts[1:] * chance / (1 - chance)
    weights = np.exp(np.concatenate([[0], np.log(ratios).cumsum()]))
    return counts, weights / weights.sum()


@lru_cache(maxsize=4096)
def expected_band(deals: int, chance: float) -> tuple[float, float]:
    """The observed share falls in here at least 95% of the time. Binomial, so it holds for rare hands too."""
    counts, chances = _binomial(deals, chance)
    low, high = counts[np.searchsorted(chances.cumsum(), [0.025, 0.975])]
    return int(low) / deals, int(high) / deals


def chance_of_leading(first: float, second: float, deals: int) -> float:
    """How often one of two rare, exclusive outcomes turns up strictly more than the other."""
    share = first / (first + second)
    totals, chances = _binomial(deals, first + second)
    return float(
        sum(
            chance * comb(total, lead) * share**lead * (1 - share) ** (total - lead)
            for total, chance in zip(totals.tolist(), chances, strict=True)
            for lead in range(total // 2 + 1, total + 1)
        )
    )
