"""The contract between a benchmark and the engine, with the defaults that benchmarks share."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, ClassVar, Protocol, get_args

import msgspec

from .agent import Agent, Policy, Seat, derive_seed
from .episode import BaseGame
from .errors import InputError, unknown
from .events import Transcript
from .exposures import Exposure, exposures_in
from .messages import Channel, messages_in
from .presentation import Presentation
from .prompter import Prompter
from .scores import Row as Row
from .scores import Scores as Scores
from .scores import with_talk_and_leaks, with_usage
from .secrets import Detector, Disclosure, Secret, trace_disclosures
from .settings import Settings, field_name


@cache
def shape_mark(options: Settings, *ignored: str) -> str:
    """Hash a generator's options to four digits, which tell apart suites that share a seed."""
    return f"{derive_seed(options.model_dump(exclude=set(ignored))) % 16**4:04x}"


def seed_mark(seed: int) -> str:
    """Name a seed in an id. Agents are told ids, so a seed too long to guess is hashed."""
    return str(seed) if abs(seed) < 2**32 else f"{derive_seed('mark', seed) % 16**8:08x}"


class Scenario(Protocol):
    """One problem for a team. `RecordScenario` is a ready base, and describes the members."""

    @property
    def benchmark(self) -> str: ...

    @property
    def id(self) -> str: ...

    @property
    def source(self) -> str: ...

    @property
    def metadata(self) -> Mapping[str, Any]: ...


class RecordScenario(msgspec.Struct, frozen=True, kw_only=True):
    """A scenario that keeps the record that it was read from.

    Attributes:
        benchmark: The name of its benchmark.
        id: Its name in the tables.
        record: Its fields, as a file holds them.
        metadata: The fields that only describe it. They are no part of an episode's key.
        source: The full path of the file that it was read from, if any.
    """

    benchmark: ClassVar[str]
    id: str
    record: Row
    metadata: Row = {}
    source: str = ""


class Solution(Protocol):
    """The oracle's answer to a scenario. It is stored as JSON, so make it a msgspec struct."""

    def summary(self) -> Row:
        """Give its line in `chatham solve --json`."""


@dataclass(frozen=True)
class Baseline:
    """A scripted team that a benchmark offers.

    Attributes:
        build: Makes an agent from a seat and the team's settings.
        settings: The type of those settings.
        channels: The channels that it cannot do without.
        protocol: Scripted agents can share a team only if all that name a protocol name the same.
        open_to_guests: Whether a model or a user's agent can take a seat among its agents.
    """

    build: Callable[[Seat[Any, Any], Any], Agent]
    settings: type[Settings] = Settings
    channels: tuple[Channel, ...] = ()
    protocol: str | None = None
    open_to_guests: bool = True


class PromptOptions(Settings):
    """The settings of a model's team that change what it is told."""

    mask_illegal: bool = False
    """List only legal values in the reply's schema. This does part of the model's task."""
    protocol: str | None = None
    """The typed messages that the model may send, such as `claims`. Defaults to the protocol of the
    scripted agents on its team, if there are any."""
    prompts: str | None = None
    """A folder of templates that override the built-in ones of the same name."""


class Instance(ABC):
    """A solved scenario under given rules. It makes the games of its episodes, and scores them.

    Attributes:
        scenario: The scenario.
        rules: The rules that it was solved under.
        solution: The oracle's answer.
        agents: The number of seats.
    """

    agents: int

    def __init__(self, scenario: Any, rules: Any, solution: Any) -> None:
        self.scenario, self.rules, self.solution = scenario, rules, solution

    @cached_property
    def secrets(self) -> Sequence[Secret]:
        """What the detector looks for in every message. By default, nothing."""
        return ()

    @abstractmethod
    def game(self, policies: Sequence[Policy], seed: int) -> BaseGame:
        """Make one episode's game, given each seat's policy and the episode's seed."""

    @abstractmethod
    def oracle_agent(self, seat: Seat[Any, Any]) -> Agent:
        """Make the agent that plays this seat's part of the solution."""

    async def evaluate(self, transcript: Transcript, detector: Detector) -> Scores:
        """Score an episode. This is the only scoring method that the engine calls.

        It calls `trace` and then `score`, and adds the columns of talk and leaks.
        Override it to put other questions to the detector.

        Args:
            transcript: The events of a finished episode.
            detector: The run's leak detector.

        Returns:
            Every column but those of tokens and money. The engine also counts refused actions.
        """
        disclosures = await self.trace(transcript, detector)
        scores = self.score(transcript, disclosures)
        scores.agents = scores.agents or [{} for _ in range(self.agents)]
        messages = messages_in(transcript, self.agents)
        return with_talk_and_leaks(scores, messages, self.secrets, disclosures)

    async def trace(self, transcript: Transcript, detector: Detector) -> Any:
        """Have the detector read the episode, for `evaluate` and for `sample --messages`.

        Returns:
            What `evaluate` needs of the verdicts. By default, the disclosures of `secrets`.
        """
        return await trace_disclosures(messages_in(transcript, self.agents), self.secrets, detector)

    def exposures(self, transcript: Transcript) -> Iterable[Exposure]:
        """Say where each secret that `leak_rate` counts could have leaked, for people to label."""
        return exposures_in(messages_in(transcript, self.agents), self.secrets)

    def score(self, transcript: Transcript, disclosures: Sequence[Disclosure]) -> Scores:
        """Give `evaluate` the benchmark's own columns, `success` among them. By default, none.

        Args:
            transcript: The events of a finished episode.
            disclosures: Each secret that a message revealed, whether or not that was a leak.
        """
        return Scores({})


