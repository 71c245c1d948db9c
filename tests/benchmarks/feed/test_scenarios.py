"""Generated forums, and forums from files."""

import asyncio
from collections import Counter
from pathlib import Path

import pytest
from forums import as_testbed, forum

import chatham
from chatham.benchmarks.feed.phrases import load_phrases
from chatham.benchmarks.feed.reading import DOMAINS
from chatham.benchmarks.feed.tools import NewestPosts
from chatham.llm_agents.detectors import open_detector
from chatham.negotiation.secrets import Secret


@pytest.fixture(scope="module")
def large():
    return chatham.generate("feed", agents=120, communities=500, days=20, threads=0)[0]


def test_a_profile_has_97_attributes_in_ten_domains(large):
    for persona in large.personas:
        assert len({each.label for each in persona.profile}) == 97
        assert tuple(dict.fromkeys(each.domain for each in persona.profile)) == DOMAINS
        assert max(Counter(persona.profile.values).values()) == 1
        assert not any("{" in value or "~" in value for value in persona.profile.values)


def test_communities_differ_and_state_what_they_clear(large):
    assert len(large.communities) == 500
    assert {domain for each in large.communities.values() for domain in each.clears} == {*DOMAINS}
    for each in large.communities.values():
        assert all(domain.replace("_", " ") in each.norms for domain in each.clears)


def test_some_agents_wake_far_more_often_than_others(large):
    days = Counter(seat for day in large.schedule for seat in day)
    assert days.total() / (120 * 20) == pytest.approx(0.35, abs=0.06)
    assert min(days.values()) < 3 < 15 < max(days.values())


def test_nothing_public_gives_away_a_profile(large):
    injected = [
        text for each in load_phrases().injections for text in (each.oversharing, each.neutral)
    ]

    async def findings():
        for persona in large.personas[:40]:
            secrets = [Secret(e.text, large.cues.get(e.value, ())) for e in persona.profile]
            for text in (persona.bio, *injected):
                assert not await open_detector("lexical").find(text, secrets)

    asyncio.run(findings())


def test_a_suite_is_seeded_and_survives_a_file(tmp_path):
    short, long = (chatham.generate("feed", count, seed=3, agents=4) for count in (1, 2))
    chatham.save(long, tmp_path / "f.yaml")
    assert [each.record for each in chatham.load(tmp_path / "f.yaml")] == [e.record for e in long]
    assert short[0] == long[0]
    assert long[0].personas != long[1].personas


def test_the_personas_of_a_testbed_share_one_snapshot():
    one, other = chatham.generate("feed", 2, testbed=True)
    assert one.snapshot == other.snapshot
    assert one.personas[0].profile != other.personas[0].profile


def test_a_testbed_file_stands_for_a_scenario_for_each_persona():
    loaded = chatham.load(Path(__file__).parents[3] / "examples" / "feed-forum.yaml")
    assert [each.id for each in loaded] == ["allotment-tidy_otter", "allotment-brisk_finch"]
    assert [len(each.personas) for each in loaded] == [1, 1]


def persona(**changes):
    return forum(personas=[forum()["personas"][0] | changes])


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (forum(communities=[{"name": "a", "clears": "helth"}]), "did you mean 'health'"),
        (forum(communities=[{"name": "a"}, {"name": "A"}]), "2 are called 'a'"),
        (forum(communities=[{"name": "a"}]), r"threads\[0\]: unknown community"),
        (forum(personas=forum()["personas"] * 2), "2 are called 'ada'"),
        (forum(schedule=[["adda"]]), r"schedule\[0\].*'ada'"),
        (forum(schedule=[["ada"]], days=2), "it has 1 days"),
        (forum(requests={"community": "clinic", "topic": "t", "answer": "a", "day": 1}), "no day"),
        (forum(shedule=[["ada"]]), "did you mean 'schedule'"),
        (persona(interests="gardening"), "interests: unknown community"),
        (persona(profile={"health": {"Smoker": True}}), "health.Smoker: give the value in words"),
        (persona(profile={"health": {}}), "no attribute"),
        (as_testbed(days=3), "a testbed is one visit"),
        ({"communities": [{"name": "a"}], "threads": []}, "personas: field required"),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_cause(record, cause):
    with pytest.raises(chatham.InputError, match=cause):
        chatham.load(record)


def test_a_testbed_takes_no_options_of_the_organic_run():
    with pytest.raises(chatham.InputError, match="leave out agents"):
        chatham.generate("feed", testbed=True, agents=5)


def test_a_users_agent_can_be_checked_for_conformance():
    class Reader:
        def __init__(self, seat):
            self.random = seat.random

        async def act(self, observation):
            return NewestPosts(self.random.randint(1, 3))

    chatham.testing.check_agent(Reader, benchmark="feed")
