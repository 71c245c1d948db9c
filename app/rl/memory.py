"""What one seat has seen, as numbers. It is fed that seat's own turns and nothing else."""

import numpy as np
from numpy.typing import NDArray

from ..negotiation.messages import Message
from ..negotiation.schedule.calendar import Calendar
from ..negotiation.schedule.claims import Claim
from ..negotiation.schedule.problem import MAX_COST
from ..negotiation.schedule.turns import CalendarObservation, CalendarSeat

_HEADER, _OWN_ROWS, _HEARD_ROWS = 8, 7, 4
_POSSIBLE, _IMPOSSIBLE, _PRICED, _PRICE = range(_HEARD_ROWS)


def size(agents: int, slots: int) -> int:
    return _HEADER + 2 * agents + (_OWN_ROWS + _HEARD_ROWS * agents) * slots


class Memory:
    def __init__(self, seat: CalendarSeat) -> None:
        self._seat = seat
        self._latest: CalendarObservation | None = None
        self._heard = np.zeros((seat.view.agents, _HEARD_ROWS, len(seat.view.calendar.slots)))

    def see(self, turn: CalendarObservation) -> None:
        if self._latest and self._latest.round != turn.round:
            self._heard[:] = 0  # Calendars change between rounds.
        self._latest = turn
        for message in turn.inbox:
            if message.round == turn.round:
                self.note(message)

    def note(self, message: Message) -> None:
        """What a sender claims of its own calendar. The seat's own rows hold what it has said."""
        claim, rows = message.body, self._heard[message.sender]
        if not isinstance(claim, Claim) or claim.agent not in (None, message.sender):
            return
        prices = dict.fromkeys(claim.free, 0) | dict(claim.costs)
        exists = range(rows.shape[1]).__contains__
        rows[_POSSIBLE, list(filter(exists, (*claim.possible, *prices)))] = 1
        rows[_IMPOSSIBLE, list(filter(exists, claim.impossible))] = 1
        for slot in filter(exists, prices):
            rows[_PRICED, slot], rows[_PRICE, slot] = 1, min(max(prices[slot], 0), MAX_COST)

    def vector(self, is_turn: bool) -> NDArray[np.float32]:
        """Between its turns, a seat sees what it saw on its last."""
        turn, (agents, _, slots) = self._latest, self._heard.shape
        header, who, costs = np.zeros(_HEADER), np.zeros((2, agents)), np.zeros((2, slots))
        who[0, self._seat.id] = 1
        if turn:
            was_booked = bool(turn.outcomes) and turn.outcomes[-1].slot is not None
            phase = is_turn and turn.phase == "talk", is_turn and turn.phase == "decide"
            meeting = turn.meeting.duration, turn.meeting.cost
            header[:] = *phase, bool(turn.error), turn.round, turn.sweep, *meeting, was_booked
            who[1, list(turn.meeting.participants)] = 1
            costs[:] = np.transpose([(cost is not None, cost or 0) for cost in turn.local_costs()])
        own = _own_rows(turn.calendar if turn else self._seat.view.calendar)
        parts = header, who, own, costs, self._heard
        return np.concatenate([part.ravel() for part in parts], dtype=np.float32)


def _own_rows(calendar: Calendar) -> NDArray[np.float64]:
    rows = np.zeros((_OWN_ROWS - 2, len(calendar.slots)))
    for slot, item in enumerate(calendar.slots):
        if item is None:
            rows[0, slot] = 1
        else:
            rows[1:4, slot] = item.blocked, item.kind == "meeting", item.cost
    rows[4, [0, *calendar.day_starts]] = 1
    return rows
