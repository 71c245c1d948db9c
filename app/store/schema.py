"""The run format, and opening a file in it."""

import os
import secrets
import sqlite3
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from ..files.outputs import STORE_FILE
from ..negotiation.errors import InputError
from . import checksums, migration
from .disk_states import settled_stamp
from .faults import StoreError, check_pages, damaged, explained
from .restating import define_restated

FORMAT_VERSION = 2

_APPLICATION_ID = 0x43484154
_CURRENT_EPISODES = """CREATE VIEW current_episodes AS
    SELECT episodes.*, arms.benchmark, scenarios.name, scenarios.source,
        arms.team, arms.rules, arms.seed
    FROM episodes
    JOIN arms ON arms.id = episodes.arm AND arms.current
    JOIN scenarios ON scenarios.id = episodes.scenario AND scenarios.current"""
_SCHEMA = f"""
-- One row: the random secret that protocols draw their masks from. Nothing shows it.
CREATE TABLE folder (secret BLOB NOT NULL);
CREATE TABLE checksums (name TEXT PRIMARY KEY, total INTEGER NOT NULL) WITHOUT ROWID;
-- Each call of `run`, with its settings and the versions of its packages.
CREATE TABLE invocations (started TEXT NOT NULL, settings TEXT NOT NULL, versions TEXT NOT NULL);
-- An edited scenario or team is a new row. The old one keeps its episodes but is not `current`.
CREATE TABLE scenarios (
    id INTEGER PRIMARY KEY, digest TEXT UNIQUE NOT NULL, current INTEGER NOT NULL,
    benchmark TEXT NOT NULL, name TEXT NOT NULL, source TEXT NOT NULL, origin TEXT NOT NULL,
    given_id TEXT NOT NULL, metadata TEXT NOT NULL, record BLOB NOT NULL
);
CREATE INDEX scenarios_by_name ON scenarios (name);
CREATE INDEX scenarios_by_origin ON scenarios (origin, given_id);
-- An arm is a team under given rules and a given seed. `time_limit` only enters its `version`.
CREATE TABLE arms (
    id INTEGER PRIMARY KEY, version TEXT NOT NULL, current INTEGER NOT NULL,
    benchmark TEXT NOT NULL, team TEXT NOT NULL, rules TEXT NOT NULL, seed INTEGER NOT NULL,
    time_limit REAL NOT NULL, settings TEXT NOT NULL, rules_version INTEGER
);
-- The files and folders that users' agents looked at, each with a digest of what they found.
CREATE TABLE inputs (
    arm INTEGER NOT NULL, member TEXT NOT NULL, home BLOB NOT NULL, kind TEXT NOT NULL,
    path BLOB NOT NULL, state TEXT NOT NULL, PRIMARY KEY (arm, member, home, kind, path)
);
CREATE TABLE solutions (
    scenario INTEGER NOT NULL, rules TEXT NOT NULL, time_limit REAL NOT NULL,
    solution BLOB NOT NULL, rules_version INTEGER NOT NULL,
    PRIMARY KEY (scenario, rules, time_limit, rules_version)
);
CREATE TABLE episodes (
    id INTEGER PRIMARY KEY, arm INTEGER NOT NULL, scenario INTEGER NOT NULL,
    repeat INTEGER NOT NULL, status TEXT NOT NULL, error TEXT, policies TEXT NOT NULL,
    time_limit REAL NOT NULL, UNIQUE (arm, scenario, repeat)
);
-- Finished episodes that stand only until they have been played again, with why that last failed.
CREATE TABLE replays (
    arm INTEGER NOT NULL, scenario INTEGER NOT NULL, repeat INTEGER NOT NULL,
    status TEXT, error TEXT, PRIMARY KEY (arm, scenario, repeat)
);
-- How often an episode was asked for afresh, by any version of its team. It enters cache keys.
CREATE TABLE reruns (
    team TEXT NOT NULL, rules TEXT NOT NULL, seed INTEGER NOT NULL, scenario INTEGER NOT NULL,
    repeat INTEGER NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (team, rules, seed, scenario, repeat)
);
-- The finished stages of long episodes that have not ended.
CREATE TABLE checkpoints (
    arm INTEGER NOT NULL, scenario INTEGER NOT NULL, repeat INTEGER NOT NULL,
    part INTEGER NOT NULL, events BLOB NOT NULL, PRIMARY KEY (arm, scenario, repeat, part)
);
-- The transcript, as zlib-compressed JSON lists of events.
CREATE TABLE chunks (
    episode INTEGER NOT NULL, part INTEGER NOT NULL, events BLOB NOT NULL,
    PRIMARY KEY (episode, part)
);
-- `rules_versions` is JSON: for each benchmark, the version of the rules that it scored by.
CREATE TABLE detectors (
    name TEXT UNIQUE NOT NULL, version TEXT NOT NULL, rules_versions TEXT NOT NULL
);
-- `scores`, `agents` and `leaks` are JSON, or null with an `error` if the detector failed.
CREATE TABLE scores (
    episode INTEGER NOT NULL, detector TEXT NOT NULL, error TEXT,
    scores TEXT, agents TEXT, leaks TEXT, PRIMARY KEY (episode, detector)
);
-- The response cache. A key is a hash of the request and of the episode that made it.
CREATE TABLE replies (key BLOB PRIMARY KEY, reply BLOB NOT NULL) WITHOUT ROWID;
-- Every call that was paid for. `money` is null in the rows that are not `priced`.
CREATE TABLE spending (
    model TEXT NOT NULL, priced INTEGER NOT NULL, calls INTEGER NOT NULL,
    input_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL,
    money REAL, PRIMARY KEY (model, priced)
);
-- The requests in flight, each with an estimate of its cost, which stands if the run is killed.
CREATE TABLE open_calls (
    id INTEGER PRIMARY KEY, model TEXT NOT NULL, input_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL, money REAL
);
-- One row: the most that may be spent, or null for no limit.
CREATE TABLE budget (tokens INTEGER, money REAL);
INSERT INTO budget SELECT NULL, NULL WHERE NOT EXISTS (SELECT 1 FROM budget);
-- The models that met a permanent error since the run was last started.
CREATE TABLE stopped (connection BLOB PRIMARY KEY, cause TEXT NOT NULL);
{_CURRENT_EPISODES};
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION}
"""

