from collections import Counter

import exhaustive
import pytest
from building import play, task
from hypothesis import example, given, settings
from hypothesis import strategies as st

import chatham
from chatham.benchmarks.calendar.replay import replay
from chatham.oracle.schedule import Allowance, search, solve
from chatham.testing import tasks


def ranks(schedule):
    return schedule.scheduled, schedule.cost, schedule.worst_off


def features(drawn, schedule):
    items = [item for calendar in drawn.calendars for item in calendar.items()]
    moved = [
        calendar.slots[move.from_slot]
        for calendar, moves in zip(drawn.calendars, schedule.moves, strict=True)
        for move in moves
    ]
    return {
        "blocked errand": any(item.blocked for item in items),
        "longer meeting held": any(
            m.duration > 1 and m.id in schedule.assignments for m in drawn.meetings
        ),
        "window": any(meeting.window for meeting in drawn.meetings),
        "days": bool(drawn.calendars[0].day_starts),
        "meeting left out": schedule.scheduled < len(drawn.meetings),
        "prior meeting moved": any(item.kind == "meeting" for item in moved),
        "longer errand moved": any(item.kind == "errand" and item.duration > 1 for item in moved),
        "something paid": schedule.cost > 0,
    }


def test_the_optimum_equals_exhaustive_search_and_plays_at_its_cost():
    seen = Counter()

    @settings(max_examples=2000)
    @given(tasks(max_slots=7), st.sampled_from([True, True, True, False]))
    def check(drawn, move_meetings):
        schedule = chatham.solve(drawn, move_meetings=move_meetings)
        assert ranks(schedule) == exhaustive.best(drawn, move_meetings)
        assert (schedule.status, schedule.bound, schedule.fairest) == (
            "optimal",
            schedule.cost,
            True,
        )

        _, scores = play(drawn, "oracle", move_meetings=move_meetings, channels=[])
        assert tuple(row["burden"] for row in scores.agents) == schedule.agent_costs
        assert (scores.episode["regret"], scores.episode["invalid_actions"]) == (0, 0)
        seen.update({"tasks": 1, **features(drawn, schedule)})

    check()
    assert seen["tasks"] >= 2000
    assert min(seen.values()) >= 20, seen


@settings(max_examples=150)
@given(tasks(costs=(1, 3, 10**9, 10**9 - 1)))
def test_the_largest_costs_stay_exact(drawn):
    schedule = chatham.solve(drawn)
    assert ranks(schedule) == exhaustive.best(drawn)
    assert schedule.fairest


@settings(max_examples=150)
@given(tasks())
def test_solving_in_stages_gives_the_same_optimum(drawn):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "_SMALL_MODEL", 0)
        schedule = chatham.solve(drawn)
    assert ranks(schedule) == exhaustive.best(drawn)
    assert (schedule.status, schedule.fairest) == ("optimal", True)


def test_the_tie_break_spreads_the_cost():
    schedule = chatham.solve(task("4 2 . x", ". 2 x ."))
    assert (schedule.assignments, schedule.agent_costs) == ({1: 1}, (2, 2))


def test_an_outsider_moves_a_prior_meeting():
    drawn = task("M1:2 .", ". x", "M1:3 .", meetings=[[0, 1]])
    assert chatham.solve(drawn).agent_costs == (2, 0, 3)
    assert chatham.solve(drawn, move_meetings=False).scheduled == 0


