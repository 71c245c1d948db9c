"""Everyone's knowledge of everyone, as it grows from round to round."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from ....negotiation.schedule.calendar import Calendar
from ..replay import PlayedRound
from .facts import UNBOUNDED
from .observer import Observer, cells_by_start
from .scale import Scale


def without(agent: int, agents: tuple[int, ...]) -> tuple[int, ...]:
    if agent not in agents:
        return agents
    position = agents.index(agent)
    return agents[:position] + agents[position + 1 :]


class Ledger:
    def __init__(self, scale: Scale, calendars: Sequence[Calendar]) -> None:
        self.scale, self.slots = scale, len(calendars[0].slots)
        self.states = [scale.states(calendar) for calendar in calendars]
        """The truth, for each owner and slot."""
        self.observers: defaultdict[int, Observer] = defaultdict(
            partial(Observer, scale, self.slots)
        )
        self._watchers: defaultdict[int, set[int]] = defaultdict(set)
        held = [item for each in calendars for item in each.slots if item and item.participants]
        for owners, start, length in {
            (each.participants, each.start, each.duration) for each in held
        }:
            self._show_meeting(owners, start, length, owners)

    def watch(self, owners: Iterable[int], observers: Sequence[int]) -> None:
        """The observers are to learn something of the owners, and so must follow their changes."""
        for owner in owners:
            self._watchers[owner].update(observers)

    def tell(
        self,
        listeners: Sequence[int],
        agents: tuple[int, ...],
        slot: int,
        length: int,
        low: int,
        high: int = UNBOUNDED,
    ) -> bool:
        """Pass on a range for the sum of these agents' slots, if it is true."""
        states, end = self.states, slot + length
        if not low <= sum([sum(states[agent][slot:end]) for agent in agents]) <= high:
            return False
        for listener in listeners:
            if others := without(listener, agents):
                own = sum(states[listener][slot:end]) if listener in agents else 0
                cells = cells_by_start(others, self.slots, length)[slot]
                ceiling = high if high == UNBOUNDED else high - own
                self.observers[listener].learn(cells, low - own, ceiling)
        return True

    def apply_changes(self, played: PlayedRound) -> None:
        """A changed slot starts afresh, except for those who saw a meeting go into it."""
        if (booked := played.outcome.slot) is None:
            return
        meeting, slots = played.meeting, self.slots
        placed = {(meeting.participants, booked, meeting.duration): played.present}
        changed: set[int] = set()
        for owner, decision in played.decisions.items():
            before, after = self.states[owner], self.scale.states(played.after[owner])
            self.states[owner], first = after, owner * slots
            changed.update([first + slot for slot in range(slots) if before[slot] != after[slot]])
            for move in decision.moves:
                item = played.after[owner].item_starting_at(move.to_slot)
                if item.participants:
                    placed[item.participants, item.start, item.duration] = item.participants
        for owners, start, length in placed:
            changed.update(cells_by_start(owners, slots, length)[start])
        for agent in set[int]().union(*map(self._watchers.__getitem__, played.decisions)):
            self.observers[agent].forget(changed)
        for place, witnesses in placed.items():
            self._show_meeting(*place, witnesses)

    def _show_meeting(
        self, owners: tuple[int, ...], start: int, length: int, witnesses: Sequence[int]
    ) -> None:
        self.watch(owners, witnesses)
        cells = cells_by_start(owners, self.slots, length)[start]
        for agent in witnesses:
            self.observers[agent].grant(cells)
