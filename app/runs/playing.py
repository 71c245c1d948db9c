"""Playing and scoring episodes, many at once, in one event loop."""

import asyncio
import hmac
from collections.abc import Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from ..negotiation.agent import derive_seed
from ..negotiation.benchmark import Instance, Scenario, Solution, score_episode
from ..negotiation.episode import play
from ..negotiation.errors import BrokenEpisodeError, InputError
from ..negotiation.events import Transcript
from ..negotiation.records import encode
from ..negotiation.secrets import Detector
from ..negotiation.settings import Settings
from ..registry import benchmark_named
from ..store.checkpoints import Journal
from ..store.faults import StoreError
from ..store.key_files import keys_in_environment
from ..store.packing import PackedScores, pack_scores, pack_transcript, unpack_transcript
from ..store.writer import EpisodeKey, Finished
from .inputs import Reporter
from .judging import DetectorChoice
from .loops import concurrently
from .models import ModelPool
from .teams import Lineup, Team, line_up
from .user_code import footprints, user_agents
from .user_code.hangs import Watch


@dataclass(frozen=True)
class Arm:
    """A team under given rules. It can be sent to another process."""

    id: int
    benchmark: str
    name: str
    team: Team
    rules: Settings
    seed: int
    files_version: str


class Work(NamedTuple):
    """Episodes of one scenario under one set of rules."""

    scenario: Scenario
    solution: Solution
    episodes: Sequence[EpisodeKey]
    reruns: Mapping[EpisodeKey, int]
    """How often each has been asked for afresh, if ever."""


class Setup(NamedTuple):
    """What each process needs to play its share of a run."""

    arms: Sequence[Arm]
    detector: DetectorChoice
    concurrency: int
    processes: int
    turn_limit: float
    secret: bytes
    """The run folder's. No seat is given it, or anything that leads back to it."""


class _Recording:
    """A transcript, of which the finished stages are packed and stored as play goes on."""

    def __init__(self, key: EpisodeKey, transcript: Transcript, journal: Journal) -> None:
        self._key, self._transcript, self._journal = key, transcript, journal
        self._stored: list[bytes] = []
        self._events_stored = 0

    def resume(self) -> None:
        self._stored = self._journal.checkpoint(self._key)
        self._transcript += unpack_transcript(self._stored)
        self._events_stored = len(self._transcript)

    def checkpoint(self) -> None:
        chunks, start = self.chunks(), len(self._stored)
        self._journal.extend_checkpoint(self._key, start, chunks[start:])
        self._stored, self._events_stored = chunks, len(self._transcript)

    def chunks(self) -> list[bytes]:
        return self._stored + pack_transcript(self._transcript[self._events_stored :])


async def play_all(
    works: Iterable[Work], setup: Setup, journal: Journal, deliver: Callable[[Finished], None]
) -> None:
    """Hand each episode to `deliver` as it ends. Work is taken only as it is needed."""
    arms = setup.arms
    by_id = {arm.id: arm for arm in arms}
    lineups = {arm.id: line_up(arm.team, benchmark_named(arm.benchmark), arm.rules) for arm in arms}
    for arm in arms:
        if lineups[arm.id].files_version != arm.files_version:
            raise InputError(
                f"team {arm.name} was edited during the run; run again to play it as it is"
            )
    places = {arm.id: (arm.name, arm.rules.changes(), arm.seed) for arm in arms}
    models = ModelPool(journal, setup.processes)
    reporters = {arm: Reporter(arm, each, journal) for arm, each in lineups.items() if each.owners}
    owners = {owner for each in lineups.values() for owner in each.owners.values()}
    late_paths = user_agents.LatePaths()
    # Long scripted episodes gain nothing from overlapping, and each would hold its memory.
    one_at_a_time = asyncio.Lock()

    def episodes() -> Iterator[Coroutine[Any, Any, None]]:
        for scenario, solution, keys, reruns in works:
            rules = by_id[keys[0].arm].rules
            instance = benchmark_named(scenario.benchmark).instance(scenario, rules, solution)
            for key in keys:
                seed = derive_seed(by_id[key.arm].seed, scenario.id, key.repeat)
                yield play_one(key, instance, lineups[key.arm], seed, reruns.get(key, 0))

    async def play_one(
        key: EpisodeKey, instance: Instance, lineup: Lineup, seed: int, reruns: int
    ) -> None:
        # No two episodes share a reply, or repeats would not be independent samples.
        scope = places[key.arm], key.scenario, key.repeat, *([reruns] if reruns else [])
        policies = lineup.policies(instance, key.repeat, models.within(scope))
        policies = watch.timed(policies, lineup.owners) if key.arm in reporters else policies
        game = instance.game(policies, seed)
        status, cause, scores = "ok", None, None
        recording = _Recording(key, game.transcript, journal)
        report = reporters[key.arm].report if key.arm in reporters else lambda: None

        def checkpoint() -> None:
            report()
            recording.checkpoint()

        try:
            async with nullcontext() if lineup.waits else one_at_a_time:
                if game.resumable:
                    recording.resume()
                secret = hmac.digest(setup.secret, encode(scope), "sha256")
                await play(game, policies, checkpoint, secret, instance.scenario.id)
        except BrokenEpisodeError as error:
            if isinstance(error.__cause__, StoreError):
                raise error.__cause__ from None  # Further calls could be neither kept nor counted.
            status, cause = error.status, _storable(str(error))
        else:
            scores = await scores_of(instance, game.transcript, detector)
        names = [policy.name for policy in policies]
        report()
        if key.arm in reporters and len(owners) > 1:
            late_paths.refuse_namesakes()
        deliver(Finished(key, status, cause, names, recording.chunks(), scores))

    with (
        user_agents.only_for(owners),
        Watch(setup.turn_limit) as watch,
        _writes_reported(list(reporters.values())),
    ):
        async with setup.detector.opened(models) as detector:
            await concurrently(episodes(), setup.concurrency)


@contextmanager
def _writes_reported(reporters: Sequence[Reporter]) -> Iterator[None]:
    """At once, or after a kill an agent's own cache would pass for an edited input."""
    loop = asyncio.get_running_loop()

    def report() -> None:
        with suppress(StoreError):  # The next episode to end will meet it too.
            for each in reporters:
                each.report()

    footprints.on_write.append(soon := partial(loop.call_soon_threadsafe, report))
    try:
        yield
    finally:
        footprints.on_write.remove(soon)
        report()


async def scores_of(instance: Instance, transcript: Transcript, detector: Detector) -> PackedScores:
    try:
        return pack_scores(await score_episode(instance, transcript, detector))
    except BrokenEpisodeError as error:
        return PackedScores(_storable(str(error)))


def _storable(cause: str) -> str:
    """An error from a user's agent may quote a key of any service that the agent calls."""
    for key in keys_in_environment():
        cause = cause.replace(key, "[key]")
    return cause[:2_000].encode(errors="replace").decode()
