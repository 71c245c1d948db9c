"""The times at which the owner of a calendar is busy."""

import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from pathlib import Path
from typing import NamedTuple

from ..negotiation.errors import InputError
from .components import Component, read_calendars
from .meetings import one_line
from .series import Expander, is_cancelled, uid_of
from .times import Clock

_NO_TITLES = {"busy", "tentative", "away", "private", "private appointment", "(no title)"}
"""What exports write in place of a title. As a secret, "busy" would leak in every message."""


class Busy(NamedTuple):
    start: datetime
    end: datetime
    title: str = ""
    is_movable: bool = False
    is_confidential: bool = False
    uid: bytes = b""


def busy_times(
    path: Path, start: datetime, end: datetime, zone: tzinfo, address: str | None = None
) -> list[Busy]:
    """`zone` is for times that name none. `address` is the owner's, as invitations give it."""
    try:
        found = {
            busy
            for calendar in read_calendars(path)
            for busy in _in_calendar(calendar, path, start, end, zone, address)
        }
    except InputError as error:
        raise InputError(f"{path}, {error}" if str(error).startswith("line") else error) from None
    return sorted(each for each in found if max(each.start, start) < min(each.end, end))


def _in_calendar(
    calendar: Component, path: Path, start: datetime, end: datetime, zone: tzinfo, owner: str | None
) -> Iterator[Busy]:
    if calendar.text("CALSCALE").upper() not in ("", "GREGORIAN"):
        raise calendar.all("CALSCALE")[0].fault("only the Gregorian calendar is supported")
    if calendar.text("METHOD").upper() == "CANCEL":
        return
    clock = Clock(calendar, zone)
    occurrences = list(Expander(clock, start, end).occurrences(calendar.named("VEVENT")))
    events = {each.event.line: each.event for each in occurrences}
    answers = {line: _answers(event) for line, event in events.items()}
    owner = owner or _owner(calendar, path.stem, [each for each in answers.values() if each])
    is_invited = any(_address(owner or "") in each for each in answers.values())
    if not is_invited and any("DECLINED" in each.values() for each in answers.values()):
        warnings.warn(
            f"{path}: somebody declined an event, but it stays busy, as no invitation is known "
            f"to be the owner's; add or correct --email {path.stem}=ADDRESS",
            stacklevel=2,
        )
    kinds = {
        line: _as_busy(event, answers[line].get(_address(owner or ""), ""), start)
        for line, event in events.items()
    }
    for each in occurrences:
        if busy := kinds[each.event.line]:
            yield busy._replace(start=each.start, end=each.end)
    for found in (each for part in calendar.named("VFREEBUSY") for each in part.all("FREEBUSY")):
        if (kind := str(found.parts()[0].get("FBTYPE", "")).upper()) != "FREE":
            for first, last in clock.read_list(found):
                if last is None:
                    raise found.fault("a period needs an end or a duration")
                yield Busy(clock.instant(first), clock.instant(last), "", "TENTATIVE" in kind)


def _as_busy(event: Component, answer: str, start: datetime) -> Busy | None:
    """None if it takes no time. The times are yet to be filled in."""
    shown = event.text("X-MICROSOFT-CDO-BUSYSTATUS").upper()
    is_free = event.text("TRANSP").upper() == "TRANSPARENT" or shown == "FREE"
    if is_free or is_cancelled(event) or answer in ("DECLINED", "DELEGATED"):
        return None
    categories = ",".join(each.parts()[1] for each in event.all("CATEGORIES")).lower()
    is_marked = "movable" in map(str.strip, categories.split(","))
    title = one_line(event.text("SUMMARY"))
    return Busy(
        start,
        start,
        "" if title.lower() in _NO_TITLES else title,
        is_marked or "TENTATIVE" in (event.text("STATUS").upper(), shown, answer),
        event.text("CLASS").upper() in ("PRIVATE", "CONFIDENTIAL"),
        uid_of(event),
    )


def _address(text: str) -> str:
    return text.strip().lower().removeprefix("mailto:")


def _answers(event: Component) -> dict[str, str]:
    """What each person has answered, by address."""
    people = (each.parts() for name in ("ORGANIZER", "ATTENDEE") for each in event.all(name))
    return {
        _address(str(given.get("EMAIL", value))): str(given.get("PARTSTAT", "")).upper()
        for given, value in people
    }


def _owner(calendar: Component, name: str, invited: Sequence[dict[str, str]]) -> str | None:
    """Google names a calendar after its address, and Outlook has a field for it.

    Else it is the one address that starts with the file's name, if every invitation has it.
    """
    for stated in calendar.text("X-OWNER"), calendar.text("X-WR-CALNAME"), name:
        if any(_address(stated) in people for people in invited):
            return stated
    alike = {each for people in invited for each in people if each.startswith(f"{name.lower()}@")}
    if len(alike) == 1 and all(alike <= people.keys() for people in invited):
        return alike.pop()
    return None
