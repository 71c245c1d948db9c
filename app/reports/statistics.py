"""Intervals and tests that hold on skewed costs, with scenarios in clusters.

A t interval is too short on the side of a long tail, as a sample that missed the rare large costs
has both a low mean and a small variance. So each end is the further of the t interval's and of a
Bayesian bootstrap's that has one more observation, beyond the most extreme one. On yes-or-no data
this comes close to the Clopper-Pearson interval.
"""

from collections.abc import Sequence
from math import inf, isfinite
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special  # scipy.stats takes several times as long to import.

Floats = NDArray[np.float64]

_TAIL = 0.025
# The added observation lies further out in a skewed or small sample. Set by simulation.
_REACH_PER_SKEWNESS = 0.45
_MILD_SKEWNESS = 1.5
_ALMOST_NORMAL = 0.01
_FEW = 10


class Statistic(NamedTuple):
    """The interval is None if there is one cluster, or no variation to go by."""

    value: float
    low: float | None = None
    high: float | None = None
    p: float = 1.0
    """Two-sided, against a true value of 0."""


class _UpperEnd:
    """How high the true mean may be. The bootstrap is a gamma with the same three moments."""

    def __init__(self, values: Floats, count: float, ceiling: float, at_ceiling: bool) -> None:
        """The values are together worth `count` observations."""
        self._mean, deviation, skewness = _moments(values)
        self._freedom = count - 1
        self._error = deviation / np.sqrt(self._freedom)
        if not at_ceiling:
            reach = 1 + _FEW / count + _REACH_PER_SKEWNESS * max(skewness - _MILD_SKEWNESS, 0)
            ceiling = min(self._mean + reach * (values.max() - self._mean), ceiling)
        worth = np.append(np.full(len(values), count / len(values)), 1)
        mean, deviation, skewness = _moments(np.append(values, ceiling), worth)
        # Those of a mean with Dirichlet weights.
        deviation /= np.sqrt(count + 2)
        skewness = max(2 * skewness * np.sqrt(count + 2) / (count + 3), _ALMOST_NORMAL)
        self._shape, self._scale = 4 / skewness**2, deviation * skewness / 2
        self._start = mean - self._shape * self._scale

    def limit(self) -> float:
        by_t = self._mean - self._error * special.stdtrit(self._freedom, _TAIL)
        by_bootstrap = self._start + self._scale * special.gammainccinv(self._shape, _TAIL)
        return float(max(by_t, by_bootstrap))

    def chance_above_zero(self) -> float:
        """For a mean below 0: the tail's size at which `limit` would be 0."""
        by_t = special.stdtr(self._freedom, self._mean / self._error) if self._error else 0
        distance = max(-self._start, 0) / self._scale if self._scale else inf
        return float(max(by_t, special.gammaincc(self._shape, distance)))


def _moments(values: Floats, weights: Floats | None = None) -> tuple[float, float, float]:
    """The mean, the standard deviation and the skewness."""
    weights = np.full(len(values), 1 / len(values)) if weights is None else weights / weights.sum()
    mean = float((weights * values).sum())
    squares = weights * (values - mean) ** 2
    deviation = float(np.sqrt(squares.sum()))
    skewness = float((squares * (values - mean)).sum()) / deviation**3 if deviation else 0
    return mean, deviation, skewness


