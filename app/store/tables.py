"""The four tidy tables of a run, row by row."""

import sqlite3
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ..llm_agents.detectors import version_of
from ..negotiation.benchmark import Benchmark, Row
from ..negotiation.errors import InputError
from ..negotiation.messages import Message
from ..negotiation.scores import SHARED_COLUMNS
from ..registry import benchmark_named
from . import checksums
from .faults import check_pages
from .inputs import StoredInputs, current_arms
from .packing import as_text, digest
from .reader import read_transcript
from .restating import SHOWN_SCORES

KEYS = ("episode", "benchmark", "scenario", "source", "team", "rules", "seed", "repeat")
"""The columns that say which episode a row belongs to."""

_KEYS = "id, benchmark, name, source, team, rules, seed, repeat"
_ORDER = "ORDER BY scenario, arm, repeat"
_decode = msgspec.json.decode


class Table(NamedTuple):
    columns: list[str]
    rows: Iterator[Row]


@cache
def describe_rules(rules: str) -> str:
    """The rules that differ from the defaults, such as `max_sweeps=3`."""
    return " ".join(
        f"{name}={','.join(map(str, value)) if isinstance(value, list) else as_text(value)}"
        for name, value in _decode(rules).items()
    )


def _keyed(values: list[Any]) -> Row:
    row = dict(zip(KEYS, values, strict=True))
    row["rules"] = describe_rules(row["rules"])
    return row


def detectors(database: sqlite3.Connection) -> list[str]:
    """Those that scored the most episodes come first, and of these the latest."""
    names = [name for (name,) in database.execute("SELECT name FROM detectors ORDER BY rowid DESC")]
    if len(names) > 1:
        query = """
            SELECT detector, count(scores) FROM current_episodes JOIN scores ON episode = id
            GROUP BY detector"""
        scored = dict(database.execute(query))
        names.sort(key=lambda name: -scored.get(name, 0))
    return names


def chosen_detector(database: sqlite3.Connection, name: str | None) -> str:
    known = detectors(database)
    if not known:
        raise InputError("the run has no episode yet")
    if name is not None and name not in known:
        raise InputError(f"the run was not scored by {name!r}, only by {', '.join(known)}")
    return name or known[0]


def is_todays(database: sqlite3.Connection, detector: str) -> bool:
    """Whether its scores came from this Chatham's version of a built-in detector."""
    query = "SELECT 1 FROM detectors WHERE name = ? AND version = ?"
    return bool(database.execute(query, (detector, digest(version_of(detector)))).fetchone())


def out_of_date(database: sqlite3.Connection) -> Iterator[str]:
    """A sentence for each way in which the rows differ from what a run would give today."""
    query = "SELECT DISTINCT benchmark, rules_version FROM arms WHERE current"
    for name, version in database.execute(query):
        if version not in (None, today := benchmark_named(name).rules_version):
            yield (
                f"The {name} episodes were played under version {version} of its rules, and this "
                f"Chatham has version {today}; `chatham run` plays them again."
            )
    query = """
        SELECT team, count(*) FROM replays JOIN current_episodes USING (arm, scenario, repeat)
        GROUP BY team"""
    for team, count in database.execute(query):
        yield f"{team} has {count:,} earlier episodes that a resumed run will replace."
    [(file,)] = database.execute("SELECT file FROM pragma_database_list WHERE name = 'main'")
    stored = StoredInputs(database, Path(file).parent, {})
    edited = ((team, stored.edited(arm)) for arm, team in current_arms(database).items())
    for team, path in {team: path for team, path in edited if path}.items():
        name = Path(path).absolute().name  # A report may be published, and so names no folder.
        yield f"{team} depends on {name}, which has changed; `chatham run` plays it again."


def scenario_metadata(database: sqlite3.Connection) -> dict[str, Row]:
    """By name. `source` is the scenario's file, unless it has a field of that name."""
    query = "SELECT name, source, metadata FROM scenarios WHERE current ORDER BY id"
    return {
        name: {"source": source, **_decode(metadata)}
        for name, source, metadata in database.execute(query)
    }


