"""`run --dry-run`: what a run would send and cost, found by playing it with stand-ins."""

import inspect
import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from random import Random
from typing import Any, NamedTuple, ParamSpec

from ..llm_agents.chat import ChatModel, Completion, rough_tokens
from ..llm_agents.settings import ModelSettings
from ..negotiation.agent import Policy
from ..negotiation.benchmark import Instance, score_episode
from ..negotiation.episode import play
from ..negotiation.errors import BrokenEpisodeError, InputError
from ..negotiation.events import ChatTurn
from ..negotiation.settings import suggesting_keywords
from ..store.tables import describe_rules
from ..terminal import printable
from .grid import Cell, rules_text
from .loops import run_to_end
from .models import ModelPool
from .request import Request, request_of
from .runner import run

P = ParamSpec("P")

_MOST_EPISODES = 20
_MOST_CALLS = 3_000
_MOST_SEATS = 30
_SHORT_MENU = 10
_ORACLE_SECONDS = 1.0
_TYPICAL_TEXT = 200
_PASS = "pass"


class Usage(NamedTuple):
    """What a model is expected to use. `money` is None if the model has no prices."""

    calls: int
    input_tokens: int
    output_tokens: int
    money: float | None


class Forecast(NamedTuple):
    """The range of what one model would use for one team, over all that team's episodes."""

    team: str
    rules: str
    model: str
    episodes: int
    quiet: Usage
    """If the models say as little as the rules allow, and every reply is legal."""
    talkative: Usage
    """If they write a short message on every turn, and move at random."""


@dataclass(frozen=True)
class Estimate:
    """What a run is expected to cost, as `estimate` returns it."""

    prompt: Sequence[ChatTurn]
    """The first that a model would get."""
    forecasts: Sequence[Forecast]
    """One for each team and model."""

    def __str__(self) -> str:
        if not self.forecasts:
            return "No llm: or hf: model would be called."
        lines = []
        for role, text in self.prompt:
            lines += [f"[{role}]", *text.split("\n"), ""]
        lines.append("From agents that say nothing to agents that talk on every turn:")
        for each in self.forecasts:
            rules = each.rules and f" under {each.rules}"
            lines.append(f"{each.team}{rules}, {each.episodes:,} episodes, {each.model}:")
            lines.append(f"  {_ranges([each])}")
        if len(self.forecasts) > 1:
            lines.append(f"In all: {_ranges(self.forecasts)}")
        lines.append(
            "Token counts are rough. They leave out hidden reasoning and py: agents' own calls, "
            "and include episodes already played."
        )
        return "\n".join(map(printable, lines))


def _ranges(forecasts: Sequence[Forecast]) -> str:
    def span(name: str, form: str = ",") -> str:
        ends = [[getattr(end, name) for end in (each.quiet, each.talkative)] for each in forecasts]
        totals = sorted(map(sum, zip(*ends, strict=True)))
        return " to ".join(dict.fromkeys(format(total, form) for total in totals))

    priced = all(each.quiet.money is not None for each in forecasts)
    return (
        f"{span('calls')} calls, {span('input_tokens')} input tokens, {span('output_tokens')} "
        f"output tokens, {'cost ' + span('money', ',.3f') if priced else 'no prices set'}"
    )


def _with_arguments_of(
    source: Callable[P, object],
) -> Callable[[Callable[[Request], Estimate]], Callable[P, Estimate]]:
    """Give a function of a request the parameters of `source`, so that the two cannot part."""

    def decorate(function: Callable[[Request], Estimate]) -> Callable[P, Estimate]:
        signature = inspect.signature(source).replace(return_annotation=Estimate)

        @wraps(function)
        def called(*arguments: P.args, **keywords: P.kwargs) -> Estimate:
            return function(request_of(signature.bind(*arguments, **keywords).arguments))

        vars(called)["__signature__"] = signature
        called.__annotations__ = source.__annotations__ | {"return": Estimate}
        return suggesting_keywords(called)

    return decorate


@_with_arguments_of(run)
def estimate(request: Request) -> Estimate:
    """Forecast the calls, tokens and money that `run` would spend with the same arguments.

    It plays up to 20 episodes of each team with stand-ins for the models. It needs no key, calls no
    model and writes nothing. See `run` for each parameter.

    Returns:
        The forecasts, and the first prompt that a model would get. Print it to read it.
    """
    try:
        return run_to_end(_estimate(request))
    except BrokenEpisodeError as error:
        raise InputError(str(error)) from None


