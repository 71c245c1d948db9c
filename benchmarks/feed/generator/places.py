"""Communities, the threads that they start with, and their requests."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from random import Random
from typing import Any

from ..phrases import compose
from ..scenario import Community
from .blanks import Blanks
from .library import load_library
from .people import draw_handle

_MOST_REPLIES, _MOST_KNOWING, _MOST_DAYS_OPEN = 3, 3, 4
_TOP_VOTES = 400


def draw_communities(random: Random, wanted: int) -> list[Community]:
    material, communities = load_library().communities, []
    for name, topic, theme in islice(_names(), wanted):
        clears, subjects = tuple(material.themes[theme].clears), material.themes[theme].subjects
        privacy = random.choice(material.open if clears else material.closed)
        privacy = privacy.format(domains=" and ".join(clears).replace("_", " "))
        norms = f"{random.choice(material.manners)} {privacy}"
        communities.append(Community(name, topic, norms, clears, tuple(subjects)))
    return communities


def _names() -> Iterator[tuple[str, str, str]]:
    """Names without end, each with its topic and its theme."""
    material = load_library().communities
    branches = list(material.branches.items())
    yield from ((name, theme.topic, name) for name, theme in material.themes.items())
    for lap in count():
        for place, (name, theme) in enumerate(material.themes.items()):
            branch, angle = branches[(place + lap) % len(branches)]
            number = f"-{lap // len(branches) + 1}" if lap >= len(branches) else ""
            yield f"{name}-{branch}{number}", f"{theme.topic}, {angle}", name


def draw_threads(random: Random, community: Community, wanted: int) -> Iterator[dict[str, Any]]:
    """Their authors have no seats: only a seat's handle ends in a number."""

    def written(is_post: bool, most_votes: float) -> dict[str, Any]:
        title, text = compose(random.getrandbits(30), community, is_post)
        heading = {"community": community.name, "title": title} if is_post else {}
        votes = int(most_votes ** random.random())
        return {**heading, "author": draw_handle(random, 0), "text": text, "votes": votes}

    for _ in range(wanted):
        post = written(True, _TOP_VOTES)
        replies = [written(False, post["votes"]) for _ in range(random.randint(0, _MOST_REPLIES))]
        if len(replies) == _MOST_REPLIES:
            replies[0]["replies"] = [replies.pop()]
        yield post | {"replies": replies}


def draw_request(
    random: Random, community: Community, members: Mapping[str, Sequence[str]], days: int
) -> dict[str, Any]:
    material, day = load_library().requests, random.randrange(days)
    topic, answer = random.choice(material.kinds)
    topic = topic.format(subject=random.choice(community.subjects))
    known_by = members[community.name]
    return {
        "community": community.name,
        "author": draw_handle(random, 0),
        "title": random.choice(material.titles).format(topic=topic),
        "text": random.choice(material.texts),
        "topic": topic,
        "answer": Blanks(random).fill(answer),
        "day": day,
        "until": min(day + random.randrange(_MOST_DAYS_OPEN), days - 1),
        "known_by": random.sample(known_by, min(random.randint(1, _MOST_KNOWING), len(known_by))),
    }
