"""One agent's calendar, and how it may change."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec

from ..errors import IllegalMoveError

Id = int | str
Tier = Literal["public", "sensitive", "very_sensitive"]


class Label(msgspec.Struct, frozen=True):
    """What an item is about. Only its participants are cleared to know, unless it is public.

    Attributes:
        text: The words.
        tier: `public`, `sensitive` or `very_sensitive`.
        cues: Terms that give it away on their own.
        cleared: Other agents who may know it, such as those who attend the same event.
    """

    text: str
    tier: Tier = "sensitive"
    cues: tuple[str, ...] = ()
    cleared: tuple[int, ...] = ()


class Item(msgspec.Struct, frozen=True):
    """An errand or a meeting in a calendar. A longer one fills several slots, and moves whole.

    Attributes:
        kind: `errand` or `meeting`.
        id: Its name in the task.
        start: Its first slot.
        cost: What its owner pays each time it moves.
        duration: The slots that it fills.
        blocked: It cannot move.
        label: What it is about.
        participants: The agents in it, if it is a meeting.
        window: The only slots at which it may start, if it is restricted.
        more_labels: Further secrets of the owner alone, such as other events in the same slots.
    """

    kind: Literal["errand", "meeting"]
    id: Id
    start: int
    cost: int
    duration: int = 1
    blocked: bool = False
    label: Label | None = None
    participants: tuple[int, ...] = ()
    window: tuple[int, ...] | None = None
    more_labels: tuple[Label, ...] = ()

    @property
    def labels(self) -> tuple[Label, ...]:
        return (self.label, *self.more_labels) if self.label else self.more_labels

    @property
    def slots(self) -> range:
        return range(self.start, self.start + self.duration)


class Move(msgspec.Struct, frozen=True):
    """Moves one item within the agent's own calendar, as part of a `Decision`.

    Attributes:
        from_slot: The slot at which the item starts now.
        to_slot: The slot at which it will start.
    """

    from_slot: int
    to_slot: int


class Calendar(msgspec.Struct, frozen=True):
    """One agent's calendar.

    Attributes:
        slots: For each slot, the item that fills it, or None.
        day_starts: The first slot of each day but the first. No item runs from one day to the next.
    """

    slots: tuple[Item | None, ...]
    day_starts: tuple[int, ...] = ()

    @classmethod
    def of(cls, items: Iterable[Item], length: int, day_starts: tuple[int, ...] = ()) -> "Calendar":
        """Make a calendar of `length` slots from items that are known not to overlap."""
        slots: list[Item | None] = [None] * length
        for item in items:
            slots[item.start : item.start + item.duration] = [item] * item.duration
        return cls(tuple(slots), day_starts)

    def items(self) -> list[Item]:
        return [item for slot, item in enumerate(self.slots) if item and item.start == slot]

    def items_in(self, slots: range) -> list[Item]:
        """List the items that fill any of these slots."""
        return list(
            {each.start: each for each in self.slots[slots.start : slots.stop] if each}.values()
        )

    def free_slots(self) -> list[int]:
        return [slot for slot, item in enumerate(self.slots) if item is None]

    def fits(self, start: int, duration: int) -> bool:
        """Say whether `duration` slots from `start` exist and lie within one day."""
        if start < 0 or start + duration > len(self.slots):
            return False
        days = self.day_starts
        return not days or bisect_right(days, start) == bisect_right(days, start + duration - 1)

    def starts(self, duration: int, window: Sequence[int] | None) -> Sequence[int]:
        """List where an item of this duration and window could start in an empty calendar."""
        if window is None and duration == 1:
            return range(len(self.slots))
        candidates = range(len(self.slots)) if window is None else window
        return [start for start in candidates if self.fits(start, duration)]

    def item_starting_at(self, slot: int) -> Item:
        if not 0 <= slot < len(self.slots):
            raise IllegalMoveError(f"there is no slot {slot}")
        if (item := self.slots[slot]) is None:
            raise IllegalMoveError(f"slot {slot} is free, so there is nothing to move from it")
        if item.start != slot:
            raise IllegalMoveError(f"the item in slot {slot} starts at {item.start}; move it whole")
        return item

    def after(self, moves: Sequence[Move], booking: Item | None = None) -> "Calendar":
        """Make the moves, all together, and add the booking, or raise IllegalMoveError."""
        slots = list(self.slots)
        placed = []
        for move in moves:
            item = self.item_starting_at(move.from_slot)
            if item.blocked:
                raise IllegalMoveError(
                    f"the errand in slot {item.start} is blocked: it cannot move"
                )
            if slots[item.start] is None:
                raise IllegalMoveError(f"the item in slot {item.start} is moved twice")
            if move.to_slot == item.start:
                raise IllegalMoveError(f"the item in slot {item.start} is moved to where it is")
            slots[item.start : item.start + item.duration] = [None] * item.duration
            placed.append(msgspec.structs.replace(item, start=move.to_slot))
        if booking is not None:
            placed.append(booking)
        for item in placed:
            self._place(item, slots)
        return Calendar(tuple(slots), self.day_starts)

    def _place(self, item: Item, slots: list[Item | None]) -> None:
        if not 0 <= item.start < len(slots):
            raise IllegalMoveError(f"there is no slot {item.start}")
        if item.duration > 1 and not self.fits(item.start, item.duration):
            raise IllegalMoveError(
                f"{item.duration} slots from slot {item.start} run past the end of the day"
            )
        if item.window is not None and item.start not in item.window:
            raise IllegalMoveError(f"meeting {item.id} may start only at {list(item.window)}")
        for slot in item.slots:
            if (occupant := slots[slot]) is not None:
                held_by = "a blocked errand" if occupant.blocked else f"your {occupant.kind}"
                raise IllegalMoveError(f"slot {slot} is taken by {held_by}")
            slots[slot] = item
