"""The variables, constraints and objectives of a schedule problem."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from ...negotiation.schedule.problem import Task
from ..program import Objective, Program
from .pieces import Piece

Starts = list[int | None]
"""Each piece's start slot, or None for a meeting that is left out."""


class ScheduleModel:
    """A Boolean for each piece and start, and one for each meeting that may be left out."""

    def __init__(self, task: Task, pieces: Sequence[Piece]) -> None:
        self.program = Program()
        self._task, self._pieces = task, pieces
        fresh = iter(self.program.variables(sum(len(piece.costs) for piece in pieces)))
        self._starts_at = [dict(zip(piece.costs, fresh, strict=False)) for piece in pieces]
        self._left_out = self.program.variables(len(task.meetings))

        self._each_piece_starts_once()
        self._no_slot_is_shared()
        self._each_agents_items_fit()

        self.missed = Objective(dict.fromkeys(self._left_out, 1), len(self._left_out))
        self.cost = self._total_cost()

    def _each_piece_starts_once(self) -> None:
        for index, starts in enumerate(self._starts_at):
            self.program.exactly_one([*starts.values(), *self._left_out[index : index + 1]])

    def _no_slot_is_shared(self) -> None:
        claims: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for piece, starts in zip(self._pieces, self._starts_at, strict=True):
            for start, variable in starts.items():
                for slot in range(start, start + piece.duration):
                    for owner in piece.owners:
                        claims[owner, slot].append(variable)
        # Agents who attend the same meetings give the same constraint.
        for variables in dict.fromkeys(map(tuple, claims.values())):
            if len(variables) > 1:
                self.program.at_most_one(variables)

    def _each_agents_items_fit(self) -> None:
        # Displaced one-slot errands go anywhere, so a count of free slots is all that they need.
        attended: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for meeting, left_out in zip(self._task.meetings, self._left_out, strict=True):
            for agent in meeting.participants:
                attended[agent][left_out] = meeting.duration
        for agent, durations in attended.items():
            shortfall = sum(durations.values()) - self._task.calendars[agent].slots.count(None)
            if shortfall > 0:
                self.program.between(durations, least=shortfall)

    def _total_cost(self) -> Objective:
        terms, ceiling = dict[int, int](), 0
        for piece, starts in zip(self._pieces, self._starts_at, strict=True):
            totals = list(map(sum, piece.costs.values()))
            terms.update(pair for pair in zip(starts.values(), totals, strict=True) if pair[1])
            ceiling += max(totals, default=0)
        return Objective(terms, ceiling)

    @cached_property
    def _burdens(self) -> list[dict[int, int]]:
        """The cost of each agent that can pay anything."""
        burdens: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for piece, starts in zip(self._pieces, self._starts_at, strict=True):
            for variable, paid in zip(starts.values(), piece.costs.values(), strict=True):
                for owner, cost in zip(piece.owners, paid, strict=True):
                    if cost:
                        burdens[owner][variable] = cost
        return list(burdens.values())

    def cap_each_agent(self, most: int) -> None:
        for terms in self._burdens:
            self.program.between(terms, most=most)

    def add_worst_off(self, ceiling: int) -> Objective:
        """A variable that no agent's cost exceeds."""
        [worst] = self.program.variables(1, most=ceiling)
        for terms in self._burdens:
            self.program.between(terms | {worst: -1}, most=0)
        return Objective({worst: 1}, ceiling)

    def starts(self, values: Sequence[int]) -> Starts:
        return [
            next((start for start, variable in starts.items() if values[variable]), None)
            for starts in self._starts_at
        ]
