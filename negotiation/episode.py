"""The episode loop, which every benchmark shares."""

import asyncio
import copy
import hmac
import secrets
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, NoReturn

import msgspec

from .agent import Action, Observation, Policy, Seat, derive_seed
from .bus import Bus
from .concurrency import finish_all
from .errors import BrokenEpisodeError, IllegalMoveError
from .events import Event, ModelCall, Rejected, TokensUnknown, Transcript
from .messages import Channel, Message, Say
from .records import Record, decode, encode
from .settings import Settings

Script = Generator[Sequence[Observation], Sequence[Action], None]
"""Yields the turns of one tick, in seat order, and is sent their legal actions."""


class Stage(NamedTuple):
    """A part of an episode, for which the agents are built anew.

    Attributes:
        seats: The seats that play in it.
        script: Its rules.
    """

    seats: Sequence[Seat[Any, Any]]
    script: Script


class BaseGame(ABC):
    """What the episode loop needs of a game. A benchmark extends `Game` or `StagedGame`.

    Attributes:
        transcript: The events so far.
        retries: Further attempts that an agent gets after an illegal action.
        resumable: Whether each stage is stored as it ends, so that play can resume after it.
    """

    transcript: Transcript
    retries = 1
    resumable = False

    @abstractmethod
    def stages(self) -> Iterator[Stage]:
        """Yield the stages that are not yet in the transcript, which holds whole ones alone."""

    @abstractmethod
    def check(self, observation: Any, action: Action) -> None:
        """Raise IllegalMoveError unless the action is legal on this turn. A pass always is."""


class StagedGame(BaseGame):
    """The rules of a long episode. No agent outlives its stage, so play can resume after any."""

    resumable = True


class Game(BaseGame):
    """The rules of an episode that is played in one stage, with its seats and its bus.

    Args:
        views: What each agent knows at the start, in seat order.
        rules: The rules, which every seat is given.
        seed: The episode's seed, from which each seat's is derived.
        channels: The channels that are open.
        lengths: For each seat, the most characters in a text.
        parties: How many can be addressed, if some have no seat.
    """

    seats: list[Seat[Any, Any]]

    def __init__(
        self,
        views: Iterable[object],
        rules: Settings,
        seed: int,
        channels: Collection[Channel],
        lengths: Sequence[int] = (),
        parties: int = 0,
    ) -> None:
        self.seats = [Seat(n, view, rules, derive_seed(seed, n)) for n, view in enumerate(views)]
        self.transcript = []
        self.bus = Bus(parties or len(self.seats), channels, self.transcript, lengths)

    @abstractmethod
    def script(self) -> Script:
        """Yield the observations of each tick, in seat order, and be sent their legal actions."""

    def stages(self) -> Iterator[Stage]:
        yield Stage(self.seats, self.script())


class _Player:
    """An agent in its seat. Its events wait in `pending`, so that timing cannot reorder them."""

    def __init__(self, game: BaseGame, seat: Seat[Any, Any], policy: Policy) -> None:
        self.game, self.seat, self.policy = game, seat, policy
        self.pending: list[Event] = []
        try:
            self.agent = policy.build(seat)
        except BaseException as error:
            self._blame(error)

    async def move(self, observation: Observation) -> Action:
        """The agent's first legal action, or a pass once its retries are spent."""
        if observation.inbox and not self.policy.scripted:
            inbox = tuple(map(_unshared, observation.inbox))
            observation = msgspec.structs.replace(observation, inbox=inbox)
        for _ in range(1 + self.game.retries):
            try:
                action = await self._ask(observation)
                if action is not None:
                    action = action if self.policy.scripted else checked_copy(action)
                    self.game.check(observation, action)
                return action
            except IllegalMoveError as refusal:
                self.pending.append(Rejected(self.seat.id, str(refusal)))
                observation = observation.retry(str(refusal))
        return None

    async def _ask(self, observation: Observation) -> Action:
        try:
            return await self.agent.act(observation)
        except IllegalMoveError:
            raise
        except BaseException as error:
            self._blame(error)
        finally:
            if self.seat.calls:
                self.pending += self.seat.calls
                self.seat.calls.clear()

    def _blame(self, error: BaseException) -> NoReturn:
        """Break the episode, unless the error is the whole run's being stopped."""
        if isinstance(error, BrokenEpisodeError | KeyboardInterrupt | GeneratorExit):
            raise error
        # An agent may also await something that it cancelled itself.
        task = asyncio.current_task() if isinstance(error, asyncio.CancelledError) else None
        if task and task.cancelling():
            raise error
        frame = traceback.extract_tb(error.__traceback__)[-1]
        raise BrokenEpisodeError(
            "agent_error",
            f"{self.policy.name} in seat {self.seat.id} raised {type(error).__name__}: {error} "
            f"({frame.filename}, line {frame.lineno})",
        ) from error


