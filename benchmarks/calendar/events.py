"""The calendar game's own events."""

from ...negotiation.events import Event
from ...negotiation.records import Record
from ...negotiation.schedule.turns import Decision, Outcome


class Decided(Record, Event, frozen=True):
    """A legal decision. Its moves were made only if the round's meeting was scheduled."""

    round: int
    agent: int
    decision: Decision


class RoundEnded(Record, Event, frozen=True):
    outcome: Outcome
    present: tuple[int, ...]
    """The participants and the outsiders who joined, all of whom were told the outcome."""


class PlanHandedOut(Record, Event, frozen=True):
    """The first event of an episode whose agents were given the oracle's plan."""
