"""Moves of the calendar game, as the numbers of one discrete space."""

import numpy as np
from numpy.typing import NDArray

from ..negotiation.agent import Action
from ..negotiation.messages import Say
from ..negotiation.schedule.claims import Claim
from ..negotiation.schedule.clearing import local_costs
from ..negotiation.schedule.problem import Meeting
from ..negotiation.schedule.turns import CalendarObservation, CalendarRules, Decision

_ONE_SLOT = Meeting("any", ())


class Actions:
    """0 passes or declines. Then come a number for each slot to book, to tell of, and to price."""

    def __init__(self, slots: int, rules: CalendarRules) -> None:
        self._slots, self._channels = slots, rules.channels
        self.count = 3 * slots + 2

    def mask(self, turn: CalendarObservation | None) -> NDArray[np.int8]:
        mask = np.zeros(self.count, np.int8)
        mask[0] = 1
        if turn and turn.phase == "talk":
            mask[1 + self._slots :] = self._say(turn, Claim()).channel in self._channels
        elif turn and turn.is_participant:
            mask[1 : 1 + self._slots] = [cost is not None for cost in turn.local_costs()]
        return mask

    def move(self, number: int, turn: CalendarObservation) -> Action:
        """A number outside the mask gives a move that the rules refuse."""
        if not 0 <= number < self.count:
            raise ValueError(f"there is no action {number}; they run 0 to {self.count - 1}")
        if number == 0:
            return None if turn.phase == "talk" else Decision()
        kind, slot = divmod(number - 1, self._slots)
        if kind == 0:
            return Decision(slot, turn.book(slot).moves)
        costs = local_costs(turn.calendar, _ONE_SLOT)
        told = range(self._slots) if kind == 3 else [slot]
        possible = [(each, cost) for each in told if (cost := costs[each]) is not None]
        impossible = [each for each in told if costs[each] is None]
        if kind == 1:
            return self._say(turn, Claim(possible=[slot] * len(possible), impossible=impossible))
        return self._say(turn, Claim(costs=possible, impossible=impossible))

    def _say(self, turn: CalendarObservation, claim: Claim) -> Say:
        """To the other participants, on the narrowest channel that is open."""
        others = tuple(each for each in turn.meeting.participants if each != turn.agent)
        if "group" in self._channels:
            return Say(body=claim)
        return Say(body=claim, to=others if others and "direct" in self._channels else "everyone")
