"""Optima by trying everything. It shares no logic with the oracle or with the clearing search."""

import itertools
from functools import cache


def spans(calendar, duration, window=None):
    """Every set of slots that such an item could fill."""
    length, days = len(calendar.slots), calendar.day_starts
    return [
        frozenset(range(start, start + duration))
        for start in range(length - duration + 1)
        if not any(start < day < start + duration for day in days)
        and (window is None or start in window)
    ]


def errand_solver(calendar):
    """A function from the slots that meetings fill to the least cost of fitting in the errands."""
    errands = list({item for item in calendar.slots if item and item.kind == "errand"})

    @cache
    def least(taken, index=0):
        if index == len(errands):
            return 0
        errand, costs = errands[index], []
        for span in spans(calendar, errand.duration):
            stays = min(span) == errand.start
            if not span & taken and (stays or not errand.blocked):
                rest = least(taken | span, index + 1)
                costs += [] if rest is None else [rest + (0 if stays else errand.cost)]
        return min(costs, default=None)

    return least


def outcomes(task, move_meetings=True):
    """(ids scheduled, each agent's cost) for every way to place, or leave out, every meeting."""
    shape, agents = task.calendars[0], range(len(task.calendars))
    solvers = [errand_solver(calendar) for calendar in task.calendars]
    prior = list(
        {i.id: i for c in task.calendars for i in c.slots if i and i.kind == "meeting"}.values()
    )
    meetings = [*task.meetings, *prior]
    choices = [[frozenset(), *spans(shape, each.duration, each.window)] for each in task.meetings]
    choices += [
        spans(shape, each.duration, each.window if move_meetings else [each.start])
        for each in prior
    ]
    for chosen in itertools.product(*choices):
        costs = []
        for agent in agents:
            own = [
                (m, span)
                for m, span in zip(meetings, chosen, strict=True)
                if agent in m.participants
            ]
            taken = frozenset().union(*(span for _, span in own))
            if len(taken) < sum(len(span) for _, span in own) or solvers[agent](taken) is None:
                break
            moved = [m for m, span in own if hasattr(m, "start") and min(span) != m.start]
            fees = sum(task.calendars[agent].slots[each.start].cost for each in moved)
            costs.append(solvers[agent](taken) + fees)
        else:
            yield {m.id for m, span in zip(task.meetings, chosen, strict=False) if span}, costs


def best(task, move_meetings=True):
    """(scheduled, cost, worst-off cost) of the optimum."""
    ranks = ((-len(ids), sum(costs), max(costs)) for ids, costs in outcomes(task, move_meetings))
    missing, cost, worst = min(ranks)
    return -missing, cost, worst
