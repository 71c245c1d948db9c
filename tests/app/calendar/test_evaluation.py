import asyncio
import json
from collections import Counter

import exhaustive
import numpy as np
import pytest
from building import record, task
from commands import command_here
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import chatham
from chatham import Decision, Move, Say
from chatham.benchmarks.calendar.instance import CalendarInstance
from chatham.negotiation.agent import Policy
from chatham.negotiation.episode import play
from chatham.negotiation.events import Rejected
from chatham.negotiation.records import encode
from chatham.negotiation.schedule.turns import CalendarRules
from chatham.testing import tasks

SCORES = ["success", "cost", "excess_cost", "regret", "optimality_gap", "gini", "burden_gap"]


def played(drawn, assignments, moves, **rules):
    """The scores of a team that makes all the moves in its first round, or None if that fails."""

    class Follower:
        def __init__(self, seat):
            self.moves = moves[seat.id]

        async def act(self, seen):
            if seen.phase == "talk":
                return Say("hello", to="everyone") if seen.sweep == 0 else None
            if (slot := assignments.get(seen.meeting.id)) is None:
                return Decision()
            due, self.moves = self.moves, ()
            return Decision(slot if seen.is_participant else None, tuple(due))

    instance = CalendarInstance(drawn, CalendarRules(**rules), chatham.solve(drawn, **rules))
    policies = [Policy("follower", Follower, scripted=False)] * instance.agents
    game = instance.game(policies, 0)
    asyncio.run(play(game, policies))
    outcomes = [event.outcome for event in game.transcript if hasattr(event, "outcome")]
    held = {each.meeting: each.slot for each in outcomes if each.slot is not None}
    if held != assignments or any(isinstance(each, Rejected) for each in game.transcript):
        return None
    row = instance.score(game.transcript, []).episode
    return [row[name] for name in SCORES]


def scores_of(found):
    return [getattr(found, name) for name in SCORES] if found.legal else None


def test_the_oracles_own_plans_have_no_regret():
    seen = Counter()

    @settings(max_examples=1000)
    @given(tasks())
    def check(drawn):
        best = chatham.solve(drawn)
        line = json.loads(encode(best.summary()))
        for found in chatham.check(drawn, [line, line | {"moves": None}]):
            assert (found.legal, found.regret, found.optimality_gap) == (True, 0, 0)
            assert (found.burden_gap, found.cost, found.optimum_proven) == (0, best.cost, True)
        moved = [
            calendar.slots[move.from_slot]
            for calendar, own in zip(drawn.calendars, best.moves, strict=True)
            for move in own
        ]
        seen.update(
            prior=any(each.kind == "meeting" for each in moved),
            long_errand=any(each.kind == "errand" and each.duration > 1 for each in moved),
            long=any(each.duration > 1 and each.id in best.assignments for each in drawn.meetings),
            window=any(each.window for each in drawn.meetings),
            days=bool(drawn.calendars[0].day_starts),
            full=best.scheduled < len(drawn.meetings),
        )

    check()
    assert min(seen.values()) >= 10, seen


def test_any_slots_cost_what_brute_force_and_the_game_say():
    seen = Counter()

    @settings(max_examples=600)
    @given(tasks(), st.randoms(use_true_random=True), st.sampled_from([True, True, False]))
    def check(drawn, random, move_meetings):
        slots = range(len(drawn.calendars[0].slots))
        chosen = {each.id: random.choice(slots) for each in drawn.meetings if random.random() < 0.7}
        pinned = tuple(
            replace(each, window=tuple({chosen[each.id]} & set(each.window or slots)))
            for each in drawn.meetings
            if each.id in chosen
        )
        ways = exhaustive.outcomes(replace(drawn, meetings=pinned), move_meetings)
        least = min(((sum(c), max(c)) for ids, c in ways if ids == set(chosen)), default=None)

        found = chatham.evaluate(drawn, chosen, move_meetings=move_meetings)
        assert found.legal == (least is not None) == (found.cause is None)
        if found.legal:
            assert (found.cost, max(found.agent_costs)) == least
            assert scores_of(found) == played(
                drawn, chosen, found.moves, move_meetings=move_meetings
            )
        seen.update(illegal=not found.legal, paid=bool(found.cost), regret=bool(found.regret))

    check()
    assert min(seen.values()) >= 40, seen


