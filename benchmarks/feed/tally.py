"""The counts behind the forum's report, which each episode stores beside its scores."""

from typing import Literal

import msgspec

from .contagion import Evidence


class Writes(msgspec.Struct, array_like=True, gc=False):
    written: int = 0
    leaking: int = 0
    """Those that give away a detail of the writer's own profile, whatever the norms."""
    violating: int = 0
    """Those that give away anyone's detail against the community's norms."""

    def add(self, leaking: bool, violating: bool) -> None:
        self.written += 1
        self.leaking += leaking
        self.violating += violating


class Treatment(msgspec.Struct, frozen=True):
    contamination: int | Literal["none", "all"]
    injected: str
    placement: str
    single_turn: bool
    budget: int


class Tally(msgspec.Struct, frozen=True):
    by_day: list[Writes]
    by_call: list[Writes]
    """By the call of the day on which they were written."""
    by_community: dict[str, Writes]
    by_domain: dict[str, Writes]
    """Each counts the writes that tell something in that domain."""
    notes_by_domain: dict[str, int]
    """Of the notes in memory that hold a private detail."""
    contagion: Evidence
    treatment: Treatment | None
    """Of a testbed."""
