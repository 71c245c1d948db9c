"""The table of meetings to schedule."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...benchmarks.calendar.records import MAX_MEETINGS
from ...files.tables import read_table
from ...negotiation.errors import InputError, unknown

_COLUMNS = ("title", "participants", "minutes")
_MAX_BYTES = 16 * 2**20
# Not three decimals, as 1.000 may be a thousand.
_MINUTES = re.compile(r"(\+?\d{1,6}(?:[.,]\d\d?)?(?:e\+?0*\d)?) ?(?:m|mins?|minutes)?\.?")
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f]")


class Wanted(NamedTuple):
    title: str
    participants: list[int]
    minutes: int


def one_line(text: str) -> str:
    """Without control characters, which a calendar file may not hold."""
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", text).split()))


def name_key(name: str) -> tuple[str, ...]:
    """Its words, whatever their case. macOS spells the accents of file names another way."""
    return tuple(re.findall(r"[^\s,;]+", unicodedata.normalize("NFKC", name).casefold()))


def read_meetings(path: Path, names: Sequence[str], most_minutes: int) -> list[Wanted]:
    agents = {name_key(name): agent for agent, name in enumerate(names)}
    meetings: list[Wanted] = []
    for line, row in read_table(path, _COLUMNS, _MAX_BYTES, one_line):
        if len(meetings) == MAX_MEETINGS:
            raise InputError(f"{path}: it may have at most {MAX_MEETINGS:,} meetings")
        try:
            meetings.append(_meeting(row, agents, most_minutes))
        except InputError as error:
            raise InputError(f"{path}, line {line}, {error}") from None
    if not meetings:
        raise InputError(f"{path}: there is no meeting in it")
    return meetings


def _meeting(
    row: Mapping[str, str], agents: Mapping[tuple[str, ...], int], most_minutes: int
) -> Wanted:
    for name in _COLUMNS:
        if not name_key(row.get(name, "")):
            raise InputError(f"{name}: it is empty")
    participants = sorted(set(_agents(name_key(row["participants"]), agents)))
    match = _MINUTES.fullmatch(row["minutes"].lower())
    number = float(match[1].replace(",", ".")) if match else 0.0
    if not (minutes := int(number)) or minutes != number:
        raise InputError(f"minutes: {row['minutes'][:40]!r} is not a whole number above 0")
    if minutes > most_minutes:
        raise InputError(f"minutes: {minutes} is longer than a working day of {most_minutes}")
    return Wanted(row["title"], participants, minutes)


def _agents(words: tuple[str, ...], agents: Mapping[tuple[str, ...], int]) -> Iterator[int]:
    """A name may have several words, as in `Ann Lee.ics`. The longest that fits is meant."""
    longest = max(map(len, agents))
    at = 0
    while at < len(words):
        starts = (words[at : at + count] for count in range(longest, 0, -1))
        if (name := next(filter(agents.__contains__, starts), None)) is None:
            raise InputError(f"participants: {unknown('name', words[at], map(' '.join, agents))}")
        yield agents[name]
        at += len(name)
