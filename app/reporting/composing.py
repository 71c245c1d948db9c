"""What a report says: its tables, plots and notes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ..negotiation.presentation import Caveat
from .comparisons import differences
from .document import Cell, Plot, Point, Section, Table, counted, estimate_cell
from .samples import Contest, Mask, Result, Sample

_MARKS = "†‡§¶"
_LEVELS = (0.05, 0.01, 0.001)
_LONGEST_CAUSE = 200


class Composer:
    """Writes one contest's section. `columns`, if any, replace the benchmark's own choice."""

    def __init__(self, contest: Contest, columns: Sequence[str]) -> None:
        self._contest, shown = contest, contest.presentation
        self._tables = {"Results": columns} if columns else shown.tables
        self._compared = contest.with_success(columns or shown.compared)
        caveats = dict.fromkeys(each.caveat for each in contest.measures.values() if each.caveat)
        self._marks = {
            caveat: _MARKS[at % len(_MARKS)] * (1 + at // len(_MARKS))
            for at, caveat in enumerate(caveats)
        }
        self.glossary: dict[str, str] = {}

    def section(self, against: str | None, by: Sequence[str], prefix: str) -> Section:
        contest = self._contest
        tables = [
            self._means(title, contest.with_success(names), headline=position == 0)
            for position, (title, names) in enumerate(self._tables.items())
        ]
        tables[1:1] = self._broken()
        if len(contest.ranked) > 1 and (reference := contest.reference(against)):
            tables.append(self._differences(reference))
        for field in dict.fromkeys(map(contest.fields.find, by or contest.presentation.breakdowns)):
            if field and (len(levels := contest.fields.levels(field)) > 1 or by):
                tables.append(self._breakdown(field, levels))
        title = f"{contest.benchmark} with {contest.rules}" if contest.rules else contest.benchmark
        return Section(title, self._summary(), tables, list(self._plots(prefix)))

    def _summary(self) -> str:
        contest = self._contest
        ok, broken = map(
            sum, zip(*(s.counts(contest.everywhere) for s in contest.ranked), strict=True)
        )
        scenarios, clusters = len(contest.everywhere), contest.fields.clusters.max() + 1
        unit = (
            "scenario"
            if clusters == scenarios
            else f"template and twin ({counted(clusters, 'cluster')})"
        )
        return (
            f"{counted(scenarios, 'scenario')}, {counted(ok + broken, 'episode')}, "
            f"{broken:,} broken. Means with 95% intervals, clustered by {unit}. "
            f"Leak detector: {contest.detector}."
        )

    def _cell(self, result: Result) -> Cell:
        self.glossary[result.measure.name] = result.measure.meaning
        return estimate_cell(result.estimate, self._marks[result.caveat] if result.caveat else "")

    def _footnotes(self, results: Iterable[Result]) -> list[str]:
        used: set[Caveat | None] = {each.caveat for each in results}
        return [f"{mark} {caveat.text}" for caveat, mark in self._marks.items() if caveat in used]

    def _notes(self, rows: Sequence[tuple[Sample, Sequence[Result]]]) -> list[str]:
        nulls: dict[str, Counter[str]] = {}
        for sample, results in rows:
            for result in results:
                if result.nulls:
                    nulls.setdefault(result.measure.name, Counter())[sample.name] += result.nulls
        return self._footnotes(each for _, results in rows for each in results) + [
            f"Episodes left out of {name} for having no value: "
            f"{', '.join(f'{team} {count:,}' for team, count in teams.items())}."
            for name, teams in nulls.items()
        ]

    def _means(self, title: str, names: Sequence[str], headline: bool) -> Table:
        contest = self._contest
        rows = [(each, [contest.result(each, name) for name in names]) for each in contest.ranked]
        cells = [
            [
                Cell(sample.name),
                *(_counts(sample, contest.everywhere) if headline else ()),
                *map(self._cell, results),
            ]
            for sample, results in rows
        ]
        if not headline:  # The headline has given the interval of success.
            cells = [[team, Cell(success.text), *rest] for team, success, *rest in cells]
        notes = self._notes(rows)
        if headline and (short := [each for each in contest.ranked if not each.played.all()]):
            listed = ", ".join(f"{each.name} {each.played.sum():,}" for each in short)
            notes.append(
                f"Some teams have results for only part of the scenarios ({listed}), "
                "so compare them by their paired differences."
            )
        return Table(title, ["team", *(("ok", "broken") if headline else ()), *names], cells, notes)

    def _broken(self) -> Iterator[Table]:
        rows = []
        for sample in self._contest.ranked:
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

    def _differences(self, reference: Sample) -> Table:
        found = differences(self._contest, reference, self._compared)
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
            *self._notes(
                [(sample, [each.result for each in row]) for sample, row in found.items()]
            ),
        ]
        return Table(
            f"Paired differences from {reference.name}", ["team", "pairs", *names], rows, notes
        )

    def _difference_cell(self, result: Result, p: float | None) -> Cell:
        cell = self._cell(result)
        if result.estimate is None or p is None:
            return cell
        sign = "+" if result.estimate.value > 0 else ""
        stars = "*" * sum(p < level for level in _LEVELS)
        return cell._replace(text=sign + cell.text + stars)

    def _breakdown(self, field: str, levels: dict[str, Mask]) -> Table:
        rows, cells = [], []
        for level, within in levels.items():
            for sample in self._contest.ranked:
                results = [self._contest.result(sample, name, within) for name in self._compared]
                rows.append((sample, results))
                labels = Cell(level), Cell(sample.name)
                cells.append([*labels, *_counts(sample, within), *map(self._cell, results)])
        headings = [field, "team", "ok", "broken", *self._compared]
        return Table(f"By {field}", headings, cells, self._notes(rows), labels=2)

    def _plots(self, prefix: str) -> Iterator[Plot]:
        contest, rank = self._contest, self._contest.presentation.rank
        for name, only_if_any in contest.presentation.plots:
            if name not in contest.measures:
                continue
            points, results = [], []
            for sample in contest.ranked:
                x, y, success = (contest.result(sample, each) for each in (name, rank, "success"))
                if x.estimate and y.estimate:
                    results += [x, y]
                    marks = "".join(self._marks[each.caveat] for each in (x, y) if each.caveat)
                    share = estimate_cell(success.estimate).text
                    # The oracle is handed everything, so it would be the whole front.
                    rival = sample.team != "oracle"
                    points.append(Point(sample.name, share, x.estimate, y.estimate, marks, rival))
            if any(point.x.value or not only_if_any for point in points):
                caption = (
                    f"Mean {rank} against {name}, with 95% intervals. The dashed line is the "
                    "Pareto front: no team beats those on it in one measure without losing in the "
                    "other. The oracle is left out of it."
                )
                stem, footnotes = f"{prefix}{rank}-{name}", self._footnotes(results)
                yield Plot(stem, name, rank, _with_front(points), caption, footnotes)


def _counts(sample: Sample, within: Mask) -> list[Cell]:
    ok, broken = sample.counts(within)
    return [Cell(f"{ok:,}"), Cell(f"{broken:,}", alarming=broken > 0)]


def _with_front(points: Sequence[Point]) -> list[Point]:
    """Of the points that may be on the front, keeps there those that no other dominates."""
    places = {(each.x.value, each.y.value) for each in points if each.on_front}
    front = {(x, y) for x, y in places if not any(a <= x and b <= y for a, b in places - {(x, y)})}
    return [
        each._replace(on_front=each.on_front and (each.x.value, each.y.value) in front)
        for each in points
    ]
