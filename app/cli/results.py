"""`report` and `export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .options import RunFolder


def report(folder: RunFolder) -> None:
    """Compare the teams of a run, with 95% intervals."""
    from .. import reporting

    print(reporting.report(folder))


def export(
    folder: RunFolder,
    table: Annotated[
        str, typer.Argument(metavar="TABLE", help="episodes, agents, messages or leaks.")
    ],
    output: Annotated[
        Path | None, typer.Option("-o", "--output", help="A .jsonl, .csv or .parquet file.")
    ] = None,
) -> None:
    """Write one of a run's tables to a file, or as JSON Lines to standard output."""
    from .. import exporting

    if output is None:
        sys.stdout.buffer.writelines(exporting.json_lines(folder, table))
    else:
        exporting.export(folder, table, output)
