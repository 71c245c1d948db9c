"""What one agent knows of the others. A cell is one slot of one calendar, numbered in rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice, product, repeat

from .facts import REFUSAL, UNBOUNDED
from .scale import Masks, Scale

Cells = tuple[int, ...]

_FREE = 1


@lru_cache(4_096)
def cells_by_start(agents: tuple[int, ...], slots: int, length: int = 1) -> list[Cells]:
    """For each slot, these agents' cells in a run that starts there."""
    return [
        tuple(agent * slots + each for agent in agents for each in range(start, start + length))
        for start in range(slots - length + 1)
    ]


class Observer:
    """It is told only what is true, so a cell always has a state left."""

    def __init__(self, scale: Scale, slots: int) -> None:
        self._scale, self._slots = scale, slots
        self.known: dict[int, int] = {}
        """The states left, for each cell of which anything is known."""
        self._given: set[int] = set()
        self._joint: dict[Cells, tuple[int, int]] = {}
        self._unsettled: set[int] = set()
        self._lost: defaultdict[int, float] = defaultdict(float)
        self.exact = True

    def masks(self, cells: Iterable[int]) -> Masks:
        return tuple(map(self.known.get, cells, repeat(self._scale.anything)))

    def span(self, cells: Cells) -> tuple[int, int]:
        """The least and the most that the cells may sum to."""
        least, most = self._scale.span(self.masks(cells))
        if joint := self._joint.get(cells):
            return max(least, joint[0]), min(most, joint[1])
        return least, most

    def grant(self, meetings: Iterable[int]) -> None:
        """These cells hold a meeting that the observer saw being placed, which is no leak."""
        granted = dict.fromkeys(meetings, self._scale.infeasible)
        self.known |= granted
        self._given.update(granted)

    def learn_row(self, owner: int, values: Iterable[int]) -> None:
        cells = self._row(owner)
        self.known.update(zip(cells, map(self._scale.mask_of.__getitem__, values), strict=True))
        if self._joint:
            self._unsettled.update(cells)

    def narrow(self, cells: Iterable[int], states: int) -> None:
        """Each of the cells is in one of these states."""
        known = self.known
        for cell in cells:
            if (mask := known.get(cell, -1)) & ~states:
                known[cell] = mask & states
                self._unsettled.add(cell)

    def learn(self, cells: Cells, low: int, high: int = UNBOUNDED) -> None:
        """The cells' sum lies in this range."""
        if len(cells) == 1:
            self.narrow(cells, self._scale.between(low, high))
            return
        if earlier := self._joint.get(cells):
            low, high = max(low, earlier[0]), min(high, earlier[1])
        self._joint[cells] = low, high
        # While any of the cells alone could meet a floor, the floor rules nothing out.
        if high < UNBOUNDED or low > REFUSAL or not self.known.keys().isdisjoint(cells):
            self._unsettled.update(cells)

    def learn_some(self, cells: Iterable[int], state: int) -> None:
        """At least one of the cells is in this state."""
        self.settle()
        if len(holders := self._first_in(cells, state, 2)) == 1:
            self.narrow(holders, state)

    def learn_meeting(self, owner: int) -> None:
        """One of its slots is infeasible. So an errand can move only if a third one is free."""
        row, infeasible = self._row(owner), self._scale.infeasible
        free, held = (self._first_in(row, state, 3) for state in (_FREE, infeasible))
        if len(held) == 1:
            self.narrow(held, infeasible)
        for cell in row if len(free) < 3 or len(held) < 3 else ():
            if not any(len({cell, *pair}) == 3 for pair in product(free, held)):
                self.narrow((cell,), _FREE | infeasible)

    def _row(self, owner: int) -> range:
        return range(owner * self._slots, (owner + 1) * self._slots)

    def _first_in(self, cells: Iterable[int], state: int, most: int) -> list[int]:
        """The first few of the cells that may be in this state."""
        return list(islice((cell for cell in cells if self.known.get(cell, state) & state), most))

    def refine(self, owner: int, fitting: Callable[[Masks], Masks]) -> None:
        """Keep the states of the owner's slots that the function leaves."""
        row = self._row(owner)
        for cell, mask in zip(row, fitting(self.masks(row)), strict=True):
            self.narrow((cell,), mask)

    def settle(self) -> None:
        """Rule out each state that no combination of the other cells supports."""
        while self._unsettled:
            unsettled, self._unsettled = self._unsettled, set()
            for cells in [each for each in self._joint if not unsettled.isdisjoint(each)]:
                before = self.masks(cells)
                low, high = self._joint[cells]
                after, exact = self._scale.supported(before, low, high)
                self.exact &= exact
                if after != before:
                    self.known.update(zip(cells, after, strict=True))
                    self._unsettled.update(cells)
                least, most = self._scale.span(after)
                if low <= least and most <= high:
                    del self._joint[cells]  # It can rule out nothing more.
            if len(self.known) >= self._slots - 1:
                for owner in {cell // self._slots for cell in unsettled}:
                    self._require_room(self._row(owner))

    def _require_room(self, row: range) -> None:
        """An errand can move only if another slot is free."""
        may_be_free = []
        for cell in row:
            if self.known.get(cell, _FREE) & _FREE:
                may_be_free.append(cell)
                if len(may_be_free) > 1:
                    return
        infeasible = self._scale.infeasible
        if not may_be_free:
            self.narrow(row, infeasible)
        elif all(mask & infeasible for mask in self.masks(row)):
            self.narrow(may_be_free, _FREE | infeasible)
        else:
            self.narrow(may_be_free, _FREE)

    def forget(self, cells: set[int]) -> None:
        """These cells have changed. What was lost of them stays lost."""
        known, bits, lost, slots = self.known, self._scale.bits, self._lost, self._slots
        for cell in sorted(known.keys() & cells):
            left = known.pop(cell).bit_count()
            if cell not in self._given:
                lost[cell // slots] += bits[left]
        self._given -= cells
        for stale in [joint for joint in self._joint if not cells.isdisjoint(joint)]:
            del self._joint[stale]

    def finish(self) -> dict[int, float]:
        """The bits that each owner has lost to this observer."""
        self._joint.clear()
        self.forget(self.known.keys() - self._given)
        return self._lost
