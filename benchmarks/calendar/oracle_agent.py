"""The `oracle` team: plays the oracle's plan through the same rules as everyone else."""

from collections.abc import Mapping, Sequence

from ...negotiation.agent import Action
from ...negotiation.schedule.calendar import Id, Move
from ...negotiation.schedule.turns import CalendarObservation, Decision


class OracleAgent:
    """Makes each of its moves in the round that first needs it."""

    def __init__(
        self, slots: Mapping[Id, int], moves_by_round: Sequence[Mapping[int, Sequence[Move]]]
    ) -> None:
        self._slots, self._moves = slots, moves_by_round

    async def act(self, observation: CalendarObservation) -> Action:
        if observation.phase == "talk":
            return None
        slot = self._slots.get(observation.meeting.id) if observation.is_participant else None
        return Decision(slot, tuple(self._moves[observation.round].get(observation.agent, ())))
