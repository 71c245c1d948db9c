"""Paired differences between teams."""

from collections.abc import Sequence
from typing import NamedTuple

from .leaderboards import Leaderboard, Result, TeamScores
from .statistics import holm


class Difference(NamedTuple):
    result: Result
    adjusted_p: float | None


def differences(
    leaderboard: Leaderboard, reference: TeamScores, names: Sequence[str]
) -> dict[TeamScores, list[Difference]]:
    """Each other team less the reference. All the tests together are one family."""
    names = leaderboard.with_success(names or leaderboard.presentation.compared)
    results = {
        sample: [leaderboard.difference(sample, reference, name) for name in names]
        for sample in leaderboard.ranked
        if sample is not reference
    }
    tests = [each.statistic.p for row in results.values() for each in row if each.statistic]
    adjusted = iter(holm(tests) if tests else ())
    return {
        sample: [Difference(each, next(adjusted) if each.statistic else None) for each in row]
        for sample, row in results.items()
    }
