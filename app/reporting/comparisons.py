"""Paired differences between teams."""

from collections.abc import Sequence
from typing import NamedTuple

from .samples import Contest, Result, Sample
from .statistics import holm


class Difference(NamedTuple):
    result: Result
    adjusted_p: float | None


def differences(
    contest: Contest, reference: Sample, names: Sequence[str]
) -> dict[Sample, list[Difference]]:
    """Each other team less the reference. All the tests together are one family."""
    wanted = contest.with_success(names or contest.presentation.compared)
    names = [name for name in wanted if not contest.measures[name].over]
    results = {
        sample: [contest.difference(sample, reference, name) for name in names]
        for sample in contest.ranked
        if sample is not reference
    }
    tests = [each.estimate.p for row in results.values() for each in row if each.estimate]
    adjusted = iter(holm(tests) if tests else ())
    return {
        sample: [Difference(each, next(adjusted) if each.estimate else None) for each in row]
        for sample, row in results.items()
    }
