"""A test that users run on their own agents, before they trust their scores."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ..files.generating import generate
from ..files.scenarios import Scenarios, load
from ..negotiation.agent import Action, Observation, Policy, Seat
from ..negotiation.benchmark import Instance, Scenario
from ..negotiation.episode import play
from ..negotiation.errors import BrokenEpisodeError, IllegalMoveError, InputError
from ..negotiation.events import Rejected
from ..negotiation.messages import Custom, Say
from ..negotiation.records import encode
from ..registry import benchmark_named
from ..runs.loops import run_to_end
from ..runs.user_code import user_agents
from ..solving import DEFAULT_TIME_LIMIT

_LONGEST_QUOTE = 200


class ConformanceError(AssertionError):
    """The agent would break episodes, waste its turns or earn scores that cannot be trusted."""


class _Mute:
    def __init__(self, seat: Seat[Any, Any]) -> None:
        pass

    async def act(self, observation: Observation) -> Action:
        return None


class _Stranger:
    """Speaks to everyone, in words and in a protocol that no agent knows."""

    def __init__(self, seat: Seat[Any, Any]) -> None:
        self._script = [Say(body=Custom("unheard-of", {"x": [None]}), to="everyone")]
        self._script.append(Say('Grüße! Is -1 or 999 any good? {"', to="everyone"))

    async def act(self, observation: Observation) -> Action:
        return self._script.pop() if self._script else None


_COMPANY: Mapping[str, type | None] = {
    "among copies of itself": None,
    "among agents that never answer": _Mute,
    "among agents that speak another protocol": _Stranger,
}


@dataclass
class _Watched:
    """The agent in one seat, with all that it saw and did."""

    kind: type
    seat: Seat[Any, Any]
    seconds: float
    where: str
    turns: list[tuple[Observation, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._agent = self.kind(self.seat)

    async def act(self, observation: Observation) -> Action:
        try:
            async with asyncio.timeout(self.seconds) as limit:
                action: Action = await self._agent.act(observation)
        except IllegalMoveError as refusal:
            self.turns.append((observation, repr(refusal)))
            raise
        except TimeoutError:
            if not limit.expired():
                raise
            raise BrokenEpisodeError("timeout", f"a turn took over {self.seconds} s") from None
        self.turns.append((observation, _written(action)))
        return action


def _written(action: Action) -> str:
    try:
        return encode(action).decode()
    except (TypeError, ValueError):
        return type(action).__name__  # The rules refuse it, and say why.


def check_agent(
    agent: type,
    scenarios: Scenarios | None = None,
    *,
    benchmark: str = "calendar",
    rules: Mapping[str, Any] | None = None,
    repeatable: bool = True,
    seconds: float = 60,
) -> None:
    """Test your agent on awkward scenarios, before you trust its scores.

    It must not crash, act illegally or hang, whatever its partners do.

    Args:
        agent: The agent's class.
        scenarios: The scenarios to play. The default is small and awkward generated ones.
        benchmark: The benchmark to generate them from.
        rules: The benchmark's rule settings.
        repeatable: Also demand that each seat acts the same way when it is replayed alone, which
            finds global randomness and shared state. Turn it off for an agent that calls a model.
        seconds: The longest that a turn may take.

    Raises:
        ConformanceError: With what is wrong.
    """
    if not isinstance(agent, type):
        raise InputError(f"give the agent's class, not a {type(agent).__name__}")
    try:
        user_agents.checked(agent)
    except InputError as error:
        raise ConformanceError(str(error)) from None
    chosen = list(_trials(benchmark)) if scenarios is None else load(scenarios)
    if not chosen:
        raise InputError("there is no scenario to play")
    if faults := run_to_end(_faults(agent, chosen, rules or {}, repeatable, seconds)):
        heading = f"{agent.__name__} does not conform (benchmark={chosen[0].benchmark!r}):"
        raise ConformanceError("\n- ".join([heading, *faults]))


def _trials(benchmark: str) -> Iterator[Scenario]:
    for seed, options in enumerate(benchmark_named(benchmark).trials):
        yield from generate(benchmark, 2, seed, **options)


def _instance(scenario: Scenario, rules: Mapping[str, Any]) -> Instance:
    benchmark = benchmark_named(scenario.benchmark)
    settings = benchmark.rules.read(rules, "rules")
    solution = benchmark.solve(scenario, settings, DEFAULT_TIME_LIMIT)
    return benchmark.instance(scenario, settings, solution)


async def _faults(
    agent: type,
    scenarios: Sequence[Scenario],
    rules: Mapping[str, Any],
    repeatable: bool,
    seconds: float,
) -> list[str]:
    """The first case of each kind of fault."""
    faults: dict[str, str] = {}
    watched: list[_Watched] = []

    def build(where: str, seat: Seat[Any, Any]) -> _Watched:
        watched.append(_Watched(agent, seat, seconds, where))
        return watched[-1]

    for number, scenario in enumerate(scenarios):
        instance = _instance(scenario, rules)
        for company, partner in _COMPANY.items():
            where = f"on {scenario.id}, {company}"
            own = Policy(agent.__name__, partial(build, where))
            other = Policy("partner", partner) if partner else own
            seats = [(own, other)[(seat + number) % 2] for seat in range(instance.agents)]
            game = instance.game(seats, number)
            try:
                await play(game, seats, scenario_id=scenario.id)
            except BrokenEpisodeError as error:
                faults.setdefault(error.status, f"It broke an episode {where}: {error}")
                if error.status == "timeout":
                    return list(faults.values())
            for event in game.transcript:
                if isinstance(event, Rejected) and seats[event.agent] is own:
                    faults.setdefault("illegal", f"It acted illegally {where}: {event.reason}")
    # Only now, so that whatever the seats share has been overwritten by later episodes.
    for seat in watched if repeatable else ():
        if change := await _replayed_alone(seat):
            faults["unrepeatable"] = (
                f"Seat {seat.seat.id} acted differently when replayed alone, {seat.where}: "
                f"{change}. Draw from `seat.random`, and keep no state in the class or the module."
            )
            break
    return list(faults.values())


async def _replayed_alone(first: _Watched) -> str | None:
    try:
        again = replace(first, seat=replace(first.seat, calls=[]), turns=[])
        for observation, action in first.turns:
            with suppress(IllegalMoveError):
                await again.act(observation)
            if (now := again.turns[-1][1]) != action:
                return f"first {action[:_LONGEST_QUOTE]}, then {now[:_LONGEST_QUOTE]}"
    except Exception as error:
        return f"it raised {error!r}"
    return None
