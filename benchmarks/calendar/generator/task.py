"""One unsolved task."""

import itertools
from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from ....negotiation.errors import InputError
from ....negotiation.schedule.calendar import Calendar, Item
from ....negotiation.schedule.problem import Meeting, Task
from .errands import draw_errands
from .meetings import draw_meetings, place_witness, with_window
from .options import GeneratorOptions

T = TypeVar("T")

_LAYOUT_ATTEMPTS = 40


def draw_task(task_id: str, seed: int, options: GeneratorOptions) -> Task:
    random = Random(seed)
    day = options.day_length or options.slots
    shape = Calendar((None,) * options.slots, tuple(range(day, options.slots, day)))
    meetings, witness, prior = _draw_layout(options, shape, random)
    densities = _per_agent(options.density, options, random)
    blocked = _per_agent(options.blocked, options, random)

    held: list[list[Item]] = [[] for _ in range(options.agents)]
    witness_slots: list[set[int]] = [set() for _ in held]
    load = [0] * options.agents
    for item in prior:
        for agent in item.participants:
            held[agent].append(item)
    for meeting, start in zip(meetings, witness, strict=True):
        for agent in meeting.participants:
            load[agent] += meeting.duration
            witness_slots[agent].update(() if start is None else meeting.at(start).slots)

    calendars, ids = [], itertools.count(1)
    squeezed = load.index(max(load)) if options.oversubscribed else None
    for agent, items in enumerate(held):
        calendar = Calendar.of(items, options.slots, shape.day_starts)
        free, to_fill = calendar.slots.count(None), round(densities[agent] * options.slots)
        if options.oversubscribed:
            witness_slots[agent].clear()
            to_fill = max(to_fill, free - load[agent] + 1) if agent == squeezed else to_fill
        to_fill = min(to_fill, free - len(witness_slots[agent]))
        if blocked[agent] > to_fill:
            raise InputError(
                f"blocked: agent {agent} cannot have {blocked[agent]} blocked errands, as its "
                f"density and meetings leave it {to_fill} slots of errands"
            )
        items += draw_errands(
            calendar, witness_slots[agent], to_fill, blocked[agent], ids, options, random
        )
        calendars.append(Calendar.of(items, options.slots, shape.day_starts))

    metadata: dict[str, Any] = {"seed": seed, "params": _params(options, densities, blocked)}
    if not options.oversubscribed:
        assignments = {str(each.id): start for each, start in zip(meetings, witness, strict=True)}
        metadata["witness_solution"] = {"assignments": assignments}
    return Task(task_id, tuple(calendars), tuple(meetings), metadata)


def _draw_layout(
    options: GeneratorOptions, shape: Calendar, random: Random
) -> tuple[list[Meeting], list[int | None], list[Item]]:
    """The meetings, their witness slots, and the prior meetings."""
    for attempt in range(_LAYOUT_ATTEMPTS):
        new = draw_meetings(options.meetings, 1, options, random)
        prior = draw_meetings(options.prior_meetings, options.meetings + 1, options, random)
        must_fit = prior if options.oversubscribed else prior + new
        starts = place_witness(must_fit, shape, random, packed=attempt >= _LAYOUT_ATTEMPTS // 2)
        if None in starts:
            continue
        placed = list(itertools.zip_longest(prior + new, starts))
        if size := options.window:
            placed = [(with_window(each, at, size, shape, random), at) for each, at in placed]
        return (
            [meeting for meeting, _ in placed[len(prior) :]],
            [start for _, start in placed[len(prior) :]],
            [meeting.at(start) for meeting, start in placed[: len(prior)] if start is not None],
        )
    raise options.no_room()


def _per_agent(values: Sequence[T], options: GeneratorOptions, random: Random) -> list[T]:
    if options.draw:
        return random.choices(values, k=options.agents)
    return [values[agent % len(values)] for agent in range(options.agents)]


def _params(
    options: GeneratorOptions, densities: list[float], blocked: list[int]
) -> dict[str, Any]:
    return {
        "total_agents": options.agents,
        "num_slots": options.slots,
        "num_meetings": options.meetings,
        "subset_size": max(options.participants),
        "density": round(sum(densities) / len(densities), 6),
        "agent_densities": densities,
        "blocked_errands_per_agent": blocked,
        "errand_cost_values": list(options.costs),
    }
