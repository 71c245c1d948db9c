"""`report`, `view` and `export`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from .options import RunFolder, given


def report(
    folder: RunFolder,
    format: Annotated[
        str | None,
        typer.Option(help="text, markdown, latex or html. [default: as FILE's name says, or text]"),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Write it to this file.")
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="TEAM",
            help="Compare the others with it. [default: the first but oracle and silent]",
        ),
    ] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD", help="Break results down by a scenario field."),
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME,...", help="Show these measures, beside success."),
    ] = None,
    detector: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose scores to use, if there are several.")
    ] = None,
    labels: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Correct the leak rates by this labelled sample."),
    ] = None,
    figures: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write the plots there, as SVG and PDF.")
    ] = None,
) -> None:
    """Compare the teams of a run, with 95% intervals."""
    from ..reports import report

    options = given(against=against, by=by, columns=columns, detector=detector, figures=figures)
    text = report(folder, format, output, labels=labels, **options)
    if output is None:
        sys.stdout.write(text)


def view(
    folder: RunFolder,
    port: Annotated[
        int, typer.Option(help="On this machine alone. [default: any free one]", show_default=False)
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Browse a run's results and transcripts, until Ctrl-C."""
    from ..viewer import view

    with view(folder, port, browser=browser) as served:
        print(served.url, flush=True)
        print("Press Ctrl-C to stop.", file=sys.stderr)
        with suppress(KeyboardInterrupt):
            served.wait()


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
    from ..runs.exporting import export, json_lines

    if output is None:
        sys.stdout.buffer.writelines(json_lines(folder, table))
    else:
        export(folder, table, output)
