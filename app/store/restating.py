"""Showing scores that were stored under an earlier definition as today's would give them.

A calendar episode without an `objective` has a gap that was relative to a silent team's regret.
Today's gap follows exactly from its other scores, so nothing has to be played or scored again.
"""

import sqlite3

import msgspec

from ..negotiation.scores import relative_gap
from .packing import as_text

SHOWN_SCORES = """iif(
    e.benchmark = 'calendar' AND NOT instr(s.scores, '"objective":'), restated(s.scores), s.scores
)"""
"""An SQL expression over `current_episodes AS e` and `scores AS s`."""


def define_restated(database: sqlite3.Connection) -> None:
    database.create_function("restated", 1, _restated, deterministic=True)


def _restated(text: str) -> str:
    scores = msgspec.json.decode(text)
    objective = scores["regret"] + scores["optimal_cost"]
    gap = relative_gap(objective, scores["optimal_cost"])
    return as_text(scores | {"objective": objective, "optimality_gap": gap})
