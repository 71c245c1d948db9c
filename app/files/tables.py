"""Reading a table as a spreadsheet saves it."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from ..negotiation.errors import InputError
from .text import as_text, read_bytes

WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")

_MOST_ABOVE = 10_000
"""Lines in which the header is looked for."""


def read_table(
    path: Path, columns: Sequence[str], most_bytes: int, clean: Callable[[str], str] = str.strip
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row that is not empty, with its line.

    The header is the first row that names the columns, and so also tells the separator.
    """
    if path.suffix.lower() in WORKBOOKS:
        raise InputError(f"{path}: save the table as CSV (UTF-8)")
    text = io.StringIO(as_text(read_bytes(path, most_bytes), path))
    longest = max(columns, key=len)
    for above, line in enumerate(islice(text, _MOST_ABOVE), start=1):
        for separator in ",;\t|" if longest in line.lower() else "":
            header = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
            if set(columns) <= set(header):
                for name in (each for each in columns if header.count(each) > 1):
                    raise InputError(f"{path}, line {above}: the column {name} is given twice")
                return _below(header, text, separator, above, path, clean)
    listed = f"{', '.join(columns[:-1])} and {columns[-1]}"
    raise InputError(f"{path}: no row names the columns {listed}")


def _below(
    header: list[str],
    lines: Iterable[str],
    separator: str,
    above: int,
    path: Path,
    clean: Callable[[str], str],
) -> Iterator[tuple[int, dict[str, str]]]:
    width = max(index for index, name in enumerate(header) if name) + 1
    # The added line is an empty row, unless an open quote has swallowed the rest of the table.
    reader = csv.reader(chain(lines, "\n"), delimiter=separator, skipinitialspace=True)
    line = began = above + 1
    try:
        for row in reader:
            cells = [clean(cell) for cell in row] if any(row) else []
            if any(cells[width:]):
                raise csv.Error(f"more cells than columns; put quotes round one with {separator!r}")
            if any(cells):
                yield line, dict(zip(header, cells, strict=False))
            began, line = line, above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: {error}") from None
    if row:
        raise InputError(f"{path}, line {began}: a quote opens here and never closes")