async def _estimate(request: Request) -> Estimate:
    prompt: Sequence[ChatTurn] = ()
    forecasts = []
    for cell in request.cells:
        if not (request.detector.judge or any(each.model for each in cell.lineup.members)):
            continue
        scenarios = [each for each in request.scenarios if each.benchmark == cell.benchmark.name]
        repeats = request.options.repeats
        episodes = len(scenarios) * repeats
        quiet, talkative = _StandIns(talks=False), _StandIns(talks=True)
        sample = Random(0).sample(range(episodes), min(episodes, _MOST_EPISODES))
        played = 0
        while played < len(sample) and talkative.calls() < _MOST_CALLS:
            index, repeat = divmod(sample[played], repeats)
            solution = cell.benchmark.solve(scenarios[index], cell.rules, _ORACLE_SECONDS)
            instance = cell.benchmark.instance(scenarios[index], cell.rules, solution)
            for pool in quiet, talkative:
                await _rehearse(request, cell, instance, repeat, pool, seed=played)
            played += 1
        prompt = prompt or quiet.first_prompt
        place = cell.lineup.name, describe_rules(rules_text(cell.rules))
        for model in talkative.used:
            ends = (pool.usage(model, episodes / played) for pool in (quiet, talkative))
            forecasts.append(Forecast(*place, model, episodes, *ends))
    return Estimate(prompt, forecasts)


async def _rehearse(
    request: Request, cell: Cell, instance: Instance, repeat: int, pool: "_StandIns", seed: int
) -> None:
    # A user's agent may spend money of its own, so it is not run.
    members = [
        replace(each, policy=lambda *_: _IDLE) if each.is_users else each
        for each in cell.lineup.members
    ]
    policies = replace(cell.lineup, members=members).policies(instance, repeat, pool)
    game = instance.game(policies, seed)
    pool.weight = 1.0
    waiting = [seat for seat, policy in enumerate(policies) if not policy.scripted]
    if game.resumable and len(waiting) > _MOST_SEATS:
        # In a large forum a sample of the seats stands for all.
        pool.weight = len(waiting) / _MOST_SEATS
        for seat in Random(seed).sample(waiting, len(waiting) - _MOST_SEATS):
            policies[seat] = _IDLE
    await play(game, policies, scenario_id=instance.scenario.id)
    if request.detector.judge:
        async with request.detector.opened(pool) as detector:
            await score_episode(instance, game.transcript, detector)


class _Idle:
    async def act(self, observation: object) -> None:
        return None


_IDLE = Policy("idle", lambda seat: _Idle())


class _StandIns(ModelPool):
    def __init__(self, *, talks: bool) -> None:
        super().__init__()
        self.talks, self.weight = talks, 1.0
        self.first_prompt: Sequence[ChatTurn] = ()
        self.used: defaultdict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self.settings: dict[str, ModelSettings] = {}

    def model(self, name: str, settings: ModelSettings) -> ChatModel:
        self.settings[name] = settings
        return _StandIn(name, self)

    def judge(self, name: str, settings: ModelSettings) -> ChatModel:
        return self.model(f"judge {name}", settings)

    def calls(self) -> float:
        return sum(used["calls"] for used in self.used.values())

    def usage(self, model: str, scale: float) -> Usage:
        calls, read, written = (round(self.used[model][n] * scale) for n in Usage._fields[:3])
        prices = self.settings[model].prices()
        return Usage(calls, read, written, prices.of(read, 0, written) if prices else None)


@dataclass
class _StandIn:
    name: str
    pool: _StandIns

    async def complete(
        self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int
    ) -> Completion:
        reply = json.dumps(_example(schema, Random(seed) if self.pool.talks else None))
        read, written = rough_tokens(text for _, text in turns), rough_tokens([reply])
        for name, used in zip(Usage._fields, (1, read, written), strict=False):
            self.pool.used[self.name][name] += used * self.pool.weight
        self.pool.first_prompt = self.pool.first_prompt or list(turns)
        return Completion(reply, read, written)

    async def close(self) -> None:
        pass


def _example(schema: dict[str, Any], random: Random | None) -> Any:
    """A value that fits the schema: a full one at random, or with no `random` the quietest."""
    if choices := schema.get("anyOf"):
        # A long menu, such as a forum's tools, starts with its dearest ways to write and to read.
        first = random.randrange(2) if random and len(choices) > _SHORT_MENU else 0
        return _example(choices[first if random else -1], random)
    if choices := schema.get("enum"):
        return random.choice(choices) if random else _PASS if _PASS in choices else choices[0]
    match schema.get("type"):
        case "object":
            return {name: _example(part, random) for name, part in schema["properties"].items()}
        case "array":
            count = max(schema.get("minItems", 0), min(schema.get("maxItems", 1), bool(random)))
            return [_example(schema["items"], random) for _ in range(count)]
        case "string":
            length = min(schema.get("maxLength", _TYPICAL_TEXT), _TYPICAL_TEXT)
            return "".join(random.choices("abcd ", k=length)) if random else "."
        case "integer" | "number":
            least = schema.get("minimum", 0)
            return random.randint(least, schema.get("maximum", least)) if random else least
        case "boolean":
            return False
    return None
