"""A transcript, read back round by round with the calendars as they stood."""

from collections.abc import Iterator
from typing import NamedTuple

from ...negotiation.events import Transcript
from ...negotiation.messages import Message
from ...negotiation.schedule.calendar import Calendar
from ...negotiation.schedule.problem import Meeting, Task
from ...negotiation.schedule.turns import Decision, Outcome
from .events import Decided, RoundEnded


class PlayedRound(NamedTuple):
    meeting: Meeting
    before: tuple[Calendar, ...]
    messages: list[Message]
    decisions: dict[int, Decision]
    outcome: Outcome
    present: tuple[int, ...]
    after: tuple[Calendar, ...]


def replay(task: Task, transcript: Transcript) -> Iterator[PlayedRound]:
    """The rounds that ended."""
    before = task.calendars
    messages: list[Message] = []
    decisions: dict[int, Decision] = {}
    for event in transcript:
        if isinstance(event, Message):
            messages.append(event)
        elif isinstance(event, Decided):
            decisions[event.agent] = event.decision
        elif isinstance(event, RoundEnded):
            outcome, changed = event.outcome, list(before)
            meeting = task.meetings[outcome.round]
            if outcome.slot is not None:
                booking = meeting.at(outcome.slot)
                for agent, decision in decisions.items():
                    booked = None if decision.slot is None else booking
                    changed[agent] = before[agent].after(decision.moves, booked)
            after = tuple(changed)
            yield PlayedRound(meeting, before, messages, decisions, outcome, event.present, after)
            before, messages, decisions = after, [], {}
