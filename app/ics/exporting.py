"""`export_ics`: a schedule as calendars that people can subscribe to or import."""

import os
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import msgspec

from ..negotiation.errors import InputError
from ..negotiation.schedule.calendar import Item
from ..negotiation.schedule.problem import Schedule, Task
from ..outputs import PathLike, replacing
from ..store.packing import digest
from .layout import FIELD, Layout

_PRODUCT = "-//Chatham//Schedule//EN"


class _Entry(NamedTuple):
    id: str
    title: str
    start: datetime
    end: datetime
    people: tuple[int, ...]
    note: str = ""


def export_ics(task: Task, schedule: Schedule, path: PathLike) -> list[Path]:
    """Write the schedule of a task that `import_ics` made. Returns the files.

    A file gets all the booked meetings, and no title from anyone's calendar. A folder gets a file
    for each person, with that person's meetings and moved events.
    """
    times = _Times(task)
    if schedule.id != task.id:
        raise InputError(f"the schedule is that of {schedule.id}, not of {task.id}")
    booked, moved = list(times.booked(schedule)), list(times.moved(schedule))
    target, names = Path(path), times.layout.agents
    if target.is_dir() or os.fspath(path).endswith(("/", os.sep)):
        files = {
            target / f"{name}.ics": [each for each in booked + moved if agent in each.people]
            for agent, name in enumerate(names)
        }
    else:
        files = {target: _with_notes(booked, moved, times)}
    for file in files:
        if file.is_file() and file.stat().st_size and _PRODUCT.encode() not in file.read_bytes():
            raise InputError(f"{file} was not written by Chatham, and would be lost; name another")
    for file, entries in files.items():
        with replacing(file, writes=".ics") as draft:
            draft.write_bytes(_calendar(task, entries, times.layout))
    return list(files)


def layout_of(task: object) -> Layout:
    if not isinstance(task, Task) or FIELD not in task.metadata:
        raise InputError("only a task from import-ics has the dates that a calendar file needs")
    try:
        layout = msgspec.convert(task.metadata[FIELD], Layout)
    except msgspec.ValidationError as error:
        raise InputError(f"{task.id}, {FIELD}: {error}") from None
    shape = len(task.calendars), len(task.calendars[0].day_starts) + 1
    if (len(set(layout.agents)), len(layout.days)) != shape:
        raise InputError(f"{task.id}, {FIELD}: its agents or days are not those of the calendars")
    if any(Path(name).name != name for name in layout.agents):
        raise InputError(f"{task.id}, {FIELD}: the agents' names must be those of files")
    return layout


class _Times:
    def __init__(self, task: Task) -> None:
        self._task, self.layout = task, layout_of(task)
        self._day_starts = (0, *task.calendars[0].day_starts)
        self._exact = {each.id: each for each in self.layout.movable}

    def of(self, slot: int) -> datetime:
        day = bisect_right(self._day_starts, slot) - 1
        passed = timedelta(minutes=self.layout.slot_minutes * (slot - self._day_starts[day]))
        return self.layout.days[day].astimezone(UTC) + passed

    def in_words(self, moment: datetime) -> str:
        from .times import known_zone

        return f"{moment.astimezone(known_zone(self.layout.zone) or UTC):%a %Y-%m-%d %H:%M %Z}"

    def _length(self, item: Item) -> timedelta:
        """A task may have been edited since it was imported, and then its slots hold."""
        slots = item.duration * self.layout.slot_minutes
        exact = self.layout.minutes.get(str(item.id), slots)
        return timedelta(minutes=exact if 0 <= slots - exact < self.layout.slot_minutes else slots)

    def _title(self, item: Item, otherwise: str) -> str:
        return item.label.text if item.label and not self._task.labels_from_bank else otherwise

    def booked(self, schedule: Schedule) -> Iterator[_Entry]:
        slots = schedule.assignments
        for item in (each.at(slots[each.id]) for each in self._task.meetings if each.id in slots):
            start, title = self.of(item.start), self._title(item, f"Meeting {item.id}")
            yield _Entry(str(item.id), title, start, start + self._length(item), item.participants)

    def moved(self, schedule: Schedule) -> Iterator[_Entry]:
        for agent, moves in enumerate(schedule.moves):
            for move in moves:
                item = self._task.calendars[agent].item_starting_at(move.from_slot)
                if (people := item.participants or (agent,))[0] != agent:
                    continue
                start = self.of(item.start)
                end = start + timedelta(minutes=item.duration * self.layout.slot_minutes)
                shift = self.of(move.to_slot) - start
                if (exact := self._exact.get(item.id)) and start <= exact.start < exact.end <= end:
                    start, end = exact.start, exact.end
                note = f"from {self.in_words(start)} to {self.in_words(start + shift)}"
                title = self._title(item, "Busy")
                name = f"{agent} moves {item.id}"
                yield _Entry(name, title, start + shift, end + shift, people, f"Moved {note}.")


def _with_notes(booked: list[_Entry], moved: list[_Entry], times: _Times) -> list[_Entry]:
    """Each move is noted, without its title, on the first meeting of someone who makes it."""
    noted = list(booked)
    for move in moved:
        theirs = (at for at, each in enumerate(noted) if set(each.people) & set(move.people))
        who = ", ".join(times.layout.agents[agent] for agent in move.people)
        entry = noted[at := next(theirs, 0)]
        noted[at] = entry._replace(note=f"{entry.note}\nAn event of {who}: {move.note}".strip())
    return noted


def _calendar(task: Task, entries: Sequence[_Entry], layout: Layout) -> bytes:
    from icalendar import Calendar, Event

    calendar = Calendar()
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", _PRODUCT)
    for entry in sorted(entries, key=lambda each: each.start):
        names = [layout.agents[agent] for agent in entry.people]
        calendar.add_component(event := Event())
        # Stable, so that importing a new schedule moves the meetings and does not add them again.
        event.add("UID", f"{digest([task.id, entry.id, names])[:32]}@chatham")
        event.add("DTSTAMP", datetime.now(UTC))
        event.add("DTSTART", entry.start.astimezone(UTC))
        event.add("DTEND", entry.end.astimezone(UTC))
        event.add("SUMMARY", entry.title)
        event.add("DESCRIPTION", f"For {', '.join(names)}.\n{entry.note}".strip())
        for name in names:
            event.add("ATTENDEE", f"urn:chatham:{quote(name)}", {"CN": name})
    return bytes(calendar.to_ical())