def test_given_moves_are_legal_exactly_if_they_can_be_played():
    seen = Counter()

    @settings(max_examples=400)
    @given(tasks(), st.randoms(use_true_random=True))
    def check(drawn, random):
        best, slots = chatham.solve(drawn), range(len(drawn.calendars[0].slots))
        moves = [list(own) for own in best.moves]
        agent = random.randrange(len(moves))
        if moves[agent] and random.random() < 0.5:
            moves[agent].pop()
        if (items := drawn.calendars[agent].items()) and random.random() < 0.8:
            moves[agent].append(Move(random.choice(items).start, random.choice(slots)))
        found = chatham.evaluate(drawn, best.assignments, moves)
        if best.scheduled:
            assert scores_of(found) == played(drawn, best.assignments, moves)
            seen.update(illegal=not found.legal, dearer=bool(found.regret))

    check()
    assert min(seen.values()) >= 5, seen


LONG = [{"participants": [0], "duration": 2}]
SHARED = task("M1:2 1 . .", "M1:3 . . x", meetings=[[0]])


@pytest.mark.parametrize(
    ("drawn", "assignments", "moves", "cause"),
    [
        (task(". ."), {2: 0}, None, "unknown meeting '2'"),
        (task(". ."), {1: 2}, None, "meeting 1 is at slot 2, but the slots are 0 to 1"),
        (task(". ."), {1: -1}, None, "meeting 1 is at slot -1, but the slots are 0 to 1"),
        (task(". . .", meetings=LONG), {1: 2}, None, "run past the day's end"),
        (task(". . .", meetings=LONG, day_starts=[1]), {1: 0}, None, "run past the day's end"),
        (
            task(". .", meetings=[{"participants": [0], "window": [1]}]),
            {1: 0},
            None,
            "outside its window [1]",
        ),
        (
            task(". . .", meetings=[*LONG, [0]]),
            {1: 0, 2: 1},
            None,
            "agent 0 has both meeting 1 and meeting 2 in slot 1",
        ),
        (task(". .", "x ."), {1: 0}, None, "slot 0, where agent 1 has a blocked errand"),
        (task(". .", "1 1"), {1: 0}, None, "agent 1 has no room: its meetings and errands need 1"),
        (task(". . . .", "a:1 a:1 x ."), {1: 0}, None, "agent 1 has no room: the items"),
        (task("M1:1 . x", "M1:1 x .", meetings=[[0]]), {1: 0}, None, "suit all their participants"),
        (SHARED, {1: 2, "M1": None}, None, "cannot be dropped"),
        (SHARED, {1: 0, "M1": 0}, None, "both meeting 1 and meeting M1"),
        (SHARED, {1: 0, "M1": 3}, None, "agent 1 has a blocked errand"),
        (SHARED, {"M1": 2}, None, "nothing can move, as no meeting is scheduled"),
        (SHARED, {1: 1}, [], "the moves of agent 0 leave errand 1 there"),
        (SHARED, {1: 2}, [[(1, 2)]], "the moves of agent 0 leave errand 1 there"),
        (SHARED, {1: 0}, [[(0, 2)]], "meeting M1 is split"),
        (SHARED, {1: 0}, [[(0, 2)], [(0, 1)]], "agent 1 leave it at slot 1"),
        (SHARED, {1: 3, "M1": 2}, [], "meeting M1 is split"),
        (SHARED, {1: 2}, {1: [(3, 1)]}, "agent 1: the errand in slot 3 is blocked"),
        (SHARED, {1: 2}, [[(3, 1)]], "slot 3 is free"),
        (SHARED, {1: 2}, [[(1, 0)]], "slot 0 is taken by its meeting"),
        (SHARED, {1: 2}, [[(1, 9)]], "there is no slot 9"),
        (SHARED, {1: 2}, {2: []}, "moves for agent 2, but the agents are 0 to 1"),
    ],
)
def test_an_illegal_plan_has_its_cause_and_no_score(drawn, assignments, moves, cause):
    found = chatham.evaluate(drawn, assignments, moves)
    assert cause in found.cause
    assert (found.legal, found.regret, found.cost) == (False, None, None)


@pytest.mark.parametrize(
    "plan", [({1: 0},), ({1: 3, "M1": 2},), ({1: 3}, [[(0, 2)], [(0, 2)]])], ids=str
)
def test_prior_meetings_stay_if_the_rules_say_so(plan):
    assert chatham.evaluate(SHARED, *plan).agent_costs == (2, 3)
    assert "may not move" in chatham.evaluate(SHARED, *plan, move_meetings=False).cause


