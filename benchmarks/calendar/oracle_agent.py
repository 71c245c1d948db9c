"""The `oracle` team: plays the oracle's plan through the same rules as everyone else."""

from ...negotiation.agent import Action
from ...negotiation.schedule.problem import Schedule
from ...negotiation.schedule.turns import CalendarObservation, Decision


class OracleAgent:
    """Makes all its moves in the first round that the plan schedules."""

    def __init__(self, agent: int, plan: Schedule) -> None:
        self._slots = plan.assignments
        self._moves = plan.moves[agent]

    async def act(self, observation: CalendarObservation) -> Action:
        if observation.phase == "talk":
            return None
        if (slot := self._slots.get(observation.meeting.id)) is None:
            return Decision()
        moves, self._moves = self._moves, ()
        return Decision(slot if observation.is_participant else None, moves)
