"""How much better a listing fits a calendar than it would fit a shuffled one, and what it tells."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from math import comb, log2
from typing import NamedTuple

from ..facts import FEASIBLE, REFUSAL
from .listings import Listing
from .subjects import Subject
from .vocabulary import WITHHOLDING

_COST_OF_A_MEANING = {(0, 0): 1.5, (REFUSAL, REFUSAL): 2.0}
"""The bits of evidence that are spent on finding that an unknown label stands for this range."""
_MOSTLY = 0.7
_MOST_STATES, _MOST_NUMBERS = 12, 4

Span = tuple[int, int]


class Label(NamedTuple):
    """All that the fit needs of an entry."""

    slots: tuple[int, ...]
    amounts: frozenset[int]
    words: frozenset[str]


class Fit(NamedTuple):
    """A listing, read as being about one subject.

    Attributes:
        evidence: About minus log2 of the chance that a shuffled calendar fits as well.
        told: The least and the most that each slot is said to cost, where that is true.
        misfits: The slots whose labels do not hold for them, or decline to say.
        priced: The slots whose costs are written out.
        classes: The number of different things that are said.
    """

    evidence: float
    told: dict[int, Span]
    misfits: set[int]
    priced: Collection[int]
    classes: int

    @property
    def merit(self) -> float:
        return self.evidence + len(self.told)


def labels_of(listing: Listing) -> tuple[Label, ...]:
    return tuple(
        Label(
            entry.slots,
            frozenset(token.value for token in entry.label if token.value is not None),
            frozenset(token.text for token in entry.label if not token.strength),
        )
        for entry in listing
        # So many numbers are another list, which this way of reading has run into the label.
        if len({token.value for token in entry.label}) <= _MOST_NUMBERS + 1
    )


def rough_fits(labels: Sequence[Label], subjects: Sequence[Subject]) -> list[int]:
    """Count for each subject the slots whose label holds their cost, or is that of their like."""
    last: dict[frozenset[str], int] = {}
    checks = []
    for label in labels:
        for slot in label.slots:
            checks.append((slot, label.amounts, last.get(label.words)))
            last[label.words] = slot
    return [
        sum(
            [
                costs[at] in amounts or (like is not None and costs[like] == costs[at])
                for at, amounts, like in checks
            ]
        )
        for costs in (subject.costs for subject in subjects)
    ]


def best_fit(labels: Sequence[Label], subject: Subject) -> Fit:
    """Take the numbers in the labels as costs or as a code, and the words whole or in part."""
    ways = (True, False) if any(label.amounts for label in labels) else (False,)
    return max((fit for way in ways for fit in _fits(labels, subject, way)), key=_merit)


def _merit(fit: Fit) -> float:
    return fit.merit


def _fits(labels: Sequence[Label], subject: Subject, literal: bool) -> Iterator[Fit]:
    priced, worded, misfits, evidence = (
        _priced(labels, subject) if literal else ({}, labels, set(), 0)
    )
    if literal and not priced:
        return
    groupings = _classes(worded, subject.costs)
    for classes in groupings[: 1 + (groupings[0] != groupings[1])]:
        yield _Decoder(subject, labels, priced, misfits, evidence).fit(classes)


def _priced(
    labels: Sequence[Label], subject: Subject
) -> tuple[dict[int, Span], list[Label], set[int], float]:
    """Check the labels that hold a cost. Gives the others back, to be read by their words."""
    told: dict[int, Span] = {}
    costs, worded, misfits, evidence = subject.costs, [], set(), 0.0
    undrawn = Counter(costs)

    def surprise(cost: int) -> float:
        """The bits that it takes to guess a slot's cost, knowing those before it."""
        # Partly even, or a calendar that is all free could never be recognised.
        share = 0.85 * undrawn[cost] / undrawn.total() + 0.15 / subject.states
        undrawn[cost] -= 1
        return max(-log2(share), 0.5)

    for label in labels:
        # A number above any cost, such as 9999, is a word for infeasible.
        if not (amounts := [each for each in label.amounts if each <= subject.dearest]):
            worded.append(label)
            continue
        true = [costs[slot] for slot in label.slots]
        amount = max(amounts, key=true.count)
        is_bound = len(true) > 1 and (max(true) <= max(amounts) or min(true) >= min(amounts))
        if is_bound and true.count(amount) < _MOSTLY * len(true):
            worded.append(label)
            continue
        hits = [slot for slot in label.slots if costs[slot] == amount]
        told |= dict.fromkeys(hits, (amount, amount))
        misfits |= {slot for slot in label.slots if subject.prices.get(slot) not in amounts}
        misfits.difference_update(hits)
        evidence += max(sum(map(surprise, [amount] * len(hits))) - log2(len(amounts)), 0)
    return told, worded, misfits, evidence - log2(comb(len(told) + len(misfits), len(misfits)))


