"""Options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from ..negotiation.errors import InputError

RunFolder = Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="NAME=VALUE", help="A rule setting, such as move_meetings=false."
    ),
]
TimeLimitOption = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="For each scenario. [default: 60]")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A setting for every team that has it."),
]


def named_texts(pairs: Iterable[str] | None) -> dict[str, str]:
    return dict(map(_split, pairs or ()))


def _split(pair: str) -> tuple[str, str]:
    name, equals, text = pair.partition("=")
    if not equals:
        raise InputError(f"write {pair!r} as NAME=VALUE")
    return name, text


def named_values(pairs: Iterable[str] | None) -> dict[str, Any]:
    """`NAME=VALUE` pairs. A value is JSON or else text, and `a.b=1` sets `b` within `a`."""
    import json

    values: dict[str, Any] = {}
    for path, text in map(_split, pairs or ()):
        try:
            value = json.loads(text)
        except ValueError:
            value = text
        name, _, inner = path.partition(".")
        if inner and isinstance(values.get(name, {}), dict):
            value = values.get(name, {}) | {inner: value}
        values[name] = value
    return values


def search_options(rules: Iterable[str] | None, time_limit: float | None) -> dict[str, Any]:
    """The keywords of a function that solves: the rules, and the time limit if it is set."""
    options = named_values(rules)
    arguments = {"time_limit", "scenario", "task", "tasks", "plans", "progress"}
    if misplaced := options.keys() & arguments:
        raise InputError(f"{min(misplaced)} is not a rule")
    return options | given(time_limit=time_limit)


def given(**options: Any) -> dict[str, Any]:
    """The options that the user set, so that defaults stand in one place."""
    return {name: value for name, value in options.items() if value is not None}
