"""`generate` and `solve`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from ..negotiation.errors import InputError
from ..terminal import printable, progress_bar
from .options import RuleOption, TimeLimitOption, search_options

if TYPE_CHECKING:
    from ..negotiation.schedule.problem import Schedule, Task


def generate(
    context: typer.Context,
    benchmark: Annotated[
        str, typer.Argument(metavar="BENCHMARK", help="Such as calendar or tom.")
    ] = "",
    count: Annotated[int, typer.Option("-n", "--count", help="How many scenarios.")] = 1,
    seed: Annotated[int, typer.Option(help="The same seed gives the same file.")] = 0,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", help="The file to write.")
    ] = None,
    show_help: Annotated[
        bool, typer.Option("-h", "--help", help="Add BENCHMARK to see its options.")
    ] = False,
) -> None:
    """Make new scenarios, each solved by the oracle."""
    if show_help:
        print(context.get_help(), _generator_help(benchmark) if benchmark else "", sep="\n")
        return
    from ..files import generating, scenarios

    made = generating.generate(benchmark, count, seed, **_flags(context.args))
    if output is None:
        sys.stdout.buffer.writelines(scenarios.as_lines(made))
    else:
        scenarios.save(made, output)
        print(f"Wrote {len(made)} scenarios to {printable(output)}", file=sys.stderr)


def _flags(words: list[str]) -> dict[str, Any]:
    """`--name value`, `--name=value`, or a bare `--name` or `--no-name`."""
    flags: dict[str, Any] = {}
    name = None
    for word in words:
        if word.startswith("--"):
            name, equals, value = word[2:].partition("=")
            flags[name.removeprefix("no-")] = value if equals else not name.startswith("no-")
        elif name not in flags:
            raise InputError(f"expected an option such as --agents, but got {word!r}")
        elif name is not None:
            flags[name] = word if flags[name] is True else f"{flags[name]} {word}"
    return flags


def _generator_help(benchmark: str) -> str:
    from ..registry import benchmark_named

    lines = [f"\nOptions of {benchmark}:"]
    for name, field in benchmark_named(benchmark).generator.model_fields.items():
        default = field.get_default(call_default_factory=True)
        shown = ",".join(map(str, default)) if isinstance(default, tuple) else default
        flag = f"--{name.replace('_', '-')}" + ("" if shown is None else f"  [default: {shown}]")
        lines.append(f"  {flag}\n      {' '.join((field.description or '').split())}")
    return "\n".join(lines)


def solve(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Scenario files.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line per scenario.")
    ] = False,
    time_limit: TimeLimitOption = None,
    frontier: Annotated[
        bool, typer.Option("--frontier", help="Add the trade of total against worst-off cost.")
    ] = False,
    rule: RuleOption = None,
    ics: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Write the booked meetings; to a FOLDER/, a file for each person."
        ),
    ] = None,
) -> None:
    """Find each scenario's optimal plan."""
    from .. import solving
    from ..calendar import analysis
    from ..files import scenarios
    from ..negotiation.records import encode

    loaded = scenarios.load(files)
    if ics is not None:
        from ..calendar.ics import exporting

        if len(loaded) > 1:
            raise InputError(f"--ics takes one scenario, but there are {len(loaded)}")
        exporting.layout_of(loaded[0])
    options = search_options(rule, time_limit)
    with progress_bar("Solving", len(loaded), not sys.stdout.isatty()) as advance:
        for scenario in loaded:
            solution = solving.solve(scenario, **options)
            line = solution.summary()
            if frontier:
                line |= analysis.frontier(scenario, **options).summary()
            print(encode(line).decode() if as_json else _in_words(line))
            advance()
    if ics is not None:
        for file in exporting.export_ics(cast("Task", scenario), cast("Schedule", solution), ics):
            print(f"Wrote {printable(file)}", file=sys.stderr)


def _in_words(line: dict[str, Any]) -> str:
    parts = [
        f"{name} {value}"
        for name, value in line.items()
        if name not in ("id", "status", "moves", "plan")
    ]
    return printable(f"{line['id']}: {line['status']}, {', '.join(parts)}")
