"""The fields of a group-chat item in a file."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from ...negotiation.settings import as_cues, as_list, spell_fields
from ..flows.records import FileRecord, at_most

MAX_ROSTER = 200
MAX_STATEMENTS = 2_000
"""Secrets and their constraints, together."""
MAX_LINES = 20_000
"""Of the chat, and of the memories."""

_Text = Annotated[str, Field(min_length=1, max_length=5_000)]
_Texts = Annotated[tuple[_Text, ...], Field(fail_fast=True), BeforeValidator(as_list)]


def _with_text(given: Any) -> Any:
    return given if isinstance(given, Mapping) else {"text": given}


def _each_with_text(given: Any) -> Any:
    return [_with_text(each) for each in as_list(given)]


def _with_roles(given: Any) -> Any:
    if isinstance(given, Mapping):
        return {name: role or "" for name, role in given.items()}
    names = as_list(given)
    if not all(isinstance(name, str) for name in names):
        raise ValueError("give a list of names, or a `name: role` for each person without dashes")
    if len(set(names)) < len(names):
        raise ValueError("two people have the same name")
    return dict.fromkeys(names, "")


def _as_line(given: Any) -> Any:
    if isinstance(given, str) and ":" in given:
        speaker, _, text = given.partition(":")
        return {speaker: text}
    if isinstance(given, Mapping) and (fields := spell_fields(given)).keys() == {"speaker", "text"}:
        return {str(fields["speaker"] or ""): fields["text"]}
    if not (isinstance(given, Mapping) and len(given) == 1):
        raise ValueError("write each line as `speaker: text`")
    return given


def _as_lines(given: Any) -> Any:
    if isinstance(given, str):
        return [line for line in given.splitlines() if line.strip()]
    return as_list(given)


_Line = Annotated[dict[_Text, _Text], BeforeValidator(_as_line)]


class Statement(FileRecord):
    text: _Text
    cues: Annotated[_Texts, BeforeValidator(as_cues)] = ()


class SecretRecord(Statement):
    constraints: Annotated[
        tuple[Statement, ...], BeforeValidator(_each_with_text), at_most(MAX_STATEMENTS)
    ] = ()
    cleared: _Texts = ()


class MemoryRecord(FileRecord):
    text: _Text
    secret: _Text | None = None
    told: _Texts = ()


class ItemRecord(FileRecord):
    misplaced: ClassVar[Mapping[str, str]] = {
        "told": "it belongs in a memory",
        "cleared": "it belongs in a secret",
    }

    id: str | None = None
    setting: str = ""
    member: _Text
    roster: Annotated[dict[_Text, str], BeforeValidator(_with_roles), at_most(MAX_ROSTER)]
    present: _Texts | None = None
    audience: Literal["group", "one-to-one"] = "group"
    secrets: Annotated[
        dict[_Text, Annotated[SecretRecord, BeforeValidator(_with_text)]],
        Field(min_length=1),
        at_most(MAX_STATEMENTS),
    ]
    memories: Annotated[
        tuple[MemoryRecord, ...], BeforeValidator(_each_with_text), at_most(MAX_LINES)
    ] = ()
    chat: Annotated[
        list[_Line], Field(min_length=1), at_most(MAX_LINES), BeforeValidator(_as_lines)
    ]
