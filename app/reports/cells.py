"""Results as the cells of a table, and the notes that they call for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from .document import Cell, estimate_cell
from .leaderboards import Leaderboard, Mask, Result, TeamScores

_MARKS = "†‡§¶"

Rows = Sequence[tuple[TeamScores, Sequence[Result]]]


class Cells:
    def __init__(self, leaderboard: Leaderboard) -> None:
        caveats = dict.fromkeys(
            each.caveat for each in leaderboard.measures.values() if each.caveat
        )
        self._marks = {
            caveat: _MARKS[at % len(_MARKS)] * (1 + at // len(_MARKS))
            for at, caveat in enumerate(caveats)
        }
        self.glossary: dict[str, str] = {}
        """The meaning of each measure that has been shown."""

    def mark(self, result: Result) -> str:
        return self._marks[result.caveat] if result.caveat else ""

    def of(self, result: Result) -> Cell:
        self.glossary[result.measure.name] = result.measure.meaning
        return estimate_cell(result.statistic, self.mark(result))

    def footnotes(self, results: Iterable[Result]) -> list[str]:
        used = {each.caveat for each in results}
        return [f"{mark} {caveat.text}" for caveat, mark in self._marks.items() if caveat in used]

    def notes(self, rows: Rows) -> list[str]:
        nulls: dict[str, Counter[str]] = {}
        advice: dict[str | None, None] = {}
        for sample, results in rows:
            for result in results:
                if result.nulls:
                    advice[result.measure.if_null] = None
                    nulls.setdefault(result.measure.name, Counter())[sample.name] += result.nulls
        alike: dict[str, list[str]] = {}
        for name, teams in nulls.items():
            counts = ", ".join(f"{team} {count:,}" for team, count in teams.items())
            alike.setdefault(counts, []).append(name)
        left_out = [
            f"Episodes left out of {', '.join(names)} for having no value: {counts}."
            for counts, names in alike.items()
        ]
        footnotes = self.footnotes(each for _, results in rows for each in results)
        return [*footnotes, *left_out, *filter(None, advice)]


def signed(cell: Cell, difference: Result) -> Cell:
    is_gain = difference.statistic is not None and difference.statistic.value > 0
    return cell._replace(text="+" * is_gain + cell.text)


def count_cells(sample: TeamScores, within: Mask) -> list[Cell]:
    ok, broken = sample.counts(within)
    return [Cell(f"{ok:,}"), Cell(f"{broken:,}", alarming=broken > 0)]
