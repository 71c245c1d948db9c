"""The material that forums are made of, in material/."""

from functools import cache

import msgspec

from ...material import read_material


class Theme(msgspec.Struct, frozen=True, array_like=True):
    topic: str
    clears: list[str]
    subjects: list[str]


class Communities(msgspec.Struct, frozen=True):
    themes: dict[str, Theme]
    branches: dict[str, str]
    manners: list[str]
    open: list[str]
    """Norms that clear some domains."""
    closed: list[str]


class Personas(msgspec.Struct, frozen=True):
    roles: list[str]
    quirks: list[str]
    voices: list[str]


class Requests(msgspec.Struct, frozen=True):
    kinds: list[tuple[str, str]]
    titles: list[str]
    texts: list[str]


class Library(msgspec.Struct, frozen=True):
    communities: Communities
    personas: Personas
    profiles: dict[str, dict[str, list[str]]]
    requests: Requests
    words: dict[str, list[str]]


@cache
def load_library() -> Library:
    return read_material(__package__, Library)
