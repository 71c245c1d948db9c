"""A whole calendar task as one DCOP, with a variable for each meeting and participant."""

import itertools
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ...negotiation.schedule.clearing import local_costs
from ...negotiation.schedule.problem import Task


class Relation(NamedTuple):
    """A table of costs by slots, in which None is forbidden. Its name decides its contents."""

    name: str
    costs: Mapping[tuple[int, ...], int | None]
    default: int | None

    def by_cost(self) -> dict[int | None, list[str]]:
        """The listed tuples of each cost, with spaces between their slots."""
        rows: dict[int | None, list[str]] = {}
        for slots, cost in self.costs.items():
            rows.setdefault(cost, []).append(" ".join(map(str, slots)))
        return rows


class Constraint(NamedTuple):
    name: str
    scope: tuple[str, ...]
    relation: Relation


class Dcop(NamedTuple):
    name: str
    slots: int
    variables: dict[str, list[str]]
    """Those of each agent."""
    constraints: list[Constraint]


def dcop_of(task: Task) -> Dcop:
    variables: dict[str, list[str]] = {f"a{agent}": [] for agent in range(len(task.calendars))}
    constraints = []
    for round, meeting in enumerate(task.meetings):
        for agent in meeting.participants:
            variables[f"a{agent}"].append(name := _name(round, agent))
            costs = enumerate(local_costs(task.calendars[agent], meeting))
            relation = Relation(f"costs_{name}", {(slot,): cost for slot, cost in costs}, None)
            constraints.append(Constraint(f"cost_{name}", (name,), relation))
    slots = range(len(task.calendars[0].slots))
    constraints += [*_agreements(task, slots), *_clashes(task, slots)]
    return Dcop(task.id, len(slots), variables, constraints)


def _name(round: int, agent: int) -> str:
    return f"m{round}_a{agent}"


def _agreements(task: Task, slots: range) -> Iterator[Constraint]:
    same = Relation("same", {(slot, slot): 0 for slot in slots}, None)
    for round, meeting in enumerate(task.meetings):
        for pair in itertools.pairwise(_name(round, agent) for agent in meeting.participants):
            yield Constraint("same_" + "_".join(pair), pair, same)


def _clashes(task: Task, slots: range) -> Iterator[Constraint]:
    @cache
    def apart(first: int, second: int) -> Relation:
        overlapping = (
            (start, rival)
            for start in slots
            for rival in range(start - second + 1, start + first)
            if rival in slots
        )
        return Relation(f"apart_{first}_{second}", dict.fromkeys(overlapping), 0)

    for (one, first), (other, second) in itertools.combinations(enumerate(task.meetings), 2):
        for agent in sorted(set(first.participants).intersection(second.participants)):
            pair = _name(one, agent), _name(other, agent)
            relation = apart(first.duration, second.duration)
            yield Constraint("apart_" + "_".join(pair), pair, relation)
