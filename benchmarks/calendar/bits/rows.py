"""What the local costs of a longer meeting show of one calendar, taken as a whole.

Its runs of slots overlap, and it fits only where as many slots are free as it is long. So each
state is checked against every run at once, in one pass along the row and one back.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from .facts import FEASIBLE, REFUSAL
from .scale import Masks, Scale

_Ranges = Mapping[int, tuple[int, int]]
"""For each start, the least and the most that the local cost may be."""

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
        slack = all(low == 0 and high >= FEASIBLE for low, high in self._ranges.values())
        if slack and not self._gaps and sum(mask & 1 for mask in masks) > self._duration:
            return masks  # It heard only of slots that are feasible, and there is room to spare.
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

    def _in_any(self, masks: Masks, tighter: Iterable[_Ranges]) -> Masks:
        cases = [{**self._ranges, **each} for each in tighter]
        cases = [case for case in cases if all(low <= high for low, high in case.values())]
        cramped = any(all(high == REFUSAL for _, high in case.values()) for case in cases)
        kept = self._walk(masks, cases, cramped)
        infeasible = self._scale.infeasible
        full = cramped and all(mask & infeasible for mask in masks)
        return tuple(mask | infeasible for mask in kept) if full else kept

    def _walk(self, masks: Masks, cases: Sequence[_Ranges], cramped: bool) -> Masks:
        """All cases at once, with one more in which there may be too little room for any start.

        For the last few states, a set of bits tells in which cases they can be reached, with a
        block of bits for each count of free slots up to the meeting's length.
        """
        duration, block = self._duration, len(cases) + 1
        every_count = sum(1 << block * count for count in range(duration + 1))
        one_block, without_room = (1 << block) - 1, 1 << len(cases)
        enough = one_block << block * duration

        reached: dict[tuple[int, ...], int] = {(): one_block}
        layers = []
        for end, mask in enumerate(masks, 1):
            allowed: dict[int, int] = {}
            steps, onward = [], defaultdict[tuple[int, ...], int](int)
            for state in self._scale.members(mask):
                for last, before in reached.items():
                    if (cost := min(sum(last) + state, REFUSAL)) not in allowed:
                        allowing = self._allowing(cases, end - duration, cost) | without_room
                        allowed[cost] = allowing * every_count
                    if ways := before & allowed[cost]:
                        run = (*last, state)[1 - duration :]
                        onward[run] |= ways if state else (ways & ~enough) << block | ways & enough
                        steps.append((last, state, run, ways))
            layers.append(steps)
            reached = onward

        ends = enough & ~(without_room * every_count)
        ends |= cramped * sum(without_room << block * count for count in range(1, duration))
        needed, kept = defaultdict(int, dict.fromkeys(reached, ends)), []
        for steps in reversed(layers):
            earlier, mask = defaultdict[tuple[int, ...], int](int), 0
            for last, state, run, ways in steps:
                after = needed[run]
                if used := ways & (after if state else after >> block | after & enough):
                    earlier[last] |= used
                    mask |= self._scale.mask_of[state]
            kept.append(mask)
            needed = earlier
        return tuple(reversed(kept))

    def _allowing(self, cases: Sequence[_Ranges], start: int, cost: int) -> int:
        """A bit for each case in which the start may have this cost."""
        if start not in self._ranges:
            return (1 << len(cases)) - 1
        if any(cost in gap for gap in self._gaps):
            return 0
        bounds = (case[start] for case in cases)
        return sum(1 << at for at, (low, high) in enumerate(bounds) if low <= cost <= high)
