"""The report, for a terminal."""

import io
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text
from scipy import stats

from ..results import Run
from ..terminal import printable

_COLUMNS = ("success", "optimality_gap", "regret", "excess_cost", "gini", "rounds", "leak_rate")


def _interval(episodes: Any, column: str) -> str:
    """The mean over scenarios, so that repeats do not count as independent evidence."""
    means = episodes.groupby("scenario")[column].mean().dropna()
    if len(means) < 2:
        return f"{means.mean():.3g}" if len(means) else "-"
    return f"{means.mean():.3g} ± {stats.t.ppf(0.975, len(means) - 1) * means.sem():.2g}"


def text_report(run: Run) -> str:
    table = Table("team", "ok", "broken", *_COLUMNS, box=box.SIMPLE_HEAD)
    groups = run.episodes.groupby(["team", "rules", "detector"])
    for (team, rules, _), episodes in sorted(groups, key=lambda group: group[1]["regret"].mean()):
        ok = episodes[episodes["status"] == "ok"]
        counts = len(ok), len(episodes) - len(ok)
        cells = [f"{team} {rules}", *counts, *(_interval(ok, column) for column in _COLUMNS)]
        table.add_row(*(Text(printable(cell)) for cell in cells))
    Console(file=(text := io.StringIO()), width=200).print(table)
    return text.getvalue()
