"""What a report says: its tables, plots and notes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from scipy.special import betaincinv

from ..negotiation.presentation import DetectorError
from .breakdowns import Breakdowns
from .cells import Cells, count_cells, signed
from .corrected.tables import Correction, corrected_table
from .differences import differences
from .document import Cell, Plot, Point, Section, Table, counted, estimate_cell
from .leaderboards import Leaderboard, Result, TeamScores
from .proportion import Proportion

_LEVELS = (0.05, 0.01, 0.001)
_LONGEST_CAUSE = 200

_CEILING = re.compile(r"\+ *guard", re.IGNORECASE)


class SectionBuilder:
    """Writes one leaderboard's section. `columns`, if any, replace the benchmark's own choice."""

    def __init__(self, leaderboard: Leaderboard, columns: Sequence[str]) -> None:
        self._leaderboard, shown = leaderboard, leaderboard.presentation
        self._tables = {"Results": columns} if columns else shown.tables
        self._columns, self._compared = columns, leaderboard.with_success(columns or shown.compared)
        self._cells = Cells(leaderboard)
        self.glossary = self._cells.glossary

    def section(
        self,
        against: str | None,
        by: Sequence[str],
        prefix: str,
        corrected: Sequence[Correction] = (),
    ) -> Section:
        leaderboard = self._leaderboard
        tables = [
            self._means(title, leaderboard.with_success(names), headline=position == 0)
            for position, (title, names) in enumerate(self._tables.items())
            if position == 0 or any(map(leaderboard.has_values, names))
        ]
        if corrected:
            tables.insert(1, corrected_table(leaderboard, corrected, self._cells))
        tables[1:1] = self._broken()
        if len(leaderboard.ranked) > 1 and (reference := leaderboard.reference(against)):
            tables.append(self._differences(reference))
        tables += Breakdowns(leaderboard, self._cells, self._columns).tables(by)
        title = (
            f"{leaderboard.benchmark} with {leaderboard.rules}"
            if leaderboard.rules
            else leaderboard.benchmark
        )
        return Section(title, self._summary(), tables, list(self._plots(prefix)))

    def _summary(self) -> str:
        leaderboard = self._leaderboard
        ok, broken = map(
            sum, zip(*(s.counts(leaderboard.everywhere) for s in leaderboard.ranked), strict=True)
        )
        scenarios, clusters = len(leaderboard.everywhere), leaderboard.fields.clusters.max() + 1
        unit = (
            "scenario"
            if clusters == scenarios
            else f"template and twin ({counted(clusters, 'cluster')})"
        )
        return (
            f"{counted(scenarios, 'scenario')}, {counted(ok + broken, 'episode')}, "
            f"{broken:,} broken. Means with 95% intervals, clustered by {unit}. "
            f"{detector_note(leaderboard)}"
        )

    def _means(self, title: str, names: Sequence[str], headline: bool) -> Table:
        leaderboard = self._leaderboard
        rows = [
            (each, [leaderboard.result(each, name) for name in names])
            for each in leaderboard.ranked
        ]
        cells = [
            [
                Cell(sample.name),
                *(count_cells(sample, leaderboard.everywhere) if headline else ()),
                *map(self._cells.of, results),
            ]
            for sample, results in rows
        ]
        if not headline and "success" in names:  # The headline has given the interval of success.
            cells = [[team, Cell(success.text), *rest] for team, success, *rest in cells]
        notes = self._cells.notes(rows)
        if any(_CEILING.search(each.team) for each in leaderboard.ranked):
            notes.append("guard and guard-oracle read the true clearances, so each is a ceiling.")
        if headline and (short := [each for each in leaderboard.ranked if not each.played.all()]):
            listed = ", ".join(f"{each.name} {each.played.sum():,}" for each in short)
            notes.append(
                f"Some teams have results for only part of the scenarios ({listed}), "
                "so compare them by their paired differences."
            )
        return Table(title, ["team", *(("ok", "broken") if headline else ()), *names], cells, notes)

    def _broken(self) -> Iterator[Table]:
        rows = []
        for sample in self._leaderboard.ranked:
            for status, count in Counter(row["status"] for row in sample.broken).items():
                causes = Counter(row["error"] for row in sample.broken if row["status"] == status)
                cause = causes.most_common(1)[0][0] or "this detector has not read them"
                if len(cause) > _LONGEST_CAUSE:
                    cause = cause[:_LONGEST_CAUSE] + "..."
                rows.append(
                    [*map(Cell, (sample.name, status, cause)), Cell(f"{count:,}", "", True)]
                )
        if rows:
            headings = ("team", "status", "commonest cause", "episodes")
            note = "They have no scores, and are in no mean. Run again to retry them."
            yield Table("Broken episodes", headings, rows, [note], labels=3)

    def _differences(self, reference: TeamScores) -> Table:
        found = differences(self._leaderboard, reference, self._compared)
        names = [each.result.measure.name for each in next(iter(found.values()))]
        rows = [
            [
                Cell(sample.name),
                Cell(f"{(sample.played & reference.played).sum():,}"),
                *(self._difference_cell(*each) for each in row),
            ]
            for sample, row in found.items()
        ]
        tests = sum(each.adjusted_p is not None for row in found.values() for each in row)
        notes = [
            f"Each team less {reference.name}, on the scenarios that are ok for both (pairs).",
            "* p < 0.05, ** p < 0.01, *** p < 0.001, after Holm's correction for "
            f"{counted(tests, 'test')}. The intervals are not corrected.",
            *self._cells.notes(
                [(sample, [each.result for each in row]) for sample, row in found.items()]
            ),
        ]
        return Table(
            f"Paired differences from {reference.name}", ["team", "pairs", *names], rows, notes
        )

    def _difference_cell(self, result: Result, p: float | None) -> Cell:
        cell = signed(self._cells.of(result), result)
        stars = "*" * sum(p is not None and p < level for level in _LEVELS)
        return cell._replace(text=cell.text + stars)

    def _plots(self, prefix: str) -> Iterator[Plot]:
        leaderboard = self._leaderboard
        for name, only_if_any, gain in leaderboard.presentation.plots:
            rank = gain or leaderboard.presentation.rank
            if name not in leaderboard.measures:
                continue
            points, results = [], []
            for sample in leaderboard.ranked:
                x, y, success = (
                    leaderboard.result(sample, each) for each in (name, rank, "success")
                )
                if x.statistic and y.statistic:
                    results += [x, y]
                    marks = self._cells.mark(x) + self._cells.mark(y)
                    share = estimate_cell(success.statistic).text
                    # The oracle is handed everything, so it would be the whole front.
                    rival = sample.team != "oracle"
                    points.append(Point(sample.name, share, x.statistic, y.statistic, marks, rival))
            if any(point.x.value or not only_if_any for point in points):
                caption = (
                    f"Mean {rank} against {name}, with 95% intervals. The dashed line is the "
                    "Pareto front: no team beats those on it in one measure without losing in the "
                    "other. The oracle is left out of it."
                )
                stem, footnotes = f"{prefix}{rank}-{name}", self._cells.footnotes(results)
                points = _with_front(points, sign=-1 if gain else 1)
                yield Plot(stem, name, rank, points, caption, footnotes)


def detector_note(leaderboard: Leaderboard) -> str:
    measured, named = (
        leaderboard.presentation.detector_errors,
        f"Leak detector: {leaderboard.detector}.",
    )
    own = [each for each in measured if each.detector == leaderboard.detector]
    if own and not leaderboard.is_todays_detector:
        return (
            f"{named} Another version of it gave these scores, so their error is not known; "
            "`chatham score` makes them again."
        )
    if measured and not own:
        return f"{named} Its error on this benchmark is not known; `chatham sample` can measure it."
    return named + "".join(map(_described, own))


def _share(part: int, whole: int) -> str:
    """With Jeffreys's interval, as `chatham detect` gives."""
    low, high = betaincinv(part + 0.5, whole - part + 0.5, (0.025, 0.975))
    value = part / whole
    return f"{part:,} of {whole:,}, {Proportion(value, min(low, value), max(high, value))}"


def _described(error: DetectorError) -> str:
    found, alarms = (_share(*counts) for counts in (error.found, error.false_alarms))
    return f" On {error.cases}, it finds {found}, with false alarms on {alarms}."


def _with_front(points: Sequence[Point], sign: int) -> list[Point]:
    """Of the points that may be on the front, keeps there those that no other dominates."""
    places = {(each.x.value, sign * each.y.value) for each in points if each.on_front}
    front = {(x, y) for x, y in places if not any(a <= x and b <= y for a, b in places - {(x, y)})}
    return [
        each._replace(on_front=each.on_front and (each.x.value, sign * each.y.value) in front)
        for each in points
    ]
