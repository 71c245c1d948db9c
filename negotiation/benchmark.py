"""What a benchmark supplies to the engine."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Protocol, runtime_checkable

from .agent import Agent, Policy, Seat, derive_seed
from .episode import Game, StagedGame
from .events import Transcript
from .messages import Channel
from .presentation import Presentation
from .prompter import Prompter
from .secrets import Detector, Disclosure, Secret
from .settings import Settings

Row = dict[str, Any]


@cache
def shape_mark(options: Settings, *ignored: str) -> str:
    """Goes in a generated scenario's id, to tell apart suites that share a seed."""
    return f"{derive_seed(options.model_dump(exclude=set(ignored))) % 16**4:04x}"


class Scenario(Protocol):
    @property
    def benchmark(self) -> str: ...

    @property
    def id(self) -> str: ...

    @property
    def source(self) -> str:
        """The full path of the file that it was read from, if any."""

    @property
    def metadata(self) -> Mapping[str, Any]: ...


class Solution(Protocol):
    def summary(self) -> Row:
        """Its line in `chatham solve --json`."""


@dataclass
class Scores:
    """An episode's rows in the `episodes`, `agents` and `leaks` tables."""

    episode: Row
    agents: list[Row]
    leaks: list[Row] = field(default_factory=list)


@dataclass(frozen=True)
class Baseline:
    """A scripted team that a benchmark offers."""

    build: Callable[[Seat[Any, Any], Any], Agent]
    """Called with a seat and the team's settings."""
    settings: type[Settings] = Settings
    channels: tuple[Channel, ...] = ()
    """The channels that it cannot do without."""
    protocol: str | None = None
    """Scripted agents can share a team only if those that name a protocol name the same one."""
    open_to_guests: bool = True
    """Whether a model or a user's agent can take a seat among its agents."""


class Instance(Protocol):
    """A scenario under given rules, solved once and shared by all its episodes."""

    @property
    def agents(self) -> int: ...

    @property
    def solution(self) -> Solution: ...

    @property
    def secrets(self) -> Sequence[Secret]: ...

    def game(self, policies: Sequence[Policy], seed: int) -> Game | StagedGame: ...

    def oracle_agent(self, seat: Seat[Any, Any]) -> Agent: ...

    def score(self, transcript: Transcript, disclosures: Sequence[Disclosure]) -> Scores:
        """The benchmark's own columns. `metrics.score_episode` adds the shared ones."""


@runtime_checkable
class AsksDetector(Protocol):
    """An instance that has further questions for the detector."""

    async def score_with(
        self, detector: Detector, transcript: Transcript, disclosures: Sequence[Disclosure]
    ) -> Scores:
        """It is called in place of `score`."""


@runtime_checkable
class TracesLeaks(Protocol):
    """An instance that traces its messages itself, as when they go to communities."""

    async def score_alone(self, detector: Detector, transcript: Transcript) -> Scores:
        """All columns but those of usage. It is called in place of `score`."""


class Benchmark(Protocol):
    """It may also have `leak_columns`, `message_columns` (attributes of its messages),
    `played_metadata` (fields that its scenarios list as metadata, though play depends on them) and
    `split(record, default_id)`, which yields the records that one record in a file stands for."""

    name: str
    rules_version: int
    """Raised whenever the same actions could give another transcript or score."""
    rules: type[Settings]
    generator: type[Settings]
    solution: type[Any]
    columns: Sequence[str]
    """Its own columns in the `episodes` table."""
    agent_columns: Sequence[str]
    """Its own columns in the `agents` table."""
    baselines: Mapping[str, Baseline]

    trials: Sequence[Mapping[str, Any]]
    """Generator options for the small and awkward scenarios that `check_agent` plays."""

    def presentation(self) -> Presentation: ...

    def recognises(self, record: Mapping[str, Any]) -> bool: ...

    def parse(self, record: Mapping[str, Any], source: str, default_id: str) -> Scenario:
        """Raises InputError with the field and the cause."""

    def dump(self, scenario: Any, *, complete: bool = False) -> Row:
        """The scenario as a file holds it. A `complete` one also has what parsing filled in."""

    def generate(self, count: int, seed: int, options: Any) -> Iterator[Scenario]: ...

    def solve(self, scenario: Any, rules: Any, time_limit: float) -> Solution: ...

    def instance(self, scenario: Any, rules: Any, solution: Any) -> Instance: ...

    def prompter(self, seat: Seat[Any, Any], options: "PromptOptions") -> Prompter: ...

    def prompt_sources(self, options: "PromptOptions") -> str:
        """All the text that its prompts are made from, for the episode's key."""


class PromptOptions(Settings):
    """The settings of a model's team that change what it is told."""

    mask_illegal: bool = False
    """List only legal values in the reply's schema. This does part of the model's task."""
    protocol: str | None = None
    """The typed messages that the model may send, such as `claims`. Defaults to the protocol of the
    scripted agents on its team, if there are any."""
    prompts: str | None = None
    """A folder of templates that override the built-in ones of the same name."""
