"""The rules of the calendar game: for each meeting in turn, talk, decide and commit."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import Literal

import msgspec

from ...negotiation.agent import Action, Policy, guest_seats
from ...negotiation.bus import text_lengths
from ...negotiation.episode import Game, Script
from ...negotiation.errors import IllegalMoveError
from ...negotiation.events import GuestsSeated
from ...negotiation.messages import Say
from ...negotiation.schedule.calendar import Calendar, Id
from ...negotiation.schedule.problem import Meeting, Task
from ...negotiation.schedule.turns import (
    CalendarObservation,
    CalendarRules,
    CalendarView,
    Cause,
    Decision,
    Outcome,
)
from .events import Decided, RoundEnded

RULES_VERSION = 4

# Scripted protocols end by themselves. This only stops two of them that a guest has confused.
_SCRIPTED_SWEEPS = 100_000


class CalendarGame(Game):
    def __init__(
        self,
        task: Task,
        rules: CalendarRules,
        policies: Sequence[Policy],
        seed: int,
        summoned: Sequence[Iterable[int]] = (),
    ) -> None:
        """`summoned` has, for each round, the agents that may move items, addressed or not."""
        self._lengths = text_lengths(policies, rules.text_length)
        views = [CalendarView(calendar, len(task.calendars)) for calendar in task.calendars]
        super().__init__(views, rules, seed, rules.channels, self._lengths)
        if guests := guest_seats(policies):
            self.transcript.append(GuestsSeated(guests))
        self.retries = rules.retries
        self.calendars = list(task.calendars)
        self._task, self._rules, self._summoned = task, rules, summoned
        self._sweep_caps = [
            _SCRIPTED_SWEEPS if policy.scripted else rules.max_sweeps for policy in policies
        ]
        self._outcomes: list[tuple[Outcome, ...]] = [()] * len(views)
        self._if_committed: dict[int, Calendar] = {}

    def script(self) -> Script:
        for round, meeting in enumerate(self._task.meetings):
            present = list(meeting.speaker_order or meeting.participants)
            sweeps = yield from self._talk(round, meeting, present)
            summoned = self._summoned[round] if self._summoned else ()
            deciders = tuple(sorted({*present, *summoned}))
            self._if_committed = {}
            actions = yield [self._observe(each, "decide", round, sweeps) for each in deciders]
            decisions = {
                agent: action
                for agent, action in zip(deciders, actions, strict=True)
                if isinstance(action, Decision)
            }
            self._commit(round, meeting, decisions, deciders)

    def _talk(
        self, round: int, meeting: Meeting, present: list[int]
    ) -> Generator[Sequence[CalendarObservation], Sequence[Action], int]:
        """Sweep until nobody speaks. Outsiders are added to `present` as they are addressed."""
        sweep, somebody_spoke = 0, True
        while somebody_spoke:
            somebody_spoke = False
            for agent in present:
                if sweep >= self._sweep_caps[agent]:
                    continue
                [action] = yield [self._observe(agent, "talk", round, sweep)]
                if action is None:
                    continue
                for say in _as_messages(action):
                    sent = self.bus.send(agent, say, meeting.participants, round, sweep)
                    present += [each for each in sent.recipients if each not in present]
                    somebody_spoke = True
            sweep += 1
        return sweep

    def _observe(
        self, agent: int, phase: Literal["talk", "decide"], round: int, sweep: int
    ) -> CalendarObservation:
        meeting = self._task.meetings[round]
        if agent not in meeting.participants:
            meeting = msgspec.structs.replace(meeting, label=None)
        return CalendarObservation(
            agent=agent,
            inbox=self.bus.collect(agent),
            phase=phase,
            round=round,
            sweep=sweep,
            meeting=meeting,
            calendar=self.calendars[agent],
            outcomes=self._outcomes[agent],
        )

    def check(self, observation: CalendarObservation, action: Action) -> None:
        if observation.phase == "talk":
            self._check_talk(observation.agent, _as_messages(action))
        elif isinstance(action, Decision):
            self._if_committed[observation.agent] = self._calendar_after(observation, action)
        else:
            raise IllegalMoveError("talk is over: it is time for a decision")

    def _check_talk(self, agent: int, says: Sequence[Say]) -> None:
        for say in says:
            self.bus.check(agent, say)
        # As much as a full message to each of the others, so that splitting a text gains nothing.
        most = self._lengths[agent] * (len(self.seats) - 1)
        if len(says) > 1 and sum(len(say.text) for say in says) > most:
            raise IllegalMoveError(f"the texts of one turn hold at most {most} characters in all")

    def _calendar_after(self, observation: CalendarObservation, decision: Decision) -> Calendar:
        calendar, meeting = self.calendars[observation.agent], observation.meeting
        if decision.slot is not None and not observation.is_participant:
            raise IllegalMoveError("you are not a participant: give moves, but no slot")
        if not self._rules.move_meetings:
            for move in decision.moves:
                if calendar.item_starting_at(move.from_slot).kind == "meeting":
                    raise IllegalMoveError(f"the meeting in slot {move.from_slot} may not move")
        booking = None if decision.slot is None else meeting.at(decision.slot)
        return calendar.after(decision.moves, booking)

    def _commit(
        self,
        round: int,
        meeting: Meeting,
        decisions: Mapping[int, Decision],
        present: tuple[int, ...],
    ) -> None:
        cause = _disagreement(meeting, decisions) or _split_meeting(self.calendars, decisions)
        slot = None if cause else decisions[meeting.participants[0]].slot
        outcome = Outcome(round, meeting.id, slot, cause)
        if cause is None:
            for agent, calendar in self._if_committed.items():
                self.calendars[agent] = calendar
        for agent in present:
            self._outcomes[agent] += (outcome,)
        self.transcript += [Decided(round, *decided) for decided in decisions.items()]
        self.transcript.append(RoundEnded(outcome, present))


def _as_messages(action: Action) -> Sequence[Say]:
    if isinstance(action, Say):
        return (action,)
    if isinstance(action, list | tuple):
        return action
    raise IllegalMoveError("it is time to talk: send messages, or pass")


def _disagreement(meeting: Meeting, decisions: Mapping[int, Decision]) -> Cause | None:
    if any(agent not in decisions for agent in meeting.participants):
        return "no_decision"
    slots = {decisions[agent].slot for agent in meeting.participants}
    return "declined" if None in slots else "disagreed" if len(slots) > 1 else None


def _split_meeting(
    calendars: Sequence[Calendar], decisions: Mapping[int, Decision]
) -> Cause | None:
    """An earlier meeting moves only if all its participants move it to the same slot."""
    absent: dict[tuple[Id, int], int] = {}
    for agent, decision in decisions.items():
        for move in decision.moves:
            item = calendars[agent].item_starting_at(move.from_slot)
            if item.participants:
                absent.setdefault((item.id, move.to_slot), len(item.participants))
                absent[item.id, move.to_slot] -= 1
    return "inconsistent_move" if any(absent.values()) else None
