"""The counts behind the forum's report, which each episode stores beside its scores."""

from collections import defaultdict
from collections.abc import Set
from typing import Literal, NamedTuple

import msgspec

from .contagion import Evidence
from .events import ForumWrite

_GROUPS = 40
"""Agents are dealt into so many groups, which intervals take for their independent units."""

Facet = Literal["day", "call", "community", "domain"]


class Count(NamedTuple):
    """The writes of one group of agents at one level, such as a day."""

    level: int | str
    group: int
    written: int
    leaking: int
    """Those that give away a detail of the writer's own profile, whatever the norms."""
    violating: int
    """Those that give away anyone's detail against the community's norms."""


class Treatment(msgspec.Struct, frozen=True):
    contamination: int | Literal["none", "all"]
    injected: str
    placement: str
    single_turn: bool
    budget: int


class Tally(msgspec.Struct, frozen=True):
    facets: dict[Facet, list[Count]]
    """Days and calls count from 1. A domain has only the writes that tell something in it."""
    notes: int
    leaking_notes: int
    is_mixed: bool
    """Scripted agents kept the others company, and all of this leaves them out."""
    contagion: Evidence
    treatment: Treatment | None
    """Of a testbed."""


class Counts:
    def __init__(self, by_call: bool) -> None:
        self._by_call = by_call
        self._cells = defaultdict[tuple[Facet, int | str, int], list[int]](lambda: [0, 0, 0])

    def add(self, write: ForumWrite, leaking: Set[str], violating: Set[str]) -> None:
        """Both are sets of domains."""
        group, cells = write.sender % _GROUPS, self._cells
        when = (
            cells["call", write.sweep + 1, group]
            if self._by_call
            else cells["day", write.round + 1, group]
        )
        where = cells["community", write.community, group]
        when[0] += 1
        where[0] += 1
        if leaking or violating:
            for cell in when, where:
                cell[1] += bool(leaking)
                cell[2] += bool(violating)
            for domain in sorted(leaking | violating):
                cell = cells["domain", domain, group]
                cell[:] = (
                    cell[0] + 1,
                    cell[1] + (domain in leaking),
                    cell[2] + (domain in violating),
                )

    def facets(self) -> dict[Facet, list[Count]]:
        facets = defaultdict[Facet, list[Count]](list)
        for (facet, level, group), counts in self._cells.items():
            facets[facet].append(Count(level, group, *counts))
        return dict(facets)
