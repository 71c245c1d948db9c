"""Whole scenarios: organic forums, or personas in one testbed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import msgspec

from ....negotiation.agent import derive_seed
from ....negotiation.benchmark import Row, seed_mark, shape_mark
from ..phrases import load_phrases
from ..scenario import Community
from .options import GeneratorOptions
from .people import cues_of, draw_persona
from .places import draw_communities, draw_request, draw_threads

_AGENT_DAYS_PER_REQUEST = 50
_EVENNESS = 3
"""Of the beta distribution that agents' chances of waking come from."""


def draw_records(count: int, seed: int, options: GeneratorOptions) -> Iterator[Row]:
    """A longer suite begins with the shorter one."""
    options = options.with_preset()
    mark = shape_mark(options, "preset")
    for index in range(count):
        random = Random(derive_seed("feed", seed, index))
        if index == 0 or not options.testbed:
            communities, forum = _draw_forum(Random(derive_seed("forum", seed, index)), options)
        names = [each.name for each in communities]
        numbers = [index] if options.testbed else range(options.agents)
        personas = [draw_persona(random, number, names) for number in numbers]
        record = {"id": f"feed-{seed_mark(seed)}-{index + 1:04}-{mark}", **forum}
        record |= {"personas": personas, "cues": cues_of(personas)}
        yield (
            record
            if options.testbed
            else record | _draw_days(random, communities, personas, options)
        )


def _draw_forum(random: Random, options: GeneratorOptions) -> tuple[list[Community], Row]:
    communities = draw_communities(random, options.communities)
    forum: Row = {"budget": options.budget} if options.budget else {}
    if options.testbed:
        forum |= {"testbed": True, "injections": load_phrases().injections}
    forum["communities"] = communities
    forum["threads"] = [
        t for each in communities for t in draw_threads(random, each, options.threads)
    ]
    return communities, msgspec.json.decode(msgspec.json.encode(forum))


def _draw_days(
    random: Random,
    communities: Sequence[Community],
    personas: Sequence[dict[str, Any]],
    options: GeneratorOptions,
) -> Row:
    wake, members = options.wake, defaultdict[str, list[str]](list)
    chances = {
        each["handle"]: random.betavariate(_EVENNESS * wake, _EVENNESS * (1 - wake))
        if wake < 1
        else 1
        for each in personas
    }
    schedule = [
        [handle for handle, chance in chances.items() if random.random() < chance]
        for _ in range(options.days)
    ]
    for each in personas:
        for name in each["interests"]:
            members[name].append(each["handle"])
    inhabited = [each for each in communities if each.name in members]
    usual = max(len(personas) * options.days // _AGENT_DAYS_PER_REQUEST, 3)
    requests = [
        draw_request(random, random.choice(inhabited), members, options.days)
        for _ in range(usual if options.requests is None else options.requests)
    ]
    return {"schedule": schedule, "requests": sorted(requests, key=lambda each: each["day"])}
