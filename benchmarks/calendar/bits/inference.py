"""One round's facts: which are true, and what each tells those who hear it."""

from collections import defaultdict
from collections.abc import Sequence

from ..replay import PlayedRound
from .facts import FEASIBLE, REFUSAL, UNBOUNDED, Cheapest, Fact, Relative, Total, Vector
from .ledger import Ledger
from .observer import Cells
from .scale import costs_for

Agents = tuple[int, ...]


class Inference:
    def __init__(self, ledger: Ledger, played: PlayedRound) -> None:
        self._ledger, self._played, self._slots = ledger, played, ledger.slots
        meeting = played.meeting
        self._duration = meeting.duration
        self._plain = meeting.duration == 1 and meeting.window is None
        self._starts = played.before[0].starts(meeting.duration, meeting.window)
        self._totals: dict[Agents, list[int]] = {}
        self._sums_told: defaultdict[int, list[Agents]] = defaultdict(list)
        self._comparisons: list[tuple[Cheapest | Relative, int]] = []
        self.exact = True

    def hear(self, fact: Fact, listeners: Sequence[int]) -> int:
        """Returns the number of false claims in the fact.

        An untrue statement about several agents is dropped but not counted: its sender may only be
        passing on what it was told.
        """
        owners = range(len(self._ledger.states))
        if not fact.agents or min(fact.agents) < 0 or max(fact.agents) not in owners:
            self.exact = False
            return 0
        if isinstance(fact, Total):
            return self._hear_total(fact, listeners)
        if isinstance(fact, Vector):
            return self._hear_vector(fact, listeners)
        if self._holds(fact):
            self._comparisons += [(fact, listener) for listener in listeners]
        return 0

    def conclude(self) -> None:
        """Add what the outcome shows, and draw every conclusion."""
        played, observers = self._played, self._ledger.observers
        if (slot := played.outcome.slot) is not None:
            for owner in played.meeting.participants:
                for each in range(slot, slot + self._duration):
                    self._tell(played.present, (owner,), each, 1, 0, FEASIBLE)
        for fact, listener in self._comparisons:
            observers[listener].settle()
            if isinstance(fact, Cheapest):
                self._infer_from_cheapest(fact, listener)
            else:
                self._infer_from_relative(fact, listener)
        for listener in played.present:
            observers[listener].settle()

    def _totals_of(self, agents: Agents) -> list[int]:
        """The true summed local cost of the meeting at each slot."""
        if agents not in self._totals:
            if len(agents) != 1:
                rows = [self._totals_of((agent,)) for agent in agents]
                totals = list(map(sum, zip(*rows, strict=True))) or [0] * self._slots
            elif self._plain and not self._ledger.scale.long_errands:
                totals = self._ledger.states[agents[0]]
            else:
                totals = costs_for(self._played.before[agents[0]], self._played.meeting)
            self._totals[agents] = totals
        return self._totals[agents]

    def _holds(self, fact: Cheapest | Relative) -> bool:
        totals = self._totals_of(fact.agents)
        if isinstance(fact, Cheapest):
            return fact.slot == totals.index(min(totals))
        if not all(slot in self._starts for slot, _ in fact.totals):
            return False
        return len({totals[slot] - total for slot, total in fact.totals}) == 1

    def _hear_total(self, fact: Total, listeners: Sequence[int]) -> int:
        agents, slot, low, high = fact.agents, fact.slot, fact.low, fact.high
        if not 0 <= slot < self._slots:
            self.exact = False
        elif fact.one_slot and self._tell(listeners, agents, slot, 1, low, high):
            pass
        elif low <= self._totals_of(agents)[slot] <= high:
            self._tell_of_meeting(listeners, agents, slot, low, high)
        elif len(agents) == 1 and not fact.implied:
            return not self._true_of_contents(fact)
        return 0

    def _true_of_contents(self, fact: Total) -> bool:
        """A meeting counts as infeasible, but one who offers to move it has not lied."""
        slots = self._played.before[fact.agents[0]].slots
        span = slots[fact.slot : fact.slot + (1 if fact.one_slot else self._duration)]
        items = {item.start: item for item in span if item}.values()
        if not items or any(item.blocked for item in items):
            return False
        return fact.low <= max(1, sum(item.cost for item in items)) <= fact.high

    def _hear_vector(self, fact: Vector, listeners: Sequence[int]) -> int:
        agents = fact.agents
        if fact.totals == self._totals_of(agents):
            for listener in listeners:
                self._sums_told[listener].append(agents)
            if self._plain and len(agents) == 1:
                for listener in set(listeners).difference(agents):
                    observer = self._ledger.watching(listener, agents)
                    observer.learn_row(agents[0], self._ledger.states[agents[0]])
                return 0
        return sum(
            self._hear_total(Total(agents, slot, total, total), listeners)
            for slot, total in enumerate(fact.totals)
        )

    def _tell_of_meeting(
        self, listeners: Sequence[int], agents: Agents, slot: int, low: int, high: int
    ) -> None:
        """Pass on a true statement about the meeting, as far as it is one about single slots."""
        if slot not in self._starts:
            return
        long_errands = self._ledger.scale.long_errands
        if self._duration > 1 and high >= REFUSAL:
            # A refusal counts once however many slots cause it, and may be for want of room.
            if long_errands or any(min(self._totals_of((each,))) == REFUSAL for each in agents):
                return
            low, high = min(low, REFUSAL), UNBOUNDED
        elif self._duration > 1 and long_errands:
            # An errand is charged once however many of these slots it fills.
            for each in range(slot, slot + self._duration):
                self._tell(listeners, agents, each, 1, 0, high)
            low, high = min(low, 1), UNBOUNDED
        self._tell(listeners, agents, slot, self._duration, low, high)

    def _tell(
        self, listeners: Sequence[int], agents: Agents, slot: int, length: int, low: int, high: int
    ) -> bool:
        """Pass on a range for the sum of these agents' slots, if it is true."""
        states = self._ledger.states
        shares = [sum(states[agent][slot : slot + length]) for agent in agents]
        if not low <= sum(shares) <= high:
            return False
        for listener in listeners:
            others, own = agents, 0
            if listener in agents:
                position = agents.index(listener)
                others, own = agents[:position] + agents[position + 1 :], shares[position]
            if others:
                observer = self._ledger.watching(listener, others)
                observer.learn(self._cells(others, slot, length), low - own, high - own)
        return True

    def _cells(self, agents: Agents, slot: int, length: int = 1) -> Cells:
        firsts = [agent * self._slots + slot for agent in agents]
        if length == 1:
            return tuple(firsts)
        return tuple(first + step for first in firsts for step in range(length))

    def _infer_from_cheapest(self, fact: Cheapest, listener: int) -> None:
        """Other slots cost at least what this one must, and this one at most what they may."""
        unknown, slot = set(fact.agents), fact.slot
        for group in [(listener,), *self._sums_told[listener]]:
            if unknown.issuperset(group):
                unknown.difference_update(group)
        if not unknown:
            return
        others = tuple(sorted(unknown))
        told = self._totals_of(tuple(each for each in fact.agents if each not in unknown))
        observer = self._ledger.observers[listener]
        if self._played.outcome.cause == "declined" and told[slot] < REFUSAL:
            # All took the cheapest slot if they could, so one of them could not.
            self._hear_total(Total(others, slot, REFUSAL, implied=True), (listener,))

        least = told[slot]
        if self._duration == 1 and slot in self._starts:
            least += observer.span(self._cells(others, slot))[0]
            first = others[0] * self._slots
            most = min(told) + REFUSAL * len(others)
            for rival in self._starts:
                if observer.has_heard_of(first + rival):
                    dearest = told[rival] + observer.span(self._cells(others, rival))[1]
                    most = min(most, dearest - (rival < slot))
            if most - told[slot] < REFUSAL * len(others):
                self._tell((listener,), others, slot, 1, 0, most - told[slot])
        for rival in self._starts:
            if (floor := least + (rival < slot) - told[rival]) > 0:
                self._tell_of_meeting((listener,), others, rival, floor, UNBOUNDED)

    def _infer_from_relative(self, fact: Relative, listener: int) -> None:
        """The unknown constant must leave every slot a sum that its states can make."""
        scale, observer = self._ledger.scale, self._ledger.observers[listener]
        least = min(total for _, total in fact.totals)
        constants: set[int] | None = None
        for slot, total in () if scale.long_errands and self._duration > 1 else fact.totals:
            masks = observer.masks(self._cells(fact.agents, slot, self._duration))
            if sums := scale.sums(tuple(sorted(masks))):
                fitting = {each - total for each in sums if each < REFUSAL}
                constants = fitting if constants is None else constants & fitting
        low, high = (min(constants), max(constants)) if constants else (-least, FEASIBLE // 2)
        for slot, total in fact.totals:
            self._tell_of_meeting((listener,), fact.agents, slot, total + low, total + high)
