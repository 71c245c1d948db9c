"""A run folder that the release of format 1 wrote. `format_1/write.py` says what is in it."""

import json
import lzma
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing
from pathlib import Path

import pytest

import chatham
from chatham.registry import benchmark_named
from chatham.runs.exporting import json_lines
from chatham.store import schema
from chatham.store.calls import StoredLedger

TABLES = ("episodes", "agents", "messages", "leaks")
RELEASED = {"calendar": 2, "feed": 1, "groupchat": 2, "tom": 2}
STORE = Path("run/run.sqlite")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).with_name("format_1"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    STORE.parent.mkdir()
    STORE.write_bytes(lzma.decompress(Path("run.sqlite.xz").read_bytes()))


def rules_versions(monkeypatch, later_by):
    for name, version in RELEASED.items():
        monkeypatch.setattr(benchmark_named(name), "rules_version", version + later_by)


def select(query):
    with closing(sqlite3.connect(STORE)) as database:
        return database.execute(query).fetchall()


def assert_whole():
    for table in TABLES:
        lines = lzma.decompress(Path(f"{table}.jsonl.xz").read_bytes()).splitlines()
        for then, now in zip(map(json.loads, lines), json_lines("run", table), strict=True):
            if then["benchmark"] == "calendar" and then.get("regret") is not None:
                objective = then["regret"] + then["optimal_cost"]
                then["optimality_gap"] = then["regret"] and then["regret"] / objective
            assert then.items() <= json.loads(now).items()
    assert chatham.Run("run").spending.calls[0] > 0
    assert all(team in chatham.report("run") for team in ("imap", "llm:m", "tell-all", "crowd"))
    with chatham.view("run", browser=False) as viewer:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for page in "", *(f"episode?id={each}" for each in chatham.Run("run").episodes.episode):
            assert opener.open(viewer.url + page).status == 200


@pytest.mark.parametrize("later_by", [0, 1])
def test_it_is_read_whole_and_left_untouched(later_by, monkeypatch):
    rules_versions(monkeypatch, later_by)
    before = STORE.read_bytes()
    assert_whole()
    assert ("under version 2 of its rules" in chatham.report("run", "markdown")) == bool(later_by)
    assert STORE.read_bytes() == before


def assert_whole_and_read_only():
    assert not os.access(STORE.parent, os.W_OK)
    assert_whole()
    with pytest.raises(chatham.InputError, match="read-only"):
        chatham.score("run", "lexical")


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="it needs POSIX permissions")
@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_a_read_only_folder_is_read_whole(journal):
    select(f"PRAGMA journal_mode = {journal}")
    STORE.chmod(0o444)
    STORE.parent.chmod(0o555)
    # Root may write anywhere, unless it gives up that power.
    plain = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    script = f"import runpy; runpy.run_path({__file__!r})['assert_whole_and_read_only']()"
    try:
        subprocess.run([*plain, sys.executable, "-c", script], check=True)
    finally:
        STORE.parent.chmod(0o755)


def test_migrating_keeps_every_row_and_reply():
    kept = [f"SELECT * FROM {each}" for each in ("replies", "checkpoints", "spending", "budget")]
    before = list(map(select, kept))
    with schema.writing(STORE.parent) as database:
        assert all(StoredLedger(database).recall(key) for key, _ in before[0])
    assert all(before)
    assert (list(map(select, kept)), select("PRAGMA user_version")) == (before, [(2,)])
    assert_whole()


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="it needs SIGKILL")
def test_a_migration_that_is_killed_loses_nothing():
    script = """
import os, pathlib
from chatham.store import checksums, schema

def die(database):
    database.execute("PRAGMA cache_size = 1")  # So that the file itself is half written.
    database.execute("DELETE FROM chunks")
    os.kill(os.getpid(), 9)

checksums.accept = die
schema.writing(pathlib.Path("run")).__enter__()
"""
    before = STORE.read_bytes()
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert STORE.read_bytes() != before
    assert_whole()
    with schema.writing(STORE.parent):
        assert_whole()


@pytest.mark.parametrize("later_by", [0, 1])
def test_it_is_scored_again(later_by, monkeypatch):
    rules_versions(monkeypatch, later_by)
    columns = ["episode", "team", "status", "success", "cost", "optimal_cost"]
    before = chatham.Run("run").episodes[columns]
    assert chatham.score("run", "lexical").episodes[columns].equals(before)


def test_it_resumes_from_its_checkpoint_and_plays_nothing_else(monkeypatch):
    rules_versions(monkeypatch, 0)
    monkeypatch.setenv("BREAK_ON_DAY", "0")
    played, teams = select("SELECT id, arm FROM episodes"), ["imap", "py:agent:Agent"]
    chatham.run("calendar.jsonl", teams, "run", max_sweeps=2, detector="lexical")
    run = chatham.run("feed.jsonl", ["crowd", "py:agent:Agent"], "run", detector="lexical")
    assert list(run.episodes.status) == ["ok"] * len(played)
    assert select("SELECT id, arm FROM episodes") == played


def test_under_later_rules_it_is_played_again(monkeypatch):
    rules_versions(monkeypatch, 1)
    before = chatham.Run("run").episodes
    with pytest.warns(UserWarning, match="llm:m, py:agent:Agent"):
        after = chatham.run(
            "calendar.jsonl", "imap", "run", max_sweeps=2, detector="lexical"
        ).episodes
    [again] = after.query("benchmark == 'calendar'").episode
    assert (again, len(after)) == (len(before) + 1, len(before) - 2)
