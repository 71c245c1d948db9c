"""The dates and times of one calendar, in the zones that it names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from icalendar import Timezone, vDuration
from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from .components import Component, Property
from .repeats import check_zone_rule

_NAME_PARTS = 4
"""As in posix/America/Argentina/Salta."""
_TIME = re.compile(r"\d{8}(T\d{6}Z?)?")


class Clock:
    """Each calendar has its own: Outlook calls many different zones `Customized Time Zone`."""

    def __init__(self, calendar: Component, default: tzinfo) -> None:
        self._calendar, self._default = calendar, default
        self._defined = {each.text("TZID"): each for each in calendar.named("VTIMEZONE")}
        self._zones: dict[str, tzinfo] = {}

    @cached_property
    def home(self) -> tzinfo:
        """The zone of whole days, and of times that name none. UTC is nobody's home."""
        if (name := self._calendar.text("X-WR-TIMEZONE")).removeprefix("Etc/") in ("", "UTC"):
            return self._default
        return self._zone(name, self._calendar.all("X-WR-TIMEZONE")[0])

    def instant(self, value: date) -> datetime:
        """In UTC, as Python compares and subtracts two times of one zone by the wall clock."""
        if not isinstance(value, datetime):
            value = datetime.combine(value, time(), self.home)
        return value.astimezone(UTC)

    def read(self, found: Property, zone: tzinfo | None = None) -> date:
        """A date, or a datetime with a zone."""
        return self.parse(found.parts()[1], found, zone)

    def read_list(
        self, found: Property, zone: tzinfo | None = None
    ) -> Iterator[tuple[date, date | None]]:
        """Each start, with an end if it is that of a period."""
        for text in filter(None, found.parts()[1].replace(" ", "").split(",")):
            first, _, last = text.partition("/")
            start = self.parse(first, found, zone)
            if "P" in last.upper():
                yield start, self.after(start, last, found)
            else:
                yield start, self.parse(last, found, zone) if last else None

    def parse(self, text: str, found: Property, zone: tzinfo | None = None) -> date:
        try:
            if not _TIME.fullmatch(text := text.upper()):
                raise ValueError
            value = datetime.fromisoformat(text)
        except ValueError:
            raise found.fault(f"{text[:40]!r} is no date or time like 20260316T090000") from None
        if "T" not in text:
            return value.date()
        if value.tzinfo:
            return value
        name = found.parts()[0].get("TZID", "")
        name = ",".join(name) if isinstance(name, list) else name
        return value.replace(tzinfo=self._zone(name, found) if name else zone or self.home)

    def after(self, start: date, duration: str, found: Property) -> date:
        """Days go by the wall clock, and hours by the time that passes."""
        try:
            length = vDuration.from_ical(duration.upper())
            days = vDuration.from_ical(re.sub("T.*", "", duration.upper()))
        except ValueError:
            raise found.fault(f"{duration[:40]!r} is no duration like PT1H30M") from None
        end: date = start + days
        exact: timedelta = length - days
        return self.instant(end) + exact if exact else end

    def _zone(self, name: str, found: Property) -> tzinfo:
        if name not in self._zones:
            known, defined = known_zone(name), self._defined.get(name.strip())
            # A place's rules may be newer than the file's, but a name like EST may mean anything.
            if defined and not (known and "/" in name):
                known = _as_defined(defined)
            if known is None:
                raise found.fault(f"the file does not define the unknown time zone {name!r}")
            self._zones[name] = known
        return self._zones[name]


def known_zone(name: str) -> tzinfo | None:
    """By its IANA or Windows name, even after a prefix such as `/mozilla.org/20050126_1/`."""
    parts = name.strip().split("/")
    for skipped in range(len(parts))[-_NAME_PARTS:] if name.startswith("/") else [0]:
        with suppress(KeyError, ValueError, OSError):
            key = "/".join(parts[skipped:])
            return ZoneInfo(WINDOWS_TO_OLSON.get(key, key))
    return None


def _as_defined(zone: Component) -> tzinfo:
    lines = [b"BEGIN:VTIMEZONE", b"TZID:defined"]
    for part in zone.children:
        for rule in part.all("RRULE"):
            check_zone_rule(rule)
        names = "DTSTART", "TZOFFSETFROM", "TZOFFSETTO", "RRULE", "RDATE"
        own = [each.raw for name in names for each in part.all(name)]
        lines += [f"BEGIN:{part.name}".encode(), *own, f"END:{part.name}".encode()]
    try:
        read: Any = Timezone.from_ical(b"\r\n".join([*lines, b"END:VTIMEZONE"]))
        defined: tzinfo = read.to_tz(lookup_tzid=False)
        defined.utcoffset(datetime(2000, 1, 1))
    except (ValueError, TypeError, KeyError, AttributeError, IndexError) as error:
        raise zone.all("TZID")[0].fault(f"the zone's definition is faulty ({error})") from None
    return defined
