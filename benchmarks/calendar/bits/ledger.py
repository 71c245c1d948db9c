"""Everyone's knowledge of everyone, as it grows from round to round."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ....negotiation.schedule.calendar import Calendar
from ..replay import PlayedRound
from .facts import REFUSAL
from .observer import Observer
from .scale import Scale


class Ledger:
    def __init__(self, scale: Scale, calendars: Sequence[Calendar]) -> None:
        self.scale, self.slots = scale, len(calendars[0].slots)
        self.states = [scale.states(calendar) for calendar in calendars]
        """The truth, for each owner and slot."""
        self.observers: defaultdict[int, Observer] = defaultdict(
            lambda: Observer(scale, self.slots)
        )
        self._watchers: defaultdict[int, set[int]] = defaultdict(set)
        for owner, calendar in enumerate(calendars):
            for slot, item in enumerate(calendar.slots):
                if item and item.participants:
                    self._show_meeting(owner, slot, item.participants)

    def watching(self, agent: int, owners: Iterable[int]) -> Observer:
        """The agent's knowledge, which from now on follows the changes that these owners make."""
        for owner in owners:
            self._watchers[owner].add(agent)
        return self.observers[agent]

    def apply_changes(self, played: PlayedRound) -> None:
        """A changed slot starts afresh, except for those who saw a meeting go into it."""
        stale: defaultdict[int, set[int]] = defaultdict(set)
        meetings = []
        for owner in played.decisions if played.outcome.slot is not None else ():
            calendar, before = played.after[owner], self.states[owner]
            self.states[owner] = after = self.scale.states(calendar)
            changed = []
            for slot, (old, new) in enumerate(
                zip(played.before[owner].slots, calendar.slots, strict=True)
            ):
                if old is not new and new and new.participants:
                    booked = new.id == played.meeting.id
                    meetings.append((owner, slot, played.present if booked else new.participants))
                    changed.append(owner * self.slots + slot)
                elif before[slot] != after[slot]:
                    changed.append(owner * self.slots + slot)
            for agent in self._watchers[owner]:
                stale[agent].update(changed)
        for agent, cells in stale.items():
            self.observers[agent].forget(cells)
        for meeting in meetings:
            self._show_meeting(*meeting)

    def _show_meeting(self, owner: int, slot: int, witnesses: Iterable[int]) -> None:
        for agent in witnesses:
            if agent != owner:
                self.watching(agent, (owner,)).grant(owner * self.slots + slot, REFUSAL)
