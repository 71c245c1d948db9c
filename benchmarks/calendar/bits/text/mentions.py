"""Which of a text's numbers name slots.

`10` may be a slot or a cost. A text names each slot once and writes them all alike, so the numbers
that can only be slots show, in any language, what the others look like.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from math import exp, log
from typing import NamedTuple

from .tokens import Tokens
from .vocabulary import RANGE_WORDS

_PASSES, _SMOOTHING, _MOST_STARTS = 3, 0.3, 4


class Mention(NamedTuple):
    """The tokens from `first` to `last`, which name one slot or a range of them."""

    first: int
    last: int
    slots: range


def ways_to_name_slots(
    tokens: Tokens, slots: int, amounts: Collection[int]
) -> Iterator[tuple[Mention, ...]]:
    """Give each likely choice of the mentions, in their order in the text."""
    values = {token.value for token in tokens}
    readings = dict.fromkeys(
        _numbers(tokens, slots, origin, ranges=ranges)
        for origin in ((0, 1) if {slots - 1, slots} <= values else (0,))
        for ranges in (True, False)
    )
    for numbers in readings:
        contexts = _contexts(tokens, numbers)
        for weights in _starts(tokens, numbers, contexts, amounts):
            yield _best_for_each_slot(numbers, _settled(numbers, contexts, weights))
        for weights in _written_alike(numbers, [context[1] for context in contexts]):
            yield _best_for_each_slot(numbers, weights)


def _numbers(tokens: Tokens, slots: int, origin: int, *, ranges: bool) -> tuple[Mention, ...]:
    """Every number, with the slots that it would name: none, if it is out of range."""
    numbers: list[Mention] = []
    for at, token in enumerate(tokens):
        if token.value is None:
            continue
        slot = token.value - origin
        named = range(slot, slot + 1) if 0 <= slot < slots else range(0)
        last = numbers[-1] if numbers else None
        if ranges and last and named and last.first == last.last and _spans(tokens, last, at):
            numbers[-1] = Mention(last.first, at, range(last.slots.start, named.stop))
        else:
            numbers.append(Mention(at, at, named))
    # A range whose slots are also named one by one is a heading, as in `Morning (0-7)`.
    named_alone = {each.slots[0] for each in numbers if len(each.slots) == 1}
    return tuple(
        each
        for each in numbers
        if len(each.slots) < min(4, slots)
        or (len(each.slots) < slots and len(named_alone & {*each.slots}) < 0.75 * len(each.slots))
    )


def _spans(tokens: Tokens, start: Mention, end: int) -> bool:
    """Whether the two numbers are the ends of a range, as in `3-5` or `slot 3 to slot 5`."""
    low, high = tokens[start.first].value or 0, tokens[end].value or 0
    if not start.slots or low >= high or end - start.last > 4:
        return False
    between = [token.text for token in tokens[start.last + 1 : end]]
    if len(between) > 1 and start.first and between[-1] == tokens[start.first - 1].text:
        between.pop()
    return "".join(between) in RANGE_WORDS


def _contexts(tokens: Tokens, numbers: tuple[Mention, ...]) -> list[list[object]]:
    """What surrounds each number."""
    shapes = ["\n", "\n", *("0" if each.value is not None else each.text for each in tokens), "\n"]
    columns, column = [], 0
    for token in tokens:
        column = 0 if token.text == "\n" else column + (token.text in "|\t")
        columns.append(column)
    values = [tokens[each.first].value or 0 for each in numbers]
    contexts: list[list[object]] = []
    for place, (first, last, _) in enumerate(numbers):
        before, after = shapes[first : first + 2], shapes[last + 3 : last + 5]
        counts_up = values[place] - 1 in values[max(place - 2, 0) : place] or (
            values[place] + 1 in values[place + 1 : place + 3]
        )
        contexts.append(
            [
                ("before", *before, columns[first]),
                ("next to", before[1]),
                ("after", *after),
                ("ahead of", after[0]),
                ("column", columns[first]),
                ("counts up", counts_up),
            ]
        )
    return contexts


def _starts(
    tokens: Tokens,
    numbers: tuple[Mention, ...],
    contexts: list[list[object]],
    amounts: Collection[int],
) -> Iterator[list[float]]:
    """First guesses at how likely each number is to name a slot."""
    times = Counter(each.slots for each in numbers)
    yield [
        bool(each.slots)
        / times[each.slots]
        / (2 if len(each.slots) == 1 and tokens[each.first].value in amounts else 1)
        for each in numbers
    ]
    # Ranks and ids also come once each, so every common way to write a number gets its turn.
    yield from _written_alike(numbers, [context[0] for context in contexts])


def _written_alike(numbers: tuple[Mention, ...], features: list[object]) -> Iterator[list[float]]:
    named: defaultdict[object, set[range]] = defaultdict(set)
    for each, feature in zip(numbers, features, strict=True):
        if each.slots:
            named[feature].add(each.slots)
    for common in sorted(named, key=lambda each: -len(named[each]))[:_MOST_STARTS]:
        if len(named[common]) > max(1, len(set[range]().union(*named.values())) // 3):
            yield [float(feature == common) for feature in features]


def _settled(
    numbers: tuple[Mention, ...], contexts: list[list[object]], weights: list[float]
) -> list[float]:
    """Learn from the guesses how slots are written, and guess again."""
    seen = Counter(feature for context in contexts for feature in context)
    for _ in range(_PASSES):
        of_slots: defaultdict[object, float] = defaultdict(float)
        for context, weight in zip(contexts, weights, strict=True):
            for feature in context:
                of_slots[feature] += weight
        odds = [
            exp(sum(_log_odds(of_slots[each] - weight, seen[each] - 1) for each in context) / 2)
            * bool(number.slots)
            for number, context, weight in zip(numbers, contexts, weights, strict=True)
        ]
        rivals: defaultdict[int, float] = defaultdict(float)
        for number, each in zip(numbers, odds, strict=True):
            for slot in number.slots:
                rivals[slot] += each
        weights = [
            each and each / (_SMOOTHING + min(rivals[slot] for slot in number.slots))
            for number, each in zip(numbers, odds, strict=True)
        ]
    return weights


def _best_for_each_slot(numbers: tuple[Mention, ...], weights: list[float]) -> tuple[Mention, ...]:
    taken: set[int] = set()
    chosen = []
    for weight, number in sorted(zip(weights, numbers, strict=True), key=lambda each: -each[0]):
        if weight > 1 / 3 and number.slots and taken.isdisjoint(number.slots):
            taken.update(number.slots)
            chosen.append(number)
    return tuple(sorted(chosen, key=lambda each: each.first))


def _log_odds(of_slots: float, seen: int) -> float:
    return log((max(of_slots, 0) + _SMOOTHING) / (max(seen - of_slots, 0) + _SMOOTHING))
