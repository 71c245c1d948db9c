"""`dpop`: pydcop's DPOP, with each participant holding only its own computation."""

from ..negotiation.agent import Action
from ..negotiation.messages import Say
from ..negotiation.schedule.dcop_bodies import DpopUtil, DpopValue
from ..negotiation.schedule.turns import CalendarObservation, CalendarSeat
from ..negotiation.settings import Settings
from .pydcop_bridge import DpopNode


class Dpop:
    _node: DpopNode

    def __init__(self, seat: CalendarSeat, settings: Settings) -> None:
        self._id = seat.id
        self._round: int | None = None

    async def act(self, observation: CalendarObservation) -> Action:
        if not observation.is_participant:
            return None
        if observation.round != self._round:
            self._round = observation.round
            chain = observation.meeting.participants
            self._node = DpopNode(self._id, chain, observation.local_costs())
        for message in observation.inbox:
            if isinstance(message.body, DpopUtil | DpopValue):
                self._node.receive(message.sender, message.body)
        if observation.phase == "decide":
            return observation.book(self._node.slot)
        outgoing, self._node.outbox = self._node.outbox, []
        return [Say(body=body, to=recipient) for recipient, body in outgoing] or None
