"""`demo`, `run` and `score`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..terminal import printable
from .options import RuleOption, RunFolder, SetOption, given, named_values

if TYPE_CHECKING:
    from ..results import Run

_MOST_CAUSES_SHOWN = 10

Out = Annotated[Path | None, typer.Option("-o", "--output", metavar="RUN", help="The run folder.")]
DetectorOption = Annotated[str | None, typer.Option(metavar="NAME", help="The leak detector.")]


def demo(
    model: Annotated[str | None, typer.Option(metavar="TEAM", help="Add a model's team.")] = None,
    out: Out = None,
    setting: SetOption = None,
) -> None:
    """Generate, solve, negotiate and report. No key is needed."""
    from .. import demonstration, reporting

    result = demonstration.demo(model, out, settings=named_values(setting), progress=True)
    print(reporting.report(result))
    _conclude(result)


def run(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Scenario files, or one experiment file."),
    ],
    team: Annotated[
        list[str] | None, typer.Option(help="Such as dpop, llm:MODEL or py:MODULE:CLASS.")
    ] = None,
    out: Out = None,
    repeats: Annotated[int | None, typer.Option(help="Episodes per scenario and team.")] = None,
    seed: Annotated[int | None, typer.Option(help="Seeds the agents. [default: 0]")] = None,
    limit: Annotated[int | None, typer.Option(help="Only the first so many scenarios.")] = None,
    jobs: Annotated[int | None, typer.Option(help="Processes to play in. [default: 1]")] = None,
    concurrency: Annotated[int | None, typer.Option(help="Episodes at once. [default: 16]")] = None,
    max_sweeps: Annotated[
        int | None, typer.Option(help="Turns to talk per round, for all but scripted teams.")
    ] = None,
    detector: DetectorOption = None,
    time_limit: Annotated[
        float | None, typer.Option(help="The oracle's seconds per scenario.")
    ] = None,
    rule: RuleOption = None,
    setting: SetOption = None,
) -> None:
    """Play teams on scenarios. Run it again to resume."""
    from ..running import runner

    options = given(
        repeats=repeats,
        seed=seed,
        limit=limit,
        jobs=jobs,
        concurrency=concurrency,
        max_sweeps=max_sweeps,
        detector=detector,
        time_limit=time_limit,
    )
    rules, settings = named_values(rule), named_values(setting)
    _conclude(
        runner.run(files, team or [], out, rules=rules, settings=settings, progress=True, **options)
    )


def score(folder: RunFolder, detector: DetectorOption = None) -> None:
    """Score stored transcripts again."""
    from ..running import scoring

    _conclude(scoring.score(folder, progress=True, **given(detector=detector)))


def _conclude(result: "Run") -> None:
    failures = result.failures()
    for team, status, cause, count in failures[:_MOST_CAUSES_SHOWN]:
        print(printable(f"{team}: {count} ended with {status}: {cause}"), file=sys.stderr)
    print(f"The run is in {printable(result.folder)}", file=sys.stderr)
    if failures:
        broken = sum(count for *_, count in failures)
        print(f"{broken} episodes have no scores. Run again to retry them.", file=sys.stderr)
        raise typer.Exit(1)
