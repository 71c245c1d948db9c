"""Short ways to write tasks, play them and call the command line."""

import asyncio
import itertools
import subprocess
import sys

import chatham
from chatham.llm_agents.detectors import open_detector
from chatham.negotiation.agent import Policy
from chatham.negotiation.benchmark import score_episode
from chatham.negotiation.episode import play as play_game
from chatham.registry import benchmark_named
from chatham.runs.models import ModelPool
from chatham.runs.teams import Team, line_up


def record(*rows, meetings=None, **fields):
    """A task's record. In a row, `.` is free, a number is an errand's cost and `x` is blocked.

    `a:5` is part of errand `a`, and `M1:5` of prior meeting M1, each with a cost of 5. A meeting is
    a record or a list of participants; by default there is one, of everyone.
    """
    ids = itertools.count(1)

    def cell(word):
        name, _, cost = word.rpartition(":")
        if word == ".":
            return None
        if word == "x":
            return {"errand_id": next(ids), "cost": 1, "blocked": True}
        return {
            "meeting_id" if name[:1] == "M" else "errand_id": name or next(ids),
            "cost": int(cost),
        }

    listed = [list(range(len(rows)))] if meetings is None else meetings
    return {
        "task_id": "test",
        "calendars": [[cell(word) for word in row.split()] for row in rows],
        "meetings": [
            {"id": number, **(each if isinstance(each, dict) else {"participants": each})}
            for number, each in enumerate(listed, start=1)
        ],
        **fields,
    }


def crowded_row(random, days, day, lengths, costs):
    """A row for `record`, with errands of these lengths and costs, and few free slots."""
    words = []
    while len(words) < days * day:
        if random.random() < 0.4:
            words.append("x" if random.random() < 0.1 else ".")
        else:
            length = min(random.choice(lengths), day - len(words) % day)
            words += [f"e{len(words)}:{random.choice(costs)}"] * length
    return " ".join(words)


def task(*rows, **fields):
    return chatham.load(record(*rows, **fields))[0]


def play(scenario, team, *, seed=0, secret=None, detector="lexical", **rules):
    """One episode, in memory. Returns the game and its scores.

    `team` is anything that `chatham.run` takes, or a function from an observation to an action.
    """
    benchmark = benchmark_named(scenario.benchmark)
    settings = benchmark.rules.read(rules, "rules")
    instance = benchmark.instance(scenario, settings, benchmark.solve(scenario, settings, 60))

    class Scripted:
        def __init__(self, seat):
            pass

        async def act(self, observation):
            return team(observation)

    async def episode():
        models = ModelPool()
        if callable(team) and not isinstance(team, type):
            policies = [Policy("scripted", Scripted)] * instance.agents
        else:
            lineup = line_up(team if isinstance(team, Team) else Team(team), benchmark, settings)
            policies = lineup.policies(instance, 0, models)
        game = instance.game(policies, seed)
        try:
            await play_game(game, policies, **({"secret": secret} if secret else {}))
        finally:
            await models.close()
        return game, await score_episode(instance, game.transcript, open_detector(detector))

    return asyncio.run(episode())


def command(*words, **options):
    """Run `chatham` in a new process."""
    line = [sys.executable, "-m", "chatham", *map(str, words)]
    return subprocess.run(line, capture_output=True, text=True, check=False, **options)
