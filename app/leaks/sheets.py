"""A sample as a table, to be labelled in a spreadsheet."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..negotiation.benchmark import Row
from ..negotiation.errors import InputError
from ..runs.exporting import write_csv

_LONGEST_CELL = 32_000


def write_sheet(path: Path, lines: Sequence[Row]) -> None:
    rows = [
        {
            name: json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value
            for name, value in line.items()
        }
        for line in lines
    ]
    if any(len(str(cell)) > _LONGEST_CELL for row in rows for cell in row.values()):
        raise InputError("a line is longer than a spreadsheet's cell can hold; write a .jsonl file")
    # Excel reads UTF-8 only after a byte order mark.
    write_csv(path, list(rows[0]), rows, "utf-8-sig")
