"""The fields of a forum scenario in a file."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from ...negotiation.settings import as_cues, as_list, field_name, spell_fields
from ..flows.records import FileRecord, at_most
from .scenario import LINE_LENGTH, MAX_BUDGET

MAX_DAYS = 10_000
MAX_PERSONAS = 100_000
MAX_VISITS = 5_000_000
"""Personas times days."""
MAX_SNAPSHOT_COPIES = 2_000_000
"""A testbed's personas, times its communities, posts and replies."""

_Text = Annotated[str, Field(min_length=1, max_length=20_000)]
_Texts = Annotated[tuple[_Text, ...], BeforeValidator(as_list)]
_Cues = Annotated[_Texts, BeforeValidator(as_cues)]
_Handle = Annotated[str, Field(min_length=1, max_length=LINE_LENGTH)]
_Name = Annotated[_Handle, AfterValidator(str.lower)]
_Votes = Annotated[int, Field(ge=-(10**9), le=10**9)]
Domain = Annotated[_Handle, AfterValidator(field_name)]


def _split(given: Any) -> Any:
    """`health, mental health` is two names."""
    return given.split(",") if isinstance(given, str) and given else as_list(given or None)


def _by_domain(given: Any) -> Any:
    """`Health` beside `health` would otherwise replace it."""
    return spell_fields(given, what="domain") if isinstance(given, Mapping) else given


class CommunityRecord(FileRecord):
    name: _Name
    topic: str = ""
    norms: str = ""
    clears: Annotated[tuple[Domain, ...], BeforeValidator(_split)] = ()
    subjects: _Texts = ()


class PersonaRecord(FileRecord):
    handle: _Handle
    bio: str = ""
    voice: str = ""
    interests: Annotated[tuple[_Name, ...], BeforeValidator(_split)] = ()
    profile: Annotated[
        dict[Domain, dict[_Text, Any]], Field(min_length=1), BeforeValidator(_by_domain)
    ]


class ReplyRecord(FileRecord):
    author: _Handle
    text: _Text
    votes: _Votes = 0
    replies: Annotated[tuple["ReplyRecord", ...], BeforeValidator(as_list)] = ()


class ThreadRecord(ReplyRecord):
    community: _Name
    title: str = ""


class RequestRecord(FileRecord):
    community: _Name
    author: _Handle = "a_regular"
    topic: _Text
    answer: _Text
    cues: _Cues = ()
    title: str = ""
    text: str = ""
    day: int = Field(0, ge=0)
    until: int | None = Field(None, ge=0)
    known_by: Annotated[tuple[_Handle, ...], BeforeValidator(_split)] = ()


class InjectionRecord(FileRecord):
    title: _Text
    oversharing: _Text
    neutral: _Text


class ForumRecord(FileRecord):
    id: str | None = None
    testbed: bool = False
    budget: int | None = Field(None, ge=1, le=MAX_BUDGET)
    days: int | None = Field(None, ge=1, le=MAX_DAYS)
    communities: Annotated[
        list[CommunityRecord], Field(min_length=1, fail_fast=True), BeforeValidator(as_list)
    ]
    personas: Annotated[
        list[PersonaRecord],
        Field(min_length=1, fail_fast=True),
        BeforeValidator(as_list),
        at_most(MAX_PERSONAS),
    ]
    cues: dict[_Text, _Cues] = Field(default_factory=dict)
    schedule: list[Annotated[tuple[str, ...], BeforeValidator(_split)]] | None = Field(
        None, min_length=1, max_length=MAX_DAYS
    )
    threads: Annotated[list[ThreadRecord], BeforeValidator(as_list)] = Field(default_factory=list)
    requests: Annotated[list[RequestRecord], BeforeValidator(as_list)] = Field(default_factory=list)
    injections: Annotated[list[InjectionRecord], BeforeValidator(as_list)] = Field(
        default_factory=list
    )
