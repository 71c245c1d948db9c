"""The episode loop, paused at every turn so that the caller can supply the action."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import cast

from ..benchmarks.calendar.instance import CalendarInstance
from ..negotiation.agent import Action, Policy
from ..negotiation.episode import Game, play
from ..negotiation.schedule.turns import CalendarObservation


@dataclass
class _Pause:
    observation: CalendarObservation

    def __await__(self) -> Generator[CalendarObservation, Action, Action]:
        return (yield self.observation)


class _Caller:
    def __init__(self, seat: object) -> None:
        pass

    async def act(self, observation: CalendarObservation) -> Action:
        return await _Pause(observation)


class SteppedEpisode:
    def __init__(self, instance: CalendarInstance, seed: int) -> None:
        # The rules cap its talk as they do any user's. The loop takes it for a script, and so asks
        # one seat at a time and needs no event loop.
        self.game = instance.game([Policy("rl", _Caller)] * instance.agents, seed)
        scripts = [Policy("rl", _Caller, scripted=True)] * instance.agents
        self._loop = play(cast(Game, self.game), scripts)
        self.turn: CalendarObservation | None = None
        """None once the episode is over."""
        self.send(None)

    def send(self, action: Action) -> None:
        try:
            self.turn = self._loop.send(action)
        except StopIteration:
            self.turn = None
