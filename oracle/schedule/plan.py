"""From chosen start slots to the moves that each agent makes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...negotiation.schedule.calendar import Id, Move
from ...negotiation.schedule.clearing import cost_of, with_errands_parked
from ...negotiation.schedule.problem import Task
from ...negotiation.schedule.staging import moves_by_round
from .pieces import Piece, Starts


class Plan(NamedTuple):
    """The start of each meeting that is held, and what each agent moves and pays for that."""

    placements: tuple[tuple[Id, int], ...]
    moves: tuple[tuple[Move, ...], ...]
    agent_costs: tuple[int, ...]

    @property
    def rank(self) -> tuple[int, int, int]:
        """The order of plans: most meetings, least cost, least worst-off cost. Lower is better."""
        return -len(self.placements), sum(self.agent_costs), max(self.agent_costs)


def plan_from_starts(task: Task, pieces: Sequence[Piece], starts: Starts) -> Plan:
    """Work out each agent's moves and cost from the pieces' starts.

    Displaced errands are parked clear of every meeting, so that none has to move twice. They
    prefer free slots, so that no other item has to move early for them.
    """
    placements = []
    booked: list[list[int]] = [[] for _ in task.calendars]
    shifted: list[list[Move]] = [[] for _ in task.calendars]
    for piece, start in zip(pieces, starts, strict=True):
        if start is None or start == piece.origin:
            continue
        if piece.meeting is not None:
            placements.append((piece.meeting.id, start))
        for owner in piece.owners:
            if piece.origin is None:
                booked[owner] += range(start, start + piece.duration)
            else:
                shifted[owner].append(Move(piece.origin, start))
    if any(shifted):
        # The solver may also move what is in nobody's way, if that is free or it ran out of time.
        rounds = moves_by_round(task, dict(placements), shifted)
        needed = {(agent, move) for due in rounds for agent in due for move in due[agent]}
        shifted = [[m for m in own if (agent, m) in needed] for agent, own in enumerate(shifted)]
    moves = tuple(
        map(partial(with_errands_parked, free_first=True), task.calendars, booked, shifted)
    )
    return Plan(tuple(placements), moves, tuple(map(cost_of, task.calendars, moves)))
