"""Chatham against CalBench's published tasks and the results of its own baselines."""

from pathlib import Path

import pandas as pd
import pytest

import chatham
from chatham.registry import benchmark_named


@pytest.fixture(scope="module")
def tasks(data):
    loaded = chatham.load(sorted((data / "calbench").glob("*.jsonl")))
    assert len(loaded) == 306
    return loaded


@pytest.fixture(scope="module")
def teams(tasks, tmp_path_factory):
    run = chatham.run(tasks, ["oracle", "silent", "imap", "dpop"], tmp_path_factory.mktemp("run"))
    episodes = run.episodes.set_index(["source", "scenario"])
    assert episodes["status"].tolist() == ["ok"] * 4 * 306
    return dict(list(episodes.groupby("team")))


def test_the_oracle_finds_every_stored_optimum(tasks, teams):
    stored = {(Path(task.source).stem, task.id): task.metadata["optimal"]["cost"] for task in tasks}
    assert teams["oracle"]["optimal_cost"].to_dict() == stored
    assert teams["oracle"]["optimum_proven"].all()


def test_the_oracle_team_has_no_regret(teams):
    assert set(teams["oracle"]["regret"]) == {0}
    assert set(teams["oracle"]["success"]) == {1}


def test_silence_has_a_gap_near_one(teams):
    assert teams["silent"]["optimality_gap"].between(0.8, 1).all()


@pytest.mark.parametrize("column", ["cost", "excess_cost", "messages"])
def test_imap_equals_the_reference_task_by_task(data, teams, column):
    reference = pd.read_csv(data / "calbench" / "reference_results.csv").query("team == 'imap'")
    keys = zip(reference["file"].str.removesuffix(".jsonl"), reference["task_id"], strict=True)
    assert teams["imap"][column].to_dict() == dict(zip(keys, reference[column], strict=True))


def test_dpop_schedules_everything_with_no_round_regret(teams):
    assert set(teams["dpop"]["success"]) == {1}
    assert set(teams["dpop"]["round_regret"]) == {0}


def test_difficulty_equals_the_stored_counts(tasks):
    blocked = [task for task in tasks if task.source.endswith("blocked.jsonl")]
    assert len(blocked) == 90
    for task in blocked:
        measured = chatham.difficulty(task)
        assert measured.count == task.metadata["solvable_assignment_count"]
        assert measured.score == pytest.approx(task.metadata["difficulty_score"])


def test_presets_use_only_the_fields_of_calbenchs_files(tasks):
    def fields(task):
        record = benchmark_named("calendar").dump(task)
        cells = [cell for calendar in record["calendars"] for cell in calendar if cell]
        parts = [record, record["params"], record["optimal"], *record["meetings"], *cells]
        return {field for part in parts for field in part}

    theirs = set().union(*map(fields, tasks))
    for preset in ("uniform-full", "varied-full", "uniform-blocked", "varied-blocked"):
        assert set().union(*map(fields, chatham.generate("calendar", 9, preset=preset))) <= theirs
