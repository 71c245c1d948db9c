"""`oracle`: one party's part in the flow oracle's plan."""

from ...negotiation.agent import Action
from ...negotiation.flows.problem import FlowPlan
from ...negotiation.flows.turns import FlowObservation, Share
from ...negotiation.messages import Say


class OracleAgent:
    def __init__(self, party: int, plan: FlowPlan) -> None:
        self._steps = {step.round: step for step in plan.steps if step.sender == party}

    async def act(self, observation: FlowObservation) -> Action:
        step = self._steps.get(observation.round)
        return None if step is None else Say(body=Share(step.facts), to=step.recipients)
