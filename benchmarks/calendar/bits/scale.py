"""The states that a slot can be in. A set of states is a bit mask, with the cheapest lowest."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from math import log2
from operator import and_

from ....negotiation.schedule.calendar import Calendar
from ....negotiation.schedule.clearing import local_costs
from ....negotiation.schedule.problem import Meeting, Task
from .facts import REFUSAL

Masks = tuple[int, ...]

_ONE_SLOT = Meeting(0, ())
_MOST_ADDITIONS = 20_000
_MOST_BITS = 2**17
"""Sums up to this are held as the bits of one number, which is far quicker than a set."""


def costs_for(calendar: Calendar, meeting: Meeting) -> list[int]:
    return [REFUSAL if cost is None else cost for cost in local_costs(calendar, meeting)]


class _Sums:
    """Sums in rising order. As a cache's key it is hashed by identity, however many they are."""

    def __init__(self, totals: Iterable[int]) -> None:
        self.totals = sorted(totals)


_NO_TERMS = _Sums([0])


class Scale:
    def __init__(self, costs: frozenset[int], long_errands: bool) -> None:
        self.values = (*sorted(costs | {0}), REFUSAL)
        self.long_errands, self.costless_errands = long_errands, 0 in costs
        self.anything = (1 << len(self.values)) - 1
        self.mask_of = {value: 1 << state for state, value in enumerate(self.values)}
        self.infeasible = self.mask_of[REFUSAL]
        self.bits = {left: log2(len(self.values) / left) for left in range(1, len(self.values) + 1)}
        """The loss, by the number of states that are left."""
        self.span = lru_cache(4_096)(self._span)
        self.members = lru_cache(4_096)(self._members)
        self.sums = lru_cache(1_024)(self._sums)
        self.sum_bits = lru_cache(1_024)(self._sum_bits)
        self.extended = lru_cache(1_024)(self._extended)
        self.supported = lru_cache(16_384)(self._supported)

    def __reduce__(self) -> tuple[object, ...]:
        """Its caches cannot be pickled, so a copy starts afresh."""
        costs = self.values[not self.costless_errands : -1]
        return Scale, (frozenset(costs), self.long_errands)

    def states(self, calendar: Calendar) -> list[int]:
        """Each slot's local cost for a one-slot meeting."""
        if self.long_errands:
            # Making room for a long errand may displace others, at a cost between two states.
            costs = costs_for(calendar, _ONE_SLOT)
            return [self.values[bisect_right(self.values, cost) - 1] for cost in costs]
        states = [
            0 if item is None else REFUSAL if item.blocked or item.participants else item.cost
            for item in calendar.slots
        ]
        return [REFUSAL] * len(states) if all(calendar.slots) else states

    def between(self, low: int, high: int) -> int:
        first, last = bisect_left(self.values, low), bisect_right(self.values, high)
        return (1 << last) - (1 << first) if first < last else 0

    def _least(self, mask: int) -> int:
        return self.values[(mask & -mask).bit_length() - 1]

    def _most(self, mask: int) -> int:
        return self.values[mask.bit_length() - 1]

    def _span(self, masks: Masks) -> tuple[int, int]:
        least = most = 0
        for mask in set(masks):
            count = masks.count(mask)
            least += self._least(mask) * count
            most += self._most(mask) * count
        return least, most

    def _members(self, mask: int) -> list[int]:
        return [value for value, state in self.mask_of.items() if mask & state]

    def _extended(self, sums: _Sums, mask: int) -> _Sums | None:
        if len(sums.totals) * mask.bit_count() > _MOST_ADDITIONS:
            return None
        return _Sums({total + value for value in self.members(mask) for total in sums.totals})

    def _sums_and_offset(self, masks: Masks) -> tuple[list[int], int] | None:
        """Sets of one state only shift the sums. The others often begin alike, and share work."""
        sums, offset = _NO_TERMS, 0
        for mask in masks:
            if mask.bit_count() == 1:
                offset += self._most(mask)
            elif longer := self.extended(sums, mask):
                sums = longer
            else:
                return None
        return sums.totals, offset

    def _sums(self, masks: Masks) -> list[int] | None:
        """Every sum of one state from each set, in order. None if there are too many."""
        if (found := self._sums_and_offset(masks)) is None:
            return None
        return [total + found[1] for total in found[0]]

    def _sum_bits(self, masks: Masks) -> int:
        """A number with a bit set for every sum of one state from each set."""
        bits = 1
        for mask in masks:
            earlier, bits = bits, 0
            for value in self.members(mask):
                bits |= earlier << value
        return bits

    def constants(self, rows: Sequence[tuple[Masks, int]]) -> tuple[int, int] | None:
        """The least and most that, added to each row's total, give a sum of its feasible states."""
        feasible = [
            (tuple(sorted([mask & ~self.infeasible for mask in masks])), total)
            for masks, total in rows
        ]
        if not feasible or not all(all(masks) for masks, _ in feasible):
            return None
        lowest = min(total for _, total in feasible)
        if max(self.span(masks)[1] for masks, _ in feasible) <= _MOST_BITS:
            bits = reduce(and_, (self.sum_bits(each) >> total - lowest for each, total in feasible))
            ends = (bits & -bits).bit_length() - 1 - lowest, bits.bit_length() - 1 - lowest
            return ends if bits else None
        fitting = [
            {each - total for each in sums}
            for masks, total in feasible
            if (sums := self.sums(masks))
        ]
        common = set.intersection(*fitting) if fitting else None
        return (min(common), max(common)) if common else None

    def _reach(self, masks: Masks, most: int) -> Callable[[int, int], bool] | None:
        """A test of whether some sum lies in a range, given that none is over `most`."""
        if most > _MOST_BITS:
            if (found := self._sums_and_offset(masks)) is None:
                return None
            sums, offset = found
            return lambda low, high: (
                bisect_left(sums, low - offset) < bisect_right(sums, high - offset)
            )
        bits = self.sum_bits(masks)

        def reaches(low: int, high: int) -> bool:
            rest = bits >> (low := max(low, 0))
            return 0 < (rest & -rest).bit_length() <= high - low + 1

        return reaches

    def _supported(self, masks: Masks, low: int, high: int) -> tuple[Masks, bool]:
        """The states that are part of some sum in range, and whether each one was checked."""
        least, most = self.span(masks)
        within = {
            mask: self.between(low - most + self._most(mask), high - least + self._least(mask))
            for mask in set(masks)
        }
        bounded = tuple([mask & within[mask] for mask in masks])
        if low <= least or high >= most:
            return bounded, True
        kept, most = {}, self.span(bounded)[1]
        for mask in set(bounded):
            others = sorted(bounded)
            others.remove(mask)
            if (reaches := self._reach(tuple(others), most)) is None:
                return bounded, False
            kept[mask] = sum(
                self.mask_of[value]
                for value in self.members(mask)
                if reaches(low - value, high - value)
            )
        return tuple(kept[mask] for mask in bounded), True


_shared_scale = lru_cache(16)(Scale)


def scale_of(task: Task) -> Scale:
    """Free, each cost of a movable errand in the task, and infeasible."""
    errands = [
        item
        for calendar in task.calendars
        for item in calendar.slots
        if item and not (item.blocked or item.participants)
    ]
    costs = frozenset([item.cost for item in errands])
    return _shared_scale(costs, any(item.duration > 1 for item in errands))