_checked: dict[Path, object] = {}


@contextmanager
def _connection(file: Path, mode: str) -> Iterator[sqlite3.Connection]:
    uri = f"{file.resolve().as_uri()}?mode={mode}"
    connect = partial(sqlite3.connect, uri, uri=True, timeout=30, check_same_thread=False)
    try:
        with explained(), closing(connect()) as database:
            checksums.define_crc(database)
            define_restated(database)
            try:
                yield database
            except (TypeError, LookupError, ValueError, AttributeError) as error:
                if not isinstance(error, InputError):
                    check_pages(database)
                raise
    except StoreError as error:
        raise InputError(f"{file}: {error}") from None


def _is_blank(database: sqlite3.Connection) -> bool:
    return database.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _check_format(database: sqlite3.Connection, file: Path) -> int:
    if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise InputError(f"{file}: {'no episode yet' if _is_blank(database) else 'not a run'}")
    if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
        raise InputError(
            f"{file}: written in format {version} by a newer Chatham; this one reads up to "
            f"format {FORMAT_VERSION}, so upgrade it"
        )
    # SQLite misses a cut within the last page. A log may hold the rest of that page.
    [(page_size, journal)] = database.execute("SELECT * FROM pragma_page_size, pragma_journal_mode")
    if journal != "wal" and file.stat().st_size % page_size:
        raise damaged("its end is missing")
    made = dict(database.execute("SELECT name, sql FROM sqlite_master"))
    is_current = made.get("current_episodes") == _CURRENT_EPISODES
    if version != (FORMAT_VERSION if is_current else 1) or is_current != ("checksums" in made):
        raise damaged("its tables are not those of its format")
    return int(version)


