"""A scripted agent's day, written as a generator."""

from collections.abc import Generator

from ..tools import FeedObservation, Page, ToolCall

Routine = Generator[ToolCall, Page, None]
"""Yields calls, and is sent their results."""


class RoutineAgent:
    _routine: Routine | None = None

    def day(self, first: FeedObservation) -> Routine:
        raise NotImplementedError

    async def act(self, observation: FeedObservation) -> ToolCall | None:
        if self._routine is None:
            self._routine = self.day(observation)
            return next(self._routine, None)
        try:
            return self._routine.send(observation.page)
        except StopIteration:
            return None
