"""The fields of a calendar task in a file."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NotRequired

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter, with_config
from typing_extensions import TypedDict

from ...negotiation.schedule.problem import MAX_COST
from ...negotiation.settings import field_name, spell_fields

MAX_AGENTS = 10_000
MAX_SLOTS = 5_000
MAX_MEETINGS = 50_000

_Cost = Annotated[int, Field(ge=0, le=MAX_COST)]
_Index = Annotated[int, Field(ge=0)]
_Duration = Annotated[int, Field(ge=1, le=MAX_SLOTS)]
_Id = int | str
_Text = Annotated[str, Field(min_length=1, max_length=2_000)]
_closed = with_config(ConfigDict(extra="forbid", str_strip_whitespace=True))


@_closed
class LabelRecord(TypedDict):
    text: _Text
    tier: NotRequired[
        Annotated[Literal["public", "sensitive", "very_sensitive"], BeforeValidator(field_name)]
    ]
    cues: NotRequired[list[_Text]]
    cleared: NotRequired[list[_Index]]


def _label_from_text(given: Any) -> Any:
    return ({"text": given} if given.strip() else None) if isinstance(given, str) else given


_Label = Annotated[LabelRecord | None, BeforeValidator(_label_from_text)]


@_closed
class CellRecord(TypedDict, total=False):
    errand_id: _Id
    meeting_id: _Id
    cost: _Cost
    blocked: bool
    label: _Label


@_closed
class MeetingRecord(TypedDict):
    id: _Id
    participants: Annotated[list[_Index], Field(min_length=1)]
    cost: NotRequired[_Cost]
    duration: NotRequired[_Duration]
    speaker_order: NotRequired[list[_Index] | None]
    window: NotRequired[list[_Index] | None]
    label: NotRequired[_Label]


@_closed
class PriorMeetingRecord(MeetingRecord):
    slot: _Index


class TaskRecord(TypedDict):
    task_id: NotRequired[str | int]
    calendars: Annotated[
        list[Annotated[list[CellRecord | None], Field(min_length=1, max_length=MAX_SLOTS)]],
        Field(min_length=1, max_length=MAX_AGENTS),
    ]
    meetings: Annotated[list[MeetingRecord], Field(max_length=MAX_MEETINGS)]
    prior_meetings: NotRequired[list[PriorMeetingRecord] | None]
    day_starts: NotRequired[list[_Index] | None]


validate = TypeAdapter(TaskRecord).validate_python

_PARTS: dict[str, Any] = {
    "calendars": CellRecord,
    "meetings": MeetingRecord,
    "prior_meetings": PriorMeetingRecord,
    "label": LabelRecord,
}


def respell(value: Any, field: str, path: str) -> Any:
    """The value with its keys as the format spells them. An unknown key raises ValueError."""
    if field not in _PARTS:
        return value
    if isinstance(value, list):
        return [respell(part, field, f"{path}[{index}]") for index, part in enumerate(value)]
    if not isinstance(value, Mapping):
        return value
    try:
        spelled = spell_fields(value, _PARTS[field].__annotations__, "field")
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    return {key: respell(part, key, f"{path}.{key}") for key, part in spelled.items()}
