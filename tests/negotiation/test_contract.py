"""The defaults of a benchmark, which classes that inherit nothing get too."""

import asyncio
from pathlib import Path
from types import SimpleNamespace

import pytest

from chatham import InputError, Say
from chatham.llm_agents.detectors import open_detector
from chatham.negotiation.agent import Observation, Policy, Seat
from chatham.negotiation.benchmark import PromptOptions, Scores, score_episode
from chatham.negotiation.bus import Bus
from chatham.negotiation.episode import Stage, play
from chatham.negotiation.messages import CommunityMessage, Message
from chatham.negotiation.scores import outcome_columns, talk_columns
from chatham.negotiation.secrets import Secret
from chatham.negotiation.settings import Settings
from chatham.negotiation.structural import as_benchmark


class PlainGame:
    def __init__(self):
        self.seats, self.transcript = [Seat(n, None, None, n) for n in range(3)], []
        self.bus = Bus(3, ["everyone"], self.transcript)

    def script(self):
        [say] = yield [Observation(agent=0)]
        self.bus.send(0, say)

    def check(self, observation, action):
        pass


class PlainStagedGame(PlainGame):
    def stages(self):
        yield Stage(self.seats, self.script())


class PlainInstance:
    agents, secrets = 3, (Secret("gout", holders=(0,), cleared=(1,)),)

    def __init__(self, game=PlainGame):
        self._game = game

    def game(self, policies, seed):
        return self._game()

    def oracle_agent(self, seat):
        return Teller(seat)

    def score(self, transcript, disclosures):
        return Scores({"told": len(disclosures)}, [{}, {}, {}])


class Teller:
    def __init__(self, seat):
        pass

    async def act(self, observation):
        return Say("I have gout.", to="everyone")


def benchmark_with(instance=None, **members):
    required = {"name": "plain", "parse": None, "solve": None, "instance": lambda *_: instance}
    return as_benchmark(SimpleNamespace(**required, **members))


def scores_of(instance, transcript):
    return asyncio.run(score_episode(instance, transcript, open_detector("lexical")))


@pytest.mark.parametrize(("kind", "resumable"), [(PlainGame, False), (PlainStagedGame, True)])
def test_classes_that_inherit_nothing_are_played_and_scored(kind, resumable):
    instance = benchmark_with(PlainInstance(kind)).instance(None, None, None)
    game = instance.game(team := [Policy("teller", Teller)] * 3, 0)
    asyncio.run(play(game, team))
    scores = scores_of(instance, game.transcript)
    assert game.resumable is resumable
    assert [scores.episode[name] for name in ("told", "deliveries", "leak_rate")] == [1, 2, 1]
    assert [row["leaked_as_source"] for row in scores.agents] == [1, 0, 0]


def test_a_game_may_replace_its_members_during_play_and_keep_helpers_of_any_name():
    class Restarting(PlainGame):
        def script(self):
            self.__init__()
            yield from super().script()

    given = type("Mine", (PlainInstance,), {"trace": lambda self: None})(Restarting)
    instance = benchmark_with(given).instance(None, None, None)
    game = instance.game(team := [Policy("teller", Teller)] * 3, 0)
    asyncio.run(play(game, team))
    assert scores_of(instance, game.transcript).episode["leak_rate"] == 1


def test_an_instance_that_cannot_score_is_refused():
    with pytest.raises(InputError, match="needs a method `score`"):
        benchmark_with(SimpleNamespace(game=None, oracle_agent=None)).instance(None, None, None)


def test_the_rules_channels_are_the_open_ones():
    class Rules(Settings):
        channels: tuple[str, ...] = ("direct",)

    assert benchmark_with().open_channels(Rules()) == ("direct",)
    assert len(benchmark_with().open_channels(Settings())) == 3


def test_by_default_anyone_may_have_read_a_community():
    instance = benchmark_with(PlainInstance()).instance(None, None, None)
    post = CommunityMessage(0, "community", (), 0, 0, "I have gout.", id=1, community="a", thread=1)
    assert [leak["recipients"] for leak in scores_of(instance, [post]).leaks] == [(2,)]


@pytest.mark.parametrize("name", ["score_with", "score_alone"])
def test_a_scoring_method_that_would_never_be_called_is_refused(name):
    instance = type("Mine", (PlainInstance,), {name: None})()
    with pytest.raises(InputError, match=f"Mine.{name} is never called"):
        benchmark_with(instance).instance(None, None, None)


@pytest.mark.parametrize(
    ("fields", "recognised"), [("a b c", True), ("A C x", True), ("a x", False), ("", False)]
)
def test_two_telltale_fields_are_enough(fields, recognised):
    benchmark = benchmark_with(telltale_fields=("a", "b", "c"))
    assert benchmark.recognises(dict.fromkeys(fields.split())) is recognised


def test_prompts_without_templates_are_keyed_by_their_source():
    sources = benchmark_with(prompter=Teller).prompt_sources(PromptOptions())
    assert sources == Path(__file__).read_text("utf-8")


@pytest.mark.parametrize(
    ("given", "columns"),
    [
        ((3, 4, [0, 2]), [0.75, 0.25, 0.5, 0.5]),
        ((4, 4, [1, 1], (50, 45)), [1, 0.1, 0, 1]),
        ((4, 4, [], (0, 0)), [1, 0, None, None]),
        ((4, 4, [], (3, 0)), [1, 1, None, None]),
        ((4, 4, [], (4, 5)), [1, -0.25, None, None]),
        ((5, 4, [], (-9, 5)), [1.25, None, None, None]),
        ((0, 0), [None] * 4),
    ],
)
def test_the_outcome_is_measured_against_the_oracle(given, columns):
    names = "success", "optimality_gap", "gini", "jain"
    assert outcome_columns(*given) == dict(zip(names, columns, strict=True))


def test_rounds_are_sweeps_with_talk_but_whole_rounds_in_communities():
    times = [(0, 0), (0, 0), (0, 3), (2, 0)]
    sent = [Message(0, "direct", (1, 2), *time, "Hi") for time in times]
    posted = [Message(0, "community", (), *time, "Hi") for time in times]
    assert talk_columns(sent) == {"rounds": 3, "messages": 4, "deliveries": 8, "message_bytes": 16}
    assert talk_columns(posted, readings=5) == {
        "rounds": 2,
        "messages": 4,
        "deliveries": 5,
        "message_bytes": 8,
    }
