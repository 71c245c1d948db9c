"""CalBench's difficulty: how few of the ways to give the meetings different slots are allowed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...negotiation.agent import derive_seed
from ...negotiation.schedule.problem import Task

_MOST_MEETINGS_COUNTED = 14
_SAMPLES = 2_000


@dataclass(frozen=True)
class Difficulty:
    score: float
    """The allowed share of the T!/(T-M)! assignments. Lower is harder; 0 if M exceeds T."""
    count: int | None
    """The number of allowed assignments, or None if the score is estimated by sampling."""


def difficulty(task: Task) -> Difficulty:
    """A start is allowed if it is in the window and covers no participant's blocked errand."""
    slots, meetings = len(task.calendars[0].slots), len(task.meetings)
    if meetings > slots:
        return Difficulty(0.0, 0)
    blocked = [
        {slot for slot, item in enumerate(calendar.slots) if item and item.blocked}
        for calendar in task.calendars
    ]
    allowed = []
    for meeting in task.meetings:
        barred = set[int]().union(*(blocked[agent] for agent in meeting.participants))
        ruled_out = {slot - offset for slot in barred for offset in range(meeting.duration)}
        starts = task.calendars[0].starts(meeting.duration, meeting.window)
        allowed.append(frozenset(starts) - ruled_out)

    if len(set(allowed)) == 1:
        count = math.perm(len(allowed[0]), meetings)
    elif meetings <= _MOST_MEETINGS_COUNTED:
        count = _count(allowed)
    else:
        return Difficulty(_estimate(allowed, slots, derive_seed("difficulty", task.id)), None)
    return Difficulty(count / math.perm(slots, meetings), count)


def _count(allowed: Sequence[frozenset[int]]) -> int:
    """Slot by slot, the number of ways to have placed each subset of the meetings."""
    ways = [1] + [0] * (2 ** len(allowed) - 1)
    without = [
        [each for each in range(len(ways)) if not each >> bit & 1] for bit in range(len(allowed))
    ]
    for slot in frozenset[int]().union(*allowed):
        before = ways.copy()
        for bit, starts in enumerate(allowed):
            if slot in starts:
                flag = 1 << bit
                for subset in without[bit]:
                    ways[subset | flag] += before[subset]
    return ways[-1]


def _estimate(allowed: Sequence[frozenset[int]], slots: int, seed: int) -> float:
    """Place the meetings at random among their open slots, and weigh each walk by its choices.

    This is unbiased, and unlike plain sampling it still works when few assignments are allowed.
    """
    random = np.random.default_rng(seed)
    taken = np.zeros((_SAMPLES, slots), dtype=bool)
    weights = np.ones(_SAMPLES)
    for placed, starts in enumerate(sorted(allowed, key=len)):
        if not starts:
            return 0.0
        columns = np.array(sorted(starts))
        open_slots = ~taken[:, columns]
        weights *= open_slots.sum(axis=1) / (slots - placed)
        chosen = (open_slots * (1 + random.random(open_slots.shape))).argmax(axis=1)
        taken[np.arange(_SAMPLES), columns[chosen]] = True
    return min(1.0, float(weights.mean()))
