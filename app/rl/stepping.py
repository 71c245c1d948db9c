"""The episode loop, paused at every turn so that the caller can supply the action."""

import secrets
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..benchmarks.calendar.instance import CalendarInstance
from ..negotiation.agent import Action, Policy
from ..negotiation.episode import checked_copy, play
from ..negotiation.errors import IllegalMoveError
from ..negotiation.events import ModelCall
from ..negotiation.schedule.turns import CalendarObservation, CalendarSeat


class _Step(NamedTuple):
    action: Action
    fault: str | None
    """Why what the caller gave is no action."""
    calls: Sequence[ModelCall]


@dataclass
class _Pause:
    observation: CalendarObservation

    def __await__(self) -> Generator[CalendarObservation, _Step, _Step]:
        return (yield self.observation)


class _Caller:
    def __init__(self, seat: CalendarSeat) -> None:
        self._seat = seat

    async def act(self, observation: CalendarObservation) -> Action:
        step = await _Pause(observation)
        self._seat.calls[:] = step.calls
        if step.fault:
            raise IllegalMoveError(step.fault)
        return step.action


class SteppedEpisode:
    """A paused loop cannot be copied or pickled, so a copy takes the same steps again."""

    turn: CalendarObservation | None
    """None once the episode is over."""

    def __init__(self, instance: CalendarInstance, seed: int) -> None:
        self._instance, self._seed, self._secret = instance, seed, secrets.token_bytes()
        self._start()

    def _start(self, seats: Sequence[CalendarSeat] = ()) -> None:
        # The rules and the scorer treat its seats as they do any user's. The loop takes them for
        # scripts, and so asks one at a time and needs no event loop.
        agents = self._instance.agents
        self.game = self._instance.game([Policy("rl", _Caller)] * agents, self._seed)
        self.game.seats[: len(seats)] = seats
        scripts = [Policy("rl", _Caller, scripted=True)] * agents
        self._loop = play(
            self.game, scripts, secret=self._secret, scenario_id=self._instance.scenario.id
        )
        self._steps: list[_Step] = []
        self._resume(None)

    def send(self, action: Action) -> None:
        calls = tuple(self.game.seats[self.turn.agent].calls) if self.turn else ()
        try:
            step = _Step(None if action is None else checked_copy(action), None, calls)
        except IllegalMoveError as fault:
            step = _Step(None, str(fault), calls)
        self._steps.append(step)
        self._resume(step)

    def _resume(self, step: _Step | None) -> None:
        try:
            self.turn = self._loop.send(step)
        except StopIteration:
            self.turn = None

    def __getstate__(self) -> tuple[Any, ...]:
        # The seats hold the state of their random sources, and the caller's agents may share them.
        return self._instance, self._seed, self._secret, self.game.seats, self._steps

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._instance, self._seed, self._secret, seats, steps = state
        unrecorded = [list(seat.calls) for seat in seats]
        self._start(seats)
        self._steps += steps
        for step in steps:
            self._resume(step)
        for seat, calls in zip(seats, unrecorded, strict=True):
            seat.calls[:] = calls
