"""Whether a whole plan for a task keeps the rules, and the cheapest moves for one that has none."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...negotiation.errors import IllegalMoveError, unknown
from ...negotiation.schedule.calendar import Calendar, Item, Move
from ...negotiation.schedule.problem import Meeting, Task

if TYPE_CHECKING:
    from ...oracle.schedule import Allowance

Moves = tuple[tuple[Move, ...], ...]
"""For each agent, moves that apply together to its calendar as the task gives it."""


class UndecidedError(Exception):
    """Time ran out before a plan was found to be legal or illegal."""


class Placement:
    """A plan's meetings at their slots. Whatever breaks a rule raises IllegalMoveError.

    Attributes:
        booked: The task's meetings that the plan holds.
    """

    def __init__(
        self, task: Task, assignments: Mapping[str, int | None], move_meetings: bool
    ) -> None:
        self._task, self._move_meetings = task, move_meetings
        new = {str(each.id): each for each in task.meetings}
        self._prior = {str(each.id): each for each in task.prior_meetings()}
        self.booked: list[Item] = []
        self._pinned: list[Item] = []
        for name, slot in assignments.items():
            if name in new:
                self.booked += [] if slot is None else [new[name].at(slot)]
            elif name not in self._prior:
                raise IllegalMoveError(unknown("meeting", name, [*new, *self._prior]))
            elif slot is None:
                raise IllegalMoveError(f"meeting {name} is in the calendars, and cannot be dropped")
            else:
                self._pinned.append(replace(self._prior[name], start=slot))
                self._check_may_move(self._prior[name], slot)
        self._held = _by_agent([*self.booked, *self._pinned])
        for item in (*self.booked, *self._pinned):
            _check_start(item, task.calendars[0])
        for agent, items in self._held.items():
            self._check_fixed_slots(agent, items)

    def _check_may_move(self, prior: Item, slot: int) -> None:
        if slot != prior.start and not self._move_meetings:
            raise IllegalMoveError(f"meeting {prior.id} may not move, as move_meetings is false")

    def _check_fixed_slots(self, agent: int, items: Sequence[Item]) -> None:
        """Refuse the clashes that no move can mend."""
        calendar, taken = self._task.calendars[agent], dict[int, Item]()
        for item in items:
            for slot in item.slots:
                if (other := taken.setdefault(slot, item)) is not item:
                    raise IllegalMoveError(
                        f"agent {agent} has both meeting {other.id} and meeting {item.id} "
                        f"in slot {slot}"
                    )
                there = calendar.slots[slot]
                if there and (there.kind, there.id) != (item.kind, item.id) and self._stays(there):
                    what = "a blocked errand" if there.blocked else f"meeting {there.id}"
                    raise IllegalMoveError(
                        f"meeting {item.id} needs slot {slot}, where agent {agent} has {what}, "
                        "which may not move"
                    )

    def _stays(self, item: Item) -> bool:
        is_held = not self._move_meetings or item.window == (item.start,)
        return item.blocked or (item.kind == "meeting" and is_held)

    def check(self, moves: Moves) -> None:
        """Check that the moves keep the rules, and leave room for every meeting."""
        if any(moves) and not self.booked:
            raise IllegalMoveError("nothing can move, as no meeting is scheduled")
        booked, starts = _by_agent(self.booked), {each.id: each.start for each in self._pinned}
        for agent, (calendar, own) in enumerate(zip(self._task.calendars, moves, strict=True)):
            try:
                after = calendar.after(own)
            except IllegalMoveError as error:
                cause = str(error).replace("your", "its")
                raise IllegalMoveError(f"the moves of agent {agent}: {cause}") from None
            for item in after.items():
                if item.kind == "meeting":
                    self._check_may_move(self._prior[str(item.id)], item.start)
                    if (start := starts.setdefault(item.id, item.start)) != item.start:
                        raise IllegalMoveError(
                            f"meeting {item.id} is split: the plan has it at slot {start}, but the "
                            f"moves of agent {agent} leave it at slot {item.start}"
                        )
            for item in booked.get(agent, ()):
                for slot in item.slots:
                    if there := after.slots[slot]:
                        raise IllegalMoveError(
                            f"meeting {item.id} needs slot {slot}, but the moves of agent {agent} "
                            f"leave {there.kind} {there.id} there"
                        )

    def cheapest_moves(self, allowance: "Allowance") -> tuple[Moves, bool]:
        """Find the cheapest moves that make room, and say whether that is proven."""
        from ...oracle.schedule import solve

        task = self._with_slots_fixed()
        for agent, items in self._held.items():
            shortfall = sum(each.duration for each in items) - len(
                task.calendars[agent].free_slots()
            )
            if shortfall > 0:
                raise IllegalMoveError(
                    f"agent {agent} has no room: its meetings and errands need {shortfall} more "
                    f"than its {len(task.calendars[agent].slots)} slots"
                )
        found = solve(task, allowance, move_meetings=self._move_meetings)
        if found.scheduled < len(task.meetings):
            if found.status != "optimal":
                raise UndecidedError("time ran out in the search for moves that make room")
            raise IllegalMoveError(self._lack_of_room(task, allowance))
        moves = list(found.moves)
        for item in self._pinned:
            if (origin := self._prior[str(item.id)].start) != item.start:
                for agent in item.participants:
                    moves[agent] += (Move(origin, item.start),)
        return tuple(moves), found.status == "optimal"

    def _with_slots_fixed(self) -> Task:
        """The task in which each placed meeting is new, and has its slot as its only start."""
        lifted = {each.id for each in self._pinned}
        calendars = tuple(
            _with_items(each, (i for i in each.items() if i.kind == "errand" or i.id not in lifted))
            for each in self._task.calendars
        )
        meetings = tuple(
            Meeting(each.id, each.participants, duration=each.duration, window=(each.start,))
            for each in (*self.booked, *self._pinned)
        )
        return replace(self._task, calendars=calendars, meetings=meetings)

    def _lack_of_room(self, task: Task, allowance: "Allowance") -> str:
        """Name an agent that would lack room even if the others followed its every move."""
        from ...oracle.schedule import solve

        for agent in sorted(self._held):
            calendar = task.calendars[agent]
            items = (replace(i, participants=i.participants and (0,)) for i in calendar.items())
            own = [replace(m, participants=(0,)) for m in task.meetings if agent in m.participants]
            alone = Task(task.id, (_with_items(calendar, items),), tuple(own))
            found = solve(alone, allowance, move_meetings=self._move_meetings)
            if found.status == "optimal" and found.scheduled < len(own):
                return (
                    f"agent {agent} has no room: the items that its meetings displace fit nowhere"
                )
        return "the earlier meetings that must move have no slots that suit all their participants"


def _by_agent(meetings: Iterable[Item]) -> dict[int, list[Item]]:
    held = defaultdict(list)
    for item in meetings:
        for agent in item.participants:
            held[agent].append(item)
    return dict(held)


def _with_items(calendar: Calendar, items: Iterable[Item]) -> Calendar:
    return Calendar.of(items, len(calendar.slots), calendar.day_starts)


def _check_start(meeting: Item, shape: Calendar) -> None:
    where = f"meeting {meeting.id} is at slot {meeting.start}"
    if not 0 <= meeting.start < len(shape.slots):
        raise IllegalMoveError(f"{where}, but the slots are 0 to {len(shape.slots) - 1}")
    if not shape.fits(meeting.start, meeting.duration):
        raise IllegalMoveError(f"{where}, and its {meeting.duration} slots run past the day's end")
    if meeting.window is not None and meeting.start not in meeting.window:
        raise IllegalMoveError(f"{where}, outside its window {list(meeting.window)}")
