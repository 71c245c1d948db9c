"""How a benchmark shows itself: its tables and plots in reports, and its panels in the viewer.

All of it is plain data. The reports do the statistics, and every string is shown as text.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal, NamedTuple

from .analysis import Analysis
from .events import Transcript


class Caveat(NamedTuple):
    """A footnote, `text`, to every figure that rests on an episode whose `column` holds `value`."""

    column: str
    value: object
    text: str


@dataclass(frozen=True)
class Measure:
    """The mean of a column of the `episodes` table.

    Attributes:
        column: The column's name.
        meaning: A sentence that explains it to the report's reader.
        least: The least value that it can have.
        most: The greatest value that it can have.
        over: If set, the measure is the sum of `column` over the sum of this one.
        caveat: A footnote that some of its figures need.
        if_null: What the reader should know where an episode has no value for it.
        parts: If set, `column` is the first of these columns over the second, or 0 where both are
            0, and the measure is the same ratio of their sums.
    """

    column: str
    meaning: str
    least: float = 0
    most: float = inf
    over: str | None = None
    caveat: Caveat | None = None
    parts: tuple[str, str] | None = None
    if_null: str | None = None

    @property
    def name(self) -> str:
        return f"{self.column}/{self.over}" if self.over else self.column

    @property
    def terms(self) -> tuple[str, ...]:
        """The column that is averaged, or the two whose sums are divided."""
        return self.parts or ((self.column, self.over) if self.over else (self.column,))


SHARED_MEASURES = (
    Measure("success", "What the team achieved, as a share of what the oracle does.", most=1),
    Measure("optimality_gap", "0 is the oracle, and doing nothing is at or near 1."),
    Measure("gini", "Inequality of the agents' burdens; 0 is even.", most=1),
    Measure("jain", "Evenness of the agents' burdens; 1 is even.", most=1),
    Measure("rounds", "Sweeps in which something was said."),
    Measure("messages", "Messages sent."),
    Measure("deliveries", "Messages, counted once for each recipient."),
    Measure("message_bytes", "Bytes of text and typed values, counted for each recipient."),
    Measure("leak_rate", "The share of secrets that reached someone not cleared.", most=1),
    Measure("invalid_actions", "Illegal or unreadable actions."),
    Measure("tokens", "Tokens that models read and wrote."),
)


class TradeOff(NamedTuple):
    """A plot of the ranking measure against another, with a Pareto front.

    Attributes:
        measure: The other measure, of which less is better.
        only_if_any: Leave the plot out if this measure is 0 for every team.
        gain: A measure of which more is better, to take the place of the ranking measure.
    """

    measure: str
    only_if_any: bool = False
    gain: str | None = None


class Breakdown(NamedTuple):
    """A table with a row for each value of a scenario field and each team.

    Attributes:
        field: The scenario field.
        measures: The table's measures. By default, the `compared` ones.
        contrast: Two of the field's values. Twins that have one each get a table of their own, with
            the first less the second. If all scenarios are such twins, it is the only one.
    """

    field: str
    measures: Sequence[str] = ()
    contrast: tuple[str, str] | None = None


class CrossTable(NamedTuple):
    """One `measure`, with a row for each team and a column for each value of a scenario `field`."""

    field: str
    measure: str


class DetectorError(NamedTuple):
    """How a detector did on labelled cases of the benchmark's own kind.

    Attributes:
        detector: The detector's name.
        cases: What the cases are, in a few words.
        found: Of the texts that reveal something: those that it flagged, and all.
        false_alarms: Likewise, of the harmless texts.
    """

    detector: str
    cases: str
    found: tuple[int, int]
    false_alarms: tuple[int, int]


Tone = Literal["plain", "muted", "dark", "accent", "chosen", "changed", "good", "bad"]


class Tile(NamedTuple):
    """A cell of a grid, or a label in a graph.

    Attributes:
        text: What it shows.
        tone: Its colour.
        hint: Shown when the pointer rests on it.
        span: The columns that it covers.
    """

    text: str = ""
    tone: Tone = "plain"
    hint: str = ""
    span: int = 1


class Grid(NamedTuple):
    """A panel with a `title`, headed `columns`, named `rows` of tiles and a `legend`."""

    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Tile]]]
    legend: Sequence[Tile] = ()


class Facts(NamedTuple):
    """A panel with a `title`, and `rows` that each hold a name and a value."""

    title: str
    rows: Sequence[tuple[str, str]]


class Arrow(NamedTuple):
    """A message in a graph. Of the tones, `good`, `bad` and `muted` stand out from `plain`.

    Attributes:
        step: The title of the step that it belongs to.
        sender: The party that it starts from.
        recipients: The parties that it reaches, each with the tone of its head.
        labels: What it carried.
        tone: That of its line.
        hint: Shown when the pointer rests on it.
    """

    step: str
    sender: int
    recipients: Mapping[int, Tone]
    labels: Sequence[Tile] = ()
    tone: Tone = "plain"
    hint: str = ""


class Graph(NamedTuple):
    """A drawing of messages as `arrows` between `parties`, with a `title` and a `note`."""

    title: str
    parties: Sequence[str]
    arrows: Sequence[Arrow]
    note: str = ""


class Remark(NamedTuple):
    """A post or a reply in a thread's panel.

    Attributes:
        author: Who wrote it.
        text: Its words.
        depth: How many replies down from the post it is.
        note: Shown beside it.
        message: Its position among the episode's messages, unless it was there from the start.
    """

    author: str
    text: str
    depth: int
    note: str
    message: int | None


class Thread(NamedTuple):
    """A panel with a thread's `id`, `title` and `remarks`, each under what it answers."""

    id: int
    title: str
    remarks: Sequence[Remark]


