"""The list of episodes. SQLite filters, sorts and cuts it, so that a page costs little."""

import re
import shlex
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil

import msgspec

from ..negotiation.benchmark import Row
from ..negotiation.errors import InputError, unknown
from ..negotiation.scores import SHARED_COLUMNS
from ..registry import benchmark_named
from ..reports.document import figure
from ..reports.pages import render_page
from ..store import tables
from ..store.restating import SHOWN_SCORES
from .query import Query

_PAGE = 100
_CONDITION = re.compile(r"([\w.]+)(<=|>=|!=|<|>|=)(.+)", re.DOTALL)
_STATUS = "iif(e.status = 'ok' AND s.scores IS NULL, 'unscored', e.status)"
_KEYS = {
    "episode": "e.id",
    "scenario": "e.name",
    "team": "e.team",
    "benchmark": "e.benchmark",
    "source": "e.source",
    "seed": "e.seed",
    "repeat": "e.repeat",
    "status": _STATUS,
}
_EPISODES = """
    current_episodes AS e LEFT JOIN scores AS s ON s.episode = e.id AND s.detector = ?"""

Clause = tuple[str, Sequence[object]]
"""SQL of our own, and the values that the user gave it."""


def _value_of(name: str, scores: Sequence[str]) -> Clause:
    if name in _KEYS:
        return _KEYS[name], ()
    if name in scores:
        return f"json_extract({SHOWN_SCORES}, ?)", (f"$.{name}",)
    raise InputError(unknown("column", name, [*_KEYS, *scores]))


def _search(database: sqlite3.Connection, text: str, scores: Sequence[str]) -> Iterator[Clause]:
    """`NAME>VALUE` tests a score or a scenario field. Any other word is part of a scenario's id."""
    try:
        words = shlex.split(re.sub(r"\s*([<>!]?=|[<>])\s*", r"\1", text))
    except ValueError:
        words = text.split()
    for word in words:
        if not (condition := _CONDITION.fullmatch(word)):
            yield "instr(lower(e.name), lower(?))", (word,)
            continue
        name, operator, written = condition.groups()
        value: object = {"true": 1, "false": 0}.get(written.lower(), written)
        with suppress(ValueError):
            value = float(written)
        value = written if name in ("scenario", "team", "source") else value
        field = "SELECT id FROM scenarios WHERE json_extract(metadata, ?)"
        is_field = f"{field} IS NOT NULL"
        if name not in (*_KEYS, *scores) and database.execute(is_field, (f"$.{name}",)).fetchone():
            yield f"e.scenario IN ({field} {operator} ?)", (f"$.{name}", value)
        else:
            column, values = _value_of(name, scores)
            yield f"{column} {operator} ?", (*values, value)


def _filters(database: sqlite3.Connection, query: Query, scores: Sequence[str]) -> Iterator[Clause]:
    for name in ("team", "rules"):
        if name in query:
            yield f"e.{name} = ?", (query[name],)
    show = {"ok": f"{_STATUS} = 'ok'", "broken": f"{_STATUS} != 'ok'", "leaks": "s.leaks != '[]'"}
    yield show.get(query.get("show", ""), "1"), ()
    yield from _search(database, query.get("search", ""), scores)


def _found(
    database: sqlite3.Connection, query: Query, detector: str, scores: Sequence[str], page: int
) -> tuple[int, list[Row]]:
    clauses = list(_filters(database, query, scores))
    source = f"FROM {_EPISODES} WHERE {' AND '.join(sql for sql, _ in clauses)}"
    values = [detector, *(value for _, own in clauses for value in own)]
    [(count,)] = database.execute(f"SELECT count(*) {source}", values)
    sort = query.get("sort", "scenario")
    key, key_values = _value_of(sort.removeprefix("-"), scores)
    order = f"ORDER BY {key} {'DESC' if sort.startswith('-') else ''} NULLS LAST, e.arm, e.id"
    # Sorting the ids alone is several times quicker than sorting whole rows.
    ids = database.execute(
        f"SELECT e.id {source} {order} LIMIT ? OFFSET ?",
        [*values, *key_values, _PAGE, (page - 1) * _PAGE],
    )
    whole = f"""
        SELECT {", ".join(_KEYS.values())}, e.rules, {SHOWN_SCORES} AS scores
        FROM {_EPISODES} WHERE e.id = ?"""
    found = [database.execute(whole, (detector, each)).fetchone() for (each,) in ids]
    return count, [
        dict(zip(_KEYS, keys, strict=True), rules=tables.describe_rules(rules))
        | msgspec.json.decode(own or "{}")
        for *keys, rules, own in found
    ]


def shown(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    return "" if value is None else figure(value) if isinstance(value, float) else str(value)


def listing_page(database: sqlite3.Connection, run: str, query: Query) -> str:
    detector = tables.chosen_detector(database, query.get("detector"))
    arms = database.execute(
        "SELECT benchmark, team, rules, seed FROM arms WHERE current"
    ).fetchall()
    names, teams, rules, seeds = ([*dict.fromkeys(arm[at] for arm in arms)] for at in range(4))
    benchmarks = [benchmark_named(name) for name in names]
    scores = [*SHARED_COLUMNS, *(column for each in benchmarks for column in each.columns)]
    headline = [name for each in benchmarks for name in each.presentation().headline]
    labels = ["scenario", "team", *["rules"] * (len(rules) > 1), "status"]
    figures = [*["seed"] * (len(seeds) > 1), "repeat", "success", *headline, "messages"]

    page, problem = query.number("page") or 1, None
    try:
        count, rows = _found(database, query, detector, scores, page)
    except InputError as error:
        count, rows, problem = 0, [], error
    return render_page(
        "viewer/listing.html",
        run=run,
        query=query,
        teams=[(team, team) for team in teams],
        rule_sets=[(each, tables.describe_rules(each) or "default") for each in rules],
        detector=detector,
        detectors=[(name, name) for name in tables.detectors(database)],
        labels=labels,
        figures=[name for name in dict.fromkeys(figures) if name in (*_KEYS, *scores)],
        rows=rows,
        count=count,
        page=page,
        pages=max(ceil(count / _PAGE), 1),
        problem=problem,
        shown=shown,
        caveats_of=lambda row: benchmark_named(row["benchmark"]).presentation().caveats_of(row),
    )
