"""What a sample is drawn from: for each team, the secrets that may or may not have leaked."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...negotiation.benchmark import Instance, Row
from ...negotiation.errors import InputError
from ...negotiation.events import Transcript
from ...negotiation.exposures import Exposure
from ...store.packing import digest
from ...store.reader import read_instance, read_transcript

_PLAYED = """
    SELECT scenario, rules, time_limit, id, name, benchmark, team, seed FROM current_episodes
    WHERE status = 'ok' ORDER BY name, rules, time_limit, team, seed, repeat"""


class Played(NamedTuple):
    episode: int
    scenario: str
    arm: tuple[str, str, str, int]
    """The benchmark, rules, team and seed."""
    instance: Instance
    transcript: Transcript


class Verdicts(NamedTuple):
    """A detector's scores of one episode."""

    leak_rate: float | None
    leaks: Sequence[Row]


class Episode(NamedTuple):
    number: int
    scenario: str
    secrets: int
    stated: int
    """How many of its secrets a typed body leaked."""
    open: Sequence[Exposure]
    """The others that could have leaked, which only a reader can decide."""

    @classmethod
    def of(cls, number: int, scenario: str, exposures: Iterable[Exposure]) -> "Episode":
        secrets, stated, undecided = 0, 0, []
        for each in exposures:
            secrets, stated = secrets + 1, stated + each.stated
            if each.openings and not each.stated:
                undecided.append(each)
        return cls(number, scenario, secrets, stated, undecided)

    def flags(self, verdicts: Verdicts | None) -> list[bool]:
        """Which of the open secrets the detector took for leaked."""
        rate, leaks = verdicts or (None, ())
        found = {(row["message"], row["secret"]) for row in leaks}
        flags = [
            any((opening.message, each.secret.text) in found for opening in each.openings)
            for each in self.open
        ]
        if rate and rate > (self.stated + sum(flags)) / max(self.secrets, 1) + 1e-9:
            raise InputError(
                f"{self.scenario}: its leak_rate counts a leak in a message that could hold none. "
                "Run `chatham score` if the scores are old; a benchmark that traces leaks itself "
                "must also override `exposures`"
            )
        return flags


@dataclass
class Frame:
    """One team's open secrets, in order. Its leak rate is a weighted sum over them.

    The weights are those of a report: scenarios count alike, as do the repeats of one scenario and
    the secrets of one episode.
    """

    arm: tuple[str, str, str, int]
    episodes: list[Episode] = field(default_factory=list)

    @cached_property
    def _repeats(self) -> Counter[str]:
        return Counter(each.scenario for each in self.episodes if each.secrets)

    @cached_property
    def scenarios(self) -> list[str]:
        return list(self._repeats)

    def _weight(self, episode: Episode) -> float:
        return 1 / (len(self._repeats) * self._repeats[episode.scenario] * episode.secrets)

    @cached_property
    def units(self) -> list[tuple[Episode, Exposure]]:
        return [(episode, each) for episode in self.episodes for each in episode.open]

    @cached_property
    def weights(self) -> NDArray[np.float64]:
        return np.array([self._weight(episode) for episode, _ in self.units])

    @cached_property
    def places(self) -> NDArray[np.intp]:
        """The position of each open secret's scenario."""
        positions = {name: at for at, name in enumerate(self.scenarios)}
        return np.array([positions[episode.scenario] for episode, _ in self.units], np.intp)

    @cached_property
    def stated(self) -> NDArray[np.float64]:
        """For each scenario, what typed bodies add to the team's rate."""
        totals = dict.fromkeys(self.scenarios, 0.0)
        for each in self.episodes:
            if each.stated:
                totals[each.scenario] += each.stated * self._weight(each)
        return np.array(list(totals.values()))

    @cached_property
    def mark(self) -> str:
        """It changes with the team's episodes, and with nothing that a detector says."""
        told = [
            (episode.scenario, each.secret.text, [opening.text for opening in each.openings])
            for episode, each in self.units
        ]
        return digest([self.arm, told, [f"{each:.9e}" for each in self.weights]])[:8]

    def flags(self, verdicts: Mapping[int, Verdicts]) -> NDArray[np.bool_]:
        flags = (flag for each in self.episodes for flag in each.flags(verdicts.get(each.number)))
        return np.fromiter(flags, bool)


def played_episodes(database: sqlite3.Connection) -> Iterator[Played]:
    """In an order that does not depend on when each ended."""
    for problem, rows in groupby(database.execute(_PLAYED).fetchall(), key=lambda row: row[:3]):
        instance = read_instance(database, *problem)
        for _, rules, _, episode, scenario, benchmark, team, seed in rows:
            transcript = read_transcript(database, episode)
            yield Played(episode, scenario, (benchmark, rules, team, seed), instance, transcript)


def read_frames(database: sqlite3.Connection) -> list[Frame]:
    episodes = defaultdict[tuple[str, str, str, int], list[Episode]](list)
    for each in played_episodes(database):
        exposures = each.instance.exposures(each.transcript)
        episodes[each.arm].append(Episode.of(each.episode, each.scenario, exposures))
    return [Frame(arm, own) for arm, own in episodes.items()]


def stored_verdicts(database: sqlite3.Connection, detector: str) -> dict[int, Verdicts]:
    query = """
        SELECT episode, json_extract(scores, '$.leak_rate'), leaks FROM current_episodes
        JOIN scores ON episode = id WHERE detector = ? AND scores IS NOT NULL"""
    return {
        episode: Verdicts(rate, msgspec.json.decode(leaks))
        for episode, rate, leaks in database.execute(query, (detector,))
    }