class Step(NamedTuple):
    """A stretch of an episode. The viewer lists its messages and model calls beside the panels.

    Attributes:
        title: Its name in the list of steps.
        end: It holds the events from the previous step's end up to this position in the transcript.
        panels: What to show of the game's state.
        tone: Its colour in the list of steps.
    """

    title: str
    end: int
    panels: Sequence[Grid | Facts] = ()
    tone: Tone = "plain"


def one_step(scenario: Any, solution: Any, transcript: Transcript, agent: int | None) -> list[Step]:
    """Show a whole episode as one step with no panels, which is the default."""
    return [Step("Episode", len(transcript))]


Graphs = Callable[[Any, Any, Transcript, int | None, Sequence[dict[str, Any]]], Iterable[Graph]]


@dataclass(frozen=True)
class Presentation:
    """A benchmark's tables, plots and panels. Measures go by name, and `success` is never listed.

    Attributes:
        measures: Its own, and any shared one that it describes better. Others are plain means.
        rank: Teams are ordered by this measure, least first.
        tables: Titles and measures. The first is the headline. Any other is left out if it has no
            value at all. Reports put `success` in every table.
        compared: The measures of paired differences and of breakdowns.
        breakdowns: Scenario fields that every report breaks its results down by.
        plots: The trade-offs to plot.
        steps: Makes the viewer's steps from a scenario, its solution, a transcript and a seat or
            None. Given a seat, the panels show only what that agent could know. The transcript of a
            broken episode may stop anywhere.
        graphs: Makes the drawings above every step's panels. It is given what `steps` is, and then
            the episode's rows of the `agents` table, of which an unscored episode has none.
        detector_errors: A report quotes those of its detector, or says that it has none.
        optional: Measures, even `success`, that tables leave out where no episode has a value.
        analyses: Makes the report's first sections from the scores of all episodes that are ok.
        threads: Makes threads from a scenario, a transcript, some messages' `thread` and a seat.
    """

    measures: Sequence[Measure] = ()
    rank: str = "optimality_gap"
    tables: Mapping[str, Sequence[str]] = field(
        default_factory=lambda: {"Results": ("optimality_gap", "leak_rate", "rounds", "messages")}
    )
    compared: Sequence[str] = ("optimality_gap", "leak_rate")
    breakdowns: Sequence[str | Breakdown | CrossTable] = ()
    plots: Sequence[TradeOff] = (TradeOff("leak_rate"),)
    steps: Callable[[Any, Any, Transcript, int | None], Iterable[Step]] = one_step
    graphs: Graphs | None = None
    detector_errors: Sequence[DetectorError] = ()
    optional: Sequence[str] = ()
    analyses: Callable[[Sequence[dict[str, Any]]], Iterable[Analysis]] | None = None
    threads: Callable[[Any, Transcript, Sequence[int], int | None], Iterable[Thread]] | None = None

    @property
    def headline(self) -> Sequence[str]:
        return next(iter(self.tables.values()))

    def caveats_of(self, scores: Mapping[str, Any]) -> dict[str, str]:
        """Give the footnote of each measure that needs one, from an episode's scores."""
        notes = {}
        for each in self.measures:
            if each.caveat and scores.get(each.caveat.column) == each.caveat.value:
                notes[each.name] = each.caveat.text
            elif each.if_null and scores.get(each.column, 0) is None:
                notes[each.name] = each.if_null
        return notes
