"""Who meets whom, and a witness: one way to place every meeting."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

import msgspec

from ....negotiation.schedule.calendar import Calendar
from ....negotiation.schedule.problem import Meeting
from .options import GeneratorOptions


def draw_meetings(
    count: int, first_id: int, options: GeneratorOptions, random: Random
) -> list[Meeting]:
    sizes = random.choices(options.participants, k=count)
    times_in_place: Counter[tuple[int, int]] = Counter()
    return [
        Meeting(
            first_id + index,
            group,
            random.choice(options.meeting_costs),
            random.choice(options.durations),
            _speaker_order(group, times_in_place, random) if options.shuffle_speakers else None,
        )
        for index, group in enumerate(_deal_groups(sizes, options.agents, random))
    ]


def _deal_groups(sizes: Sequence[int], agents: int, random: Random) -> Iterator[tuple[int, ...]]:
    """Agents are dealt from a deck, so that their attendance differs by one at most."""
    deck: list[int] = []
    for size in sizes:
        group, deck = deck[:size], deck[size:]
        if len(group) < size:
            deck = random.sample(range(agents), agents)
            group += (added := [each for each in deck if each not in group][: size - len(group)])
            deck = [each for each in deck if each not in added]
        yield tuple(sorted(group))


def _speaker_order(
    group: Sequence[int], times_in_place: Counter[tuple[int, int]], random: Random
) -> tuple[int, ...]:
    """Each place goes to whoever has had it least."""
    waiting, order = random.sample(group, len(group)), []
    for place in range(len(group)):
        speaker = min(waiting, key=lambda agent: times_in_place[agent, place])
        times_in_place[speaker, place] += 1
        waiting.remove(speaker)
        order.append(speaker)
    return tuple(order)


def place_witness(
    meetings: Sequence[Meeting], shape: Calendar, random: Random, *, packed: bool
) -> list[int | None]:
    """A start for each meeting, or None for one that found no room.

    Starts are random, and differ where they can. `packed` takes the earliest ones, longest meeting
    first, which fits more.
    """
    booked: dict[int, set[int]] = {agent: set() for each in meetings for agent in each.participants}
    starts: list[int | None] = [None] * len(meetings)
    used: set[int] = set()
    for index in sorted(range(len(meetings)), key=lambda index: -meetings[index].duration):
        meeting = meetings[index]
        busy = set[int]().union(*(booked[agent] for agent in meeting.participants))
        open_starts = [
            start
            for start in shape.starts(meeting.duration, None)
            if busy.isdisjoint(range(start, start + meeting.duration))
        ]
        if not open_starts:
            continue
        unused = [start for start in open_starts if start not in used]
        starts[index] = start = open_starts[0] if packed else random.choice(unused or open_starts)
        used.add(start)
        for agent in meeting.participants:
            booked[agent].update(range(start, start + meeting.duration))
    return starts


def with_window(
    meeting: Meeting, witness: int | None, size: int, shape: Calendar, random: Random
) -> Meeting:
    """Restrict the meeting to successive starts, among them its witness."""
    starts = list(shape.starts(meeting.duration, None))
    size = min(size, len(starts))
    inside = random.randrange(len(starts)) if witness is None else starts.index(witness)
    first = random.randint(max(0, inside - size + 1), min(inside, len(starts) - size))
    return msgspec.structs.replace(meeting, window=tuple(starts[first : first + size]))