def _bring_up_to_date(database: sqlite3.Connection, *, is_new: bool) -> None:
    """In one transaction, so that a kill leaves the store as it was."""
    missing = _SCHEMA.replace("CREATE TABLE", "CREATE TABLE IF NOT EXISTS")
    missing = missing.replace("CREATE INDEX", "CREATE INDEX IF NOT EXISTS")
    with database:
        database.executescript(f"BEGIN; {_SCHEMA if is_new else migration.script(missing)}")
        database.execute("INSERT INTO folder VALUES (?)", (secrets.token_bytes(32),))
        checksums.accept(database)


def _discard_damaged_scores(database: sqlite3.Connection) -> None:
    if not checksums.is_intact(database, "scores"):
        warnings.warn(
            "a stored score was damaged, so all are made again; other detectors' scores need a "
            "`score` of their own",
            stacklevel=5,
        )
        with database:
            database.execute("DELETE FROM scores")
            checksums.accept(database, "scores")


def run_file(folder: Path) -> Path:
    if not (folder / STORE_FILE).is_file():
        raise InputError(f"{folder}: not a run folder (there is no {STORE_FILE} in it)")
    return folder / STORE_FILE


@contextmanager
def reading(folder: Path, *, checked: bool = True) -> Iterator[sqlite3.Connection]:
    """One consistent view of the run, even while it is being written.

    Leave it unchecked only to read transcripts, which carry their own checksums.
    """
    file = run_file(folder)
    stamps = settled_stamp(str(file))
    # Not read-only: after a killed run, SQLite may have a journal to roll back. But where it can
    # make no log, it opens a store that once had one only as immutable.
    is_whole = not any(folder.glob(f"{STORE_FILE}-*"))
    is_frozen = is_whole and not os.access(folder, os.W_OK)
    with _connection(file, "ro&immutable=1" if is_frozen else "rw") as database:
        database.execute("BEGIN")
        version = _check_format(database, file)
        if checked and _checked.get(file.resolve()) != stamps:
            # A query may take its values from an index, which no checksum covers.
            results = [*checksums.RESULTS, "scores"]
            check_pages(database, *(each for each in results if version > 1 or each != "replays"))
            checksums.check(database, *results)
            _checked[file.resolve()] = stamps
        if version < FORMAT_VERSION:
            migration.show_as_current(database)
        database.execute("PRAGMA query_only = ON")
        yield database


@contextmanager
def beside_writer(folder: Path) -> Iterator[sqlite3.Connection]:
    """A connection for another thread of the process that is writing."""
    with _connection(folder / STORE_FILE, "rw") as database:
        database.execute("PRAGMA synchronous = NORMAL")
        checksums.keep_up(database)
        yield database


@contextmanager
def writing(folder: Path, *, will_score: bool = False) -> Iterator[sqlite3.Connection]:
    """The only writer's connection. Makes the run if it does not exist, or migrates it.

    Damaged scores stop any writer but one that `will_score` every episode.
    """
    from filelock import FileLock, Timeout

    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; a run needs a folder")
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise InputError(f"{folder} is read-only; to play or score, use a copy of it")
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise InputError(f"{folder}: another run is writing to this folder") from None
    with lock, _connection(folder / STORE_FILE, "rwc") as database:
        if _is_blank(database):
            _bring_up_to_date(database, is_new=True)
        version = _check_format(database, folder / STORE_FILE)
        check_pages(database)  # Or what is played and paid for now might be lost as well.
        if version < FORMAT_VERSION:
            _bring_up_to_date(database, is_new=False)
        checksums.check(database, *checksums.RESULTS, *checksums.OTHERS)
        if will_score:
            _discard_damaged_scores(database)
        checksums.check(database, "scores")
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        checksums.keep_up(database)
        try:
            yield database
        finally:
            # A finished run is one file again, unless a reader still has it open.
            with suppress(sqlite3.Error):
                database.rollback()
                database.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")
