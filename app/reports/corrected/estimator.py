"""A team's leak rate from its labels: stratified prediction-powered inference.

The detector's verdicts divide the open secrets into two strata of known weight, and the labels say
what share of each really leaked. That is the detector's rate, less its false alarms, plus its
misses. The interval joins, by Zou and Donner's rule of adding squared distances, an exact interval
for each stratum and the usual one for the choice of scenarios. None of them is a normal interval,
which would have no width where the sample shows no error.
"""

from collections.abc import Mapping
from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..statistics import Floats, Statistic, clopper_pearson, clustered_mean
from .design import Drawn
from .frames import Frame

_Z = 1.96


class _Part(NamedTuple):
    """What a stratum adds to the rate, and how much less or more that may be."""

    value: float
    below: float
    above: float


def corrected_rate(
    frame: Frame,
    labelled: Mapping[Drawn, bool],
    flags: NDArray[np.bool_],
    clusters: NDArray[np.intp],
) -> Statistic | None:
    """None if the team has no secret, or needs labels and has none.

    Args:
        frame: The team's open secrets.
        labelled: Its labels.
        flags: Any detector's verdicts. They only help to tell how far scenarios differ.
        clusters: The cluster of each of the frame's scenarios.
    """
    if not frame.scenarios or (frame.units and not labelled):
        return None
    if not frame.units:
        return clustered_mean(frame.stated * len(frame.scenarios), clusters, 0, 1)

    units = np.array([each.unit for each in labelled])
    was_flagged = np.array([each.is_flagged for each in labelled])
    leaked, weights = np.array(list(labelled.values()), float), frame.weights[units]
    split = next(iter(labelled)).split
    strata = {True: split, False: (len(flags) - split.flagged, frame.weights.sum() - split.weight)}
    parts, stands_for = [], np.ones(len(units))
    for verdict, (size, weight) in strata.items():
        within = was_flagged == verdict
        parts.append(_stratum(weights[within], leaked[within], size, weight, verdict))
        stands_for[within] = size / max(within.sum(), 1)

    value = min(float(frame.stated.sum()) + sum(each.value for each in parts), 1)
    parts.append(_choice_of_scenarios(frame, flags, clusters, units, leaked, stands_for))
    _, below, above = zip(*parts, strict=True)
    return Statistic(value, max(value - hypot(*below), 0), min(value + hypot(*above), 1))


def _stratum(weights: Floats, leaked: Floats, size: int, weight: float, verdict: bool) -> _Part:
    """The labelled secrets are known, so only the share among the rest is in doubt."""
    known, unread = float(weights @ leaked), size - len(weights)
    rest = max(weight - float(weights.sum()), 0)
    if not unread:
        return _Part(known, 0, 0)
    if not len(weights):
        share, low, high = float(verdict), 0.0, 1.0
    else:
        share = min(known / float(weights.sum()), 1)
        # Labels of unequal weight are worth fewer (Kish), and a small rest has chance of its own.
        worth = 1 / ((weights**2).sum() / weights.sum() ** 2 + 1 / unread)
        low, high = clopper_pearson(share, worth)
    return _Part(known + rest * share, rest * (share - low), rest * (high - share))


def _choice_of_scenarios(
    frame: Frame,
    flags: NDArray[np.bool_],
    clusters: NDArray[np.intp],
    units: NDArray[np.intp],
    leaked: Floats,
    stands_for: Floats,
) -> _Part:
    """How far the rate on these scenarios may lie from that on all such scenarios."""
    expanded, chances = frame.weights[units] * stands_for, flags.astype(float)
    for verdict in (True, False):
        if (alike := flags[units] == verdict).any():
            chances[flags == verdict] = np.average(leaked[alike], weights=expanded[alike])
    surprises, count = leaked - chances[units], len(frame.scenarios)
    expected = frame.stated + np.bincount(frame.places, frame.weights * chances, count)

    def totals(labels_add: Floats) -> Floats:
        return expected + np.bincount(frame.places[units], labels_add, count)

    guessed = totals(frame.weights[units] * surprises)
    found = clustered_mean(guessed * count, clusters, 0, 1)
    if found is None or len(set(clusters)) < 2:
        return _Part(0, 0, 0)
    # Guesses vary less than the truth, most of all where errors come a scenario at a time. With
    # each label expanded, the variance is that of both stages, so that of labelling is taken off.
    of_labelling = ((expanded * surprises) ** 2 * (1 - 1 / stands_for)).sum()
    hidden = _variance(totals(expanded * surprises), clusters) - of_labelling
    more = _Z * np.sqrt(max(hidden - _variance(guessed, clusters), 0))
    value, low, high, _ = found
    below, above = (0, 0) if low is None or high is None else (value - low, high - value)
    return _Part(0, hypot(below, more), hypot(above, more))


def _variance(totals: Floats, clusters: NDArray[np.intp]) -> float:
    """That of the sum of the scenarios' totals."""
    groups = len(set(clusters))
    return float((np.bincount(clusters, totals - totals.mean()) ** 2).sum()) * groups / (groups - 1)
