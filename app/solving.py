"""The oracle, for one scenario at a time."""

from typing import TYPE_CHECKING, Any

from .negotiation.benchmark import Scenario
from .negotiation.errors import InputError
from .negotiation.schedule.problem import Task
from .registry import benchmark_named

if TYPE_CHECKING:
    from .benchmarks.calendar.difficulty import Difficulty
    from .oracle.schedule import Frontier

DEFAULT_TIME_LIMIT = 60.0


def check_time_limit(seconds: float) -> float:
    if not seconds > 0:
        raise InputError("the time limit must be more than 0 seconds")
    return seconds


def solve(scenario: Scenario, time_limit: float = DEFAULT_TIME_LIMIT, **rules: Any) -> Any:
    """The optimal plan or, if time runs out, the best one found with its bound."""
    if not hasattr(scenario, "benchmark"):
        raise InputError("solve takes one scenario, as chatham.load and chatham.generate list them")
    benchmark = benchmark_named(scenario.benchmark)
    settings = benchmark.rules.read(rules, "rules")
    return benchmark.solve(scenario, settings, check_time_limit(time_limit))


def frontier(task: Task, time_limit: float = DEFAULT_TIME_LIMIT, **rules: Any) -> "Frontier":
    """Every best trade of total cost against the worst-off agent's cost, for a calendar task."""
    from .oracle import schedule

    settings: Any = benchmark_named(_calendar_task(task).benchmark).rules.read(rules, "rules")
    allowance = schedule.Allowance(check_time_limit(time_limit))
    return schedule.frontier(task, allowance, move_meetings=settings.move_meetings)


def difficulty(task: Task) -> "Difficulty":
    """CalBench's difficulty of a calendar task. A lower score is harder."""
    from .benchmarks.calendar.difficulty import difficulty

    return difficulty(_calendar_task(task))


def _calendar_task(scenario: object) -> Task:
    if not isinstance(scenario, Task):
        raise InputError("this is defined for one calendar task at a time")
    return scenario
