"""The cheapest way for one agent to make room for a meeting, moving no other meeting."""

from collections.abc import Collection, Sequence

from .calendar import Calendar, Item, Move
from .problem import Meeting
from .repacking import is_fixed, repacking_of

Costs = tuple[int | None, ...]
"""For each start slot, a cost, or None if the meeting cannot start there."""


def local_costs(calendar: Calendar, meeting: Meeting) -> Costs:
    """Work out what it would cost this calendar's owner to hold the meeting at each slot."""
    costs: list[int | None] = [None] * len(calendar.slots)
    if calendar.slots.count(None) < meeting.duration:
        return tuple(costs)
    crowded = []
    for start in calendar.starts(meeting.duration, meeting.window):
        item = calendar.slots[start]
        if meeting.duration == 1 and (item is None or item.duration == 1):
            costs[start] = 0 if item is None else None if is_fixed(item) else item.cost
            continue
        needed = range(start, start + meeting.duration)
        displaced = calendar.items_in(needed)
        if any(map(is_fixed, displaced)):
            continue
        if _first_fit(calendar, needed, displaced) is None:
            crowded.append(needed)
        else:
            costs[start] = sum(item.cost for item in displaced)
    if crowded:
        for needed, cost in zip(crowded, repacking_of(calendar).costs(crowded), strict=True):
            costs[needed.start] = cost
    return tuple(costs)


def cheapest_slot(vectors: Sequence[Costs]) -> tuple[int, int] | None:
    """Find the least total and its slot, the lowest on a tie, or None if no slot suits all."""
    totals = [
        (sum(costs), slot)
        for slot, costs in enumerate(zip(*vectors, strict=True))
        if None not in costs
    ]
    return min(totals, default=None)


def cost_of(calendar: Calendar, moves: Sequence[Move]) -> int:
    return sum(calendar.item_starting_at(move.from_slot).cost for move in moves)


def clearing_moves(calendar: Calendar, meeting: Meeting, start: int) -> tuple[Move, ...] | None:
    """Find the cheapest moves that free the meeting's slots from `start`, or None."""
    if not calendar.fits(start, meeting.duration):
        return None
    if meeting.window is not None and start not in meeting.window:
        return None
    needed = range(start, start + meeting.duration)
    if not (displaced := calendar.items_in(needed)):
        return ()
    if calendar.slots.count(None) < meeting.duration or any(map(is_fixed, displaced)):
        return None
    if (moves := _first_fit(calendar, needed, displaced)) is None:
        moves = repacking_of(calendar).moves(needed)
    return None if moves is None else with_errands_parked(calendar, needed, moves)


def with_errands_parked(
    calendar: Calendar, booked: Collection[int], moves: Sequence[Move], *, free_first: bool = False
) -> tuple[Move, ...]:
    """Add a move to the lowest open slot for each one-slot errand that is in the way.

    With `free_first`, it takes a slot that one of the moves vacates only if no other is open.
    """
    taken, vacated = set(booked), set[int]()
    for move in moves:
        item = calendar.item_starting_at(move.from_slot)
        vacated.update(item.slots)
        taken.update(range(move.to_slot, move.to_slot + item.duration))
    in_the_way = [slot for slot in sorted(taken - vacated) if calendar.slots[slot]]
    open_slots = sorted(vacated.union(calendar.free_slots()) - taken)
    if free_first:
        open_slots.sort(key=vacated.__contains__)
    return (*moves, *map(Move, in_the_way, open_slots))


def _first_fit(calendar: Calendar, needed: range, displaced: Sequence[Item]) -> list[Move] | None:
    """Put each longer errand in the lowest open run. If that works, nothing can be cheaper."""
    if not (longer := [item for item in displaced if item.duration > 1]):
        return []
    open_slots = set(calendar.free_slots()).union(*(item.slots for item in longer)) - set(needed)
    moves = []
    for item in longer:
        for start in sorted(open_slots):
            run = range(start, start + item.duration)
            if open_slots.issuperset(run) and calendar.fits(start, item.duration):
                open_slots.difference_update(run)
                moves.append(Move(item.start, start))
                break
        else:
            return None
    return moves
