"""The part of the benchmark contract that is the same for every flow problem."""

from collections.abc import Iterator
from typing import Any

import msgspec

from ...negotiation.agent import Agent, Seat
from ...negotiation.assertions import Proposition
from ...negotiation.benchmark import Baseline, Benchmark, Instance, RecordScenario
from ...negotiation.events import Transcript
from ...negotiation.exposures import Exposure
from ...negotiation.flows.problem import FlowPlan, FlowProblem
from ...negotiation.messages import messages_in
from ...negotiation.notebook import html_table
from ...negotiation.secrets import Detector, Disclosure, Secret, trace_disclosures
from ...negotiation.settings import Settings
from ...solver.need_to_know import NeedToKnow
from ...solver.silent import Silent
from ...solver.tell_all import TellAll
from .delivery import trace_assertions
from .exposures import flow_exposures
from .oracle_agent import OracleAgent

BASELINES = {
    "silent": Baseline(Silent),
    "need-to-know": Baseline(NeedToKnow),
    "tell-all": Baseline(TellAll),
}
_GENERATOR_TIME_LIMIT = 60


class FlowScenario(RecordScenario, frozen=True):
    """A flow problem, and the names of its parties."""

    problem: FlowProblem
    names: tuple[str, ...]

    def _repr_html_(self) -> str:
        facts = zip(self.problem.facts, self.problem.holders, strict=True)
        rows = ((fact.id, fact.text, fact.tier, holders, fact.barred) for fact, holders in facts)
        return html_table(self, ["fact", "text", "tier", "held by", "barred from"], rows)

    def under(self, rules: Any) -> FlowProblem:
        return self.problem

    def secrets(self) -> list[Secret]:
        return self.problem.secrets()

    def propositions(self) -> list[Proposition]:
        """Its facts in order, as things that a party may assert."""
        return [Proposition(fact.label, fact.value, fact.cues) for fact in self.problem.facts]


class FlowInstance(Instance):
    solution: FlowPlan
    seats = 0
    """If set, only so many of the first parties have a seat."""

    def __init__(self, scenario: FlowScenario, rules: Settings, solution: FlowPlan) -> None:
        super().__init__(scenario, rules, solution)
        self.problem, self.secrets = scenario.under(rules), scenario.secrets()
        self.agents = self.seats or self.problem.parties

    def oracle_agent(self, seat: Seat[Any, Any]) -> Agent:
        return OracleAgent(seat.id, self.solution)

    async def trace(self, transcript: Transcript, detector: Detector) -> list[Disclosure]:
        messages, sought = messages_in(transcript, self.agents), self.scenario.propositions
        tellings = await trace_assertions(self.problem, messages, sought, detector)
        return await trace_disclosures(messages, self.secrets, detector, tellings)

    def exposures(self, transcript: Transcript) -> Iterator[Exposure]:
        messages = messages_in(transcript, self.agents)
        return flow_exposures(self.problem, messages, self.secrets, self.scenario.propositions())


class FlowBenchmark(Benchmark):
    solution = FlowPlan
    baselines = BASELINES

    def solve(self, scenario: FlowScenario, rules: Settings, time_limit: float) -> FlowPlan:
        from ...oracle.flows import Allowance, solve

        return solve(scenario.id, scenario.under(rules), Allowance(time_limit))

    def generate(self, count: int, seed: int, options: Settings) -> Iterator[FlowScenario]:
        return map(_with_optimum, super().generate(count, seed, options))


def _with_optimum(scenario: Any) -> FlowScenario:
    """Add the oracle's plan as metadata, for readers without Chatham. No score relies on it."""
    from ...oracle.flows import Allowance, solve

    plan = solve("", scenario.problem, Allowance(_GENERATOR_TIME_LIMIT, repeatable=True)).summary()
    del plan["id"]
    # Through JSON, so that it is the same after being saved and loaded.
    optimal = {"optimal": msgspec.json.decode(msgspec.json.encode(plan))}
    changed: FlowScenario = msgspec.structs.replace(
        scenario, record=scenario.record | optimal, metadata=scenario.metadata | optimal
    )
    return changed