def clustered_mean(
    values: Floats,
    clusters: NDArray[np.intp],
    least: float = -inf,
    most: float = inf,
    over: Floats | None = None,
) -> Statistic | None:
    """The mean of the values, or their sum over that of `over`. NaN is left out."""
    over = np.ones(len(values)) if over is None else over
    kept = ~np.isnan(values + over)
    present = np.bincount(clusters[kept]) > 0
    totals = np.bincount(clusters[kept], values[kept])[present]
    weights = np.bincount(clusters[kept], over[kept])[present]
    if weights.sum() <= 0:
        return None
    value = float(totals.sum() / weights.sum())
    # Beating an unproven optimum can give a negative weight, for which the jackknife fails.
    if np.count_nonzero(weights) < 2 or weights.min() < 0:
        return Statistic(value)
    least = least if value >= least else -inf

    pulls = _pulls(totals, weights)
    # A few exceptions to a share of 0 or 1 say little about how large an exception can be.
    sparse = isfinite(most - least) and any(
        np.count_nonzero(~np.isclose(totals, usual * weights)) < _FEW for usual in (least, 0, most)
    )
    if not sparse and np.abs(pulls).max() <= 1e-12 * abs(value):
        return Statistic(value, p=_all_one_sign(totals))
    # Clusters of unequal size are worth fewer equal ones (Kish), with the same standard error.
    count = max(weights.sum() ** 2 / (weights**2).sum(), 2)
    sample = value + (pulls - pulls.mean()) * np.sqrt((count - 1) / (len(pulls) - 1))
    upper = _UpperEnd(sample, count, most, sparse)
    lower = _UpperEnd(-sample, count, -least, sparse)
    p = max(2 * (upper if value < 0 else lower).chance_above_zero(), _all_one_sign(totals))
    return Statistic(value, max(-lower.limit(), least), min(upper.limit(), most), min(p, 1))


def _pulls(totals: NDArray[np.number], weights: NDArray[np.number]) -> Floats:
    """The jackknife gives each cluster one value: its mean, if the clusters are of one size."""
    value = totals.sum() / weights.sum()
    pulls: Floats = (len(totals) - 1) * (totals - value * weights) / (weights.sum() - weights)
    return pulls


def share_over_groups(parts: Floats, wholes: Floats) -> Statistic | None:
    """Korn and Graubard's interval: Clopper and Pearson's, for what the groups are worth."""
    parts, wholes = parts[wholes > 0], wholes[wholes > 0]
    if not (groups := len(wholes)):
        return None
    value, worth = float(parts.sum() / wholes.sum()), wholes.sum()
    if groups < 2:
        return Statistic(value)
    if variance := _pulls(parts, wholes).var(ddof=1) / groups:
        worth = min(value * (1 - value) / variance, worth)
    worth *= (special.stdtrit(wholes.sum() - 1, _TAIL) / special.stdtrit(groups - 1, _TAIL)) ** 2
    return Statistic(value, *clopper_pearson(value, worth))


def clopper_pearson(share: float, count: float) -> tuple[float, float]:
    """The exact interval for a share of so many trials, which need not be a whole number."""
    hits, misses = share * count, (1 - share) * count
    low = special.betaincinv(hits, misses + 1, _TAIL) if hits else 0
    high = special.betaincinv(hits + 1, misses, 1 - _TAIL) if misses else 1
    return float(low), float(high)


def change_in_share(
    parts: Floats, wholes: Floats, parts_before: Floats, wholes_before: Floats, span: float = 1
) -> Statistic | None:
    """One ratio of sums less another. Each position is a cluster, on both sides.

    The two ratios can differ by at most `span`.
    """
    if min(wholes.sum(), wholes_before.sum()) <= 0:
        return None
    value = float(parts.sum() / wholes.sum() - parts_before.sum() / wholes_before.sum())
    if any(np.count_nonzero(each) < 2 or each.min() < 0 for each in (wholes, wholes_before)):
        return Statistic(value)
    pulls = _pulls(parts, wholes) - _pulls(parts_before, wholes_before)
    found = clustered_mean(value + pulls - pulls.mean(), np.arange(len(pulls)), -span, span)
    # Every cluster pulls on a ratio, but only those in which the sides differ are evidence.
    alike = np.isclose([parts, wholes], [parts_before, wholes_before], rtol=1e-12, atol=0)
    least_p = _all_one_sign(np.where(alike.all(axis=0), 0, 1))
    return found and found._replace(value=value, p=max(found.p, least_p))


def _all_one_sign(totals: NDArray[np.number]) -> float:
    """The chance that all the clusters which differ from 0 do so the same way."""
    return min(2.0 ** (1 - int(np.count_nonzero(totals))), 1)


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that the chance of any false finding among them all stays at the level."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return [float(each) for each in adjusted.clip(max=1)]
