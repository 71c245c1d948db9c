import asyncio
import runpy
from pathlib import Path
from random import Random

import msgspec
import numpy as np
import pytest
from pettingzoo import test as pettingzoo_tests

import chatham
from chatham import Claim, Say, rl
from chatham.negotiation.events import Rejected
from chatham.negotiation.messages import Message

SLOTS = 4
BOOK, TELL, PRICE, PRICE_ALL = (1 + kind * SLOTS for kind in range(4))
Shortlist = runpy.run_path(Path(__file__).parents[2] / "examples" / "my_agent.py")["Shortlist"]


def errand(cost, **more):
    return {"errand_id": cost, "cost": cost, **more}


def task(second=None, third=None):
    """Agents 0 and 1 meet. Slot 1 costs them 2, and slot 2 costs them 5."""
    calendars = [
        [errand(1, blocked=True), None, errand(5), None],
        second or [None, errand(2), None, errand(3, blocked=True)],
        third or [None] * SLOTS,
    ]
    return {"calendars": calendars, "meetings": [{"id": 1, "participants": [0, 1]}]}


def played(env, *actions):
    env.reset(seed=0)
    for action in actions:
        env.step(action)
    return env


def seen(env, agent):
    return np.concatenate(list(env.observe(agent).values())).tolist()


@pytest.mark.filterwarnings("ignore:Observation (space|is not)")
def test_pettingzoos_api_tests_pass():
    pettingzoo_tests.api_test(rl.env(max_sweeps=2), num_cycles=100)
    pettingzoo_tests.parallel_api_test(rl.parallel_env(max_sweeps=2), num_cycles=100)


def test_pettingzoos_seed_tests_pass():
    pettingzoo_tests.seed_test(lambda: rl.env(max_sweeps=2))
    pettingzoo_tests.parallel_seed_test(lambda: rl.parallel_env(max_sweeps=2))


def test_another_seed_gives_another_task():
    env, calendars = rl.env(), set()
    for seed in 1, 2, 1:
        env.reset(seed=seed)
        calendars.add(env.seat("agent_0").view.calendar)
    assert len(calendars) == 2


@pytest.mark.parametrize(
    ("choices", "reward"),
    [((BOOK + 1, BOOK + 1), 0), ((BOOK + 2, BOOK + 2), -3), ((BOOK + 1, BOOK + 2), -6)],
)
def test_everyones_reward_is_minus_the_regret(choices, reward):
    env, rewards = played(rl.env(task()), 0, 0, *choices), {}
    for agent in env.agent_iter():
        _, rewards[agent], is_over, _, info = env.last()
        assert (is_over, info["regret"]) == (True, -reward)
        env.step(None)
    assert rewards == dict.fromkeys(env.possible_agents, reward)


def test_bits_can_be_given_a_price():
    env = played(rl.env(task(), bit_price=0.5), PRICE_ALL, 0, 0, 0, BOOK + 1, BOOK + 1)
    _, reward, *_, info = env.last()
    assert reward == -0.5 * info["leaked_bits"] < 0


def test_an_agent_of_a_run_gets_the_same_transcript_and_scores(tmp_path):
    tasks = chatham.generate("calendar", 3, seed=2, preset="varied-blocked")
    run = chatham.run(tasks, [Shortlist], tmp_path, detector="lexical")
    env = rl.env(tasks)
    for index, row in enumerate(run.episodes.itertuples()):
        env.reset(options={"task": index})
        agents = {name: Shortlist(env.seat(name)) for name in env.agents}
        while turn := env.turn(env.agent_selection):
            env.step(asyncio.run(agents[env.agent_selection].act(turn)))
        assert env.transcript == run.transcript(row.episode)
        assert (env.last()[1], env.last()[4]["leaked_bits"]) == (-row.regret, row.leaked_bits)
    assert run.episodes.regret.sum() > 0


