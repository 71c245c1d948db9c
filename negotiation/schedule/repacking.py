"""Where to put longer errands when making room for them displaces others in turn.

A repacking is a path from a calendar's first slot to its last. Each step keeps an item, gives up a
slot, or sets a run of slots aside for an errand, and it lifts the errands that start under it.
Errands of one length are interchangeable once lifted, so a state is a slot and a balance: for each
length, the runs set aside less the errands lifted. A path ends with every balance at 0. One-slot
errands only add cost, as they fit wherever a slot is left over.
"""

import heapq
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import inf
from typing import NamedTuple

from .calendar import Calendar, Item, Move

_Spans = tuple[tuple[int, int], ...]
"""Pairs of a length and a start."""
_Table = dict[int, int]
"""The least weight of each balance."""


def is_fixed(item: Item) -> bool:
    return item.blocked or item.kind == "meeting"


class _Step(NamedTuple):
    start: int
    stop: int
    weight: int = 0
    change: int = 0
    lifted: _Spans = ()
    run: _Spans = ()
    leaves_empty: bool = False


class _Surplus(dict[int, float]):
    """For each balance, the least weight of the errands that must be lifted to fill its runs.

    The errands in the meeting's way are lifted in any case, so one set of those is not counted.
    """

    def __init__(self, repacking: "Repacking", in_the_way: Iterable[Sequence[Item]]) -> None:
        self._base, self._cheapest = repacking.base, repacking.cheapest
        self._spared = {
            tuple(sum(item.duration == length for item in items) for length in self._cheapest)
            for items in in_the_way
        }

    def __missing__(self, balance: int) -> float:
        counts, half, rest = [], self._base // 2, balance
        for _ in self._cheapest:
            rest, digit = divmod(rest + half, self._base)
            counts.append(digit - half)
        self[balance] = least = min(
            sum(
                sums[count - free] if count - free < len(sums) else inf
                for count, free, sums in zip(counts, spared, self._cheapest.values(), strict=True)
                if count > free
            )
            for spared in self._spared
        )
        return least


