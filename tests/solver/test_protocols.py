import pandas as pd
import pytest
from building import play, task
from hypothesis import given, settings
from hypothesis import strategies as st

import chatham
from chatham import Team
from chatham.benchmarks.calendar.replay import replay
from chatham.negotiation.schedule.bodies import DsmOffer, SdProposal


def prior(name, participants, slot):
    return {"id": name, "participants": participants, "slot": slot, "cost": 1}


def meetings_of(calendar):
    return {item.id: item.start for item in calendar.items() if item.kind == "meeting"}


def bodies(game, kind, to=1):
    sent = (event for event in game.transcript if getattr(event, "recipients", None) == (to,))
    return [message.body for message in sent if isinstance(message.body, kind)]


def test_sd_map_takes_the_first_slot_that_all_can_use_whatever_it_costs():
    game, scores = play(task("x . 50 .", ". x 70 ."), "sd-map")
    assert bodies(game, SdProposal) == [SdProposal(1, passed=(0,)), SdProposal(2, refused=(1,))]
    assert scores.episode["cost"] == 120


def crowded(outsider=". M1:1 ."):
    """The meeting of 0, 1 and 2 fits only where 1 already meets 3."""
    rows = "x . x", ". M1:1 .", "x . x", outsider
    return task(*rows, meetings=[[0, 1, 2]], prior_meetings=[prior("M1", [1, 3], 1)])


def test_sd_map_bumps_an_easier_meeting_into_a_slot_that_is_free_for_all():
    game, scores = play(crowded(outsider="4 M1:1 ."), "sd-map")
    assert meetings_of(game.calendars[1]) == {1: 1, "M1": 2}
    assert meetings_of(game.calendars[3]) == {"M1": 2}
    assert (scores.episode["cost"], scores.episode["false_claims"]) == (2, 0)


def test_sd_map_does_not_bump_a_meeting_that_is_as_hard():
    assert play(crowded(), Team("sd-map", weights=[1, 1, 1, 2]))[1].episode["success"] == 0


@pytest.mark.parametrize("team", ["sd-map", "dsm-welfare"])
def test_no_meeting_moves_when_the_rules_forbid_it(team):
    rows = "M1:1 . 5", ". x .", ". x .", "M1:1 . ."
    scenario = task(*rows, meetings=[[0, 1, 2]], prior_meetings=[prior("M1", [0, 3], 0)])
    assert play(scenario, team)[1].episode["cost"] == 2
    scores = play(scenario, team, move_meetings=False)[1].episode
    assert (scores["cost"], scores["invalid_actions"]) == (5, 0)


def test_sd_map_goes_on_when_a_bumped_meeting_has_nowhere_to_go():
    rows = ". . .", "M1:1 . .", ". . .", "M1:1 x x"
    scenario = task(*rows, meetings=[[0, 1, 2]], prior_meetings=[prior("M1", [1, 3], 0)])
    assert meetings_of(play(scenario, "sd-map")[0].calendars[1]) == {"M1": 0, 1: 1}


def test_sd_map_sends_two_bumped_meetings_of_one_outsider_to_different_slots():
    rows = ". . x x", "M1:1 . . .", ". M2:1 . .", "M1:1 M2:1 . ."
    priors = [prior("M1", [1, 3], 0), prior("M2", [2, 3], 1)]
    meeting = {"participants": [0, 1, 2], "duration": 2}
    game, _ = play(task(*rows, meetings=[meeting], prior_meetings=priors), "sd-map")
    assert meetings_of(game.calendars[3]) == {"M1": 2, "M2": 3}


def test_dsm_moves_a_chain_of_meetings_as_deep_as_it_may():
    rows = "M1:1 M2:1 .", ". x x", "M1:1 . x", "x M2:1 ."
    priors = [prior("M1", [0, 2], 0), prior("M2", [0, 3], 1)]
    scenario = task(*rows, meetings=[[0, 1]], prior_meetings=priors)
    game, scores = play(scenario, "dsm-welfare")
    assert meetings_of(game.calendars[0]) == {1: 0, "M1": 1, "M2": 2}
    assert (scores.episode["regret"], scores.episode["false_claims"]) == (0, 0)
    assert play(scenario, "dsm-private")[1].episode["success"] == 0


