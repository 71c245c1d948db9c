"""`silent`: does nothing, and so marks the bad end of the scale in every benchmark."""

from typing import Any

from ..negotiation.agent import Action, Observation, Seat
from ..negotiation.settings import Settings


class Silent:
    def __init__(self, seat: Seat[Any, Any], settings: Settings) -> None:
        pass

    async def act(self, observation: Observation) -> Action:
        return None