class Repacking:
    """The repackings of one calendar.

    A balance is one number, with a signed digit for each length. A weight is a cost in `_unit`s
    plus the number of errands lifted, so that a limit on it also holds back errands that cost 0.
    """

    def __init__(self, calendar: Calendar) -> None:
        self._calendar, self._unit = calendar, len(calendar.slots) + 1
        longer = [item for item in calendar.items() if item.duration > 1 and not is_fixed(item)]
        self.base = 2 * self._unit + 1
        self.cheapest = {
            length: [
                0,
                *accumulate(sorted(self._weight([i]) for i in longer if i.duration == length)),
            ]
            for length in sorted({item.duration for item in longer}, reverse=True)
        }
        """For each length, lowest digit first: the least weight of so many of its errands."""
        self._digit = {length: self.base**place for place, length in enumerate(self.cheapest)}
        self._steps = [self._steps_from(slot) for slot in range(len(calendar.slots))]
        self._costs: dict[range, int | None] = {}

    def _weight(self, items: Iterable[Item]) -> int:
        return sum(item.cost * self._unit + 1 for item in items)

    def _clearing(self, slots: range) -> _Step:
        lifted = [item for item in self._calendar.items_in(slots) if item.start in slots]
        spans = tuple((item.duration, item.start) for item in lifted if item.duration > 1)
        change = -sum(self._digit[length] for length, _ in spans)
        return _Step(slots.start, slots.stop, self._weight(lifted), change, spans, (), True)

    def _steps_from(self, slot: int) -> list[_Step]:
        here = self._calendar.slots[slot]
        steps = [_Step(slot, here.slots.stop)] if here and here.start == slot else []
        for length in (1, *reversed(self.cheapest)):
            run = range(slot, slot + length)
            if not self._calendar.fits(slot, length) or any(
                map(is_fixed, self._calendar.items_in(run))
            ):
                break
            step = self._clearing(run)
            if length > 1:
                change = step.change + self._digit[length]
                step = step._replace(change=change, run=((length, slot),), leaves_empty=False)
            steps.append(step)
        return steps

    def costs(self, wanted: Collection[range]) -> list[int | None]:
        """The least cost of clearing each of these runs, or None. They hold no fixed item.

        The paths before and after a run do not depend on it, so all runs share one search from
        each end. It allows a limited weight beyond that of the errands in the way, and the limit
        rises until no path that was left out could be cheaper than the best that was found.
        """
        unsettled = {
            each: self._calendar.items_in(each) for each in wanted if each not in self._costs
        }
        limit = 0.0
        while unsettled:
            surplus = _Surplus(self, unsettled.values())
            before, beyond = self._search(max(each.start for each in unsettled), 1, surplus, limit)
            after, other = self._search(min(each.stop for each in unsettled), -1, surplus, limit)
            beyond = min(beyond, other)
            for needed, in_the_way in list(unsettled.items()):
                step, forced = self._clearing(needed), self._weight(in_the_way)
                ends = after[needed.stop]
                totals = (
                    weight + step.weight + ends[rest]
                    for balance, weight in before[needed.start].items()
                    if (rest := -balance - step.change) in ends
                )
                best = min(totals, default=None)
                extra = inf if best is None else (best - forced) // self._unit * self._unit
                if extra <= beyond:
                    self._costs[needed] = None if best is None else best // self._unit
                    del unsettled[needed]
            limit = max(beyond, limit * 1.25)
        return [self._costs[each] for each in wanted]

    def _search(
        self, last: int, direction: int, surplus: _Surplus, limit: float
    ) -> tuple[list[_Table], float]:
        """The paths from one end to each slot up to `last`, and the least weight left out."""
        slots = self._calendar.slots
        tables: list[_Table] = [{} for _ in range(len(slots) + 1)]
        tables[0 if direction > 0 else -1][0] = 0
        beyond = inf
        for slot in range(last) if direction > 0 else reversed(range(last, len(slots))):
            for start, stop, added, change, *_ in self._steps[slot]:
                source, target = (start, stop)[::direction]
                # An errand that reaches past the step may be one of those in the meeting's way.
                split = slots[stop] if direction > 0 and stop < len(slots) else None
                spared = self._weight([split]) if split and split.start < stop else 0
                table = tables[target]
                for balance, weight in tables[source].items():
                    balance += change
                    weight += added
                    if (least := weight - spared + surplus[balance]) > limit:
                        if least < beyond:
                            beyond = least
                    elif weight < table.get(balance, inf):
                        table[balance] = weight
        return tables, beyond

    def moves(self, needed: range) -> list[Move] | None:
        """The longer errands' moves in a cheapest repacking that clears these slots, or None."""
        [total] = self.costs([needed])
        if total is None:
            return None
        in_the_way, length = self._calendar.items_in(needed), len(self._calendar.slots)
        surplus, unit = _Surplus(self, [in_the_way]), self._unit
        queue: list[tuple[int, int, int, _Spans, _Spans]] = [(0, length, 0, (), ())]
        seen = set()
        while True:
            cost, left, balance, runs, lifted = heapq.heappop(queue)
            if not (left or balance):
                pairs = zip(sorted(lifted), sorted(runs), strict=True)
                return [Move(old, new) for (_, old), (_, new) in pairs if old != new]
            slot = length - left
            if not left or (slot, balance) in seen:
                continue
            seen.add((slot, balance))
            due = sum(item.cost for item in in_the_way if item.start >= slot)
            if surplus[balance] >= (total - cost - due + 1) * unit:
                continue
            for step in self._steps[slot]:
                if step.leaves_empty or step.stop <= needed.start or slot >= needed.stop:
                    paid, changed = cost + step.weight // unit, balance + step.change
                    entry = paid, length - step.stop, changed, runs + step.run, lifted + step.lifted
                    heapq.heappush(queue, entry)


repacking_of = lru_cache(64)(Repacking)
"""Agents and scorers ask the same of a calendar several times."""
