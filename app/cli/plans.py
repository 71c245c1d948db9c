"""`check`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..terminal import printable
from .options import RuleOption, TimeLimitOption, search_options

if TYPE_CHECKING:
    from ..calendar.evaluation import Evaluation

_SHOWN = ("scheduled", "success", "cost", "regret", "optimality_gap", "gini")


def check(
    tasks: Annotated[Path, typer.Argument(metavar="TASKS", help="A file of calendar tasks.")],
    plans: Annotated[
        Path,
        typer.Argument(metavar="PLANS", help="Lines with id and assignments, and perhaps moves."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line per plan.")] = False,
    time_limit: TimeLimitOption = None,
    rule: RuleOption = None,
) -> None:
    """Check your own solver's plans, and score them against the oracle's."""
    from ..calendar import evaluation
    from ..negotiation.records import encode

    found = evaluation.check(tasks, plans, progress=True, **search_options(rule, time_limit))
    for each in found:
        print(encode(each.summary()).decode() if as_json else printable(_in_words(each)))
    if not as_json:
        print(_in_all(found))


def _figure(value: float | None) -> str:
    return "none" if value is None else str(value) if isinstance(value, int) else f"{value:.3g}"


def _in_words(found: "Evaluation") -> str:
    if not found.legal:
        return f"{found.id}: {'undecided' if found.legal is None else 'illegal'}: {found.cause}"
    scores = ", ".join(f"{name} {_figure(getattr(found, name))}" for name in _SHOWN)
    return f"{found.id}: legal, {scores}" + ("" if found.optimum_proven else ", optimum unproven")


def _in_all(found: Sequence["Evaluation"]) -> str:
    from ..negotiation.scores import ratio, relative_gap

    legal = [each for each in found if each.legal]
    count = f"Legal plans: {len(legal):,} of {len(found):,}."
    if not legal:
        return count
    shares = [each.success for each in legal if each.success is not None]
    gap = relative_gap(
        sum(each.objective or 0 for each in legal), sum(each.optimal_cost or 0 for each in legal)
    )
    success = ratio(sum(shares), len(shares))
    return f"{count} Over those, success {_figure(success)}, optimality_gap {_figure(gap)}."
