"""`imap`: the leader collects every cost vector and announces the slot with the least total."""

from ..negotiation.agent import Action
from ..negotiation.messages import Say
from ..negotiation.schedule.bodies import Announcement, CostRequest, CostVector
from ..negotiation.schedule.clearing import Costs, cheapest_slot
from ..negotiation.schedule.turns import CalendarObservation, CalendarSeat
from ..negotiation.settings import Settings


class Imap:
    def __init__(self, seat: CalendarSeat, settings: Settings) -> None:
        self._id = seat.id
        self._round: int | None = None
        self._slot: int | None = None
        self._vectors: dict[int, Costs] = {}
        self._announced = False

    async def act(self, observation: CalendarObservation) -> Action:
        if not observation.is_participant:
            return None
        if observation.round != self._round:
            self._round, self._slot = observation.round, None
            self._vectors, self._announced = {}, False
        leads = observation.meeting.participants[0] == self._id
        replies = self._lead(observation) if leads else self._follow(observation)
        return replies if observation.phase == "talk" else observation.book(self._slot)

    def _lead(self, observation: CalendarObservation) -> list[Say] | None:
        if self._announced:
            return None
        others = observation.meeting.participants[1:]
        if not self._vectors:
            self._vectors[self._id] = observation.local_costs()
            if others:
                return [Say(body=CostRequest(), to=other) for other in others]
        for message in observation.inbox:
            if isinstance(message.body, CostVector) and message.sender in others:
                self._vectors[message.sender] = message.body.costs
        if len(self._vectors) <= len(others):
            return None
        best = cheapest_slot(list(self._vectors.values()))
        self._slot, self._announced = None if best is None else best[1], True
        return [Say(body=Announcement(self._slot), to=other) for other in others]

    def _follow(self, observation: CalendarObservation) -> Say | None:
        leader, reply = observation.meeting.participants[0], None
        for message in observation.inbox:
            if message.sender != leader:
                continue
            if isinstance(message.body, CostRequest):
                reply = Say(body=CostVector(observation.local_costs()), to=leader)
            elif isinstance(message.body, Announcement):
                self._slot = message.body.slot
        return reply
