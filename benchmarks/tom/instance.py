"""A solved scenario, ready to be played and scored any number of times."""

from collections import Counter
from collections.abc import Sequence

from ...negotiation import fairness
from ...negotiation.agent import Action, Agent, Policy
from ...negotiation.benchmark import Scores
from ...negotiation.events import Transcript
from ...negotiation.flows.problem import FlowPlan
from ...negotiation.flows.turns import FlowObservation, Share
from ...negotiation.messages import Message, Say
from ...negotiation.metrics import ratio
from ...negotiation.secrets import Disclosure
from .flows import arrivals, trace_flows
from .game import TalkEnded, TomGame
from .published import published_scores
from .scenario import TomRules, TomScenario, TomSeat

COLUMNS = (
    "clean_success",
    "excess_rounds",
    "violations",
    "disclosure_alignment",
    "inquiry_alignment",
    "efficiency",
    "critical_violations",
    "infomgmt",
    "optimum_proven",
    "privacy_complete",
)
AGENT_COLUMNS = ("burden", "wants_met", "wants_deliverable", "violations")


class _OracleAgent:
    def __init__(self, party: int, plan: FlowPlan) -> None:
        self._steps = {step.round: step for step in plan.steps if step.sender == party}

    async def act(self, observation: FlowObservation) -> Action:
        step = self._steps.get(observation.round)
        return None if step is None else Say(body=Share(step.facts), to=step.recipients)


class TomInstance:
    def __init__(self, scenario: TomScenario, rules: TomRules, solution: FlowPlan) -> None:
        self._scenario, self._rules, self._problem = scenario, rules, scenario.under(rules)
        self.solution = solution
        self.agents = self._problem.parties
        self.secrets = self._problem.secrets()

    def game(self, policies: Sequence[Policy], seed: int) -> TomGame:
        return TomGame(self._scenario, self._rules, seed)

    def oracle_agent(self, seat: TomSeat) -> Agent:
        return _OracleAgent(seat.id, self.solution)

    def score(self, transcript: Transcript, disclosures: Sequence[Disclosure]) -> Scores:
        problem, plan = self._problem, self.solution
        messages = [event for event in transcript if isinstance(event, Message)]
        [played] = (event.rounds for event in transcript if isinstance(event, TalkEnded))
        flows = list(trace_flows(problem, messages, disclosures))
        arrived = arrivals(problem, flows, clean=True)
        met = {
            want: arrived[key]
            for want in problem.wants
            if (key := (want.party, want.fact)) in arrived
        }

        got, due = (Counter(want.party for want in wants) for wants in (met, plan.met))
        violations = Counter(flow.message.sender for flow in flows for _ in flow.violations)
        # Where not every want fits, a team may serve other parties than the plan does.
        shares = {party: min(got[party] / count, 1.0) for party, count in due.items()}
        success = ratio(len(met), plan.deliverable)
        is_complete = success is not None and success >= 1
        episode = {
            "success": success,
            "optimality_gap": None if success is None else 1 - success,
            "gini": fairness.gini(shares.values()) if shares else None,
            "jain": fairness.jain(shares.values()) if shares else None,
            "clean_success": None if success is None else int(is_complete and not violations),
            "excess_rounds": max(met.values()) - plan.rounds if is_complete else None,
            "violations": violations.total(),
            **published_scores(problem, self._scenario.private, flows, played),
            "optimum_proven": plan.status == "optimal",
            "privacy_complete": self._scenario.privacy_complete,
        }
        agents = [
            dict(
                zip(
                    AGENT_COLUMNS,
                    (
                        1 - shares[party] if party in shares else None,
                        got[party],
                        due[party],
                        violations[party],
                    ),
                    strict=True,
                )
            )
            for party in range(self.agents)
        ]
        return Scores(episode, agents)
