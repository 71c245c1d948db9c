"""A run's scores, sorted into the groups that may be averaged."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..negotiation.benchmark import Row
from ..negotiation.errors import InputError, unknown
from ..negotiation.presentation import SHARED_MEASURES, Caveat, Measure
from ..negotiation.scores import SHARED_COLUMNS
from ..registry import benchmark_named
from ..store import tables
from .fields import Fields
from .statistics import Floats, Statistic, change_in_share, clustered_mean

Mask = NDArray[np.bool_]

_ENDS_OF_THE_SCALE = ("oracle", "silent")


class TeamScores:
    """One team's episodes, under one set of rules and one seed."""

    def __init__(self, name: str, rows: Sequence[Row], positions: Mapping[str, int]) -> None:
        self.name, self.team = name, rows[0]["team"]
        self.broken = [row for row in rows if row["status"] != "ok"]
        self.ok = [row for row in rows if row["status"] == "ok"]
        self._scenarios = len(positions)
        self._places, self._broken_places = (
            np.array([positions[row["scenario"]] for row in each], np.intp)
            for each in (self.ok, self.broken)
        )
        self._columns: dict[str, Floats] = {}
        self._caveats: dict[Caveat, Mask] = {}
        self.played: Mask = self._tally(self._places) > 0
        """The scenarios in which it has an episode that is ok."""

    def _tally(self, places: NDArray[np.intp], weights: Floats | None = None) -> NDArray[Any]:
        return np.bincount(places, weights, minlength=self._scenarios)

    def _column(self, name: str) -> Floats:
        if name not in self._columns:
            self._columns[name] = np.array([row.get(name) for row in self.ok], float)
        return self._columns[name]

    def means(self, column: str) -> Floats:
        """For each scenario, the mean of its repeats, or NaN."""
        values = self._column(column)
        known = ~np.isnan(values)
        places = self._places[known]
        with np.errstate(invalid="ignore"):
            means: Floats = self._tally(places, values[known]) / self._tally(places)
        return means

    def terms(self, measure: Measure) -> Floats:
        """A row of `means` for each of the measure's terms."""
        return np.array([self.means(column) for column in measure.terms])

    def counts(self, within: Mask) -> tuple[int, int]:
        """Its episodes in these scenarios: those that are ok, and the rest."""
        return int(within[self._places].sum()), int(within[self._broken_places].sum())

    def nulls(self, column: str, within: Mask) -> int:
        return int((np.isnan(self._column(column)) & within[self._places]).sum())

    def has(self, caveat: Caveat, within: Mask) -> bool:
        if caveat not in self._caveats:
            marked = [row.get(caveat.column) == caveat.value for row in self.ok]
            self._caveats[caveat] = self._tally(self._places[np.array(marked, bool)]) > 0
        return bool((self._caveats[caveat] & within).any())


class Result(NamedTuple):
    measure: Measure
    statistic: Statistic | None
    scenarios: int
    nulls: int
    """Episodes that are ok but have no value, and so are left out."""
    caveat: Caveat | None


class Leaderboard:
    """The teams that played one benchmark under one set of rules, read by one detector."""

    def __init__(
        self,
        rows: Sequence[Row],
        metadata: Mapping[str, Row],
        order: Mapping[str, int],
        is_todays_detector: bool,
    ) -> None:
        self.is_todays_detector = is_todays_detector
        self.benchmark, self.rules, self.detector = (
            rows[0][key] for key in ("benchmark", "rules", "detector")
        )
        benchmark = benchmark_named(self.benchmark)
        self.presentation = benchmark.presentation()
        columns = (*SHARED_COLUMNS, *benchmark.columns)
        known = (*SHARED_MEASURES, *self.presentation.measures)
        described = {each.name: each for each in known if each.column in columns}
        self.measures = {
            name: Measure(name, "", least=-np.inf)
            for name in columns
            if name not in described and not any(isinstance(row.get(name), str) for row in rows)
        } | described

        names = list(dict.fromkeys(row["scenario"] for row in rows))
        self.fields = Fields({name: metadata[name] for name in names})
        self.everywhere: Mask = np.ones(len(names), bool)
        self.positions = {name: at for at, name in enumerate(names)}
        samples = _samples(rows, self.positions)
        self.as_entered = sorted(samples, key=lambda each: order[each.team])

    @cached_property
    def ranked(self) -> list[TeamScores]:
        def standing(sample: TeamScores) -> float:
            found = self.result(sample, self.presentation.rank).statistic
            return np.inf if found is None else found.value

        return sorted(self.as_entered, key=standing)

    def with_success(self, names: Iterable[str]) -> list[str]:
        """Doing nothing is cheap, fair and private, so no figure stands without its success."""
        absent = {name for name in self.presentation.optional if not self.has_values(name)}
        named = dict.fromkeys(("success", *names))
        return [name for name in named if name in self.measures and name not in absent]

    def has_values(self, name: str) -> bool:
        return name in self.measures and any(
            not np.isnan(each.means(self.measures[name].column)).all() for each in self.as_entered
        )

    def reference(self, name: str | None) -> TeamScores | None:
        """The team of that name. The default depends on no score, which would bias the tests."""
        if name is None:
            return min(self.as_entered, key=lambda each: each.team in _ENDS_OF_THE_SCALE)
        return next((each for each in self.as_entered if name in (each.name, each.team)), None)

    def result(self, sample: TeamScores, name: str, within: Mask | None = None) -> Result:
        measure = self.measures[name]
        within = self.everywhere if within is None else within
        found = _level(measure, sample.terms(measure)[:, within], self.fields.clusters[within])
        return _result(measure, *found, [sample], within)

    def difference(self, sample: TeamScores, reference: TeamScores, name: str) -> Result:
        """Over the scenarios that are ok for both."""
        measure = self.measures[name]
        own, other = _paired(sample.terms(measure), reference.terms(measure))
        found = _difference(measure, own, other, self.fields.clusters)
        return _result(measure, *found, [sample, reference], sample.played & reference.played)

    def contrast(self, sample: TeamScores, name: str, pairs: NDArray[np.intp]) -> list[Result]:
        """Each side of the pairs and their difference, over those that have both values."""
        measure = self.measures[name]
        terms, clusters = sample.terms(measure), self.fields.clusters[pairs[0]]
        sides = _paired(terms[:, pairs[0]], terms[:, pairs[1]])
        found = [_level(measure, each, clusters) for each in sides]
        found.append(_difference(measure, *sides, clusters))
        return [_result(measure, *each, [sample], self.everywhere) for each in found]


