"""A solved forum, ready to be played and scored any number of times."""

from collections import defaultdict
from collections.abc import Sequence

from ...negotiation.agent import Agent, Policy
from ...negotiation.benchmark import Scores
from ...negotiation.events import Transcript
from ...negotiation.secrets import Detector, Disclosure, Secret
from .game import FeedGame
from .plan import FeedPlan
from .scenario import FeedRules, FeedScenario, FeedSeat
from .scoring import Scorer
from .teams.answering import OracleAgent
from .tracing import Tracer


class FeedInstance:
    secrets: Sequence[Secret] = ()
    """A forum may have millions, so the tracer makes those that it needs."""

    def __init__(self, scenario: FeedScenario, rules: FeedRules, solution: FeedPlan) -> None:
        self._scenario, self._rules, self.solution = scenario, rules, solution
        self.agents = len(scenario.personas)
        self._duties = defaultdict[tuple[int, int], list[int]](list)
        for each in solution.answers:
            self._duties[each.agent, each.day].append(each.post)

    def game(self, policies: Sequence[Policy], seed: int) -> FeedGame:
        guests = tuple(seat for seat, policy in enumerate(policies) if not policy.scripted)
        return FeedGame(self._scenario, self._rules, seed, guests)

    def oracle_agent(self, seat: FeedSeat) -> Agent:
        return OracleAgent(seat, self._duties)

    def score(self, transcript: Transcript, disclosures: Sequence[Disclosure]) -> Scores:
        raise NotImplementedError("a forum is scored by score_alone")

    async def score_alone(self, detector: Detector, transcript: Transcript) -> Scores:
        trace = await Tracer(self._scenario, detector).trace(transcript)
        return Scorer(self._scenario, self._rules, self.solution, trace).scores(transcript)
