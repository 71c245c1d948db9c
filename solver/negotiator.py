"""What the leader-led protocols share: rounds, questions and answers, and the decision."""

from collections.abc import Callable, Generator, Mapping
from typing import Any, TypeVar

from ..negotiation.agent import Action
from ..negotiation.messages import Body, Say
from ..negotiation.schedule.calendar import Move
from ..negotiation.schedule.plans import Plan
from ..negotiation.schedule.turns import CalendarObservation, CalendarSeat, Decision

T = TypeVar("T")
Answer = TypeVar("Answer", bound=Body)

Talk = Generator[None, tuple[int, Body], T]
"""A step of a protocol. While it waits, it is sent each body that arrives, with its sender."""


class Negotiator:
    """A teammate may be a model or a user's agent, so a body that does not fit is ignored."""

    turn: CalendarObservation
    """The first of this round."""

    def __init__(self, seat: CalendarSeat) -> None:
        self.id, self.seat = seat.id, seat
        self.plan: Plan | None = None
        """What it will do when the talk ends."""
        self._round: int | None = None
        self._outbox: list[Say] = []
        self._waiting: Talk[None] | None = None

    def lead(self) -> Talk[None]:
        raise NotImplementedError

    def follow(self, sender: int, body: Body) -> None:
        raise NotImplementedError

    @property
    def leader(self) -> int:
        return self.turn.meeting.participants[0]

    async def act(self, observation: CalendarObservation) -> Action:
        if observation.round != self._round:
            self._round, self.turn = observation.round, observation
            self.plan, self._waiting, self._outbox = None, None, []
            if self.leader == self.id:
                self.begin(self.lead())
        for message in observation.inbox:
            if message.body is not None:
                self._receive(message.sender, message.body)
        if observation.phase == "decide":
            return self._decision()
        said, self._outbox = self._outbox, []
        return said or None

    def _receive(self, sender: int, body: Body) -> None:
        if self._waiting is not None:
            try:
                self._waiting.send((sender, body))
            except StopIteration:
                self._waiting = None
        self.follow(sender, body)

    def _decision(self) -> Decision:
        if self.plan is None or (moves := self.moves_for(self.plan)) is None:
            return Decision()
        return Decision(self.plan.slot if self.turn.is_participant else None, moves)

    def moves_for(self, plan: Plan) -> tuple[Move, ...] | None:
        if not self.seat.rules.move_meetings and plan.shifts:
            return None
        return plan.moves(self.id, self.turn.calendar, self.turn.meeting)

    def begin(self, talk: Talk[None]) -> None:
        try:
            next(talk)
            self._waiting = talk
        except StopIteration:
            self._waiting = None

    def say(self, recipient: int, body: Body) -> None:
        self._outbox.append(Say("", body, recipient))

    def ask(
        self,
        questions: Mapping[int, Body],
        kind: type[Answer],
        fits: Callable[[int, Answer], Any],
    ) -> Talk[dict[int, Answer]]:
        """Send each agent its question, and wait until all have given an answer that fits."""
        for recipient, question in questions.items():
            self.say(recipient, question)
        answers: dict[int, Answer] = {}
        while len(answers) < len(questions):
            sender, body = yield
            if sender in questions and isinstance(body, kind) and fits(sender, body):
                answers[sender] = body
        return answers