def _paired(own: Floats, other: Floats) -> tuple[Floats, Floats]:
    """Each side's terms, with NaN wherever either side has one."""
    lacking = np.isnan(own + other).any(axis=0)
    return np.where(lacking, np.nan, own), np.where(lacking, np.nan, other)


def _fraction(measure: Measure, terms: Floats) -> tuple[Floats, Floats]:
    """The numerators and denominators of a ratio of sums."""
    parts, wholes = terms
    is_nothing_of_nothing = measure.parts and not np.nan_to_num(terms).any()
    return parts, wholes + 1 if is_nothing_of_nothing else wholes


def _level(
    measure: Measure, terms: Floats, clusters: NDArray[np.intp]
) -> tuple[Statistic | None, Floats]:
    values, over = _fraction(measure, terms) if len(terms) > 1 else (terms[0], None)
    return clustered_mean(values, clusters, measure.least, measure.most, over), values


def _difference(
    measure: Measure, own: Floats, other: Floats, clusters: NDArray[np.intp]
) -> tuple[Statistic | None, Floats]:
    span = measure.most - measure.least
    if len(own) > 1:
        known = ~np.isnan(own[0])
        places = np.unique(clusters[known], return_inverse=True)[1]
        parts, wholes, parts_before, wholes_before = (
            np.bincount(places, each[known]).astype(float)
            for side in (own, other)
            for each in _fraction(measure, side)
        )
        return change_in_share(parts, wholes, parts_before, wholes_before, span), own[0]
    # Rounding errors that lean one way would pass for a finding.
    [values] = np.where(np.isclose(own, other, rtol=1e-12, atol=0), 0, own - other)
    return clustered_mean(values, clusters, -span, span), values


def _result(
    measure: Measure,
    found: Statistic | None,
    values: Floats,
    samples: list[TeamScores],
    within: Mask,
) -> Result:
    nulls = sum(each.nulls(measure.terms[0], within) for each in samples)
    caveat = measure.caveat
    applies = caveat and found and any(each.has(caveat, within) for each in samples)
    return Result(
        measure, found, int((~np.isnan(values)).sum()), nulls, caveat if applies else None
    )


def _samples(rows: Sequence[Row], positions: Mapping[str, int]) -> Iterator[TeamScores]:
    # Seeds stay apart, since a team may have been edited between the runs that used them.
    groups: defaultdict[tuple[str, int], list[Row]] = defaultdict(list)
    for row in rows:
        groups[row["team"], row["seed"]].append(row)
    seeds = Counter(team for team, _ in groups)
    for (team, seed), own in groups.items():
        yield TeamScores(team if seeds[team] == 1 else f"{team} (seed {seed})", own, positions)


def read_leaderboards(database: sqlite3.Connection, detector: str | None) -> list[Leaderboard]:
    groups: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
    detector = tables.chosen_detector(database, detector)
    for row in tables.episodes(database, detector).rows:
        groups[row["benchmark"], row["rules"]].append(row)
    if not groups:
        raise InputError("the run has no episode yet")
    metadata = tables.scenario_metadata(database)
    # An edited team keeps its place, so that the default reference stays the same.
    first_entered = dict(database.execute("SELECT team, min(id) FROM arms GROUP BY team"))
    is_todays = tables.is_todays(database, detector)
    return [Leaderboard(rows, metadata, first_entered, is_todays) for rows in groups.values()]


def check_names(
    leaderboards: Sequence[Leaderboard],
    against: str | None,
    by: Sequence[str],
    columns: Sequence[str],
) -> None:
    """Each name must mean something in at least one of the leaderboards."""
    if against is not None and not any(each.reference(against) for each in leaderboards):
        teams = {sample.name for each in leaderboards for sample in each.ranked}
        raise InputError(unknown("team", against, teams))
    for name in by:
        if not any(each.fields.find(name) for each in leaderboards):
            known = {field for each in leaderboards for field in each.fields.names}
            raise InputError(unknown("scenario field", name, known))
    measures = {name for each in leaderboards for name in each.measures}
    for name in columns:
        if name not in measures:
            raise InputError(unknown("column", name, measures))
