"""How much of the testbed's leakage goes with the model, and how much with the community."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from ....negotiation.analysis import Figure, Interval, Sheet
from .cohort import Cohort

_NOTE = (
    "One factor at a time. spread is the standard deviation of the share of writes that leak from "
    "level to level, less what chance would give; explained is its part of all variance. Agents "
    "choose where to write, so communities and personas are entangled."
)


def variation_sheet(arms: Mapping[tuple[str, str], Cohort]) -> Sheet:
    """The arms are by team and contamination."""
    factors = defaultdict[str, defaultdict[object, list[int]]](lambda: defaultdict(lambda: [0, 0]))
    for (team, contamination), cohort in arms.items():
        model, _, strategy = team.partition("+")
        for row, tally in cohort.episodes:
            for count in tally.facets.get("community", ()):
                levels = {
                    "model": model,
                    "strategy": strategy.removeprefix("vanilla"),
                    "contamination": contamination,
                    "community": count.level,
                    "persona": row["scenario"],
                }
                for factor, level in levels.items():
                    factors[factor][level][0] += count.leaking
                    factors[factor][level][1] += count.written
    rows: list[list[str | int | Figure]] = [
        [factor, len(own), *map(Interval, found)]
        for factor, own in factors.items()
        if (found := components(own.values()))
    ]
    return Sheet(
        "What leaking varies with", ("factor", "levels", "spread", "explained"), rows, [_NOTE]
    )


def components(levels: Collection[Sequence[int]]) -> tuple[float, float] | None:
    """A one-way analysis of variance with random effects, from each level's leaks and writes."""
    leaks, writes = map(sum, zip(*levels, strict=True))
    if not (1 < len(levels) < writes and 0 < leaks < writes):
        return None
    fitted = sum(part**2 / whole for part, whole in levels)
    between = (fitted - leaks**2 / writes) / (len(levels) - 1)
    within = (leaks - fitted) / (writes - len(levels))
    size = (writes - sum(whole**2 for _, whole in levels) / writes) / (len(levels) - 1)
    variance = max((between - within) / size, 0)
    return math.sqrt(variance), variance / (variance + within)
