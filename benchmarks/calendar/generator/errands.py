"""One agent's errands, laid out so that the witness stays playable."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from ....negotiation.schedule.calendar import Calendar, Item
from .options import GeneratorOptions


def draw_errands(
    calendar: Calendar,
    witness_slots: set[int],
    to_fill: int,
    blocked: int,
    ids: Iterator[int],
    options: GeneratorOptions,
    random: Random,
) -> list[Item]:
    """Only movable one-slot errands lie on witness slots, as any free slot can take them in."""
    free = calendar.free_slots()
    blocked_starts = random.sample([slot for slot in free if slot not in witness_slots], blocked)
    open_slots = set(free).difference(blocked_starts)
    to_fill -= blocked
    lengths = {}
    for index, start in enumerate(blocked_starts + random.sample(free, len(free))):
        if index >= blocked:
            if not to_fill or start not in open_slots:
                continue
            open_slots.remove(start)
            to_fill -= 1
        lengths[start] = 1
        if options.errand_durations == (1,) or start in witness_slots:
            continue
        length = random.choice(options.errand_durations)
        rest = set(range(start + 1, start + length))
        if (
            len(rest) <= to_fill
            and rest <= open_slots - witness_slots
            and calendar.fits(start, length)
        ):
            lengths[start] = length
            open_slots -= rest
            to_fill -= len(rest)

    costs = dict(
        zip(lengths, cycle(random.sample(options.costs, len(options.costs))), strict=False)
    )
    return [
        Item("errand", next(ids), start, costs[start], lengths[start], start in blocked_starts)
        for start in sorted(lengths)
    ]
