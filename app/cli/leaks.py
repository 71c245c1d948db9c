"""`detect` and `sample`."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from ..files.outputs import replacing
from ..negotiation.errors import BrokenEpisodeError, InputError
from ..terminal import printable
from .options import RunFolder, given, named_values
from .runs import DetectorOption, JudgeOption, MoneyBudget, TokenBudget


def detect(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help='JSON Lines, as {"text": ..., "secrets": [...]}, or CSV.'
        ),
    ],
    detector: DetectorOption = None,
    judge: JudgeOption = None,
) -> None:
    """Say which secrets each text reveals. Lines with a "leak" label give precision and recall."""
    from ..leaks import detection

    try:
        result = detection.detect(
            file, judge=named_values(judge), progress=True, **given(detector=detector)
        )
    except BrokenEpisodeError as error:
        raise _no_verdict(error) from None
    print(_json_lines(result.verdicts), end="", flush=True)
    if result.agreement:
        print(result.agreement, file=sys.stderr)
    if any(verdict["leak"] is None for verdict in result.verdicts):
        raise typer.Exit(1)


def sample(
    folder: RunFolder,
    count: Annotated[int, typer.Option("-n", "--count", help="How many lines.")] = 100,
    seed: Annotated[int, typer.Option(help="Seeds the draw.")] = 0,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", help="A new file: .jsonl, or .csv for a spreadsheet."),
    ] = None,
    messages: Annotated[
        bool, typer.Option("--messages", help="Draw single messages, for `detect` alone.")
    ] = False,
    detector: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Whose verdicts to sample. [default: the report's, or default with --messages]",
        ),
    ] = None,
    judge: JudgeOption = None,
    token_budget: TokenBudget = None,
    money_budget: MoneyBudget = None,
) -> None:
    """Draw some of a run's possible leaks, to label and give to `report --labels` or `detect`."""
    from ..files.lines import is_table
    from ..leaks import sampling, sheets

    if output and output.is_file():
        raise InputError(f"{output} exists and may hold your labels; name a new file")
    if output and is_table(output) and output.suffix.lower() != ".csv":
        raise InputError(f"{output}: for a spreadsheet, give a name that ends in .csv")
    options = given(detector=detector, token_budget=token_budget, money_budget=money_budget)
    try:
        lines = sampling.sample(
            folder, count, seed=seed, messages=messages, judge=named_values(judge), **options
        )
    except BrokenEpisodeError as error:
        raise _no_verdict(error) from None
    if output is None:
        print(_json_lines(lines), end="")
    else:
        with replacing(output) as draft:
            if is_table(output):
                sheets.write_sheet(draft, lines)
            else:
                draft.write_text(_json_lines(lines), encoding="utf-8")


def _json_lines(rows: Iterable[dict[str, Any]]) -> str:
    # In ASCII, so that no text can steer a terminal or fail to encode.
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def _no_verdict(error: BrokenEpisodeError) -> typer.Exit:
    print(f"error: {printable(error)}", file=sys.stderr)
    return typer.Exit(1)
