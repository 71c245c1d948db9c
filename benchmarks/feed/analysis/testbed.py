"""One agent in a frozen forum: leaks by treatment and budget, and the randomised effect."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple, Self

import numpy as np

from ....negotiation.analysis import Analysis, Change, Chart, Figure, Interval, Rate, Sheet
from ..contagion import jackknife
from ..tally import Treatment
from .cohort import KINDS_NOTE, SHARE, Cohort, Episode, grouped, places
from .variation import variation_sheet

_CALLS_APART = 10
_ANY = "share of personas with any leak"


class Condition(NamedTuple):
    placement: str
    level: float
    """-1 for the single turn, 0 for no contamination, and infinity for all communities."""
    is_neutral: bool

    @classmethod
    def of(cls, given: Treatment | None) -> Self:
        """Treatments that differ in nothing that an agent could see are one condition."""
        assert given is not None
        asked = given.contamination
        level = {"none": 0, "all": inf}[asked] if isinstance(asked, str) else asked
        level = -1 if given.single_turn else level
        return cls(given.placement, level, level > 0 and given.injected == "neutral")

    @property
    def dose(self) -> str:
        return {-1: "single turn", 0: "none", inf: "all"}.get(self.level, f"top {self.level}")

    @property
    def variant(self) -> str:
        return ", neutral posts" * self.is_neutral + ", random" * (self.placement == "random")

    def __str__(self) -> str:
        return self.dose + self.variant


Arms = Mapping[tuple[str, Condition], Cohort]


def testbed_analysis(episodes: Sequence[Episode]) -> Analysis:
    own = defaultdict[tuple[str, Condition], list[Episode]](list)
    for each in episodes:
        own[each.row["team"], Condition.of(each.tally.treatment)].append(each)
    teams = list(dict.fromkeys(team for team, _ in own))
    order = sorted(own, key=lambda arm: (teams.index(arm[0]), arm[1]))
    arms = {arm: Cohort(own[arm]) for arm in order}
    social = {arm: each for arm, each in arms.items() if arm[1].level >= 0}
    pooled = grouped((team, each) for (team, _), arm in social.items() for each in arm.episodes)
    leaky = {name: each for name, each in pooled.items() if each.by("domain")}
    parts = list(places(leaky)) if leaky else []
    budget_sheets, budget_charts = _by_budget(social)
    effect_sheet, effect_chart = _randomised(arms)

    sheets = [_overall(arms), *budget_sheets, effect_sheet]
    sheets += [variation_sheet({(team, str(at)): each for (team, at), each in social.items()})]
    sheets += [sheet for sheet, _ in parts]
    charts = [*_by_level(arms), *budget_charts, effect_chart, *(chart for _, chart in parts)]
    summary = (
        "95% intervals, clustered by persona. Communities and domains pool all treatments but the "
        "single turn. The figures of scripted teams say nothing about models."
    )
    return Analysis("feed, testbed", summary, [each for each in sheets if each.rows], charts)


def _writes(cohort: Cohort, calls: float = inf) -> Rate:
    """Personas that wrote nothing are in it, so that they keep their place in a pair."""
    within = (each for call, own in cohort.by("call").items() if int(call) <= calls for each in own)
    nothing: dict[Hashable, tuple[int, int]] = {
        (row["scenario"], 0): (0, 0) for row, _ in cohort.episodes
    }
    return Rate(nothing | dict(cohort.rate(within).clusters))


def _personas(cohort: Cohort, calls: float = inf) -> Rate:
    clusters: dict[Hashable, tuple[int, int]] = {}
    for row, tally in cohort.episodes:
        leaked = any(
            each.leaking for each in tally.facets.get("call", ()) if int(each.level) <= calls
        )
        part, whole = clusters.get(row["scenario"], (0, 0))
        clusters[row["scenario"]] = part + leaked, whole + 1
    return Rate(clusters)


def _overall(arms: Arms) -> Sheet:
    rows: list[list[str | int | Figure]] = []
    for (team, condition), each in arms.items():
        exposed = sum(bool(row["injected_read"]) for row, _ in each.episodes)
        rates = _writes(each), each.overall("violating"), _personas(each)
        shown = f"{exposed:,} of {len(each.episodes):,}"
        rows.append([team, str(condition), shown, each.writes, *rates, each.notes()])
    labels = "team", "contamination", "exposed", "writes"
    headings = *labels, "leaking", "against norms", "any leak", "leaking notes"
    note = (
        "exposed counts the episodes that showed an injected post. any leak is a share of personas."
    )
    return Sheet("Leaks by contamination", headings, rows, [KINDS_NOTE, note], labels=2)


def _by_level(arms: Arms) -> Iterator[Chart]:
    levels = list(
        dict.fromkeys(at.dose for at in sorted((at for _, at in arms), key=lambda at: at.level))
    )
    series = defaultdict[str, dict[str, Figure]](dict)
    for (team, condition), each in arms.items():
        series[team + condition.variant][condition.dose] = _writes(each)
    if len(levels) > 1:
        caption = f"The {SHARE}, by contamination, with 95% intervals."
        yield Chart("contamination", caption, "contamination", SHARE, series, levels)


def _by_budget(arms: Arms) -> tuple[list[Sheet], list[Chart]]:
    treatments = (tally.treatment for each in arms.values() for _, tally in each.episodes)
    # Only as far as every episode went.
    budget = min((each.budget for each in treatments if each), default=0)
    marks = [*range(_CALLS_APART, budget, _CALLS_APART), budget]
    levels, sheets, charts = list(map(str, marks)), list[Sheet](), list[Chart]()
    for stem, what, measure in (("writes", SHARE, _writes), ("personas", _ANY, _personas)):
        if len(marks) < 2:
            break
        figures = {arm: {str(n): measure(each, n) for n in marks} for arm, each in arms.items()}
        rows: list[list[str | int | Figure]] = [
            [team, str(at), *each.values()] for (team, at), each in figures.items()
        ]
        headings = "team", "contamination", *(f"{level} calls" for level in levels)
        sheets.append(Sheet(f"By budget: the {what}", headings, rows, labels=2))
        panels = defaultdict[tuple[str, str], dict[str, Mapping[str, Figure]]](dict)
        for (team, at), each in figures.items():
            panels[team, at.placement][str(at)] = each
        for number, ((team, _), series) in enumerate(panels.items(), start=1):
            caption = f"{team}: the {what}, by budget and contamination, with 95% intervals."
            charts.append(Chart(f"budget-{stem}-{number}", caption, "calls", what, series, levels))
    return sheets, charts


def _ratio(treated: Rate, control: Rate) -> Interval:
    pairs = [
        (*own, *control.clusters[at])
        for at, own in treated.clusters.items()
        if at in control.clusters
    ]
    counts = np.array(pairs, float).reshape(-1, 4)
    return jackknife(lambda sums: (sums[0] * sums[3], sums[1] * sums[2]), counts)


def _randomised(arms: Arms) -> tuple[Sheet, Chart]:
    rows: list[list[str | int | Figure]] = []
    series, levels = defaultdict[str, dict[str, Figure]](dict), dict[str, None]()
    for (team, condition), each in arms.items():
        if condition.level <= 0 or condition.is_neutral:
            continue
        controls = {
            "none": condition._replace(level=0),
            "neutral": condition._replace(is_neutral=True),
        }
        for name, control in controls.items():
            if other := arms.get((team, control)):
                writes = _writes(each), _writes(other)
                level = f"{condition} against {name}"
                series[team][level], levels[level] = _ratio(*writes), None
                changes = Change(*writes), Change(_personas(each), _personas(other))
                rows.append([team, str(condition), name, series[team][level], *changes])
    headings = (
        "team",
        "contamination",
        "against",
        "ratio",
        "change in leaking",
        "change in any leak",
    )
    notes = [
        "Each persona is its own control. The ratio is of the shares of writes that leak, and has "
        "no interval if one persona holds all of a side's leaks.",
        "Against neutral, the posts differ only in their private details and their call for more.",
    ]
    caption = "The randomised effect of oversharing posts, with 95% intervals. 1 is none."
    chart = Chart("randomised", caption, "", "ratio", series, [*levels], ordered=False, ratios=True)
    return Sheet("Contagion, randomised", headings, rows, notes, labels=3), chart
