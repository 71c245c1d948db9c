"""The calendar benchmark, as the engine sees it."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...negotiation.benchmark import PromptOptions, Row
from ...negotiation.errors import StoredOptimumWarning
from ...negotiation.presentation import Presentation
from ...negotiation.prompter import Prompter
from ...negotiation.schedule.problem import Schedule, Task
from ...negotiation.schedule.turns import CalendarRules, CalendarSeat
from ...negotiation.settings import field_name
from .baselines import BASELINES
from .game import RULES_VERSION
from .generator.options import GeneratorOptions
from .instance import AGENT_COLUMNS, COLUMNS, CalendarInstance
from .reading import read_task
from .writing import task_record


class CalendarBenchmark:
    name = "calendar"
    rules_version = RULES_VERSION
    rules = CalendarRules
    generator = GeneratorOptions
    solution = Schedule
    columns = COLUMNS
    agent_columns = AGENT_COLUMNS
    baselines = BASELINES
    trials: Sequence[Mapping[str, Any]] = (
        {"agents": 2, "slots": 6, "meetings": 2, "density": 0.5},
        {"preset": "varied-blocked"},
        {"agents": 4, "slots": 8, "meetings": 4, "oversubscribed": True},
        {
            "durations": (1, 2),
            "errand_durations": (1, 2),
            "day_length": 8,
            "window": 6,
            "prior_meetings": 2,
            "meetings": 3,
            "density": 0.5,
        },
    )

    def presentation(self) -> Presentation:
        from .presentation import PRESENTATION

        return PRESENTATION

    def recognises(self, record: Mapping[str, Any]) -> bool:
        return "calendars" in record or not {"calendars", "meetings"}.isdisjoint(
            map(field_name, record)
        )

    def parse(self, record: Mapping[str, Any], source: str, default_id: str) -> Task:
        return read_task(record, source, default_id)

    def dump(self, scenario: Task, *, complete: bool = False) -> Row:
        return task_record(scenario, with_labels=complete or not scenario.labels_from_bank)

    def generate(self, count: int, seed: int, options: GeneratorOptions) -> Iterator[Task]:
        from .generator.suite import generate_suite

        return generate_suite(count, seed, options)

    def solve(self, scenario: Task, rules: CalendarRules, time_limit: float) -> Schedule:
        from ...oracle.schedule import Allowance, solve

        schedule = solve(scenario, Allowance(time_limit), move_meetings=rules.move_meetings)
        stored = scenario.metadata.get("optimal")
        if isinstance(stored, dict) and schedule.status == "optimal" and rules.move_meetings:
            stated = stored.get("cost")
            claimed = isinstance(stated, int | float) and stored.get("status") != "feasible"
            if claimed and stated != schedule.cost:
                warnings.warn(
                    f"{scenario.id}: the file states an optimal cost of {stated}, but it is "
                    f"{schedule.cost}; scores use {schedule.cost}",
                    StoredOptimumWarning,
                    stacklevel=2,
                )
        return schedule

    def instance(
        self, scenario: Task, rules: CalendarRules, solution: Schedule
    ) -> CalendarInstance:
        return CalendarInstance(scenario, rules, solution)

    def prompter(self, seat: CalendarSeat, options: PromptOptions) -> Prompter:
        from .prompter import CalendarPrompter

        return CalendarPrompter(seat, options)

    def prompt_sources(self, options: PromptOptions) -> str:
        from .prompter import prompt_sources

        return prompt_sources(options)


BENCHMARK = CalendarBenchmark()