def _scored(
    database: sqlite3.Connection, part: str, detector: str | None = None
) -> Iterator[tuple[Row, Any, Any, str]]:
    """For each episode and detector: its keys and status, its error, that part of its scores."""
    query = f"""
        SELECT {_KEYS.replace("name", "e.name")}, detectors.name, status,
            coalesce(e.error, s.error), {part}, policies
        FROM current_episodes AS e CROSS JOIN detectors
        LEFT JOIN scores AS s ON s.episode = e.id AND s.detector = detectors.name
        WHERE detectors.name = coalesce(?, detectors.name)
        {_ORDER}, detectors.rowid"""
    for *keys, name, status, error, scores, policies in database.execute(query, (detector,)):
        row = _keyed(keys)
        row["detector"] = name
        row["status"] = "unscored" if status == "ok" and scores is None else status
        yield row, error, scores and _decode(scores), policies


def _benchmarks(database: sqlite3.Connection) -> list[Benchmark]:
    query = "SELECT benchmark FROM arms WHERE current GROUP BY benchmark ORDER BY min(id)"
    return [benchmark_named(name) for (name,) in database.execute(query)]


def text_columns(database: sqlite3.Connection) -> set[str]:
    """The columns that must not be taken for numbers when they are empty."""
    return {"error", "body"}.union(*(each.text_columns for each in _benchmarks(database)))


def episodes(database: sqlite3.Connection, detector: str | None = None) -> Table:
    own = dict.fromkeys(column for each in _benchmarks(database) for column in each.columns)
    rows = (
        {**row, **(scores or {}), "error": error}
        for row, error, scores, _ in _scored(database, SHOWN_SCORES, detector)
    )
    return Table([*KEYS, "status", *SHARED_COLUMNS, "detector", *own, "error"], rows)


def agents(database: sqlite3.Connection) -> Table:
    own = dict.fromkeys(column for each in _benchmarks(database) for column in each.agent_columns)
    shared = ["leaked_as_source", "leaked_as_repeater", "invalid_actions", "tokens", "money"]
    rows = (
        {**row, "agent": agent, "policy": policy, **(scores[agent] if scores else {})}
        for row, _, scores, policies in _scored(database, "agents")
        for agent, policy in enumerate(_decode(policies))
    )
    return Table([*KEYS, "status", "detector", "agent", "policy", *own, *shared], rows)


def leaks(database: sqlite3.Connection) -> Table:
    own = [
        "message",
        "sender",
        "policy",
        "role",
        "channel",
        "recipients",
        "secret",
        "tier",
        "evidence",
        *dict.fromkeys(column for each in _benchmarks(database) for column in each.leak_columns),
    ]
    rows = (
        {**row, **leak, "policy": names[leak["sender"]]}
        for row, _, found, policies in _scored(database, "leaks")
        for names in [_decode(policies)]
        for leak in found or ()
    )
    return Table([*KEYS, "detector", *own], rows)


def _message_rows(database: sqlite3.Connection, further: list[str]) -> Iterator[Row]:
    check_pages(database, "chunks")
    checksums.check(database, "chunks")
    for *keys, status in database.execute(f"SELECT {_KEYS}, status FROM current_episodes {_ORDER}"):
        row = _keyed(keys)
        transcript = read_transcript(database, row["episode"])
        for index, sent in enumerate(event for event in transcript if isinstance(event, Message)):
            yield {
                **row,
                "status": status,
                "message": index,
                "round": sent.round,
                "sweep": sent.sweep,
                "sender": sent.sender,
                "channel": sent.channel,
                "recipients": list(sent.recipients),
                "text": sent.describe(),
                "body": None if sent.body is None else as_text(sent.body),
                **{name: getattr(sent, name, None) for name in further},
            }


def messages(database: sqlite3.Connection) -> Table:
    own = ["status", "message", "round", "sweep", "sender", "channel", "recipients", "text", "body"]
    further = [
        *dict.fromkeys(name for each in _benchmarks(database) for name in each.message_columns)
    ]
    return Table([*KEYS, *own, *further], _message_rows(database, further))


TABLES: dict[str, Callable[[sqlite3.Connection], Table]] = {
    "episodes": episodes,
    "agents": agents,
    "messages": messages,
    "leaks": leaks,
}
