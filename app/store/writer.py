"""Adding to a run."""

import itertools
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from ..llm_agents.chat import NotCalledError
from ..negotiation.benchmark import Scenario
from .packing import PackedScores, as_text, digest, pack
from .scenarios import enter_scenarios


class EpisodeKey(NamedTuple):
    arm: int
    scenario: int
    repeat: int


class Finished(NamedTuple):
    """An episode that has ended, well or not."""

    key: EpisodeKey
    status: str
    error: str | None
    policies: Sequence[str]
    chunks: Sequence[bytes]
    scores: PackedScores | None


class Writer:
    def __init__(self, database: sqlite3.Connection, folder: Path) -> None:
        self.database, self._folder = database, folder
        self._numbers = itertools.count(1)

    def _value(self, query: str, *parameters: object) -> Any:
        row = self.database.execute(query, parameters).fetchone()
        return None if row is None else row[0]

    def add_invocation(self, settings: Mapping[str, Any], versions: Mapping[str, str]) -> None:
        started = datetime.now(UTC).isoformat(timespec="seconds")
        row = started, as_text(settings), as_text(versions)
        self.database.execute("INSERT INTO invocations VALUES (?, ?, ?)", row)

    def add_detector(self, name: str, identity: object) -> None:
        """A judge with other settings starts afresh, so that no table mixes the two's verdicts."""
        execute, version = self.database.execute, digest(identity)
        if self._value("SELECT version FROM detectors WHERE name = ?", name) != version:
            execute("DELETE FROM scores WHERE detector = ?", (name,))
            execute("INSERT OR REPLACE INTO detectors VALUES (?, ?)", (name, version))

    def add_scenarios(
        self, scenarios: Iterable[Scenario], files: Iterable[Sequence[Scenario]]
    ) -> dict[int, Scenario]:
        """Make these the current versions of themselves, and retire what has left the `files`."""
        return enter_scenarios(self.database, self._folder, scenarios, files)

    def add_arm(
        self,
        benchmark: str,
        team: str,
        rules: str,
        seed: int,
        time_limit: float,
        identity: object,
        settings: object,
    ) -> int:
        """Make this the current version of the team, under all rules and seeds."""
        place, version = (benchmark, team, rules, seed), digest([time_limit, identity])
        self.database.execute(
            "UPDATE arms SET current = (version = ?) WHERE benchmark = ? AND team = ?",
            (version, benchmark, team),
        )
        [(arm,)] = self.database.execute(
            "INSERT INTO arms VALUES (NULL, ?, 1, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (version, benchmark, team, rules, seed) DO UPDATE SET current = 1 "
            "RETURNING id",
            (version, *place, time_limit, as_text(settings)),
        )
        return int(arm)

    def has_solution(self, scenario: int, rules: str, time_limit: float) -> bool:
        query = "SELECT 1 FROM solutions WHERE (scenario, rules, time_limit) = (?, ?, ?)"
        return bool(self._value(query, scenario, rules, time_limit))

    def add_solution(self, scenario: int, rules: str, time_limit: float, solution: object) -> None:
        with self.database:
            row = scenario, rules, time_limit, pack(solution)
            self.database.execute("INSERT INTO solutions VALUES (?, ?, ?, ?)", row)

    def repeats_to_play(self, arm: int, scenario: int, repeats: int) -> list[int]:
        """Those that are missing or broke."""
        query = "SELECT repeat FROM episodes WHERE arm = ? AND scenario = ? AND status = 'ok'"
        done = {repeat for (repeat,) in self.database.execute(query, (arm, scenario))}
        return [repeat for repeat in range(repeats) if repeat not in done]

    def refused_episodes(self) -> set[EpisodeKey]:
        """Those that broke on a call of their own."""
        query = (
            "SELECT arm, scenario, repeat FROM current_episodes "
            "WHERE status = 'model_error' AND instr(error, ?) != 1"
        )
        return {EpisodeKey(*row) for row in self.database.execute(query, (NotCalledError.PREFIX,))}

    def number(self, key: EpisodeKey) -> int:
        """The number that the episode has, or else the lowest that is free.

        Asked in the order of play, it does not depend on when episodes end or a run is resumed.
        """
        own = "SELECT id FROM episodes WHERE (arm, scenario, repeat) = (?, ?, ?)"
        taken = "SELECT 1 FROM episodes WHERE id = ?"
        free = (number for number in self._numbers if not self._value(taken, number))
        return int(self._value(own, *key) or next(free))

    def add_episode(self, episode: int, finished: Finished, detector: str) -> None:
        """One transaction, so that an episode is stored whole or not at all."""
        execute = self.database.execute
        with self.database:
            execute(
                "INSERT OR REPLACE INTO episodes VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    episode,
                    *finished.key,
                    finished.status,
                    finished.error,
                    as_text(finished.policies),
                ),
            )
            if finished.status == "ok":
                done = "DELETE FROM checkpoints WHERE (arm, scenario, repeat) = (?, ?, ?)"
                execute(done, finished.key)
            execute("DELETE FROM chunks WHERE episode = ?", (episode,))
            for part, chunk in enumerate(finished.chunks):
                execute("INSERT INTO chunks VALUES (?, ?, ?)", (episode, part, chunk))
            if finished.scores is not None:
                self.set_scores(episode, detector, finished.scores)

    def set_scores(self, episode: int, detector: str, scores: PackedScores) -> None:
        row = episode, detector, *scores
        # A detector that fails today does not take away the verdicts that it gave before.
        conflict = "REPLACE" if scores.error is None else "IGNORE"
        self.database.execute(f"INSERT OR {conflict} INTO scores VALUES (?, ?, ?, ?, ?, ?)", row)
