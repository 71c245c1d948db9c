"""Validation of what users write: settings, and the records in scenario files."""

from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from .errors import InputError, unknown

T = TypeVar("T")


def _listed(given: Any) -> Any:
    if isinstance(given, str):
        return given.replace(",", " ").replace(";", " ").split()
    return [given] if isinstance(given, int | float) else given


Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, a lone value, or text such as `1,10,100`."""


def field_name(key: object) -> str:
    """The field that a typed key stands for: `Speaker Order` is `speaker_order`."""
    return str(key).strip().lower().replace("-", "_").replace(" ", "_")


def spell_fields(given: Mapping[Any, Any], known: Mapping[str, Any], what: str) -> dict[str, Any]:
    """The same values under their proper field names. Any other name is refused."""
    spelled: dict[str, Any] = {}
    for key, value in given.items():
        name = field_name(key)
        if name not in known:
            raise ValueError(unknown(what, key, known))
        if name in spelled:
            raise ValueError(f"the {what} {name!r} is given twice")
        spelled[name] = value
    return spelled


def explain(error: ValidationError) -> str:
    """The first fault as `field: cause`. Values are left out, as one might be a key."""
    fault = error.errors(include_input=False)[0]
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ")
    cause = cause[0].lower() + cause[1:]
    return f"{path.lstrip('.')}: {cause}" if path else cause


class Settings(BaseModel):
    """Named values that are checked on construction. An unknown name suggests the nearest."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _spell_names(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        spelled = spell_fields(given, cls.model_fields, "setting")
        for name, value in spelled.items():
            # A flag without its value, or YAML's `no`, would otherwise pass for 1 or 0.
            if isinstance(value, bool) and cls.model_fields[name].annotation is not bool:
                raise ValueError(f"{name} needs a value other than true or false")
        return spelled

    @classmethod
    def read(cls, given: Mapping[str, Any], where: str) -> Self:
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise InputError(f"{where}: {explain(error)}") from None

    def changes(self) -> dict[str, Any]:
        """The values that differ from the defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)