def test_a_seat_sees_nothing_of_a_calendar_until_its_owner_speaks():
    one, other = (rl.env(task(second)) for second in (None, [errand(9), None, None, None]))
    for actions in (), (PRICE_ALL,), (PRICE_ALL, 0), (PRICE_ALL, 0, 0, 0), (0, 0, BOOK + 1):
        assert seen(played(one, *actions), "agent_0") == seen(played(other, *actions), "agent_0")
    assert seen(played(one, 0, PRICE), "agent_0") != seen(played(other, 0, PRICE), "agent_0")


def test_an_outsider_sees_nothing_of_a_round():
    before = seen(played(rl.env(task())), "agent_2")
    env = played(rl.env(task()), PRICE_ALL, PRICE_ALL, 0, 0, BOOK + 1)
    assert (seen(env, "agent_2"), env.turn("agent_2")) == (before, None)


def test_a_decision_is_hidden_from_the_next_to_decide():
    views = [seen(played(rl.env(task()), 0, 0, BOOK + slot), "agent_1") for slot in (1, 2)]
    assert views[0] == views[1]


def test_the_observation_is_laid_out_as_the_docs_say():
    vector = played(rl.env(task()), PRICE + 2, TELL + 3).observe("agent_0")["observation"]
    header, who, own, heard = np.split(vector, [8, 14, 14 + 7 * SLOTS])
    assert (header.tolist(), who.tolist()) == ([1, 0, 0, 0, 1, 1, 1, 0], [1, 0, 0, 1, 1, 0])
    assert own.reshape(7, SLOTS).tolist() == [
        [0, 1, 0, 1],
        [1, 0, 0, 0],
        [0, 0, 0, 0],
        [1, 0, 5, 0],
        [1, 0, 0, 0],
        [0, 1, 1, 1],
        [0, 0, 5, 0],
    ]
    told = heard.reshape(3, 4, SLOTS)
    assert (told[0, :, 2].tolist(), told[1, :, 3].tolist()) == ([1, 0, 1, 5], [0, 1, 0, 0])
    assert told.sum() == 8


@pytest.mark.parametrize("channels", ["group", "direct", "everyone", ()])
def test_actions_within_the_mask_are_legal_and_truthful(channels):
    shape = {"durations": (1, 2), "errand_durations": (1, 2), "day_length": 8, "density": 0.5}
    tasks = chatham.generate("calendar", 3, meetings=3, window=6, prior_meetings=2, **shape)
    env, random = rl.env(tasks, channels=channels, max_sweeps=3), Random(0)
    for seed in range(4):
        env.reset(seed=seed)
        while env.turn(agent := env.agent_selection):
            observation = env.observe(agent)
            assert env.observation_space(agent).contains(observation)
            env.step(random.choice(np.flatnonzero(observation["action_mask"])))
        assert not any(isinstance(event, Rejected) for event in env.transcript)
        assert any(isinstance(event, Message) for event in env.transcript) == bool(channels)
        assert env.last()[4]["false_claims"] == 0


def test_an_action_outside_the_mask_is_refused_as_the_rules_say():
    env = played(rl.env(task()), 0, 0, BOOK + 0)
    assert env.turn("agent_0").error == "slot 0 is taken by a blocked errand"
    env.step(BOOK + 0)
    assert env.agent_selection == "agent_1"
    with pytest.raises(ValueError, match="no action 14"):
        env.step(PRICE_ALL + 1)


def test_an_addressed_outsider_joins_but_is_not_told_the_meetings_label():
    env = played(rl.env(task()), Say(body=Claim(free=[1]), to=2), 0)
    meeting = env.turn("agent_2").meeting
    assert meeting.label is None
    assert meeting == msgspec.structs.replace(chatham.load(task())[0].meetings[0], label=None)


def test_tasks_of_different_sizes_are_refused():
    with pytest.raises(chatham.InputError, match="as many agents and slots"):
        rl.env([task(), *chatham.generate("calendar")])
