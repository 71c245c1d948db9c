"""What one agent knows of the others. A cell is one slot of one calendar, numbered in rows."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from .facts import UNBOUNDED
from .scale import Masks, Scale

Cells = tuple[int, ...]


class Observer:
    """It is told only what is true, so a cell always has a state left."""

    def __init__(self, scale: Scale, slots: int) -> None:
        self._scale, self._slots = scale, slots
        self._known: dict[int, int] = {}
        """The states left, for each cell of which anything is known."""
        self._given: set[int] = set()
        self._joint: dict[Cells, tuple[int, int]] = {}
        self._unsettled: set[int] = set()
        self._lost: defaultdict[int, float] = defaultdict(float)
        self.exact = True

    def masks(self, cells: Cells) -> Masks:
        known, anything = self._known, self._scale.anything
        return tuple([known.get(cell, anything) for cell in cells])

    def span(self, cells: Cells) -> tuple[int, int]:
        """The least and the most that the cells may sum to."""
        masks, scale = self.masks(cells), self._scale
        low, high = self._joint.get(cells, (0, UNBOUNDED))
        return max(low, sum(map(scale.least, masks))), min(high, sum(map(scale.most, masks)))

    def has_heard_of(self, cell: int) -> bool:
        return cell in self._known

    def grant(self, cell: int, value: int) -> None:
        """Knowledge that is no leak, as of a meeting that the observer attends."""
        self._known[cell] = self._scale.mask_of[value]
        self._given.add(cell)

    def learn_row(self, owner: int, values: Iterable[int]) -> None:
        cells = range(owner * self._slots, (owner + 1) * self._slots)
        self._known.update(zip(cells, map(self._scale.mask_of.__getitem__, values), strict=True))
        self._unsettled.update(cells)

    def learn(self, cells: Cells, low: int, high: int) -> None:
        """The cells' sum lies in this range."""
        if len(cells) == 1:
            self._known[cells[0]] = self._known.get(cells[0], -1) & self._scale.between(low, high)
        else:
            earlier_low, earlier_high = self._joint.get(cells, (low, high))
            self._joint[cells] = max(low, earlier_low), min(high, earlier_high)
        self._unsettled.update(cells)

    def settle(self) -> None:
        """Rule out each state that no combination of the other cells supports."""
        while self._unsettled:
            unsettled, self._unsettled = self._unsettled, set()
            for cells, (low, high) in self._joint.items():
                if unsettled.isdisjoint(cells):
                    continue
                before = self.masks(cells)
                after, exact = self._scale.supported(before, low, high)
                self.exact &= exact
                if after != before:
                    self._known.update(zip(cells, after, strict=True))
                    self._unsettled.update(cells)

    def forget(self, cells: Collection[int]) -> None:
        """These cells have changed. What was lost of them stays lost."""
        self._charge(self._known.keys() & cells)
        self._given.difference_update(cells)
        for stale in [joint for joint in self._joint if any(map(cells.__contains__, joint))]:
            del self._joint[stale]

    def _charge(self, cells: set[int]) -> None:
        known, bits, lost, slots = self._known, self._scale.bits, self._lost, self._slots
        for cell in sorted(cells - self._given):
            lost[cell // slots] += bits[known[cell].bit_count()]
        for cell in cells:
            del known[cell]

    def finish(self) -> dict[int, float]:
        """The bits that each owner has lost to this observer."""
        self._charge(set(self._known))
        return self._lost
