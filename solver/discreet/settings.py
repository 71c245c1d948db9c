"""The settings of `discreet`, apart from the agent so that reading them does not import numpy."""

from pydantic import Field

from ...negotiation.settings import Settings


class DiscreetSettings(Settings):
    levels: int | None = Field(None, ge=0, le=16)
    """Stop the knockout after this many levels, and show the leader the totals of the slots that
    are left. That takes fewer messages, leaks more, and moves no meeting."""
    moves: int = Field(256, ge=0)
    """The most moves of earlier meetings that one participant puts up for comparison."""
