"""A run's tables as files."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ..files.outputs import PathLike, replacing
from ..negotiation.benchmark import Row
from ..negotiation.errors import InputError, unknown
from ..negotiation.extras import require
from ..negotiation.records import encode
from ..results import Run
from ..store import schema
from ..store.tables import TABLES


def json_lines(run: PathLike, table: str) -> Iterator[bytes]:
    with schema.reading(Path(run)) as database:
        columns, rows = TABLES[_known(table)](database)
        for row in rows:
            yield encode({column: row.get(column) for column in columns}) + b"\n"


def export(run: PathLike, table: str, path: PathLike) -> None:
    """Write one of a run's tables to a file.

    Args:
        run: The run, or its folder.
        table: `episodes`, `agents`, `messages` or `leaks`.
        path: A file whose name ends in `.jsonl`, `.csv` or `.parquet`.
    """
    suffix, table = Path(path).suffix.lower(), _known(table)
    if suffix not in (".jsonl", ".csv", ".parquet"):
        raise InputError(f"{path}: the name must end in .jsonl, .csv or .parquet")
    if suffix == ".parquet":
        require("parquet", "a Parquet file")
    with replacing(path, Run(run).inputs()) as draft:
        if suffix == ".parquet":
            Run(run).table(table).to_parquet(draft, index=False)
        elif suffix == ".jsonl":
            with draft.open("wb") as file:
                file.writelines(json_lines(run, table))
        else:
            with schema.reading(Path(run)) as database:
                write_csv(draft, *TABLES[table](database))


def _known(table: str) -> str:
    if table.lower() not in TABLES:
        raise InputError(unknown("table", table, TABLES))
    return table.lower()


def write_csv(path: Path, columns: list[str], rows: Iterable[Row], encoding: str = "utf-8") -> None:
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)


def _cell(value: Any) -> Any:
    # A spreadsheet would run such text as a formula; the apostrophe marks it as text.
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