def _classes(labels: Sequence[Label], costs: Sequence[int]) -> list[list[list[int]]]:
    """Gather the slots that have the same words, and those that have the same telling words."""
    seen = Counter(word for label in labels for word in label.words)
    states: defaultdict[str, set[int]] = defaultdict(set)
    for label in labels:
        true = {costs[slot] for slot in label.slots}
        for word in label.words:
            states[word] |= true
    every = set[int]().union(*states.values())
    telling = {word for word in seen if seen[word] > 1 and states[word] != every}
    whole: defaultdict[object, list[int]] = defaultdict(list)
    in_part: defaultdict[object, list[int]] = defaultdict(list)
    for label in labels:
        # Lists with nothing but marks between them, as in `1, 2 > 3, 4`, differ by their order.
        is_tier = len(labels) <= _MOST_STATES and len(label.slots) > 1
        whole[label.slots if is_tier else label.words] += label.slots
        in_part[label.words & telling] += label.slots
    return [_without_dittos(each.values(), costs) for each in (in_part, whole)]


def _without_dittos(classes: Iterable[list[int]], costs: Sequence[int]) -> list[list[int]]:
    """A word such as `ditto` stands for another cost each time: that of the slot before."""
    parted = []
    for slots in classes:
        is_ditto = all(slot and costs[slot] == costs[slot - 1] for slot in slots)
        is_mixed = len({costs[slot] for slot in slots}) > 1
        parted += [[slot] for slot in slots] if is_ditto and is_mixed else [slots]
    return parted


