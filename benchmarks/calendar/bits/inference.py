"""One round's facts: which are true, and what each tells those who hear it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import product
from operator import itemgetter

from ..replay import PlayedRound
from .facts import (
    FEASIBLE,
    REFUSAL,
    UNBOUNDED,
    Cheapest,
    Displacing,
    Fact,
    Gap,
    Meets,
    Relative,
    Relocated,
    Total,
    Vector,
)
from .ledger import Ledger, without
from .moves import hear_relocated, paid_in_sight_of
from .observer import cells_by_start
from .rows import Row, can_check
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
        self._comparisons: list[tuple[Cheapest | Relative | Gap, int]] = []
        self._meeting_holders: set[tuple[int, int]] = set()
        """A listener, and an owner who it now knows to have a meeting somewhere."""
        self._checks_rows = can_check(ledger.scale, meeting.duration)
        self._rows: defaultdict[tuple[int, int], Row] = defaultdict(
            partial(Row, ledger.scale, meeting.duration, self._starts)
        )
        """By listener and owner."""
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
        self._ledger.watch(fact.agents, listeners)
        if isinstance(fact, Total):
            return self._hear_total(fact, listeners)
        if isinstance(fact, Vector):
            return self._hear_vector(fact, listeners)
        if isinstance(fact, Displacing):
            self._hear_displacing(fact, listeners)
        elif isinstance(fact, Relocated):
            hear_relocated(self._ledger, self._played, fact, listeners)
        elif isinstance(fact, Meets):
            items = self._played.before[fact.agents[0]].slots
            if any(item and item.participants == fact.agents for item in items):
                self._meeting_holders.update(product(listeners, fact.agents))
        elif self._holds(fact):
            self._comparisons += [(fact, listener) for listener in listeners]
        return 0

    def conclude(self) -> None:
        """Add what the outcome shows, and draw every conclusion."""
        played, observers = self._played, self._ledger.observers
        if (slot := played.outcome.slot) is not None:
            self._note_booking(slot)
        for fact, listener in self._comparisons:
            observers[listener].settle()
            if isinstance(fact, Cheapest):
                self._infer_from_cheapest(fact, listener)
            elif isinstance(fact, Gap):
                self._infer_from_gap(fact, listener)
            else:
                self._infer_from_relative(fact, listener)
        for listener, owner in sorted(self._meeting_holders):
            if listener != owner:
                observers[listener].learn_meeting(owner)
        for (listener, owner), row in self._rows.items():
            observers[listener].refine(owner, row.fitting)
        for listener in played.present:
            observers[listener].settle()

    def _note_booking(self, slot: int) -> None:
        """Each participant could clear the slot, unless it moved a meeting to do so."""
        ledger, played = self._ledger, self._played
        span = slice(slot, slot + self._duration)
        owners = played.meeting.participants
        cleared = tuple([each for each in owners if REFUSAL not in ledger.states[each][span]])
        ledger.watch(cleared, played.present)
        feasible = ledger.scale.anything ^ ledger.scale.infeasible
        for agent in played.present:
            cells = cells_by_start(without(agent, cleared), self._slots, self._duration)[slot]
            ledger.observers[agent].narrow(cells, feasible)
        for owner in cleared if self._checks_rows else ():
            if self._totals_of((owner,))[slot] < REFUSAL:
                self._note_range(played.present, (owner,), slot, 0, FEASIBLE)

    def _note_range(
        self, listeners: Sequence[int], agents: Agents, slot: int, low: int, high: int
    ) -> None:
        for listener in listeners:
            if len(others := without(listener, agents)) == 1:
                own = self._totals_of((listener,))[slot] if listener in agents else 0
                self._rows[listener, others[0]].limit(slot, low - own, high - own)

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

    def _holds(self, fact: Cheapest | Relative | Gap) -> bool:
        totals = self._totals_of(fact.agents)
        if isinstance(fact, Cheapest):
            return fact.slot == totals.index(min(totals))
        if isinstance(fact, Gap):
            return (
                fact.low
                < fact.high
                == min((each for each in totals if each > fact.low), default=REFUSAL)
            )
        if not all(slot in self._starts for slot, _ in fact.totals):
            return False
        return len({totals[slot] - total for slot, total in fact.totals}) == 1

    def _hear_total(self, fact: Total, listeners: Sequence[int]) -> int:
        agents, slot, low, high = fact.agents, fact.slot, fact.low, fact.high
        if not 0 <= slot < self._slots:
            self.exact = False
        elif fact.one_slot and self._ledger.tell(listeners, agents, slot, 1, low, high):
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
                    observer = self._ledger.observers[listener]
                    observer.learn_row(agents[0], self._ledger.states[agents[0]])
                return 0
        return sum(
            self._hear_total(Total(agents, slot, total, total), listeners)
            for slot, total in enumerate(fact.totals)
        )

    def _hear_displacing(self, fact: Displacing, listeners: Sequence[int]) -> None:
        """The plan costs at least the moved meeting's price, and what the listener pays besides."""
        for listener in listeners:
            floor = paid_in_sight_of(listener, self._played) + 1
            for rival in self._starts:
                self._hear_total(Total(fact.agents, rival, floor, implied=True), (listener,))

    def _tell_of_meeting(
        self, listeners: Sequence[int], agents: Agents, slot: int, low: int, high: int
    ) -> None:
        """Pass on a true statement about the meeting, as far as it is one about single slots."""
        if slot not in self._starts:
            return
        if self._checks_rows:
            self._note_range(listeners, agents, slot, low, high)
        long_errands = self._ledger.scale.long_errands
        if self._duration > 1 and high >= REFUSAL:
            # A refusal counts once however many slots cause it, and may be for want of room.
            if long_errands or any(min(self._totals_of((each,))) == REFUSAL for each in agents):
                return
            low, high = min(low, REFUSAL), UNBOUNDED
        elif self._duration > 1 and long_errands:
            # An errand is charged once however many of these slots it fills.
            for each in range(slot, slot + self._duration):
                self._ledger.tell(listeners, agents, each, 1, 0, high)
            low, high = min(low, 1), UNBOUNDED
        self._ledger.tell(listeners, agents, slot, self._duration, low, high)

    def _infer_from_cheapest(self, fact: Cheapest, listener: int) -> None:
        """Other slots cost at least what this one must, and this one at most what they may."""
        slot, others = fact.slot, without(listener, fact.agents)
        for group in self._sums_told.get(listener, ()):
            if set(others).issuperset(group):
                others = tuple(each for each in others if each not in group)
        if not others:
            return
        told = self._totals_of(tuple([each for each in fact.agents if each not in others]))
        if self._played.outcome.cause == "declined" and told[slot] < REFUSAL:
            # All took the cheapest slot if they could, so one of them could not.
            self._hear_total(Total(others, slot, REFUSAL, implied=True), (listener,))
        # By how much the others' sum at each slot must exceed their sum at this one.
        margins = [(rival, told[slot] + (rival < slot) - told[rival]) for rival in self._starts]
        scale, observer = self._ledger.scale, self._ledger.observers[listener]
        if self._checks_rows and len(others) == 1 and slot in self._starts:
            row = self._rows[listener, others[0]]
            observer.refine(others[0], partial(row.cheapest_at, slot=slot, margins=dict(margins)))
        if self._duration > 1 or scale.long_errands or slot not in self._starts:
            for rival, margin in margins:
                if margin > 0:
                    self._tell_of_meeting((listener,), others, rival, margin, UNBOUNDED)
            return

        cells = cells_by_start(others, self._slots)
        least, most = observer.span(cells[slot])
        ceiling = REFUSAL * len(others) - max(map(itemgetter(1), margins))
        for rival, margin in margins:
            if least + margin > 0 and rival != slot:
                observer.learn(cells[rival], least + margin)
            if most + margin > 0 and rival != slot and cells[rival][0] in observer.known:
                ceiling = min(ceiling, observer.span(cells[rival])[1] - margin)
        if len(others) == 1 and self._plain:
            # Whoever can clear a slot has a free one, and that is among the rivals.
            cheap = scale.between(0, -min(map(itemgetter(1), margins)))
            observer.narrow(cells[slot], cheap | scale.infeasible)
        if ceiling < most:
            observer.learn(cells[slot], 0, ceiling)

    def _infer_from_gap(self, fact: Gap, listener: int) -> None:
        scale, observer = self._ledger.scale, self._ledger.observers[listener]
        [owner], between = fact.agents, range(fact.low + 1, fact.high)
        if self._checks_rows:
            (row := self._rows[listener, owner]).exclude(between)
            if fact.high < REFUSAL:
                observer.refine(owner, partial(row.costing_somewhere, cost=fact.high))
        elif self._duration == 1 and not scale.long_errands:
            cells = [owner * self._slots + slot for slot in self._starts]
            observer.narrow(cells, scale.anything ^ scale.between(between.start, between.stop - 1))
            if fact.high < REFUSAL:
                observer.learn_some(cells, scale.mask_of[fact.high])

    def _infer_from_relative(self, fact: Relative, listener: int) -> None:
        """The unknown constant must leave every slot a sum that its states can make."""
        scale, observer = self._ledger.scale, self._ledger.observers[listener]
        least = min(total for _, total in fact.totals)
        cells = cells_by_start(fact.agents, self._slots, self._duration)
        summed = () if scale.long_errands and self._duration > 1 else fact.totals
        rows = [(observer.masks(cells[slot]), total) for slot, total in summed]
        low, high = scale.constants(rows) or (-least, FEASIBLE // 2)
        for slot, total in fact.totals:
            self._tell_of_meeting((listener,), fact.agents, slot, total + low, total + high)
