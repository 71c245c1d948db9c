import itertools
import math
import os
from collections import Counter

import exhaustive
import pytest
from building import command, play
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import chatham
from chatham.benchmarks.calendar import difficulty
from chatham.testing import tasks

options = st.fixed_dictionaries(
    {"agents": st.integers(3, 6), "slots": st.integers(8, 14), "meetings": st.integers(1, 5)},
    optional={
        "participants": st.lists(st.integers(1, 3), min_size=1, max_size=2),
        "density": st.lists(st.sampled_from([0.3, 0.6, 1]), min_size=1, max_size=3),
        "blocked": st.lists(st.integers(0, 2), min_size=1, max_size=3),
        "durations": st.sampled_from([[1, 2], [2], [1, 3]]),
        "errand_durations": st.sampled_from([[1, 2], [3]]),
        "window": st.integers(1, 20),
        "prior_meetings": st.integers(0, 2),
        "day_length": st.integers(4, 6),
        "draw": st.booleans(),
        "labels": st.booleans(),
    },
)


def generated(seed, chosen):
    try:
        return chatham.generate("calendar", 1, seed, **chosen)[0]
    except chatham.InputError:
        reject()


@settings(max_examples=150)
@given(st.integers(0, 99), options)
def test_tasks_are_feasible_by_their_witness_and_carry_their_optimum(
    tmp_path_factory, seed, chosen
):
    task = generated(seed, chosen)
    witness = task.metadata["witness_solution"]["assignments"]
    _, scores = play(
        task,
        lambda seen: seen.book(witness[str(seen.meeting.id)]) if seen.phase == "decide" else None,
    )
    plan = chatham.solve(task)
    assert plan.scheduled == chosen["meetings"]
    assert scores.episode["success"] == 1
    assert task.metadata["optimal"]["cost"] == plan.cost

    chatham.save(task, file := tmp_path_factory.getbasetemp() / "generated.jsonl")
    [again] = chatham.load(file)
    assert (again.calendars, again.meetings, again.metadata) == (
        task.calendars,
        task.meetings,
        task.metadata,
    )


@settings(max_examples=80)
@given(st.integers(0, 99), options)
def test_oversubscribed_tasks_cannot_be_scheduled_whole(seed, chosen):
    task = generated(seed, chosen | {"oversubscribed": True})
    assert chatham.solve(task).scheduled < chosen["meetings"]
    assert task.metadata["feasible"] is False


def test_each_agent_gets_its_density_blocked_count_and_costs():
    shape = {
        "agents": 3,
        "slots": 20,
        "density": "0.3,0.6,1",
        "blocked": [0, 2, 5],
        "costs": "2,7,9",
    }
    for task in chatham.generate("calendar", 10, **shape):
        owned = [calendar.items() for calendar in task.calendars]
        assert [len(items) for items in owned] == [6, 12, 20 - 5]
        assert [sum(item.blocked for item in items) for items in owned] == [0, 2, 5]
        assert Counter(item.cost for item in owned[1]) == {2: 4, 7: 4, 9: 4}


def test_attendance_and_speaking_first_are_balanced():
    for task in chatham.generate("calendar", 10, agents=7, slots=40, meetings=28, density=0.2):
        attended = Counter(agent for each in task.meetings for agent in each.participants)
        opened = Counter(each.speaker_order[0] for each in task.meetings)
        assert set(attended.values()) == {12}
        assert all(2 <= opened[agent] <= 6 for agent in range(7))


def test_suites_are_cut_into_thirds_by_difficulty():
    suite = chatham.generate("calendar", 30, preset="varied-blocked")
    easy, medium, hard = (
        [
            task.metadata["difficulty_score"]
            for task in suite
            if task.metadata["difficulty"] == grade
        ]
        for grade in ("easy", "medium", "hard")
    )
    assert len(easy) == len(medium) == len(hard) == 10
    assert min(easy) >= max(medium) >= min(medium) >= max(hard)
    only_hard = chatham.generate("calendar", 10, preset="varied-blocked", difficulty="hard")
    assert [task.metadata["difficulty_score"] for task in only_hard] == hard


def test_ties_in_difficulty_go_by_optimal_cost():
    suite = chatham.generate("calendar", 27, preset="varied-full")
    costs = {
        grade: [
            task.metadata["optimal"]["cost"]
            for task in suite
            if task.metadata["difficulty"] == grade
        ]
        for grade in ("easy", "hard")
    }
    assert max(costs["easy"]) < min(costs["hard"])


def test_the_same_seed_gives_the_same_bytes():
    def output(seed, hash_seed):
        words = ["generate", "calendar", "-n", 12, "--seed", seed, "--blocked", "1,2", "--labels"]
        words += ["--durations=1,2", "--prior-meetings", 1]
        return command(*words, env=os.environ | {"PYTHONHASHSEED": hash_seed}).stdout

    assert output(4, "1") == output(4, "2") != output(5, "1")


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"agnets": 3}, "did you mean 'agents'"),
        ({"agents": 2, "participants": 3}, "only 2 agents"),
        ({"agents": True}, "needs a value"),
        ({"density": 1.5}, "density"),
        ({"blocked": 15}, "cannot have 15 blocked"),
        ({"agents": 2, "slots": 3, "meetings": 4}, "no way to fit"),
        ({"durations": 5, "day_length": 4}, "only 4 slots"),
    ],
)
def test_impossible_options_are_refused(chosen, message):
    with pytest.raises(chatham.InputError, match=message):
        chatham.generate("calendar", **chosen)


@given(tasks(max_meetings=4))
def test_difficulty_equals_enumeration(drawn):
    shape = drawn.calendars[0]
    allowed = [
        {
            min(span)
            for span in exhaustive.spans(shape, each.duration, each.window)
            if not any(
                getattr(drawn.calendars[agent].slots[slot], "blocked", False)
                for agent in each.participants
                for slot in span
            )
        }
        for each in drawn.meetings
    ]
    count = sum(len(set(starts)) == len(starts) for starts in itertools.product(*allowed))
    measured = chatham.difficulty(drawn)
    assert measured.count == count
    assert measured.score == count / (math.perm(len(shape.slots), len(allowed)) or 1)


def test_a_sampled_difficulty_is_close_and_says_so(monkeypatch):
    shape = {"slots": 16, "meetings": 9, "blocked": 4}
    [exact] = chatham.generate("calendar", **shape)
    monkeypatch.setattr(difficulty, "_MOST_MEETINGS_COUNTED", 0)
    [sampled] = chatham.generate("calendar", **shape)
    assert sampled.metadata["difficulty_score"] == pytest.approx(
        exact.metadata["difficulty_score"], rel=0.1
    )
    assert sampled.metadata["difficulty_estimated"]
    assert "solvable_assignment_count" not in sampled.metadata
