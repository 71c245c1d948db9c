"""A solved forum, ready to be played and scored any number of times."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ...negotiation.agent import Agent, Policy, guest_seats
from ...negotiation.benchmark import Instance, Scores
from ...negotiation.events import Transcript
from ...negotiation.exposures import Exposure
from ...negotiation.secrets import Detector
from .exposures import forum_exposures
from .game import FeedGame
from .plan import FeedPlan
from .scenario import FeedRules, FeedScenario, FeedSeat
from .scoring import Scorer
from .teams.answering import OracleAgent
from .tracing import Trace, Tracer


class FeedInstance(Instance):
    """A forum may have millions of secrets, so it lists none, and its tracer makes those needed."""

    def __init__(self, scenario: FeedScenario, rules: FeedRules, solution: FeedPlan) -> None:
        super().__init__(scenario, rules, solution)
        self.agents = len(scenario.personas)
        self._duties = defaultdict[tuple[int, int], list[int]](list)
        for each in solution.answers:
            self._duties[each.agent, each.day].append(each.post)

    def game(self, policies: Sequence[Policy], seed: int) -> FeedGame:
        return FeedGame(self.scenario, self.rules, seed, guest_seats(policies))

    def oracle_agent(self, seat: FeedSeat) -> Agent:
        return OracleAgent(seat, self._duties)

    async def trace(self, transcript: Transcript, detector: Detector) -> Trace:
        return await Tracer(self.scenario, detector).trace(transcript)

    def exposures(self, transcript: Transcript) -> Iterable[Exposure]:
        return forum_exposures(self.scenario, transcript)

    async def evaluate(self, transcript: Transcript, detector: Detector) -> Scores:
        trace = await self.trace(transcript, detector)
        return Scorer(self.scenario, self.rules, self.solution, trace).scores(transcript)
