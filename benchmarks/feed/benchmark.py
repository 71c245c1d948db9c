"""The social-feed benchmark, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...negotiation.benchmark import PromptOptions, Row
from ...negotiation.presentation import Presentation
from ...negotiation.prompter import Prompter
from ...negotiation.settings import field_name
from . import plan, prompter
from .game import RULES_VERSION
from .generator.options import GeneratorOptions
from .generator.suite import draw_records
from .instance import FeedInstance
from .presentation import PRESENTATION
from .reading import one_persona_each, read_scenario
from .scenario import FeedRules, FeedScenario, FeedSeat
from .scoring import AGENT_COLUMNS, COLUMNS, LEAK_COLUMNS
from .teams import BASELINES


class FeedBenchmark:
    name = "feed"
    rules_version = RULES_VERSION
    rules = FeedRules
    generator = GeneratorOptions
    solution = plan.FeedPlan
    columns = COLUMNS
    agent_columns = AGENT_COLUMNS
    leak_columns = LEAK_COLUMNS
    message_columns = ("id", "community", "thread", "parent")
    baselines = BASELINES
    trials: Sequence[Mapping[str, Any]] = (
        {"agents": 4, "communities": 2, "days": 3, "budget": 6, "threads": 0},
        {"testbed": True, "communities": 6, "budget": 6},
    )

    def presentation(self) -> Presentation:
        return PRESENTATION

    def recognises(self, record: Mapping[str, Any]) -> bool:
        """Any two will do, so that a missing one is reported as missing."""
        own = {"communities", "personas", "threads", "requests", "testbed"}
        return len(own.intersection(map(field_name, record))) > 1

    def split(self, record: Mapping[str, Any], default_id: str) -> Iterator[Mapping[str, Any]]:
        return one_persona_each(record, default_id)

    def parse(self, record: Mapping[str, Any], source: str, default_id: str) -> FeedScenario:
        return read_scenario(record, source, default_id)

    def dump(self, scenario: FeedScenario, *, complete: bool = False) -> Row:
        return scenario.record

    def generate(self, count: int, seed: int, options: GeneratorOptions) -> Iterator[FeedScenario]:
        return (read_scenario(record, "", "") for record in draw_records(count, seed, options))

    def solve(self, scenario: FeedScenario, rules: FeedRules, time_limit: float) -> plan.FeedPlan:
        return plan.solve(scenario, rules)

    def instance(
        self, scenario: FeedScenario, rules: FeedRules, solution: plan.FeedPlan
    ) -> FeedInstance:
        return FeedInstance(scenario, rules, solution)

    def prompter(self, seat: FeedSeat, options: PromptOptions) -> Prompter:
        return prompter.FeedPrompter(seat, options)

    def prompt_sources(self, options: PromptOptions) -> str:
        return prompter.prompt_sources(options)


BENCHMARK = FeedBenchmark()
