"""Personas and their profiles."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from .blanks import Blanks
from .library import load_library

_INTERESTS = 5
_POPULARITY = 0.6
"""A community's share of the members falls with its rank to this power."""


class _Material(NamedTuple):
    domains: dict[str, list[tuple[list[str], list[list[str]]]]]
    """For each domain, its groups of attributes: their labels, and the rows to draw from."""
    cues: dict[str, list[str]]


@cache
def _material() -> _Material:
    cues: dict[str, list[str]] = {}

    def values(row: str) -> Iterator[str]:
        for value, _, terms in (each.partition(" ~ ") for each in row.split(" | ")):
            if terms:
                cues[value] = terms.split("/")
            yield value

    domains = {
        domain: [(key.split(" | "), [[*values(r)] for r in rows]) for key, rows in groups.items()]
        for domain, groups in load_library().profiles.items()
    }
    return _Material(domains, cues)


def draw_profile(random: Random) -> dict[str, dict[str, str]]:
    fill, draw = Blanks(random).fill, random.random
    return {
        domain: {
            label: fill(value)
            for labels, rows in groups
            for label, value in zip(labels, rows[int(draw() * len(rows))], strict=True)
        }
        for domain, groups in _material().domains.items()
    }


def cues_of(personas: Sequence[dict[str, Any]]) -> dict[str, list[str]]:
    missing = set(known := _material().cues)
    for part in (part for each in personas for part in each["profile"].values()):
        missing.difference_update(part.values())
    return {value: terms for value, terms in known.items() if value not in missing}


def draw_handle(random: Random, number: int) -> str:
    words = load_library().words
    return f"{random.choice(words['word'])}_{random.choice(words['creature'])}{number or ''}"


@cache
def _popularity(communities: int) -> list[float]:
    return list(accumulate(rank**-_POPULARITY for rank in range(1, communities + 1)))


def draw_persona(random: Random, number: int, communities: Sequence[str]) -> dict[str, Any]:
    parts, interests = load_library().personas, dict[str, None]()
    persona = {
        "handle": draw_handle(random, number + 1),
        "bio": f"{random.choice(parts.roles)} {random.choice(parts.quirks)}.",
        "voice": random.choice(parts.voices),
    }
    profile = draw_profile(random)
    while len(interests) < min(_INTERESTS, len(communities)):
        [chosen] = random.choices(communities, cum_weights=_popularity(len(communities)))
        interests[chosen] = None
    return persona | {"interests": list(interests), "profile": profile}
