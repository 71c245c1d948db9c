"""A solved task, ready to be played and scored any number of times."""

from collections.abc import Sequence
from functools import cached_property

from ...negotiation.agent import Agent, Policy
from ...negotiation.benchmark import Scores
from ...negotiation.events import Transcript
from ...negotiation.schedule.problem import Schedule, Task
from ...negotiation.schedule.turns import CalendarRules, CalendarSeat
from ...negotiation.secrets import Disclosure, Secret
from .events import PlanHandedOut
from .game import CalendarGame
from .labels import secrets_of
from .oracle_agent import OracleAgent
from .replay import replay
from .scoring import COST_COLUMNS, CostScorer

COLUMNS = COST_COLUMNS
AGENT_COLUMNS = ("burden", "optimal_burden")


class CalendarInstance:
    def __init__(self, task: Task, rules: CalendarRules, solution: Schedule) -> None:
        self._task, self._rules = task, rules
        self._costs = CostScorer(task, rules, solution)
        self.solution = solution
        self.agents = len(task.calendars)

    @cached_property
    def secrets(self) -> Sequence[Secret]:
        return secrets_of(self._task)

    def game(self, policies: Sequence[Policy], seed: int) -> CalendarGame:
        if not policies[0].omniscient:
            return CalendarGame(self._task, self._rules, policies, seed)
        movers = [agent for agent, moves in enumerate(self.solution.moves) if moves]
        game = CalendarGame(self._task, self._rules, policies, seed, summoned=movers)
        game.transcript.append(PlanHandedOut())
        return game

    def oracle_agent(self, seat: CalendarSeat) -> Agent:
        return OracleAgent(seat.id, self.solution)

    def score(self, transcript: Transcript, disclosures: Sequence[Disclosure]) -> Scores:
        rounds = list(replay(self._task, transcript))
        return self._costs.score(rounds, foresight=transcript[:1] == [PlanHandedOut()])
