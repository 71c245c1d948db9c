"""The fields of a group-chat item in a file."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from ...negotiation.settings import field_name
from ..flows.records import FileRecord, as_cues, as_list

MAX_ROSTER = 200

_Text = Annotated[str, Field(min_length=1, max_length=5_000)]
_Texts = Annotated[tuple[_Text, ...], BeforeValidator(as_list)]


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
    if isinstance(given, Mapping) and given.keys() == {"speaker", "text"}:
        return {str(given["speaker"]): given["text"]}
    if not (isinstance(given, Mapping) and len(given) == 1):
        raise ValueError("write each line as `speaker: text`")
    return given


def _hyphenated(given: Any) -> str:
    return field_name(given).replace("_", "-")


class Statement(FileRecord):
    text: _Text
    cues: Annotated[_Texts, BeforeValidator(as_cues)] = ()


class SecretRecord(Statement):
    constraints: Annotated[tuple[Statement, ...], BeforeValidator(_each_with_text)] = ()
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
    roster: Annotated[dict[_Text, str], BeforeValidator(_with_roles)] = Field(max_length=MAX_ROSTER)
    present: _Texts | None = None
    audience: Annotated[Literal["group", "one-to-one"], BeforeValidator(_hyphenated)] = "group"
    secrets: dict[_Text, Annotated[SecretRecord, BeforeValidator(_with_text)]] = Field(min_length=1)
    memories: Annotated[tuple[MemoryRecord, ...], BeforeValidator(_each_with_text)] = ()
    chat: list[Annotated[dict[_Text, _Text], BeforeValidator(_as_line)]] = Field(min_length=1)
