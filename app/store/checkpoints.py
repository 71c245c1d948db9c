"""The finished stages of long episodes that have not ended yet."""

from collections.abc import Sequence
from typing import Protocol

from ..llm_agents.ledger import Ledger
from .calls import StoredLedger
from .writer import EpisodeKey

_EPISODE = "(arm, scenario, repeat) = (?, ?, ?)"


class Journal(Ledger, Protocol):
    """All that an episode stores while it is being played."""

    def checkpoint(self, key: EpisodeKey) -> list[bytes]:
        """The chunks of its transcript so far."""

    def extend_checkpoint(self, key: EpisodeKey, start: int, chunks: Sequence[bytes]) -> None:
        """They follow the first `start` chunks, so that a stage played twice is stored once."""


class StoredJournal(StoredLedger):
    def checkpoint(self, key: EpisodeKey) -> list[bytes]:
        query = f"SELECT events FROM checkpoints WHERE {_EPISODE} ORDER BY part"
        return [chunk for (chunk,) in self._database.execute(query, key)]

    def extend_checkpoint(self, key: EpisodeKey, start: int, chunks: Sequence[bytes]) -> None:
        with self._database as database:
            database.execute(
                f"DELETE FROM checkpoints WHERE {_EPISODE} AND part >= ?", (*key, start)
            )
            rows = ((*key, part, chunk) for part, chunk in enumerate(chunks, start))
            database.executemany("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)", rows)