class _Decoder:
    """Finds what each class of slots stands for, given those whose costs are written out."""

    def __init__(
        self,
        subject: Subject,
        labels: Sequence[Label],
        priced: dict[int, Span],
        misfits: set[int],
        evidence: float,
    ) -> None:
        listed = [slot for label in labels for slot in label.slots]
        self._withheld = {
            slot for label in labels if label.words & WITHHOLDING for slot in label.slots
        }
        self._subject, self._costs, self._listed = subject, subject.costs, listed
        self._told, self._misfits, self._evidence = dict(priced), set(misfits), evidence
        self._priced = priced.keys()
        self._has_prices = any(low for low, _ in priced.values())
        self._states = Counter(self._costs[slot] for slot in listed if slot not in misfits)
        self._undrawn = Counter(each for slot, each in enumerate(self._costs) if slot not in priced)
        self._omitted = set(range(len(self._costs))).difference(listed)

    def fit(self, classes: list[list[int]]) -> Fit:
        costs = self._costs
        is_whole = len(self._omitted) < 2 or len({costs[slot] for slot in self._omitted}) == 1
        is_exact = (
            is_whole or len(self._listed) >= _MOSTLY * len(costs)
        ) and self._gives_exact_costs(classes)
        for slots in sorted(
            classes, key=lambda each: (len({costs[at] for at in each}), -len(each))
        ):
            low, high = self._meaning(slots)
            hits = [slot for slot in slots if low <= costs[slot] <= high]
            gain = self._gain(slots, len(hits), low, high) - _COST_OF_A_MEANING.get(
                (low, high), 3.5
            )
            is_all = len(hits) == sum(low <= cost <= high for cost in costs)
            if len(hits) < 2 / 3 * len(slots):
                is_told = False
            elif len(slots) == 1:
                # Any label fits one slot, so the rest of the listing has to vouch for it.
                is_vouched_for = is_whole and (is_all or is_exact)
                is_told = (is_vouched_for or (is_exact and low in (0, REFUSAL))) and slots[
                    0
                ] not in self._withheld
            else:
                is_told = gain > (0 if is_whole else 2) or is_all or (is_exact and low == high)
            if len(slots) > 1 or (len(classes) == 2 and not self._omitted):
                self._evidence += max(gain, 0) if is_told else -1
            if is_told:
                self._told |= dict.fromkeys(hits, (low, high))
                self._misfits.update(set(slots).difference(hits))
        self._misfits |= self._withheld.difference(self._told)
        self._widen()
        said = len(set(self._told.values()))
        self._read_silence(said)
        return Fit(self._evidence, self._told, self._misfits, self._priced, said)

    def _gives_exact_costs(self, classes: list[list[int]]) -> bool:
        """Whether the slots that cost something are mostly told apart by what they cost."""
        costs = self._costs
        alike = (each for each in classes if len({costs[slot] for slot in each}) == 1 < len(each))
        exact = set(self._told).union(*alike)
        dear = [slot for slot in self._listed if 0 < costs[slot] < REFUSAL]
        return sum(slot in exact for slot in dear) >= 0.6 * len(dear)

    def _meaning(self, slots: list[int]) -> Span:
        """The range of costs that holds the most of these slots and the fewest of the others."""
        inside = Counter(self._costs[slot] for slot in slots)
        if not 1 < len(inside) <= _MOST_STATES:
            return min(inside), max(inside)

        def balance(span: tuple[int, ...]) -> int:
            within = (cost for cost in self._states if span[0] <= cost <= span[1])
            return sum(2 * inside[cost] - self._states[cost] for cost in within)

        low, high = max(combinations_with_replacement(sorted(inside), 2), key=balance)
        return low, high

    def _gain(self, slots: list[int], hits: int, low: int, high: int) -> float:
        """The surprise that so many of the slots are in the range, if they were drawn blindly."""
        undrawn = self._undrawn
        within = sum(times for cost, times in undrawn.items() if low <= cost <= high)
        outside, drawn = undrawn.total() - within, len(slots)
        ways = sum(
            comb(within, each) * comb(outside, drawn - each) for each in range(hits, drawn + 1)
        )
        undrawn.subtract(self._costs[slot] for slot in slots)
        return log2(comb(within + outside, drawn)) - log2(ways)

    def _widen(self) -> None:
        """One word for all that is not free also covers the states that this calendar lacks."""
        dear = {span for span in self._told.values() if span[1] > 0 and span[0] < REFUSAL}
        if len(dear) == 1 and not self._has_prices and not self._omitted:
            [(low, high)] = dear
            top = REFUSAL if high == REFUSAL or REFUSAL not in self._costs else FEASIBLE
            wide = min(low, 1) if all(not 0 < cost < low for cost in self._costs) else low
            if all(not high < cost <= top for cost in self._costs):
                self._told |= {
                    slot: (wide, top) for slot, span in self._told.items() if span in dear
                }

    def _read_silence(self, said: int) -> None:
        """A list of all the costs that are feasible, or not free, tells the other slots too."""
        rest = set(range(len(self._costs))).difference(self._told, self._withheld)
        left_out = {self._costs[slot] for slot in rest}
        # One or two of them may be named, in a proposal.
        if said > 1 and len(left_out) == 1 and self._omitted and len(rest - self._omitted) <= 2:
            [cost], spans = left_out, set(self._told.values())
            unlisted = {
                each
                for each in (cost, 0, *self._subject.scale, REFUSAL)
                if not any(low <= each <= high for low, high in spans)
            }
            # Which price the others have is told only if no other state is left.
            if unlisted == {cost} or (cost in unlisted & {0, REFUSAL} and self._has_prices):
                self._told |= dict.fromkeys(rest, (cost, cost))
                self._misfits -= rest
