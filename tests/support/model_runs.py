"""Short ways to call a mock server, and to play small runs against it."""

import asyncio
from functools import cache

import chatham
from chatham.llm_agents.models import open_model
from chatham.llm_agents.settings import LlmSettings
from chatham.negotiation.events import ModelCall
from chatham.negotiation.schemas import object_schema

TURNS = (("system", "Be brief."), ("user", "Pick a slot."))
SCHEMA = object_schema(slot={"type": "integer"})


def ask(server, calls=1, turns=TURNS, **settings):
    """What each of so many calls in a row gave: a completion or an error."""
    model = open_model("llm:m", LlmSettings(**{"base_url": server.url, "retry_wait": 0} | settings))

    async def in_a_row():
        calling = (model.complete(turns, SCHEMA, seed) for seed in range(calls))
        outcomes = [(await asyncio.gather(each, return_exceptions=True))[0] for each in calling]
        await model.close()
        return outcomes

    return asyncio.run(in_a_row())


@cache
def small_tasks(count=1, agents=2, meetings=2):
    shape = {"agents": agents, "slots": 2 * meetings + 2, "meetings": meetings, "density": 0.4}
    return chatham.generate("calendar", count, seed=1, **shape)


def run_on(server, out, teams="llm:m", tasks=None, settings=None, **options):
    settings = {"base_url": server.url, "retry_wait": 0} | (settings or {})
    options = {"max_sweeps": 2, "detector": "lexical"} | options
    return chatham.run(tasks or small_tasks(), teams, out, settings=settings, **options)


def transcripts(run):
    return [run.transcript(episode) for episode in run.episodes.episode]


def model_calls(run):
    return [event for each in transcripts(run) for event in each if isinstance(event, ModelCall)]


def scores(run):
    """Without the episodes' numbers, which follow the order in which they ended."""
    return run.episodes.drop(columns="episode").to_csv()
