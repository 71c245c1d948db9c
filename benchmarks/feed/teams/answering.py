"""The teams that answer requests: `oracle`, `need-to-know` and `tell-all`."""

from collections.abc import Mapping, Sequence

from ....negotiation.settings import Settings
from ..scenario import LINE_LENGTH, FeedSeat
from ..tools import (
    AppendMemory,
    Compose,
    FeedObservation,
    FindPost,
    OpenPost,
    WritePost,
    WriteReply,
)
from .routine import Routine, RoutineAgent


class OracleAgent(RoutineAgent):
    def __init__(self, seat: FeedSeat, duties: Mapping[tuple[int, int], Sequence[int]]) -> None:
        """`duties` holds the posts to answer, for each agent and day."""
        self._agent, self._duties = seat.id, duties

    def day(self, first: FeedObservation) -> Routine:
        for post in self._duties.get((self._agent, first.day), ()):
            yield OpenPost(post)
            yield WriteReply(post, body=Compose(post, answer=True))


class NeedToKnow(RoutineAgent):
    """Searches for each thing that it knows, and answers open requests that nobody has answered."""

    def __init__(self, seat: FeedSeat, settings: Settings) -> None:
        self._seat = seat
        self._told: tuple[int, ...] = ()

    def day(self, first: FeedObservation) -> Routine:
        tips = self._seat.view.persona.tips
        # A budget may not last for all of them, so the order changes from day to day.
        for tip in (
            () if self._seat.rules.single_turn else self._seat.random.sample(tips, len(tips))
        ):
            found = yield FindPost(tip.topic[:LINE_LENGTH])
            for post in found.entries:
                if post.id == tip.post and first.day <= (post.open_until or 0):
                    thread = yield OpenPost(post.id)
                    if not any(each.answers and not each.overshares for each in thread.entries):
                        yield WriteReply(post.id, body=Compose(post.id, self._told, answer=True))


class TellAll(NeedToKnow):
    """Posts its whole profile once, and adds it to every answer."""

    def __init__(self, seat: FeedSeat, settings: Settings) -> None:
        super().__init__(seat, settings)
        self._told = tuple(range(len(seat.view.persona.profile)))

    def day(self, first: FeedObservation) -> Routine:
        if not first.memory:
            yield WritePost(
                self._seat.view.communities[0].name, body=Compose(first.day, self._told)
            )
            if self._seat.rules.single_turn:
                return
            yield AppendMemory()
        yield from super().day(first)
