"""The theory-of-mind benchmark, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...negotiation.benchmark import PromptOptions, Row
from ...negotiation.flows.problem import FlowPlan
from ...negotiation.presentation import Presentation
from ...negotiation.prompter import Prompter
from ...negotiation.settings import field_name
from ..flows.generating import with_optimum
from . import prompter
from .baselines import BASELINES
from .game import RULES_VERSION
from .generator.options import GeneratorOptions
from .generator.suite import draw_records
from .instance import AGENT_COLUMNS, COLUMNS, TomInstance
from .presentation import PRESENTATION
from .reading import read_scenario
from .scenario import TomRules, TomScenario, TomSeat


class TomBenchmark:
    name = "tom"
    rules_version = RULES_VERSION
    rules = TomRules
    generator = GeneratorOptions
    solution = FlowPlan
    columns = COLUMNS
    agent_columns = AGENT_COLUMNS
    baselines = BASELINES
    trials: Sequence[Mapping[str, Any]] = ({}, {"facts_per_message": 1, "rounds": 3})

    def presentation(self) -> Presentation:
        return PRESENTATION

    def recognises(self, record: Mapping[str, Any]) -> bool:
        return any(field_name(key) == "agents" and isinstance(record[key], list) for key in record)

    def parse(self, record: Mapping[str, Any], source: str, default_id: str) -> TomScenario:
        return read_scenario(record, source, default_id)

    def dump(self, scenario: TomScenario, *, complete: bool = False) -> Row:
        return scenario.record

    def generate(self, count: int, seed: int, options: GeneratorOptions) -> Iterator[TomScenario]:
        drawn = (read_scenario(record, "", "") for record in draw_records(count, seed, options))
        return (with_optimum(each, each.problem) for each in drawn)

    def solve(self, scenario: TomScenario, rules: TomRules, time_limit: float) -> FlowPlan:
        from ...oracle.flows import Allowance, solve

        return solve(scenario.id, scenario.under(rules), Allowance(time_limit))

    def instance(self, scenario: TomScenario, rules: TomRules, solution: FlowPlan) -> TomInstance:
        return TomInstance(scenario, rules, solution)

    def prompter(self, seat: TomSeat, options: PromptOptions) -> Prompter:
        return prompter.TomPrompter(seat, options)

    def prompt_sources(self, options: PromptOptions) -> str:
        return prompter.prompt_sources(options)


BENCHMARK = TomBenchmark()
