"""The oracle's further questions about one calendar task."""

from typing import TYPE_CHECKING, Any

from ..negotiation.benchmark import Scenario
from ..negotiation.errors import InputError
from ..negotiation.schedule.problem import Task
from ..negotiation.schedule.turns import CalendarRules
from ..solving import DEFAULT_TIME_LIMIT, check_time_limit

if TYPE_CHECKING:
    from ..benchmarks.calendar.difficulty import Difficulty
    from ..oracle.schedule import Frontier


def frontier(task: Scenario, time_limit: float = DEFAULT_TIME_LIMIT, **rules: Any) -> "Frontier":
    """Find every best trade of the total cost against the worst-off agent's cost.

    Args:
        task: The calendar task.
        time_limit: The seconds for the whole search.
        **rules: The benchmark's rule settings, such as `move_meetings=False`.

    Returns:
        A schedule for each trade, from the cheapest to the fairest.
    """
    from ..oracle import schedule

    task, settings = calendar_task(task), CalendarRules.read(rules, "rules")
    allowance = schedule.Allowance(check_time_limit(time_limit))
    return schedule.frontier(task, allowance, move_meetings=settings.move_meetings)


def difficulty(task: Scenario) -> "Difficulty":
    """Measure CalBench's difficulty of a calendar task.

    Args:
        task: The calendar task.

    Returns:
        The difficulty. A lower score is harder.
    """
    from ..benchmarks.calendar.difficulty import difficulty

    return difficulty(calendar_task(task))


def calendar_task(scenario: object) -> Task:
    if not isinstance(scenario, Task):
        raise InputError("this is defined for one calendar task at a time")
    return scenario
