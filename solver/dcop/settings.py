"""The settings of pydcop's algorithms. This module can be imported without pydcop."""

from typing import Literal

from pydantic import Field

from ...negotiation.settings import Settings


class MaxSumSettings(Settings):
    cycles: int | None = Field(None, ge=1)
    """The most messages that an agent takes from each neighbour. By default, until they settle."""


class SearchSettings(Settings):
    cycles: int = Field(20, ge=1)
    """Cycles for each meeting. No agent can tell that the search has settled, so all are played."""


class Mgm2Settings(SearchSettings):
    threshold: float = Field(0.5, ge=0, le=1)
    """The chance that an agent offers joint moves in a cycle."""
    favor: Literal["unilateral", "no", "coordinated"] = "unilateral"
    """Which kind of move wins when both gain the same."""


class DsaSettings(SearchSettings):
    probability: float = Field(0.7, ge=0, le=1)
    """The chance that an agent makes a move that the variant allows."""
    variant: Literal["A", "B", "C"] = "B"
    """A moves only to gain; B also sideways, while a constraint is not at its best; C always."""