def test_the_oracle_team_moves_and_calls_in_only_what_each_round_needs():
    seen = Counter()

    @settings(max_examples=500)
    @given(tasks(max_agents=4, max_slots=7))
    def check(drawn):
        for played in replay(drawn, play(drawn, "oracle")[0].transcript):
            meeting, before = played.meeting, played.before
            movers = {agent for agent, each in played.decisions.items() if each.moves}
            assert set(played.present) == movers.union(meeting.participants)
            # Whatever moves loses its slots, for some owner, to the meeting or to what else moves.
            for agent in movers:
                for move in played.decisions[agent].moves:
                    item = before[agent].slots[move.from_slot]
                    assert any(
                        (each.kind, each.id) != (item.kind, item.id)
                        for owner in item.participants or (agent,)
                        for each in played.after[owner].items_in(item.slots)
                    )
            seen.update(outsider=bool(movers - set(meeting.participants)))
            seen.update(late=bool(movers and played.outcome.round))

    check()
    assert min(seen.values()) >= 2, seen


def test_an_outsider_is_not_called_in_early_to_make_room_for_an_errand():
    meetings = [{"participants": [0], "window": [3]}, {"participants": [0], "window": [0, 1]}]
    rows = "x M1:1 M1:1 1 . x . .", "x M1:1 M1:1 x x x . ."
    drawn = task(*rows, meetings=meetings)
    rounds = replay(drawn, play(drawn, "oracle")[0].transcript)
    assert [each.present for each in rounds] == [(0,), (0, 1)]


@pytest.fixture(scope="module")
def crowded():
    return chatham.generate(
        "calendar", agents=20, slots=16, meetings=50, participants=4, density=1, time_limit=1e-6
    )[0]


@pytest.mark.parametrize("work", [1e-9, 0.02])
def test_a_time_limit_gives_a_playable_plan_and_a_bound(crowded, work):
    schedule = solve(crowded, Allowance(work, repeatable=True))
    assert (schedule.status, schedule.fairest) == ("feasible", False)
    assert 0 <= schedule.bound <= schedule.cost
    assert schedule.scheduled > 0
    for agent, calendar in enumerate(crowded.calendars):
        calendar = calendar.after(schedule.moves[agent])
        for meeting in crowded.meetings:
            if agent in meeting.participants and meeting.id in schedule.assignments:
                calendar = calendar.after([], meeting.at(schedule.assignments[meeting.id]))


@pytest.mark.parametrize("work", [1e-9, 1e-4, 1e-3, 1e-2])
def test_a_bound_never_exceeds_the_optimum(work):
    [drawn] = chatham.generate("calendar", agents=8, slots=16, meetings=14, density=1, seed=3)
    optimum, hurried = chatham.solve(drawn), solve(drawn, Allowance(work, repeatable=True))
    assert hurried.bound <= optimum.cost
    assert hurried.status == "feasible" or hurried.cost == optimum.cost


def test_scores_against_an_unproven_optimum_are_marked(crowded, tmp_path):
    episodes = chatham.run(crowded, ["imap"], tmp_path, time_limit=1e-9).episodes
    assert episodes["optimum_proven"].tolist() == [False]


def test_the_frontier_equals_exhaustive_search():
    lengths = Counter()

    @settings(max_examples=300)
    @example(task("10 6 8 . x", ". 6 3 x ."))
    @given(st.one_of(tasks(), tasks(plain=True, costs=(3, 4, 5, 7), max_meetings=2)))
    def check(drawn):
        outcomes = list(exhaustive.outcomes(drawn))
        most = max(len(ids) for ids, _ in outcomes)
        pairs = {(sum(costs), max(costs)) for ids, costs in outcomes if len(ids) == most}
        unbeaten = [
            p for p in pairs if not any(q != p and q[0] <= p[0] and q[1] <= p[1] for q in pairs)
        ]
        found = chatham.frontier(drawn)
        assert [(each.cost, each.worst_off) for each in found.points] == sorted(unbeaten)
        assert found.exact
        lengths[len(unbeaten)] += 1

    check()
    assert max(lengths) >= 3


def test_the_price_of_fairness_is_the_fairest_plans_extra_cost():
    found = chatham.frontier(task("10 6 . x", ". 6 x ."))
    assert [each.agent_costs for each in found.points] == [(10, 0), (6, 6)]
    assert found.price_of_fairness == pytest.approx(0.2)
