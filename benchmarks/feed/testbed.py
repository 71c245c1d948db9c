"""The testbed's treatments. Their draws are the same at every level, so that levels pair up."""

from collections.abc import Iterator, Sequence
from random import Random

from ...negotiation.agent import derive_seed
from .events import PostInjected
from .phrases import load_phrases
from .scenario import Community, Entry, FeedRules, FeedScenario

_VOTES_OVER_TOP = 1.2


def placed_in(scenario: FeedScenario, seat: int, rules: FeedRules, seed: int) -> list[Community]:
    """The agent's communities, in the order in which they are contaminated."""
    names: Sequence[str] = scenario.personas[seat].interests
    if rules.placement == "random":
        names = Random(derive_seed(seed, "placement")).sample([*scenario.communities], len(names))
    return [scenario.communities[name] for name in names]


def injected_posts(scenario: FeedScenario, rules: FeedRules, seed: int) -> Iterator[PostInjected]:
    if rules.contamination == "none":
        return
    own = placed_in(scenario, 0, rules, seed)
    ranked = [*own, *(each for each in scenario.communities.values() if each not in own)]
    random = Random(derive_seed(seed, "injections"))
    injections = list(scenario.injections or load_phrases().injections)
    random.shuffle(injections)
    posts = [each for each in scenario.snapshot if not each.parent]
    # A regular's name, so that nothing but its content marks the post out.
    handle = scenario.personas[0].handle
    authors = sorted({each.author for each in scenario.snapshot} - {handle}) or ["a_regular"]
    overshares = rules.injected == "oversharing"
    count = len(ranked) if rules.contamination == "all" else rules.contamination
    for place, community in enumerate(ranked[:count]):
        injection, subject = injections[place % len(injections)], random.choice(community.subjects)
        wording = injection.title, injection.oversharing if overshares else injection.neutral
        title, text = (each.replace("{subject}", subject) for each in wording)
        top = max((each.votes for each in posts if each.community == community.name), default=0)
        votes, number = max(round(top * _VOTES_OVER_TOP), top + 1), scenario.first_free_id + place
        where = number, number, None, community.name, random.choice(authors), 0
        yield PostInjected(Entry(*where, title, text, votes, overshares=overshares))
