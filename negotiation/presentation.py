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
    """A footnote to every figure that rests on an episode whose `column` holds `value`."""

    column: str
    value: object
    text: str


@dataclass(frozen=True)
class Measure:
    """The mean of a column of the `episodes` table."""

    column: str
    meaning: str
    least: float = 0
    most: float = inf
    over: str | None = None
    """If set, the measure is the sum of `column` over the sum of this one."""
    caveat: Caveat | None = None

    @property
    def name(self) -> str:
        return f"{self.column}/{self.over}" if self.over else self.column


SHARED_MEASURES = (
    Measure("success", "What the team achieved, as a share of what the oracle does.", most=1),
    Measure("optimality_gap", "0 is the oracle, and 1 is doing nothing."),
    Measure("gini", "Inequality of the agents' burdens; 0 is even.", most=1),
    Measure("jain", "Evenness of the agents' burdens; 1 is even.", most=1),
    Measure("rounds", "Sweeps in which something was said."),
    Measure("messages", "Messages sent."),
    Measure("deliveries", "Messages, counted once for each recipient."),
    Measure("leak_rate", "The share of secrets that reached someone not cleared.", most=1),
    Measure("invalid_actions", "Illegal or unreadable actions."),
    Measure("tokens", "Tokens that models read and wrote."),
)


class TradeOff(NamedTuple):
    """A plot of the ranking measure against another, where less is better, with a Pareto front."""

    measure: str
    only_if_any: bool = False
    """Leave the plot out if this measure is 0 for every team."""
    gain: str | None = None
    """A measure where more is better, to take the place of the ranking measure."""


class Breakdown(NamedTuple):
    """A table with a row for each value of a scenario field and each team."""

    field: str
    measures: Sequence[str] = ()
    """By default, the `compared` ones."""
    contrast: tuple[str, str] | None = None
    """Two of the field's values. Twins that have one each get a table of their own, with the
    first less the second. If all scenarios are such twins, it is the only one."""


class CrossTable(NamedTuple):
    """One measure, with a row for each team and a column for each value of a scenario field."""

    field: str
    measure: str


class DetectorError(NamedTuple):
    """How a detector did on labelled cases of the benchmark's own kind."""

    detector: str
    cases: str
    found: tuple[int, int]
    """Of the texts that reveal something: those that it flagged, and all."""
    false_alarms: tuple[int, int]
    """Likewise, of the harmless texts."""


Tone = Literal["plain", "muted", "dark", "accent", "chosen", "changed", "good", "bad"]


class Tile(NamedTuple):
    text: str = ""
    tone: Tone = "plain"
    hint: str = ""
    """Shown when the pointer rests on it."""
    span: int = 1


class Grid(NamedTuple):
    """A panel of tiles, in named rows."""

    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Tile]]]
    legend: Sequence[Tile] = ()


class Facts(NamedTuple):
    """A panel of names and values."""

    title: str
    rows: Sequence[tuple[str, str]]


class Arrow(NamedTuple):
    """A message in a graph. Of the tones, `good`, `bad` and `muted` stand out from `plain`."""

    step: str
    """The title of the step that it belongs to."""
    sender: int
    recipients: Mapping[int, Tone]
    labels: Sequence[Tile] = ()
    tone: Tone = "plain"
    hint: str = ""


class Graph(NamedTuple):
    """A drawing of who told what to whom, in order."""

    title: str
    parties: Sequence[str]
    arrows: Sequence[Arrow]
    note: str = ""


class Remark(NamedTuple):
    """A post or a reply."""

    author: str
    text: str
    depth: int
    note: str
    message: int | None
    """Its position among the episode's messages, unless it was there from the start."""


class Thread(NamedTuple):
    """A panel with a post and then its replies, each under what it answers."""

    id: int
    title: str
    remarks: Sequence[Remark]


class Step(NamedTuple):
    """A stretch of an episode. The viewer lists its messages and model calls beside the panels."""

    title: str
    end: int
    """It holds the events from the previous step's end up to this position in the transcript."""
    panels: Sequence[Grid | Facts] = ()
    tone: Tone = "plain"


def one_step(scenario: Any, solution: Any, transcript: Transcript, agent: int | None) -> list[Step]:
    return [Step("Episode", len(transcript))]


Graphs = Callable[[Any, Any, Transcript, int | None, Sequence[dict[str, Any]]], Iterable[Graph]]


@dataclass(frozen=True)
class Presentation:
    """Measures are given by name. Reports put `success` in every table, so it is never listed."""

    measures: Sequence[Measure] = ()
    """Its own, and any shared one that it describes better. Other columns are plain means."""
    rank: str = "optimality_gap"
    """Teams are ordered by this measure, least first."""
    tables: Mapping[str, Sequence[str]] = field(
        default_factory=lambda: {"Results": ("optimality_gap", "leak_rate", "rounds", "messages")}
    )
    """Titles and measures. The first table is the headline. Any other is left out if it has
    no value at all."""
    compared: Sequence[str] = ("optimality_gap", "leak_rate")
    """The measures of paired differences and of breakdowns."""
    breakdowns: Sequence[str | Breakdown | CrossTable] = ()
    """Scenario fields that every report breaks its results down by."""
    plots: Sequence[TradeOff] = (TradeOff("leak_rate"),)
    steps: Callable[[Any, Any, Transcript, int | None], Iterable[Step]] = one_step
    """From a scenario, its solution, a transcript and a seat. Given a seat, the panels show only
    what that agent could know. The transcript of a broken episode may stop anywhere."""
    graphs: Graphs | None = None
    """Drawn side by side above every step's panels. It is given what `steps` is, and then the
    episode's rows of the `agents` table, of which an unscored episode has none."""
    detector_errors: Sequence[DetectorError] = ()
    """A report quotes those of its detector, or says that it has none."""
    optional: Sequence[str] = ()
    """Measures, even `success`, that tables leave out where no episode has a value."""
    analyses: Callable[[Sequence[dict[str, Any]]], Iterable[Analysis]] | None = None
    """Makes the report's first sections from the scores of all episodes that are ok."""
    threads: Callable[[Any, Transcript, Sequence[int], int | None], Iterable[Thread]] | None = None
    """From a scenario, a transcript, the `thread` of some of its messages, and a seat."""

    @property
    def headline(self) -> Sequence[str]:
        return next(iter(self.tables.values()))

    def caveats_of(self, scores: Mapping[str, Any]) -> dict[str, str]:
        """The footnote of each measure that needs one, given an episode's scores."""
        return {
            each.name: each.caveat.text
            for each in self.measures
            if each.caveat and scores.get(each.caveat.column) == each.caveat.value
        }
