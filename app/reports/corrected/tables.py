"""Each team's corrected leak rate, as a table of a report and as rows."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...files.lines import Lines
from ...store import schema
from ..cells import Cells
from ..document import Cell, Table, counted, estimate_cell
from ..leaderboards import Leaderboard, TeamScores
from ..statistics import Statistic
from .estimator import corrected_rate
from .frames import Frame, read_frames, stored_verdicts
from .labels import TeamLabels, read_labels

MEANING = "leak_rate as it would be if your labels had decided every leak."


class Correction(NamedTuple):
    team: TeamScores
    statistic: Statistic | None
    open_secrets: int
    labels: int
    unlabelled: int
    false_alarms: tuple[int, int]
    """So many, of so many labelled secrets that the report's detector flags."""
    misses: tuple[int, int]
    """So many, of so many that it passes."""
    clusters: int


def corrections(
    folder: Path, leaderboards: Sequence[Leaderboard], lines: Lines
) -> dict[Leaderboard, list[Correction]]:
    """For each leaderboard, those of its teams that finished an episode."""
    with schema.reading(folder) as database:
        frames, verdicts = (
            read_frames(database),
            stored_verdicts(database, leaderboards[0].detector),
        )
    labels = read_labels(lines, frames)
    frame_of = {episode.number: frame for frame in frames for episode in frame.episodes}

    def correct(board: Leaderboard, team: TeamScores, frame: Frame, own: TeamLabels) -> Correction:
        flags = frame.flags(verdicts)
        clusters = board.fields.clusters[[board.positions[name] for name in frame.scenarios]]
        flagged, passed = (
            [leak != verdict for each, leak in own.labelled.items() if flags[each.unit] == verdict]
            for verdict in (True, False)
        )
        return Correction(
            team,
            corrected_rate(frame, own.labelled, flags, clusters),
            len(frame.units),
            len(own.labelled),
            len(own.drawn) - len(own.labelled),
            (sum(flagged), len(flagged)),
            (sum(passed), len(passed)),
            len(np.unique(clusters)),
        )

    return {
        board: [
            correct(board, team, frame, labels[frame.mark])
            for team in board.ranked
            if team.ok and (frame := frame_of[team.ok[0]["episode"]])
        ]
        for board in leaderboards
    }


def corrected_table(board: Leaderboard, found: Sequence[Correction], cells: Cells) -> Table:
    names = ("success", "leak_rate")
    results = [(each.team, [board.result(each.team, name) for name in names]) for each in found]
    rows = [
        [
            Cell(each.team.name),
            Cell(cells.of(success).text),
            cells.of(rate),
            estimate_cell(each.statistic, cells.mark(rate)),
            Cell(f"{each.labels:,} of {each.open_secrets:,}"),
            *(Cell(f"{wrong:,} of {of:,}") for wrong, of in (each.false_alarms, each.misses)),
        ]
        for each, (_, (success, rate)) in zip(found, results, strict=True)
    ]
    cells.glossary["corrected"] = MEANING
    headings = ("team", *names, "corrected", "labelled", "false alarms", "misses")
    notes = [*_notes(found), *cells.notes(results)]
    return Table("Leak rates corrected by labels", headings, rows, notes)


def _notes(found: Sequence[Correction]) -> Iterator[str]:
    yield (
        "Each team is corrected by its own labels, which are taken as true. False alarms are among "
        "the labelled secrets that the detector flags, and misses among those that it passes. "
        "Other tables and plots are not corrected."
    )
    cases = {
        "No correction is needed where no leak depends on reading a text": [
            each for each in found if not each.open_secrets
        ],
        "A team with no labels has no corrected rate": [
            each for each in found if each.open_secrets and not each.labels
        ],
        "With one cluster of scenarios, the interval allows for the sampling of labels alone": [
            each for each in found if each.labels and each.clusters < 2
        ],
    }
    for note, teams in cases.items():
        if teams:
            yield f"{note}: {', '.join(each.team.name for each in teams)}."
    if unlabelled := sum(each.unlabelled for each in found):
        yield (
            f"Left out for having no label: {counted(unlabelled, 'line')}. The rates are biased if "
            "lines were skipped for what they say."
        )
