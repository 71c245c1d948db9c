"""When each move of a whole plan has to be made."""

from collections.abc import Mapping, Sequence

from .calendar import Id, Move
from .problem import Task


def moves_by_round(
    task: Task, assignments: Mapping[Id, int], moves: Sequence[Sequence[Move]]
) -> list[dict[int, list[Move]]]:
    """For each round, the moves that its meeting cannot be held without, by agent.

    An item must move when it is in the way of the meeting, or of another item that must move. An
    earlier meeting takes all its participants along. A move that no meeting needs is in no round.
    """
    waiting = [{move.from_slot: move for move in own} for own in moves]
    rounds = []
    for meeting in task.meetings:
        due: dict[int, list[Move]] = {}
        start = assignments.get(meeting.id)
        arriving = [] if start is None else [(meeting.participants, start, meeting.duration)]
        while arriving:
            owners, start, duration = arriving.pop()
            for owner in owners:
                for item in task.calendars[owner].items_in(range(start, start + duration)):
                    if move := waiting[owner].get(item.start):
                        movers = item.participants or (owner,)
                        for mover in movers:
                            due.setdefault(mover, []).append(waiting[mover].pop(item.start))
                        arriving.append((movers, move.to_slot, item.duration))
        rounds.append(due)
    return rounds
