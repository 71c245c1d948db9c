"""A run folder, as dataframes and transcripts."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from .files.outputs import PathLike
from .negotiation.errors import InputError, unknown
from .negotiation.events import Transcript
from .negotiation.notebook import html_table
from .store import calls, reader, schema
from .store.folder import input_files, invocations
from .store.tables import TABLES, text_columns

if TYPE_CHECKING:
    import pandas as pd


class Run:
    """The results in a run folder, as dataframes and transcripts.

    Each access reads the folder afresh, so it can follow a run that is still going.

    Args:
        folder: The run folder.
    """

    def __init__(self, folder: PathLike) -> None:
        self.folder = Path(folder)
        schema.run_file(self.folder)

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        return f"Run({str(self.folder)!r})"

    def _repr_html_(self) -> str:
        """Show each team's main means. `report` gives their intervals."""
        from .reports.building import summary_rows
        from .reports.document import figure

        names = ["benchmark", "rules", "team", "ok", "broken"]
        measures = ["success", "optimality_gap", "leak_rate"]
        teams: dict[tuple[object, ...], dict[str, str]] = {}
        with suppress(InputError):  # The run may have no episode yet.
            for row in summary_rows(self.folder, None, None):
                means = teams.setdefault(tuple(map(row.get, names)), {})
                means[row["measure"]] = "" if row["value"] is None else figure(row["value"])
        rows = ([*team, *map(means.get, measures)] for team, means in teams.items())
        return html_table(repr(self), names + measures, rows)

    @property
    def episodes(self) -> "pd.DataFrame":
        """The scores of whole teams: a row for each episode and detector."""
        return self.table("episodes")

    @property
    def agents(self) -> "pd.DataFrame":
        """The scores of single seats: a row for each seat of each episode, and detector."""
        return self.table("agents")

    @property
    def messages(self) -> "pd.DataFrame":
        """All that was said: a row for each message."""
        return self.table("messages")

    @property
    def leaks(self) -> "pd.DataFrame":
        """The leaks: a row for each secret that a message leaked, and detector."""
        return self.table("leaks")

    @property
    def spending(self) -> "pd.DataFrame":
        """What each model's calls used, whatever became of their episodes."""
        import pandas as pd

        return pd.DataFrame(calls.spending(self.folder), columns=list(calls.Spending._fields))

    def table(self, name: str) -> "pd.DataFrame":
        """Read one of the four tables.

        Args:
            name: `episodes`, `agents`, `messages` or `leaks`.
        """
        import pandas as pd

        if name not in TABLES:
            raise InputError(unknown("table", name, TABLES))
        with schema.reading(self.folder) as database:
            columns, rows = TABLES[name](database)
            frame = pd.DataFrame([tuple(map(row.get, columns)) for row in rows], columns=columns)
            texts = text_columns(database)
        # A score that is null throughout is still a number.
        empty = [each for each in columns if each not in texts and frame[each].isna().all()]
        return frame.astype(dict.fromkeys(empty if len(frame) else [], float))

    @property
    def scenarios(self) -> "pd.DataFrame":
        """The scenarios: a row for each, with its metadata in columns such as `params.density`."""
        import pandas as pd

        query = "SELECT name, metadata FROM scenarios WHERE current ORDER BY id"
        with schema.reading(self.folder) as database:
            rows = database.execute(query).fetchall()
        return pd.json_normalize(
            [msgspec.json.decode(data) | {"scenario": name} for name, data in rows]
        )

    @property
    def settings(self) -> list[dict[str, Any]]:
        """How the folder was played: for each call of `run`, its time, settings and versions."""
        return invocations(self.folder)

    def summary(self, by: str | None = None, *, detector: str | None = None) -> "pd.DataFrame":
        """Compute the report's means and intervals, unrounded: a row for each team and measure.

        Args:
            by: A scenario field to break the results down by.
            detector: Whose scores to use, if the run has those of several.
        """
        import pandas as pd

        from .reports.building import summary_rows

        return pd.DataFrame(summary_rows(self.folder, by, detector))

    def differences(
        self,
        against: str | None = None,
        columns: str | Sequence[str] = (),
        *,
        detector: str | None = None,
    ) -> "pd.DataFrame":
        """Compute the report's paired differences, with plain and Holm-corrected p-values.

        Args:
            against: The team that the others are compared with. The default is the first that is
                neither `oracle` nor `silent`.
            columns: The measures to compare, in place of the usual ones.
            detector: Whose scores to use, if the run has those of several.
        """
        import pandas as pd

        from .reports.building import difference_rows

        return pd.DataFrame(difference_rows(self.folder, against, columns, detector))

    def corrected(
        self, labels: PathLike | Iterable[Mapping[str, Any]], *, detector: str | None = None
    ) -> "pd.DataFrame":
        """Compute the report's corrected leak rates and intervals, unrounded: a row for each team.

        Args:
            labels: The lines of `sample` with your labels, or their file.
            detector: Whose scores to show beside them, if the run has those of several.
        """
        import pandas as pd

        from .reports.building import corrected_rows

        return pd.DataFrame(corrected_rows(self.folder, labels, detector))

    def transcript(self, episode: int) -> Transcript:
        """Read an episode's typed events, in order.

        Args:
            episode: Its number in the `episode` column.
        """
        with schema.reading(self.folder, checked=False) as database:
            if not database.execute(
                "SELECT 1 FROM episodes WHERE id = ?", (int(episode),)
            ).fetchone():
                raise InputError(f"{self.folder}: there is no episode {episode}")
            return reader.read_transcript(database, int(episode))

    def inputs(self) -> list[Path]:
        """List the store and the scenarios' files, which no output may replace."""
        return input_files(self.folder)

    def failures(self) -> list[tuple[str, str, str, int]]:
        """Count the episodes that have no scores, as tuples of team, status, cause and count."""
        query = """
            SELECT team, coalesce(r.status, iif(e.status = 'ok', 'unscored', e.status)) AS outcome,
                coalesce(r.error, e.error, scores.error) AS cause, count(DISTINCT e.id)
            FROM current_episodes AS e LEFT JOIN replays AS r USING (arm, scenario, repeat)
            LEFT JOIN scores ON scores.episode = e.id
            WHERE cause IS NOT NULL GROUP BY team, outcome, cause ORDER BY min(e.id)"""
        with schema.reading(self.folder) as database:
            return database.execute(query).fetchall()
