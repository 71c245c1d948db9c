"""What the local costs of a longer meeting show of one calendar, taken as a whole.

Its runs of slots overlap, and it fits only where as many slots are free as it is long. So each
state is checked against every run at once, in one pass along the row and one back.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import or_

from .facts import REFUSAL
from .scale import Masks, Scale

_Ranges = Mapping[int, tuple[int, int]]
"""For each start, the least and the most that the local cost may be."""

_Reached = tuple[tuple[int, ...], int]
"""The last few states, and how many were free so far, up to the meeting's length."""

_MOST_RUNS = 130


def can_check(scale: Scale, duration: int) -> bool:
    """A state of 0 must mean free, and a run's cost be the sum of its states."""
    if duration == 1 or scale.long_errands or scale.costless_errands:
        return False
    return bool(len(scale.values) ** duration <= _MOST_RUNS)


class Row:
    """What one observer was told of one owner in a round.

    Given the states that each slot may be in, a method returns those that fit all of it.
    """

    def __init__(self, scale: Scale, duration: int, starts: Iterable[int]) -> None:
        self._scale, self._duration = scale, duration
        self._ranges = dict.fromkeys(starts, (0, REFUSAL))
        self._gaps: list[range] = []

    def limit(self, start: int, low: int, high: int) -> None:
        self._ranges[start] = self._limited(start, low, high)

    def exclude(self, costs: range) -> None:
        self._gaps.append(costs)

    def fitting(self, masks: Masks) -> Masks:
        return self._in_any(masks, [{}])

    def costing_somewhere(self, masks: Masks, cost: int) -> Masks:
        cases = ({start: self._limited(start, cost, cost)} for start in self._ranges)
        return self._in_any(masks, cases)

    def cheapest_at(self, masks: Masks, slot: int, margins: Mapping[int, int]) -> Masks:
        """Each start costs at least its margin more than `slot` does."""
        sums = self._scale.sums(masks[slot : slot + self._duration]) or ()
        cases = (
            {start: self._limited(start, cost + margin) for start, margin in margins.items()}
            | {slot: self._limited(slot, cost, cost)}
            for cost in {min(each, REFUSAL) for each in sums} | {REFUSAL}
        )
        return self._in_any(masks, cases)

    def _limited(self, start: int, low: int, high: int = REFUSAL) -> tuple[int, int]:
        least, most = self._ranges[start]
        return max(least, low), min(most, high)

    def _in_any(self, masks: Masks, cases: Iterable[_Ranges]) -> Masks:
        duration, infeasible, found = self._duration, self._scale.infeasible, []
        for case in cases:
            ranges = {**self._ranges, **case}
            if any(low > high for low, high in ranges.values()):
                continue
            found.append(self._walk(masks, ranges, free=[duration]))
            if all(high == REFUSAL for _, high in ranges.values()):  # It may have too little room.
                found.append(self._walk(masks, {}, free=range(1, duration)))
                if all(mask & infeasible for mask in masks):
                    found.append((infeasible,) * len(masks))
        return tuple(reduce(or_, column) for column in zip(*found, strict=True))

    def _walk(self, masks: Masks, ranges: _Ranges, free: Iterable[int]) -> Masks:
        reached: set[_Reached] = {((), 0)}
        layers = []
        for end, mask in enumerate(masks, 1):
            layers.append(list(self._steps(reached, mask, ranges.get(end - self._duration))))
            reached = {target for _, _, target in layers[-1]}

        reached, kept = {each for each in reached if each[1] in free}, []
        for layer in reversed(layers):
            used = [(source, state) for source, state, target in layer if target in reached]
            reached = {source for source, _ in used}
            kept.append(sum(self._scale.mask_of[state] for state in {each for _, each in used}))
        return tuple(reversed(kept))

    def _steps(
        self, sources: set[_Reached], mask: int, allowed: tuple[int, int] | None
    ) -> Iterator[tuple[_Reached, int, _Reached]]:
        """Each way to add a slot. `allowed` bounds the cost of the run that it ends."""
        duration, states = self._duration, self._scale.members(mask)
        low, high = allowed or (0, REFUSAL)
        gaps = self._gaps if allowed else ()
        for source in sources:
            last, free = source
            for state in states:
                cost = min(sum(last) + state, REFUSAL)
                if low <= cost <= high and not (gaps and any(cost in gap for gap in gaps)):
                    run = (*last, state)[1 - duration :]
                    yield source, state, (run, min(free + (state == 0), duration))
