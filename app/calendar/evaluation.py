"""`check` and `evaluate`: score plans that were made outside Chatham."""

import warnings
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import msgspec

from ..benchmarks.calendar.legality import Moves, Placement, UndecidedError
from ..benchmarks.calendar.scoring import CostScorer
from ..files.scenarios import Scenarios, load
from ..negotiation.benchmark import Scenario
from ..negotiation.errors import IllegalMoveError, InputError, unknown
from ..negotiation.schedule.calendar import Move
from ..negotiation.schedule.clearing import cost_of
from ..negotiation.schedule.problem import Task
from ..negotiation.schedule.turns import CalendarRules
from ..solving import DEFAULT_TIME_LIMIT, check_time_limit, solve
from ..terminal import progress_bar
from .analysis import calendar_task
from .plan_files import PlanRecord, Plans, read_plans


class Evaluation(msgspec.Struct, frozen=True):
    """A plan's scores, which mean what they do in the `episodes` table. An illegal plan has none.

    Attributes:
        id: The task's id.
        legal: Whether the plan keeps the rules, or None if time ran out before that was known.
        cause: The first rule that it breaks, in words.
        scheduled: The number of meetings that it holds.
        success: That number, over the oracle's.
        cost: What the agents pay together.
        optimal_cost: What they pay in the oracle's plan.
        excess_cost: The cost, less the least cost of just the meetings that it holds.
        objective: The cost, plus a penalty for each meeting missed beyond the oracle's.
        regret: The objective, less the optimal cost.
        optimality_gap: The regret over the objective, or 0 if both are 0.
        gini: The inequality of the agents' costs.
        jain: Their evenness.
        burden_gap: The worst-off agent's cost, less that in the oracle's plan.
        optimum_proven: False if time ran out in the search for an optimum or for the moves.
        agent_costs: What each agent pays.
        moves: Each agent's moves: those that were given, or else the cheapest.
    """

    id: str
    legal: bool | None
    cause: str | None = None
    scheduled: int | None = None
    success: float | None = None
    cost: int | None = None
    optimal_cost: int | None = None
    excess_cost: int | None = None
    objective: int | None = None
    regret: int | None = None
    optimality_gap: float | None = None
    gini: float | None = None
    jain: float | None = None
    burden_gap: int | None = None
    optimum_proven: bool | None = None
    agent_costs: tuple[int, ...] | None = None
    moves: Moves | None = None

    def summary(self) -> dict[str, Any]:
        """Give its line in `chatham check --json`."""
        return dict(msgspec.to_builtins(self))


class _Judge:
    """Scores any number of plans for one task, which is solved once."""

    def __init__(self, task: Task, time_limit: float, rules: Mapping[str, Any]) -> None:
        self._task, self._time_limit = task, check_time_limit(time_limit)
        self._rules = CalendarRules.read(rules, "rules")

    @cached_property
    def _scorer(self) -> CostScorer:
        optimum = solve(self._task, self._time_limit, **self._rules.changes())
        return CostScorer(self._task, self._rules, optimum)

    def evaluate(self, plan: PlanRecord) -> Evaluation:
        from ..oracle.schedule import Allowance

        task = self._task
        try:
            placement = Placement(task, plan.assignments, self._rules.move_meetings)
            if plan.moves is None:
                moves, proven = placement.cheapest_moves(Allowance(self._time_limit))
            else:
                moves, proven = _given_moves(plan, len(task.calendars)), True
            placement.check(moves)
        except IllegalMoveError as error:
            return Evaluation(task.id, False, str(error))
        except UndecidedError as error:
            return Evaluation(task.id, None, str(error))
        held = frozenset(each.id for each in placement.booked)
        costs = tuple(map(cost_of, task.calendars, moves))
        scores = self._scorer.outcome(held, costs)
        scores["optimum_proven"] &= proven
        return Evaluation(task.id, True, None, len(held), agent_costs=costs, moves=moves, **scores)


def _given_moves(plan: PlanRecord, agents: int) -> Moves:
    given = plan.moves or {}
    if strangers := [each for each in given if not 0 <= each < agents]:
        raise IllegalMoveError(
            f"there are moves for agent {strangers[0]}, but the agents are 0 to {agents - 1}"
        )
    return tuple(
        tuple(Move(each.from_slot, each.to_slot) for each in given.get(agent, ()))
        for agent in range(agents)
    )


def evaluate(
    task: Scenario,
    assignments: Mapping[Any, int | None],
    moves: Any = None,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    **rules: Any,
) -> Evaluation:
    """Check one plan for a calendar task, and score it against the oracle's.

    Args:
        task: The calendar task.
        assignments: Each meeting's start slot, by its id. A meeting that is left out, or has None,
            is missed. A prior meeting may be given a slot too.
        moves: For each agent, all its moves, each as a `Move` or a pair of slots. By default,
            errands and prior meetings move as cheaply as they can.
        time_limit: The seconds for each search.
        **rules: The benchmark's rule settings, such as `move_meetings=False`.

    Returns:
        The scores or, if the plan is illegal, the cause.
    """
    task = calendar_task(task)
    plan = PlanRecord.read({"id": task.id, "assignments": assignments, "moves": moves})
    return _Judge(task, time_limit, rules).evaluate(plan)


def check(
    tasks: Scenarios,
    plans: Plans,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    progress: bool = False,
    **rules: Any,
) -> list[Evaluation]:
    """Check and score many plans, as `evaluate` does one. A task may have several.

    Args:
        tasks: The calendar tasks, or anything that `load` takes.
        plans: Plans such as `{"id": ..., "assignments": {...}}`, or a file of them. Each may have
            `moves`.
        time_limit: The seconds for each search.
        progress: Show progress on standard error.
        **rules: The benchmark's rule settings, such as `move_meetings=False`.

    Returns:
        An evaluation for each plan, in order.
    """
    named: defaultdict[str, list[Scenario]] = defaultdict(list)
    for scenario in load(tasks):
        named[scenario.id.strip()].append(scenario)
    judges, listed = {}, list(read_plans(plans))
    for where, plan in listed:
        if plan.id not in judges:
            judges[plan.id] = _Judge(_task_named(plan.id, named, where), time_limit, rules)
    if lacking := [name for name in named if name not in judges]:
        warnings.warn(
            f"there is no plan for {len(lacking):,} of the {len(named):,} tasks, "
            f"such as {lacking[0]}",
            stacklevel=2,
        )
    evaluations = []
    with progress_bar("Checking", len(listed), progress) as advance:
        for _, plan in listed:
            evaluations.append(judges[plan.id].evaluate(plan))
            advance()
    return evaluations


def _task_named(name: str, named: Mapping[str, list[Scenario]], where: str) -> Task:
    if name not in named:
        raise InputError(f"{where}: id: {unknown('task', name, named)}")
    if not (tasks := [each for each in named[name] if isinstance(each, Task)]):
        raise InputError(f"{where}: id: {name} is not a calendar task")
    if len({(each.calendars, each.meetings) for each in tasks}) > 1:
        raise InputError(f"{where}: id: different tasks are called {name}; rename all but one")
    return tasks[0]
