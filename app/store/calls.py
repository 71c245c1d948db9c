"""A run's model replies."""

import sqlite3

from ..llm_agents.chat import Completion
from ..negotiation.records import decode, encode


class StoredLedger:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def recall(self, key: bytes) -> Completion | None:
        row = self._database.execute("SELECT reply FROM replies WHERE key = ?", (key,)).fetchone()
        return None if row is None else decode(row[0], Completion)

    def record(self, key: bytes, completion: Completion) -> None:
        with self._database:
            row = key, encode(completion)
            self._database.execute("INSERT OR IGNORE INTO replies VALUES (?, ?)", row)
