"""The tables that split results by a scenario field."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ..negotiation.presentation import Breakdown, CrossTable
from .cells import Cells, count_cells, signed
from .document import Cell, Table
from .leaderboards import Leaderboard


class Breakdowns:
    """`columns`, if any, replace the benchmark's own choice of measures."""

    def __init__(self, leaderboard: Leaderboard, cells: Cells, columns: Sequence[str]) -> None:
        self._leaderboard, self._cells, self._columns = leaderboard, cells, columns

    def tables(self, by: Sequence[str]) -> Iterator[Table]:
        """By the fields asked for, or else by those of the benchmark's that vary in this run."""
        leaderboard, fields = self._leaderboard, self._leaderboard.fields
        asked = [field for field in dict.fromkeys(map(fields.find, by)) if field]
        for each in asked if by else leaderboard.presentation.breakdowns:
            wanted = Breakdown(each) if isinstance(each, str) else each
            if not (field := fields.find(wanted.field)) or not (
                by or len(fields.levels(field)) > 1
            ):
                continue
            if isinstance(wanted, CrossTable):
                yield from () if self._columns else [self._crossed(field, wanted.measure)]
                continue
            names = leaderboard.with_success(
                self._columns or wanted.measures or leaderboard.presentation.compared
            )
            paired = 0
            if wanted.contrast and (pairs := fields.pairs(field, wanted.contrast)).size:
                paired = pairs.size
                yield self._contrasted(field, wanted.contrast, pairs, names)
            if paired < len(leaderboard.everywhere):
                yield self._listed(field, names)

    def _listed(self, field: str, names: Sequence[str]) -> Table:
        rows, cells = [], []
        for level, within in self._leaderboard.fields.levels(field).items():
            for sample in self._leaderboard.ranked:
                results = [self._leaderboard.result(sample, name, within) for name in names]
                rows.append((sample, results))
                labels = Cell(level), Cell(sample.name)
                cells.append([*labels, *count_cells(sample, within), *map(self._cells.of, results)])
        headings = [field, "team", "ok", "broken", *names]
        return Table(f"By {field}", headings, cells, self._cells.notes(rows), labels=2)

    def _crossed(self, field: str, name: str) -> Table:
        leaderboard, levels = self._leaderboard, self._leaderboard.fields.levels(field)
        rows = [
            (each, [leaderboard.result(each, name, within) for within in levels.values()])
            for each in leaderboard.ranked
        ]
        cells = [
            [
                Cell(sample.name),
                Cell(self._cells.of(leaderboard.result(sample, "success")).text),
                *map(self._cells.of, results),
            ]
            for sample, results in rows
        ]
        notes = [f"success is over all {len(levels)} together.", *self._cells.notes(rows)]
        return Table(f"{name} by team and {field}", ["team", "success", *levels], cells, notes)

    def _contrasted(
        self, field: str, values: tuple[str, str], pairs: NDArray[np.intp], names: Sequence[str]
    ) -> Table:
        leaderboard, rows = self._leaderboard, []
        cells: list[list[Cell]] = []
        for sample in leaderboard.ranked:
            *sides, gaps = zip(
                *(leaderboard.contrast(sample, n, pairs) for n in names), strict=True
            )
            rows.append((sample, gaps))
            figures = [[self._cells.of(each) for each in side] for side in sides]
            figures.append([signed(self._cells.of(each), each) for each in gaps])
            count = Cell(f"{sample.played[pairs].all(axis=0).sum():,}")
            for value, shown in zip((*values, "difference"), figures, strict=True):
                cells.append([Cell(sample.name), Cell(value), count, *shown])
        first, second = values
        note = f"Over the twins that both have a value. A difference is {first} less {second}."
        return Table(
            f"By {field}: {first} against {second}",
            ["team", field, "pairs", *names],
            cells,
            [note, *self._cells.notes(rows)],
            labels=2,
        )
