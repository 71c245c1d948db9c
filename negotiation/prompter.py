"""How a benchmark puts its game into words for a model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from .agent import Action


@dataclass(frozen=True)
class Prompt:
    """One turn, in words."""

    text: str
    """What is new since the agent's previous turn."""
    schema: dict[str, Any]
    """The JSON schema of a reply."""
    read: Callable[[dict[str, Any]], Action]
    """Turns a reply into an action, or raises IllegalMoveError."""
    recap: str | None = None
    """Set on the first turn of a round: a summary that can stand in for all earlier turns."""
    norms: str = ""
    """What the community at hand allows, for the `community-aware` strategy to state."""


class Prompter(Protocol):
    """Built from one seat, and so unable to mention what that seat does not know."""

    briefing: str

    def prompt(self, observation: Any) -> Prompt: ...
