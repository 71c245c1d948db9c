"""The lines that people label, from JSON Lines, from a spreadsheet or from Python."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError

from ..negotiation.errors import InputError
from ..negotiation.settings import explain
from .documents import MAX_JSON_BYTES, read_documents
from .outputs import PathLike
from .tables import WORKBOOKS, read_table

Lines = PathLike | Mapping[str, Any] | Iterable[Mapping[str, Any]]
Line = TypeVar("Line", bound=BaseModel)

_TABLES = (".csv", ".tsv", *WORKBOOKS)
_SAYS = dict.fromkeys(("true", "t", "yes", "y", "on", "1", "1.0"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "off", "0", "0.0"), False
)


def _as_label(given: Any) -> bool | None:
    """NaN is how data frames write a missing label."""
    is_missing = given is None or (isinstance(given, float) and math.isnan(given))
    if is_missing or not (word := str(given).strip().lower()):
        return None
    if word not in _SAYS:
        raise ValueError(f"write yes or no, or leave it empty, and not {word[:40]!r}")
    return _SAYS[word]


Label = Annotated[bool | None, BeforeValidator(_as_label)]


def is_table(lines: Lines) -> bool:
    return isinstance(lines, str | os.PathLike) and Path(lines).suffix.lower() in _TABLES


def read_lines(
    lines: Lines, kind: type[Line], columns: Sequence[str]
) -> Iterator[tuple[str, Line]]:
    """Each line, after the words that say where it is. A table must have the `columns`."""
    records: Iterable[tuple[str, Any]]
    if isinstance(lines, str | os.PathLike):
        path = Path(lines)
        records = list(_rows_in(path, columns) if is_table(path) else _documents_in(path))
        if not records:
            raise InputError(f"{path}: there are no lines in it")
    else:
        listed = [lines] if isinstance(lines, Mapping) else lines
        records = ((f"line {at}", each) for at, each in enumerate(listed, start=1))
    for where, record in records:
        try:
            yield where, kind.model_validate(record)
        except ValidationError as error:
            raise InputError(f"{where}: {explain(error)}") from None


def _rows_in(path: Path, columns: Sequence[str]) -> Iterator[tuple[str, Any]]:
    for line, row in read_table(path, columns, MAX_JSON_BYTES):
        yield f"{path}, line {line}", {name: cell for name, cell in row.items() if cell}


def _documents_in(path: Path) -> Iterator[tuple[str, Any]]:
    for line, value in read_documents(path):
        if isinstance(value, list):
            yield from ((f"{path}, item {at}", each) for at, each in enumerate(value, start=1))
        else:
            yield f"{path}, line {line}", value
