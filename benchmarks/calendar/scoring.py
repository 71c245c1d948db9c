"""The cost and fairness scores of a calendar episode."""

from collections.abc import Sequence
from functools import cached_property

import msgspec

from ...negotiation.schedule.calendar import Id
from ...negotiation.schedule.clearing import cheapest_slot, cost_of, local_costs
from ...negotiation.schedule.problem import Schedule, Task
from ...negotiation.schedule.turns import CalendarRules
from ...negotiation.scores import Row, Scores, outcome_columns
from .replay import PlayedRound

COST_COLUMNS = (
    "cost",
    "optimal_cost",
    "excess_cost",
    "objective",
    "regret",
    "round_regret",
    "burden_gap",
    "optimum_proven",
)


class CostScorer:
    def __init__(self, task: Task, rules: CalendarRules, optimum: Schedule) -> None:
        self._task, self._rules, self._optimum = task, rules, optimum
        self._least_costs = {
            frozenset(optimum.assignments): (optimum.cost, optimum.status == "optimal"),
            frozenset(): (0, True),
        }

    @cached_property
    def miss_penalty(self) -> int:
        """More than the whole optimum, and more than any meeting's displaced errands can cost."""
        dearest = [
            max((item.cost for item in calendar.items() if not item.blocked), default=0)
            for calendar in self._task.calendars
        ]
        displacements = (
            meeting.duration * sum(dearest[agent] for agent in meeting.participants)
            for meeting in self._task.meetings
        )
        return 1 + max((self._optimum.cost, *displacements))

    def score(self, rounds: Sequence[PlayedRound], foresight: bool) -> Scores:
        """`foresight` marks the oracle team, which pays early for later rounds."""
        scheduled = [played for played in rounds if played.outcome.slot is not None]
        burdens = [0] * len(self._task.calendars)
        round_regret = 0
        for played in scheduled:
            paid = 0
            for agent, decision in played.decisions.items():
                if decision.moves:
                    charge = cost_of(played.before[agent], decision.moves)
                    burdens[agent] += charge
                    paid += charge
            round_regret += _round_regret(played, paid)

        episode = self.outcome(frozenset(played.meeting.id for played in scheduled), burdens)
        episode["round_regret"] = None if foresight else round_regret
        agents = [
            {"burden": burden, "optimal_burden": optimal}
            for burden, optimal in zip(burdens, self._optimum.agent_costs, strict=True)
        ]
        return Scores(episode, agents)

    def outcome(self, scheduled: frozenset[Id], burdens: Sequence[int]) -> Row:
        """The scores that follow from which meetings are held and what each agent pays."""
        optimum, cost = self._optimum, sum(burdens)
        least, proven = self._least_cost(scheduled)
        objective = cost + self.miss_penalty * (optimum.scheduled - len(scheduled))
        objectives = objective, optimum.cost
        return outcome_columns(len(scheduled), optimum.scheduled, burdens, objectives) | {
            "cost": cost,
            "optimal_cost": optimum.cost,
            "excess_cost": cost - (least if proven else min(least, cost)),
            "objective": objective,
            "regret": objective - optimum.cost,
            "burden_gap": max(burdens) - optimum.worst_off if optimum.fairest else None,
            "optimum_proven": proven and optimum.status == "optimal",
        }

    def _least_cost(self, meetings: frozenset[Id]) -> tuple[int, bool]:
        """The optimum for just these meetings, and whether it is proven."""
        if meetings not in self._least_costs:
            from ...oracle.schedule import Allowance, solve

            kept = tuple(each for each in self._task.meetings if each.id in meetings)
            best = solve(
                msgspec.structs.replace(self._task, meetings=kept),
                Allowance(self._optimum.time_limit, repeatable=True),
                move_meetings=self._rules.move_meetings,
            )
            self._least_costs[meetings] = best.cost, best.status == "optimal"
        return self._least_costs[meetings]


def _round_regret(played: PlayedRound, paid: int) -> int:
    meeting = played.meeting
    best = cheapest_slot(
        [local_costs(played.before[each], meeting) for each in meeting.participants]
    )
    # With no such placement, the round had to move a meeting, and there is nothing to regret.
    return 0 if best is None else paid - best[0]