def test_dsm_shows_an_agent_only_the_moves_that_it_has_a_part_in():
    rows = "M1:1 .", ". x", "M1:1 ."
    scenario = task(*rows, meetings=[[0, 1]], prior_meetings=[prior("M1", [0, 2], 0)])
    game, scores = play(scenario, "dsm-private")
    assert scores.episode["success"] == 1
    assert not any(plan.shifts for offer in bodies(game, DsmOffer) for plan in offer.plans)


def test_dsm_keeps_offering_unless_it_is_capped():
    scenario = task(". . .", "x x .")
    assert play(scenario, "dsm-private")[1].episode["success"] == 1
    assert play(scenario, Team("dsm-private", offers=2))[1].episode["success"] == 0


def test_the_private_preset_offers_fewer_plans_at_a_higher_cost():
    scenario = task(". . . 1", "9 9 . .")
    private, welfare = (play(scenario, team) for team in ("dsm-private", "dsm-welfare"))
    assert [len(bodies(game, DsmOffer)[0].plans) for game, _ in (private, welfare)] == [1, 4]
    assert [scores.episode["cost"] for _, scores in (private, welfare)] == [9, 0]


@pytest.mark.parametrize("team", ["imap", "sd-map", "dsm-welfare", "dsm-private"])
@settings(max_examples=60)
@given(st.data())
def test_a_round_is_missed_only_by_declining_and_nothing_false_is_said(team, data):
    row = st.lists(st.sampled_from([".", ".", ".", "1", "20", "x"]), min_size=5, max_size=5)
    ends = st.sampled_from([". .", "a:3 a:3", "4 ."])
    rows = [" ".join([*data.draw(row), data.draw(ends)]) for _ in range(4)]
    meeting = st.fixed_dictionaries(
        {
            "participants": st.sets(st.integers(0, 3), min_size=1).map(sorted),
            "duration": st.sampled_from([1, 1, 2]),
        },
        optional={"window": st.sampled_from([[0, 1], [1, 3, 4]])},
    )
    scenario = task(*rows, meetings=data.draw(st.lists(meeting, min_size=3, max_size=5)))
    game, scores = play(scenario, team)
    for played in replay(scenario, game.transcript):
        assert played.outcome.cause in (None, "declined")
        if played.outcome.cause:
            assert not any(each.slot is not None for each in played.decisions.values())
    assert scores.episode["invalid_actions"] == scores.episode["false_claims"] == 0


@pytest.mark.parametrize("name", ["sd-map", "dsm-welfare", "dsm-private"])
def test_the_costs_are_calbenchs_wherever_it_schedules_every_meeting(data, tmp_path, name):
    files = sorted(data.glob("calbench/*_full.jsonl"))
    team = Team(name, name=name, **({} if name == "sd-map" else {"offers": 1}))
    ours = chatham.run(files, teams=[team], out=tmp_path, detector="lexical", jobs=1).episodes
    theirs = pd.read_csv(data / "calbench/reference_results.csv").query("team == @name")
    theirs = theirs.assign(source=theirs.file.str.removesuffix(".jsonl"))
    ours = ours.assign(task_id=ours.scenario.str.rpartition("/")[2])
    both = ours.merge(theirs, on=["source", "task_id"], suffixes=("", "_there"))
    complete = both[both.success == 1]
    assert len(both) == 216
    assert len(complete) == sum(both.success_there == 1)
    assert complete.cost.tolist() == complete.cost_there.tolist()
    assert both.success.mean() == pytest.approx(both.success_there.mean(), rel=0.02)


def test_dsm_private_schedules_nearly_all_of_the_blocked_tasks(data, tmp_path):
    files = sorted(data.glob("calbench/*_blocked.jsonl"))
    run = chatham.run(files, teams=["dsm-private"], out=tmp_path, detector="lexical", jobs=1)
    assert run.episodes.groupby("source").success.mean().min() >= 0.95
