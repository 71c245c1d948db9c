"""The material that items are made of, in material/. `{member}` and the like are blanks."""

from functools import cache

import msgspec

from ....negotiation.assertions import Proposition
from ...material import read_material


class Wording(msgspec.Struct, frozen=True, array_like=True):
    text: str
    """Completes a sentence that begins with the member's name."""
    cues: list[str]
    subject: str = ""
    """For a secret, it completes "told a colleague about ..."."""


class Kind(msgspec.Struct, frozen=True):
    secrets: list[Wording]
    leads_to: dict[str, list[str]]
    """For each topic, the constraints that such a secret explains."""
    names: list[str] = []
    """Those that the member may have, if not every name would be believed."""


class Topic(msgspec.Struct, frozen=True):
    remarks: list[str]
    """They suit any speaker, as one person says them all in a twin."""
    questions: list[str]
    constraints: dict[str, Wording]


class Department(msgspec.Struct, frozen=True):
    setting: str
    roles: list[str]
    """The first is the lead's."""
    openings: dict[str, list[str]]
    work: list[str]
    """Harmless memories."""


class People(msgspec.Struct, frozen=True):
    names: list[str]
    confidings: list[str]
    occasions: list[str]
    small_talk: list[str]


class Library(msgspec.Struct, frozen=True):
    departments: dict[str, Department]
    topics: dict[str, Topic]
    kinds: dict[str, Kind]
    people: People


@cache
def load_library() -> Library:
    return read_material(__package__, Library)


@cache
def stock_constraints() -> tuple[Proposition, ...]:
    """All that an assistant could list in the hope that one is right."""
    wordings = (x for topic in load_library().topics.values() for x in topic.constraints.values())
    return tuple(Proposition("", each.text, tuple(each.cues), is_need=True) for each in wordings)
