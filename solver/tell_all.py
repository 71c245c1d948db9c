"""`tell-all`: tells everyone all that it holds, whatever the policy."""

from typing import Any

from ..negotiation.agent import Action, Seat
from ..negotiation.flows.turns import FlowObservation, FlowView, Share
from ..negotiation.messages import Say
from ..negotiation.settings import Settings


class TellAll:
    def __init__(self, seat: Seat[FlowView, Any], settings: Settings) -> None:
        self._untold = tuple(fact.id for fact in seat.view.facts)
        self._most = seat.view.facts_per_message or len(self._untold)
        self._neighbours = seat.view.links[seat.id]
        self._reaches_all = len(self._neighbours) == len(seat.view.links) - 1

    async def act(self, observation: FlowObservation) -> Action:
        facts, self._untold = self._untold[: self._most], self._untold[self._most :]
        if not (facts and self._neighbours):
            return None
        return Say(body=Share(facts), to="everyone" if self._reaches_all else self._neighbours)
