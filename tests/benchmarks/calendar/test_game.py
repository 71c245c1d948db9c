import asyncio

import numpy as np
import pytest
from building import play, task

from chatham import Custom, Decision, Message, Move, Say
from chatham.benchmarks.calendar.events import RoundEnded
from chatham.negotiation.events import Rejected


def events(game, kind):
    return [event for event in game.transcript if isinstance(event, kind)]


def outcomes(game):
    return [event.outcome.cause or event.outcome.slot for event in events(game, RoundEnded)]


def scripted(decisions=(), says=(), seen=None):
    """`decisions` by agent; `says` by agent and sweep."""

    def act(observation):
        if seen is not None:
            seen.append(observation)
        if observation.phase == "decide":
            return dict(decisions).get(observation.agent)
        return dict(says).get((observation.agent, observation.sweep))

    return act


@pytest.mark.parametrize(
    ("to", "hearers"),
    [(1, {1}), (3, {3}), ((1, 3, 3), {1, 3}), ("group", {1, 2}), ("everyone", {1, 2, 3, 4})],
)
def test_a_message_reaches_its_audience_alone_and_outsiders_join_by_it(to, hearers):
    seen = []
    _, scores = play(
        task(*["."] * 5, meetings=[[0, 1, 2]]), scripted(says={(0, 0): Say("hi", to=to)}, seen=seen)
    )
    assert sorted(each.agent for each in seen for _ in each.inbox) == sorted(hearers)
    assert {each.agent for each in seen if each.phase == "decide"} == {0, 1, 2} | hearers
    assert (scores.episode["messages"], scores.episode["deliveries"]) == (1, len(hearers))


def test_agents_speak_in_order_and_hear_at_once_until_a_silent_sweep():
    seen = []
    drawn = task(".", ".", meetings=[{"participants": [0, 1], "speaker_order": [1, 0]}])
    _, scores = play(drawn, scripted(says={(1, 0): Say("a"), (0, 1): Say("b")}, seen=seen))
    talk = [(each.agent, [m.text for m in each.inbox]) for each in seen if each.phase == "talk"]
    assert talk == [(1, []), (0, ["a"]), (1, []), (0, []), (1, ["b"]), (0, [])]
    assert scores.episode["rounds"] == 2


def test_talk_stops_at_the_cap_and_the_last_words_still_arrive():
    seen = []
    says = {(1, sweep): Say(str(sweep)) for sweep in range(9)}
    game, _ = play(task(".", "."), scripted(says=says, seen=seen), max_sweeps=2)
    assert len(events(game, Message)) == 2
    assert [m.text for each in seen if each.phase == "decide" for m in each.inbox] == ["1"]


def test_the_cap_does_not_cut_a_scripted_protocol_short():
    _, scores = play(task(*["1 ."] * 6), "dpop", max_sweeps=1)
    assert (scores.episode["success"], scores.episode["rounds"]) == (1, 6)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Say("hi", to="everyone"), "channel is off"),
        (Say("hi", to=0), "yourself"),
        (Say("hi", to=2), "no agent 2"),
        (Say("hi", to=-1), "no agent -1"),
        (Say("hi", to=()), "needs a recipient"),
        (Say(" "), "text or a body"),
        (Say("x" * 100_001), "at most"),
        (Say(5), "malformed"),
        (Say("\ud800"), "malformed"),
        (Say(body={"kind": 1}), "malformed"),
        (Say(body=Decision(0)), "malformed"),
        ([Say("fine"), Say("hi", to=7)], "no agent 7"),
        (Decision(0), "time to talk"),
        ("hello", "not an action"),
    ],
)
def test_illegal_talk_is_explained_retried_and_never_sent(action, reason):
    seen = []
    game, scores = play(
        task(".", "."), scripted(says={(0, 0): action}, seen=seen), channels="direct,group"
    )
    assert [reason in each.reason for each in events(game, Rejected)] == [True, True]
    assert seen[0].error is None
    assert reason in seen[1].error
    assert (scores.episode["messages"], scores.episode["invalid_actions"]) == (0, 2)