def _unshared(message: Message) -> Message:
    """Copy a message that has a list or a dict in it, or its reader could rewrite it."""
    try:
        hash(message.body)
    except TypeError:
        return copy.deepcopy(message)
    return message


def checked_copy(action: object) -> Action:
    """Copy an action with its field types enforced, or raise IllegalMoveError."""
    try:
        if isinstance(action, Record):
            return decode(encode(action), type(action))
        if isinstance(action, list | tuple) and all(isinstance(say, Say) for say in action):
            return decode(encode(action), list[Say])
    except (msgspec.MsgspecError, TypeError, ValueError, KeyError) as error:
        raise IllegalMoveError(f"the action is malformed: {error}") from None
    raise IllegalMoveError(f"a {type(action).__name__} is not an action")


async def play(
    game: BaseGame,
    policies: Sequence[Policy],
    checkpoint: Callable[[], None] = lambda: None,
    secret: bytes | None = None,
    scenario_id: str = "",
) -> None:
    """Play the game to its end, filling its transcript. Raises BrokenEpisodeError if it breaks.

    Args:
        game: The rules of the episode.
        policies: For each seat, the way to fill it.
        checkpoint: Called after each stage of a resumable game.
        secret: Each seat's secret is derived one way from this one, which may serve many episodes.
            By default the operating system gives one.
        scenario_id: The id of the scenario, which every seat is told.
    """
    # Other teams play the same seeds, and an agent of theirs may sit in any of these seats.
    team = repr([policy.name for policy in policies]).encode()
    key = hmac.digest(secrets.token_bytes() if secret is None else secret, team, "sha256")
    for stage in game.stages():
        for seat in stage.seats:
            seat.scenario_id = scenario_id
            seat.secret = hmac.digest(key, f"{seat.id} {seat.seed}".encode(), "sha256")
        await _play_stage(game, stage, policies)
        if game.resumable:
            checkpoint()
            await asyncio.sleep(0)  # Scripted agents never wait, and would shut out Ctrl-C.
    if seats := _unmetered_seats(game.transcript, policies):
        game.transcript.append(TokensUnknown(seats))


def _unmetered_seats(transcript: Transcript, policies: Sequence[Policy]) -> tuple[int, ...]:
    """List the seats whose tokens are unknown. An agent that reports one call reports all."""
    if not (names := {each.name for each in policies if not (each.scripted or each.metered)}):
        return ()
    names -= {policies[call.agent].name for call in transcript if isinstance(call, ModelCall)}
    return tuple(seat for seat, policy in enumerate(policies) if policy.name in names)


async def _play_stage(game: BaseGame, stage: Stage, policies: Sequence[Policy]) -> None:
    seats, script = stage
    players = {seat.id: _Player(game, seat, policies[seat.id]) for seat in seats}
    nobody_waits = all(each.policy.scripted for each in players.values())
    turns = next(script, None)
    while turns is not None:
        try:
            if len(turns) == 1:
                actions = [await players[turns[0].agent].move(turns[0])]
            elif nobody_waits:
                actions = [await players[turn.agent].move(turn) for turn in turns]
            else:
                actions = await finish_all(players[turn.agent].move(turn) for turn in turns)
        finally:
            for turn in turns:
                if pending := players[turn.agent].pending:
                    game.transcript.extend(pending)
                    pending.clear()
        try:
            turns = script.send(actions)
        except StopIteration:
            return
