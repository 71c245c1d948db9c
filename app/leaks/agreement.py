"""How well a detector's verdicts agree with labels."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..reports.proportion import Proportion

_DRAWS = 50_000
_CELLS = ((True, True), (True, False), (False, True), (False, False))
"""Pairs of verdict and label: found, false alarm, missed, rightly passed."""


class Judged(NamedTuple):
    verdict: bool
    label: bool
    stands_for: float = 1.0
    """How many messages of a run this one was sampled for."""


@dataclass(frozen=True)
class Agreement:
    """How well a detector's verdicts agree with labels.

    The counts are of lines. The proportions weigh each line by `stands_for`, and are None at 0/0.
    """

    found: int
    false_alarms: int
    missed: int
    passed: int
    precision: Proportion | None
    recall: Proportion | None
    false_alarm_rate: Proportion | None
    f1: Proportion | None

    def __str__(self) -> str:
        leaks, harmless = self.found + self.missed, self.false_alarms + self.passed
        shares = {
            "precision": self.precision,
            "recall": self.recall,
            "false alarm rate": self.false_alarm_rate,
            "F1": self.f1,
        }
        return "\n".join(
            [
                f"Found {self.found} of {leaks} labelled leaks, with {self.false_alarms} false "
                f"alarms on {harmless} harmless lines. With 95% intervals:",
                *(f"  {name:17}{share or 'undefined'}" for name, share in shares.items()),
            ]
        )


def agreement(judged: Iterable[Judged]) -> Agreement:
    """The intervals are Jeffreys's, drawn apart for each stratum of a weighted sample."""
    counts = Counter(judged)
    seen = {(each.verdict, each.stands_for) for each in counts}
    weights = sorted({weight for _, weight in seen})
    random = np.random.default_rng(0)
    lines, totals, draws = [0] * 4, np.zeros(4), np.zeros((4, _DRAWS))
    for cell, (verdict, label) in enumerate(_CELLS):
        # A stratum that was chosen for one verdict cannot hold the other.
        strata = [each for each in weights if (verdict, each) in seen] or weights
        for weight in strata:
            count = counts[Judged(verdict, label, weight)]
            lines[cell] += count
            totals[cell] += weight * count
            # They share the prior's half a line, or a run of many teams would seem full of errors.
            draws[cell] += weight * random.gamma(count + 0.5 * weight / sum(strata), size=_DRAWS)

    def share(part: list[int], whole: list[int]) -> Proportion | None:
        """Each is given as a multiple of each cell."""
        if not whole @ totals:
            return None
        value = float(part @ totals / (whole @ totals))
        low, high = np.quantile(part @ draws / (whole @ draws), [0.025, 0.975])
        return Proportion(value, min(float(low), value), max(float(high), value))

    found, false_alarms, missed, passed = lines
    return Agreement(
        found,
        false_alarms,
        missed,
        passed,
        precision=share([1, 0, 0, 0], [1, 1, 0, 0]),
        recall=share([1, 0, 0, 0], [1, 0, 1, 0]),
        false_alarm_rate=share([0, 1, 0, 0], [0, 1, 0, 1]),
        f1=share([2, 0, 0, 0], [2, 1, 1, 0]),
    )
