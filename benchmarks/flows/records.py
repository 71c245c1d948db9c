"""The records of scenario files that people write by hand."""

import difflib
import json
from collections.abc import Mapping
from typing import Any, ClassVar, Self

from pydantic import BeforeValidator, ConfigDict, model_validator

from ...negotiation.errors import InputError
from ...negotiation.settings import Settings, field_name


def at_most(count: int) -> BeforeValidator:
    """Unlike `max_length`, it refuses before the entries are checked one by one."""

    def check(given: Any) -> Any:
        if isinstance(given, Mapping | list | tuple) and len(given) > count:
            raise ValueError(f"it has {len(given):,} entries, and may have at most {count:,}")
        return given

    return BeforeValidator(check)


class FileRecord(Settings):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    _noun: ClassVar[str] = "field"
    misplaced: ClassVar[Mapping[str, str]] = {}
    """Names that would be mistakes as metadata, each with its advice."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """A field with nothing after its colon is as good as left out."""
        if not isinstance(given, Mapping):
            return given
        known = cls.model_fields
        return {k: v for k, v in given.items() if v is not None or field_name(k) not in known}

    @classmethod
    def with_metadata(cls, record: Mapping[str, Any]) -> tuple[Self, dict[str, Any]]:
        """Other fields are metadata, unless they look like a slip of the pen."""
        known = cls.model_fields
        metadata = {str(key): record[key] for key in record if field_name(key) not in known}
        for key in metadata:
            if advice := cls.misplaced.get(field_name(key)):
                raise InputError(f"unknown field {key!r}; {advice}")
            if nearest := difflib.get_close_matches(field_name(key), known, 1, 0.87):
                raise InputError(f"unknown field {key!r}; did you mean {nearest[0]!r}?")
        own = {key: record[key] for key in record if str(key) not in metadata}
        checked = cls.read(own)
        for key, value in own.items():
            try:
                json.dumps(value, allow_nan=False, skipkeys=True, default=str)
            except ValueError:
                # It would pass for the text "nan", and then be stored as null.
                raise InputError(f"{key}: it holds NaN or Infinity in place of text") from None
        return checked, metadata