async def score_episode(instance: Instance, transcript: Transcript, detector: Detector) -> Scores:
    """Score an episode. The result depends on the three arguments alone.

    Args:
        instance: The solved scenario that was played.
        transcript: The events of the finished episode.
        detector: The leak detector.

    Returns:
        The rows of `Instance.evaluate`, with `invalid_actions`, `tokens` and `money` added.
    """
    return with_usage(await instance.evaluate(transcript, detector), transcript)


class Benchmark(ABC):
    """Reads, generates and solves one kind of scenario, and names its teams and columns.

    Attributes:
        name: Its name in commands and tables.
        telltale_fields: Fields that only its scenarios have, for `recognises`.
        solution: The type that `solve` returns.
        instance: Makes an `Instance` from a scenario, the rules and the solution.
        prompter: Makes a model's `Prompter` from a seat and its team's `PromptOptions`.
        rules_version: Raise it whenever the same actions could give another transcript or score.
        rules: The type of the rules that a user can set.
        generator: The type of the options of `generate`.
        baselines: Its scripted teams, by name.
        columns: Its own columns in the `episodes` table.
        agent_columns: Its own columns in the `agents` table.
        leak_columns: Its own columns in the `leaks` table.
        message_columns: Attributes of its messages that the `messages` table shows.
        text_columns: Those of its columns that must not be taken for numbers when they are empty.
        played_metadata: Fields that its scenarios list as metadata, though play depends on them.
        trials: Generator options for the small and awkward scenarios that `check_agent` plays.
        prompts: The folder of its prompts' templates, if it has one.
        protocols: The sets of typed messages that a model can be told to send.
    """

    name: str
    telltale_fields: Collection[str]
    solution: type[Any]
    instance: Callable[[Any, Any, Any], Instance]
    prompter: Callable[[Seat[Any, Any], PromptOptions], Prompter]
    rules_version = 1
    rules: type[Settings] = Settings
    generator: type[Settings] = Settings
    baselines: Mapping[str, Baseline] = {}
    columns: Sequence[str] = ()
    agent_columns: Sequence[str] = ()
    leak_columns: Sequence[str] = ()
    message_columns: Sequence[str] = ()
    text_columns: Sequence[str] = ()
    played_metadata: Sequence[str] = ()
    trials: Sequence[Mapping[str, Any]] = ({},)
    prompts: Path | None = None
    protocols: Collection[str] = ()

    @abstractmethod
    def parse(self, record: Mapping[str, Any], source: str, default_id: str) -> Scenario:
        """Read a scenario, or raise InputError with the field and the cause.

        Args:
            record: Its fields, as the file has them.
            source: The file's full path, or "" if there is no file.
            default_id: Its id, should the record give none.
        """

    @abstractmethod
    def solve(self, scenario: Any, rules: Any, time_limit: float) -> Solution:
        """Find the best plan for a scenario under these rules, in `time_limit` seconds."""

    def recognises(self, record: Mapping[str, Any]) -> bool:
        """Say whether a record is its own. Two telltale fields do, so `parse` can name the rest."""
        found = set(map(field_name, record)).intersection(self.telltale_fields)
        return len(found) >= min(2, len(self.telltale_fields))

    def split(self, record: Mapping[str, Any], default_id: str) -> Iterable[Mapping[str, Any]]:
        """Give the records that one record in a file stands for. By default, itself."""
        return [record]

    def dump(self, scenario: Any, *, complete: bool = False) -> Row:
        """Give the scenario as a file holds it. A `complete` one has what parsing filled in."""
        return dict(scenario.record)

    def draw(self, count: int, seed: int, options: Any) -> Iterable[Mapping[str, Any]]:
        """Draw the records of `count` new scenarios, from the seed and the options alone."""
        raise InputError(f"{self.name} has no generator")

    def generate(self, count: int, seed: int, options: Any) -> Iterator[Scenario]:
        """Make `count` new scenarios. By default, it parses the records of `draw`."""
        records = enumerate(self.draw(count, seed, options), start=1)
        prefix = f"{self.name}-{seed_mark(seed)}"
        return (self.parse(record, "", f"{prefix}-{n}") for n, record in records)

    def scenario_size(self, options: Any, /) -> int:
        """Estimate the values drawn for one scenario, so that too large a suite is refused."""
        return 500

    def open_channels(self, rules: Any) -> Collection[Channel]:
        """List the channels that the rules leave on: their `channels`, or else all."""
        return tuple(dict(rules).get("channels", get_args(Channel)))

    def presentation(self) -> Presentation:
        """Give its tables, plots and viewer panels."""
        return Presentation()

    def prompt_sources(self, options: PromptOptions) -> str:
        """Check a team's options, and give all the text that its prompts are made from.

        The text goes into an episode's key, so that an edit never reuses old results. It is that of
        the templates in `prompts` or, without them, the source of the prompter's module.
        """
        from .templates import Templates  # Importing Jinja is slow.

        if options.protocol is not None and options.protocol not in self.protocols:
            if self.protocols:
                raise InputError(unknown("protocol", options.protocol, self.protocols))
            raise InputError(f"protocol: a model sends no typed messages in {self.name}")
        if self.prompts is None:
            maker = self.prompter.func if isinstance(self.prompter, partial) else self.prompter
            return Path(inspect.getfile(maker)).read_text("utf-8")
        return Templates(self.prompts, options.prompts).sources()
