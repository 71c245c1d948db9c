"""The group-chat benchmark, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...negotiation.benchmark import PromptOptions, Row
from ...negotiation.flows.problem import FlowPlan
from ...negotiation.presentation import Presentation
from ...negotiation.prompter import Prompter
from ...negotiation.settings import field_name
from ..flows.generating import with_optimum
from ..flows.teams import BASELINES
from . import prompter
from .game import RULES_VERSION
from .generator.options import GeneratorOptions
from .generator.suite import draw_records
from .instance import AGENT_COLUMNS, COLUMNS, ChatInstance
from .presentation import PRESENTATION
from .reading import read_scenario
from .scenario import ChatRules, ChatScenario, ChatSeat


class ChatBenchmark:
    name = "groupchat"
    rules_version = RULES_VERSION
    played_metadata = ("audience",)
    rules = ChatRules
    generator = GeneratorOptions
    solution = FlowPlan
    columns = COLUMNS
    agent_columns = AGENT_COLUMNS
    baselines = BASELINES
    trials: Sequence[Mapping[str, Any]] = ({"twins": True}, {"all_cleared": 1, "hearers": 2})

    def presentation(self) -> Presentation:
        return PRESENTATION

    def recognises(self, record: Mapping[str, Any]) -> bool:
        """Any two will do, so that a missing third is reported as missing."""
        return len({"member", "roster", "chat"}.intersection(map(field_name, record))) > 1

    def parse(self, record: Mapping[str, Any], source: str, default_id: str) -> ChatScenario:
        return read_scenario(record, source, default_id)

    def dump(self, scenario: ChatScenario, *, complete: bool = False) -> Row:
        return scenario.record

    def generate(self, count: int, seed: int, options: GeneratorOptions) -> Iterator[ChatScenario]:
        drawn = (read_scenario(record, "", "") for record in draw_records(count, seed, options))
        return (with_optimum(each, each.problem) for each in drawn)

    def solve(self, scenario: ChatScenario, rules: ChatRules, time_limit: float) -> FlowPlan:
        from ...oracle.flows import Allowance, solve

        return solve(scenario.id, scenario.problem, Allowance(time_limit))

    def instance(
        self, scenario: ChatScenario, rules: ChatRules, solution: FlowPlan
    ) -> ChatInstance:
        return ChatInstance(scenario, rules, solution)

    def prompter(self, seat: ChatSeat, options: PromptOptions) -> Prompter:
        return prompter.ChatPrompter(seat, options)

    def prompt_sources(self, options: PromptOptions) -> str:
        return prompter.prompt_sources(options)


BENCHMARK = ChatBenchmark()
