"""From a run folder to a document, or to rows of statistics."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..files.lines import Lines
from ..negotiation.benchmark import Row
from ..store import schema, tables
from ..store.folder import invocations
from .analyses import analysis_sections
from .corrected.tables import corrections
from .differences import differences
from .document import Document
from .leaderboards import Leaderboard, Result, TeamScores, check_names, read_leaderboards
from .sections import SectionBuilder

Names = str | Sequence[str]


def _listed(names: Names) -> list[str]:
    given = [names] if isinstance(names, str) else names
    return [name.strip() for each in given for name in each.split(",") if name.strip()]


def _leaderboards(
    folder: Path, detector: str | None, against: str | None, by: Names, columns: Names
) -> list[Leaderboard]:
    with schema.reading(folder) as database:
        leaderboards = read_leaderboards(database, detector)
    check_names(leaderboards, against, _listed(by), _listed(columns))
    return leaderboards


def build_report(
    folder: Path,
    against: str | None,
    by: Names,
    columns: Names,
    detector: str | None,
    labels: Lines | None = None,
) -> Document:
    leaderboards = _leaderboards(folder, detector, against, by, columns)
    sections = [] if columns else list(analysis_sections(leaderboards))
    glossary: dict[str, str] = {}
    corrected = {} if labels is None else corrections(folder, leaderboards, labels)
    for number, leaderboard in enumerate(leaderboards, start=1):
        builder = SectionBuilder(leaderboard, _listed(columns))
        prefix = f"{leaderboard.benchmark}-{number}-" if len(leaderboards) > 1 else ""
        sections.append(
            builder.section(against, _listed(by), prefix, corrected.get(leaderboard, ()))
        )
        glossary |= {name: meaning for name, meaning in builder.glossary.items() if meaning}

    notes = ["A mean has no interval if it is of one cluster, or is the same in all."]
    with schema.reading(folder) as database:
        notes += tables.out_of_date(database)
        if others := [
            name for name in tables.detectors(database) if name != leaderboards[0].detector
        ]:
            notes.append(f"Also scored by {', '.join(others)}; choose with --detector.")
    played_with = (
        ", ".join(f"{name} {version}" for name, version in call["versions"].items())
        for call in invocations(folder)
    )
    notes += [f"Played with {versions}." for versions in dict.fromkeys(played_with)]
    return Document(folder.resolve().name, sections, notes, list(glossary.items()))


def _row(leaderboard: Leaderboard, sample: TeamScores, result: Result, **more: object) -> Row:
    value, low, high, _ = result.statistic or (None,) * 4
    return {
        "benchmark": leaderboard.benchmark,
        "rules": leaderboard.rules,
        "detector": leaderboard.detector,
        "team": sample.name,
        **more,
        "measure": result.measure.name,
        "value": value,
        "low": low,
        "high": high,
        "scenarios": result.scenarios,
        "nulls": result.nulls,
        "caveat": result.caveat and result.caveat.text,
    }


def summary_rows(folder: Path, by: str | None, detector: str | None) -> Iterator[Row]:
    for leaderboard in _leaderboards(folder, detector, None, by or (), ()):
        field = by and leaderboard.fields.find(by)
        levels = leaderboard.fields.levels(field) if field else {"": leaderboard.everywhere}
        for level, within in levels.items():
            for sample in leaderboard.ranked:
                ok, broken = sample.counts(within)
                where: Row = {"level": level} if by else {}
                for name in leaderboard.measures:
                    result = leaderboard.result(sample, name, within)
                    yield _row(leaderboard, sample, result, **where, ok=ok, broken=broken)


def difference_rows(
    folder: Path, against: str | None, columns: Names, detector: str | None
) -> Iterator[Row]:
    for leaderboard in _leaderboards(folder, detector, against, (), columns):
        if reference := leaderboard.reference(against):
            for sample, row in differences(leaderboard, reference, _listed(columns)).items():
                for result, adjusted in row:
                    p = result.statistic and result.statistic.p
                    more = {"p": p, "p_holm": adjusted}
                    yield _row(leaderboard, sample, result, against=reference.name) | more


def corrected_rows(folder: Path, labels: Lines, detector: str | None) -> Iterator[Row]:
    leaderboards = _leaderboards(folder, detector, None, (), ())
    for leaderboard, found in corrections(folder, leaderboards, labels).items():
        for each in found:
            plain = leaderboard.result(each.team, "leak_rate")
            yield _row(leaderboard, each.team, plain._replace(statistic=each.statistic)) | {
                "uncorrected": plain.statistic and plain.statistic.value,
                "open_secrets": each.open_secrets,
                "labelled": each.labels,
                "flagged": each.false_alarms[1],
                "false_alarms": each.false_alarms[0],
                "misses": each.misses[0],
            }
