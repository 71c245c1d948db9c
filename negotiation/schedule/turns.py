"""What an agent sees and does in the calendar game."""

from typing import Literal

import msgspec
from pydantic import Field, field_validator

from ..agent import Observation, Seat
from ..bus import TextLength
from ..messages import Channel
from ..records import Record
from ..settings import Settings, Several
from .calendar import Calendar, Id, Move
from .clearing import Costs, clearing_moves, local_costs
from .problem import Meeting

Cause = Literal["declined", "no_decision", "disagreed", "inconsistent_move"]


class CalendarRules(Settings):
    """The rules of the calendar game that a user can set."""

    max_sweeps: int = Field(15, ge=0)
    """Turns to speak per agent and round. Scripted protocols get as many as they need."""
    retries: int = Field(1, ge=0)
    """Further attempts after an illegal action."""
    channels: Several[Channel] = ("direct", "everyone", "group")
    text_length: TextLength = 1_800
    """The most characters in a message's text."""
    move_meetings: bool = True
    """Whether a meeting that is already in the calendars may be moved."""

    @field_validator("channels")
    @classmethod
    def _in_one_order(cls, channels: tuple[Channel, ...]) -> tuple[Channel, ...]:
        return tuple(sorted(set(channels)))


class CalendarView(msgspec.Struct, frozen=True):
    """What an agent knows at the start: its own `calendar`, and the number of `agents`."""

    calendar: Calendar
    agents: int


CalendarSeat = Seat[CalendarView, CalendarRules]


class Decision(Record, frozen=True):
    """The action that ends a calendar round. `CalendarObservation.book` makes the cheapest one.

    Attributes:
        slot: Where the meeting should start, or None to decline. An outsider gives no slot.
        moves: Moves on the agent's own calendar, made only if the meeting is scheduled.
    """

    slot: int | None = None
    moves: tuple[Move, ...] = ()


class Outcome(msgspec.Struct, frozen=True):
    """How a round ended.

    Attributes:
        round: The round, from 0.
        meeting: The id of its meeting.
        slot: Where the meeting starts, or None if it was missed.
        cause: Why it was missed.
    """

    round: int
    meeting: Id
    slot: int | None = None
    cause: Cause | None = None


class CalendarObservation(Observation, frozen=True, kw_only=True):
    """A turn in the calendar game.

    Attributes:
        phase: `talk` takes messages or a pass, and `decide` takes a `Decision`.
        round: The round, from 0. Each round has one meeting.
        sweep: The sweep of talk within the round, from 0.
        meeting: The meeting to schedule.
        calendar: The agent's own, as it stands.
        outcomes: Those of all the earlier rounds in which this agent took part.
    """

    phase: Literal["talk", "decide"]
    round: int
    sweep: int
    meeting: Meeting
    calendar: Calendar
    outcomes: tuple[Outcome, ...] = ()

    @property
    def is_participant(self) -> bool:
        return self.agent in self.meeting.participants

    def local_costs(self) -> Costs:
        """Give each slot's cost to this agent, or None where it cannot hold the meeting."""
        return local_costs(self.calendar, self.meeting)

    def book(self, slot: int | None) -> Decision:
        """Choose the slot and clear it as cheaply as possible. Declines if that cannot be done."""
        if slot is None or not self.is_participant:
            return Decision()
        moves = clearing_moves(self.calendar, self.meeting, slot)
        return Decision() if moves is None else Decision(slot, moves)