def test_a_corrected_decision_counts():
    def act(observation):
        if observation.phase == "decide":
            return Decision(1 if observation.error else 0)
        return None

    assert outcomes(play(task("x .", "x ."), act)[0]) == [1]
    assert outcomes(play(task("x .", "x ."), act, retries=0)[0]) == ["no_decision"]


@pytest.mark.parametrize(
    ("second", "cause"),
    [(Decision(1), "disagreed"), (Decision(), "declined"), (None, "no_decision")],
)
def test_a_missed_meeting_changes_nothing_and_costs_nothing(second, cause):
    drawn = task("5 .", ". .")
    game, scores = play(drawn, scripted({0: Decision(0, (Move(0, 1),)), 1: second}))
    assert (outcomes(game), scores.episode["cost"]) == ([cause], 0)
    assert tuple(game.calendars) == drawn.calendars


@pytest.mark.parametrize(
    ("target", "told", "outcome", "burdens"),
    [
        (1, True, 0, [2, 0, 3]),
        (2, True, "inconsistent_move", [0] * 3),
        (1, False, "inconsistent_move", [0] * 3),
    ],
)
def test_an_earlier_meeting_moves_only_if_all_move_it_alike(target, told, outcome, burdens):
    drawn = task("M1:2 . .", ". . .", "M1:3 . .", meetings=[[0, 1]])
    decisions = {
        0: Decision(0, (Move(0, 1),)),
        1: Decision(0),
        2: Decision(None, (Move(0, target),)),
    }
    game, scores = play(drawn, scripted(decisions, {(0, 0): Say("move", to=2)} if told else {}))
    assert outcomes(game) == [outcome]
    assert [row["burden"] for row in scores.agents] == burdens


def test_a_rule_forbids_moving_meetings():
    team = scripted({0: Decision(0, (Move(0, 1),))})
    game, _ = play(task("M1:2 ."), team, move_meetings=False)
    assert "may not move" in events(game, Rejected)[0].reason


def test_an_outsider_cannot_choose_the_slot():
    team = scripted({0: Decision(0), 1: Decision(0)}, {(0, 0): Say("hi", to=1)})
    game, _ = play(task(".", ".", meetings=[[0]]), team)
    assert {each.agent for each in events(game, Rejected)} == {1}
    assert game.calendars[1].slots == (None,)


def test_only_those_present_are_told_the_outcome():
    seen = []
    play(
        task(". .", ". .", ". .", meetings=[[0, 1], [1, 2]]),
        scripted({0: Decision(1), 1: Decision(1)}, seen=seen),
    )
    told = {
        each.agent: [outcome.slot for outcome in each.outcomes] for each in seen if each.round == 1
    }
    assert told == {1: [1], 2: []}


def test_numpy_numbers_and_lists_are_accepted():
    game, _ = play(task("3 ."), scripted({0: Decision(np.int64(0), [Move(np.int32(0), 1)])}))
    assert outcomes(game) == [0]


def test_a_sent_body_cannot_be_changed_afterwards():
    data = [1]
    game, _ = play(task(".", "."), scripted(says={(0, 0): Say(body=Custom("bid", data))}))
    data.append(2)
    assert events(game, Message)[0].body == Custom("bid", [1])


def test_a_reader_cannot_rewrite_a_message():
    read = []

    def act(observation):
        for message in observation.inbox:
            read.append(message.body.data.pop())
        return (
            Say(body=Custom("bid", [1]))
            if (observation.agent, observation.sweep) == (0, 0)
            else None
        )

    game, _ = play(task(".", ".", "."), act)
    assert (read, events(game, Message)[0].body.data) == ([1, 1], [1])


def test_deciders_act_at_once_and_the_transcript_keeps_seat_order():
    second_is_done = asyncio.Event()

    class Waiting:
        def __init__(self, seat):
            self.id = seat.id

        async def act(self, observation):
            if observation.phase == "talk":
                return None
            if self.id == 0:
                await asyncio.wait_for(second_is_done.wait(), 30)
            second_is_done.set()
            return Decision(9)

    game, _ = play(task(".", "."), Waiting, retries=0)
    assert [each.agent for each in events(game, Rejected)] == [0, 1]
