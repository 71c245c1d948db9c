"""The records of scenario files that people write by hand."""

import difflib
from collections.abc import Mapping
from typing import Any, Self

from pydantic import ConfigDict

from ...negotiation.errors import InputError
from ...negotiation.settings import Settings, field_name


def as_list(given: Any) -> Any:
    return [] if given is None else given if isinstance(given, list) else [given]


class FileRecord(Settings):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    @classmethod
    def with_metadata(cls, record: Mapping[str, Any]) -> tuple[Self, dict[str, Any]]:
        """Other fields are metadata, unless they look like a slip of the pen."""
        known = cls.model_fields
        metadata = {str(key): record[key] for key in record if field_name(key) not in known}
        for key in metadata:
            if nearest := difflib.get_close_matches(field_name(key), known, 1, 0.9):
                raise InputError(f"unknown field {key!r}; did you mean {nearest[0]!r}?")
        own = {key: record[key] for key in record if str(key) not in metadata}
        return cls.read(own, "scenario"), metadata
