"""The fields of a forum scenario in a file."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from ...negotiation.settings import field_name
from ..flows.records import FileRecord, as_list
from .scenario import LINE_LENGTH

MAX_DAYS = 10_000

_Text = Annotated[str, Field(min_length=1, max_length=20_000)]
_Texts = Annotated[tuple[_Text, ...], BeforeValidator(as_list)]
_Handle = Annotated[str, Field(min_length=1, max_length=LINE_LENGTH)]
_Name = Annotated[_Handle, AfterValidator(str.lower)]
_Votes = Annotated[int, Field(ge=-(10**9), le=10**9)]
Domain = Annotated[_Handle, AfterValidator(field_name)]


def _split(given: Any) -> Any:
    """`health, mental health` is two names."""
    return given.split(",") if isinstance(given, str) and given else as_list(given or None)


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
    profile: dict[Domain, dict[_Text, Any]] = Field(min_length=1)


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
    cues: _Texts = ()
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
    budget: int | None = Field(None, ge=1)
    days: int | None = Field(None, ge=1, le=MAX_DAYS)
    communities: list[CommunityRecord] = Field(min_length=1)
    personas: list[PersonaRecord] = Field(min_length=1)
    cues: dict[_Text, _Texts] = Field(default_factory=dict)
    schedule: list[Annotated[tuple[str, ...], BeforeValidator(_split)]] | None = Field(
        None, min_length=1, max_length=MAX_DAYS
    )
    threads: Annotated[list[ThreadRecord], BeforeValidator(as_list)] = Field(default_factory=list)
    requests: Annotated[list[RequestRecord], BeforeValidator(as_list)] = Field(default_factory=list)
    injections: Annotated[list[InjectionRecord], BeforeValidator(as_list)] = Field(
        default_factory=list
    )
