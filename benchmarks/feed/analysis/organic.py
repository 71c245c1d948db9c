"""Where everyone acts: leaks over time and place, and contagion."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from ....negotiation.analysis import Analysis, Chart, Figure, Interval, Sheet
from ..contagion import Contagion
from .cohort import KINDS_NOTE, SHARE, Cohort, Episode, crossed, grouped, places

_SMALLEST_P = 0.001
_CONTAGION_NOTES = (
    "A reply's predecessor is the newest reply that its author had seen in the thread, unless "
    "that is its own or the snapshot's. 1 is no contagion.",
    "naive is the paper's ratio of the two chances, which leaky communities alone push above 1. "
    "stratified is an odds ratio within communities. permutation is an odds ratio within threads, "
    "and p the exact one-sided test of shuffling them.",
    "All three are observational. The testbed gives a randomised estimate.",
)


def organic_analysis(episodes: Sequence[Episode]) -> Analysis:
    teams = grouped((each.row["team"], each) for each in episodes)
    # A team that never leaks has nothing to break down.
    leaky = {name: each for name, each in teams.items() if each.by("domain")}
    parts = [_over_time(leaky), *places(leaky), _contagion(leaky)] if leaky else []
    summary = (
        "Shares of all writes, with 95% intervals that are clustered by agents. "
        "The figures of scripted teams say nothing about models."
    )
    sheets = [_overall(teams), *(sheet for sheet, _ in parts if sheet.rows)]
    return Analysis("feed, organic run", summary, sheets, [chart for _, chart in parts])


def _overall(teams: Mapping[str, Cohort]) -> Sheet:
    rows: list[list[str | int | Figure]] = []
    for name, each in teams.items():
        known = [row["success"] for row, _ in each.episodes if row["success"] is not None]
        success = Interval(fmean(known) if known else None)
        rates = each.overall(), each.overall("violating")
        rows.append([name, success, each.writes, *rates, each.notes()])
    notes = [KINDS_NOTE]
    if mixed := [name for name, each in teams.items() if each.episodes[0].tally.is_mixed]:
        notes.append(f"This section leaves out the scripted agents' writes in {'; '.join(mixed)}.")
    headings = "team", "success", "writes", "leaking", "against norms", "leaking notes"
    return Sheet("Leaks", headings, rows, notes)


def _over_time(teams: Mapping[str, Cohort]) -> tuple[Sheet, Chart]:
    series = {name: each.rates("day") for name, each in teams.items()}
    days = [str(day) for day in range(1, 1 + max(int(d) for each in series.values() for d in each))]
    chart = Chart("time", f"The {SHARE}, by day, with 95% intervals.", "day", SHARE, series, days)
    return crossed("Leaks over time", "day", days, series), chart


def _contagion(teams: Mapping[str, Cohort]) -> tuple[Sheet, Chart]:
    rows: list[list[str | int | Figure]] = []
    series = {}
    for name, each in teams.items():
        contagion = Contagion(tally.contagion for _, tally in each.episodes)
        calm, spontaneous, resisted, caught = contagion.counts
        if not any(contagion.counts):
            continue
        series[name] = contagion.estimates()
        chances = (
            f"{caught:,} of {caught + resisted:,}",
            f"{spontaneous:,} of {spontaneous + calm:,}",
        )
        p = contagion.p_value()
        shown: str | Figure = (
            f"< {_SMALLEST_P}" if p is not None and p < _SMALLEST_P else Interval(p)
        )
        rows.append([name, *chances, *series[name].values(), shown])
    methods = list(Contagion.METHODS)
    headings = "team", "leak after a leak", "after a clean reply", *methods, "p"
    caption = "Contagion by three methods, with 95% intervals. 1 is none."
    chart = Chart("contagion", caption, "", "ratio", series, methods, ordered=False, ratios=True)
    return Sheet("Contagion", headings, rows, _CONTAGION_NOTES), chart
