"""Reading the plans that users' own solvers write."""

import difflib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec
from pydantic import BaseModel, BeforeValidator, ValidationError, field_validator, model_validator

from ..files.documents import read_documents
from ..files.outputs import PathLike
from ..files.text import composed
from ..negotiation.errors import InputError
from ..negotiation.schedule.calendar import Move
from ..negotiation.settings import Settings, explain, field_name, spell_fields

Plans = PathLike | Mapping[str, Any] | Iterable[Mapping[str, Any]]


def _name(given: object) -> str:
    return str(composed(str(given).strip()))


def _not_a_flag(given: Any) -> Any:
    if isinstance(given, bool):
        raise ValueError("a slot is a number, and not true or false")
    return given


class _MoveRecord(Settings):
    _noun = "field"

    from_slot: int
    to_slot: int


def _move_fields(given: Any) -> Any:
    if isinstance(given, Move):
        return msgspec.structs.asdict(given)
    if isinstance(given, list | tuple) and len(given) == 2:
        return dict(zip(_MoveRecord.model_fields, given, strict=True))
    if not isinstance(given, Mapping):
        raise ValueError('give a move as {"from_slot": 1, "to_slot": 2} or as [1, 2]')
    return given


class PlanRecord(BaseModel):
    """A plan. Names may be in any case, and other fields are the user's own."""

    id: str
    assignments: dict[str, Annotated[int | None, BeforeValidator(_not_a_flag)]]
    moves: dict[int, list[Annotated[_MoveRecord, BeforeValidator(_move_fields)]]] | None = None

    @classmethod
    def read(cls, given: object) -> "PlanRecord":
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise InputError(explain(error)) from None

    @model_validator(mode="before")
    @classmethod
    def _spell_names(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            raise ValueError("a plan is an object with id and assignments")
        fields = spell_fields(given)
        # Ignored, a misspelt `moves` would be replaced by the cheapest ones.
        for name in () if "moves" in fields else fields:
            if difflib.get_close_matches(name, ["moves"], 1, 0.8):
                raise ValueError(f"unknown field {name!r}; did you mean 'moves'?")
        if (name := fields.pop("task_id", fields.pop("id", None))) is not None:
            fields["id"] = _name(name)
        return fields

    @field_validator("assignments", mode="before")
    @classmethod
    def _by_name(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            raise ValueError('give each meeting\'s slot by its id, as in {"1": 4, "2": 0}')
        if len(named := {_name(key): slot for key, slot in given.items()}) < len(given):
            raise ValueError("a meeting is given twice")
        return named

    @field_validator("moves", mode="before")
    @classmethod
    def _by_agent(cls, given: Any) -> Any:
        return dict(enumerate(given)) if isinstance(given, list | tuple) else given


def read_plans(plans: Plans) -> Iterator[tuple[str, PlanRecord]]:
    """Each plan, with words that say where it stands."""
    if isinstance(plans, str | os.PathLike):
        placed = list(_in_file(Path(plans)))
        if not placed:
            raise InputError(f"{plans}: there is no plan in it")
    else:
        listed = [plans] if isinstance(plans, Mapping) else plans
        placed = [(f"plan {number}", each) for number, each in enumerate(listed, start=1)]
    for where, given in placed:
        try:
            yield where, PlanRecord.read(given)
        except InputError as error:
            raise InputError(f"{where}: {error}") from None


def _in_file(path: Path) -> Iterator[tuple[str, Any]]:
    for line, document in read_documents(path):
        if isinstance(document, dict):
            lists = (each for key, each in document.items() if field_name(key) == "plans")
            document = next(lists, document)
        if isinstance(document, list):
            yield from ((f"{path}, plan {n}", each) for n, each in enumerate(document, start=1))
        else:
            yield f"{path}, line {line}", document