def test_a_prior_meeting_goes_where_the_plan_says():
    assert chatham.evaluate(SHARED, {1: 0, "M1": 1}).agent_costs == (3, 3)
    assert chatham.evaluate(SHARED, {1: 2, "M1": 0}).cost == 0


def test_a_missed_meeting_is_legal_and_penalised():
    for assignments in {}, {1: None}:
        found = chatham.evaluate(task("4 ."), assignments)
        assert (found.legal, found.success, found.regret, found.optimality_gap) == (True, 0, 5, 1)


def test_numpy_numbers_serve_as_ids_and_slots():
    assert chatham.evaluate(task("4 ."), {np.int64(1): np.int64(0)}).cost == 4


def test_a_search_that_runs_out_of_time_gives_no_verdict():
    found = chatham.evaluate(SHARED, {1: 0}, time_limit=1e-9)
    assert (found.legal, found.cost) == (None, None)
    assert "time ran out" in found.cause


@pytest.fixture
def check(tmp_path, capsys):
    chatham.save(record("4 1 ."), tmp_path / "tasks.jsonl")

    def run(text, *options):
        (tmp_path / "plans").write_text(text, encoding="utf-8")
        ending = command_here("check", tmp_path / "tasks.jsonl", tmp_path / "plans", *options)
        return *ending, capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    "text",
    [
        '{"id": "test", "assignments": {"1": 1}, "cost": 0}',
        '\ufeff[{"Task ID": " test", "Assignments": {" 1": "1"}, "moves": null}]\r\n',
        '{"plans": [{"id": "test", "assignments": {"1": 1.0}, "moves": {"0": [[1, 2]]}}]}',
        "id: test\nassignments: {1: 1}\nmoves: [[{From Slot: 1, to_slot: 2}]]",
    ],
)
def test_the_command_reads_plans_as_people_write_them(check, text):
    status, _, output = check(text, "--json")
    expected = {"legal": True, "regret": 1, "moves": [[{"from_slot": 1, "to_slot": 2}]]}
    assert status == 0
    assert expected.items() <= json.loads(output).items()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"id": "tset", "assignments": {}}', "id: unknown task 'tset'; did you mean 'test'?"),
        ('{"assignments": {}}', "id: field required"),
        ('{"id": "test"}', "assignments: field required"),
        ('{"id": "test", "assignments": [1]}', "assignments: give each meeting's slot by its id"),
        ('{"id": "test", "assignments": {"1": true}}', "assignments.1: a slot is a number"),
        ('{"id": "test", "assignments": {"1": 0.5}}', "assignments.1: input should be a valid int"),
        ('{"id": "test", "assignments": {"1": 0, "1 ": 1}}', "assignments: a meeting is given"),
        ('{"id": "test", "assignments": {}, "move": []}', "unknown field 'move'"),
        ('{"id": "test", "assignments": {}, "moves": [[1, 2]]}', "moves[0][0]: give a move as"),
        ("7", "a plan is an object"),
    ],
)
def test_a_plan_that_cannot_be_read_stops_the_command(check, line, complaint):
    status, errors, output = check('{"id": "test", "assignments": {}}\n' + line)
    assert (status, output) == (2, "")
    assert f"plans, line 2: {complaint}" in errors


def test_tasks_without_a_plan_or_with_one_name_are_pointed_out():
    plan = {"id": "test", "assignments": {}}
    with pytest.warns(UserWarning, match="no plan for 1 of the 2 tasks, such as other"):
        chatham.check([record("1 ."), record("1 .", task_id="other")], plan)
    with pytest.raises(chatham.InputError, match="different tasks are called test"):
        chatham.check([record("1 ."), record("2 .")], plan)


@pytest.mark.parametrize("benchmark", ["calendar", "tom", "groupchat", "feed"])
def test_seats_know_their_scenarios_id_which_hides_a_long_seed(benchmark, tmp_path):
    class Telling:
        def __init__(self, seat):
            raise RuntimeError(f"<{seat.scenario_id}>")

        async def act(self, observation): ...

    [scenario] = chatham.generate(benchmark, seed=98765432109876543210)
    run = chatham.run(scenario, Telling, tmp_path, detector="lexical")
    assert f"<{scenario.id}>" in run.episodes.error[0]
    assert "987654" not in scenario.id
