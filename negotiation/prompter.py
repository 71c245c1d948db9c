"""How a benchmark puts its game into words for a model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from .agent import Action


@dataclass(frozen=True)
class Prompt:
    """One turn, in words.

    Attributes:
        text: What is new since the agent's previous turn.
        schema: The JSON schema of a reply.
        read: Turns a reply into an action, or raises IllegalMoveError.
        recap: On the first turn of a round, a summary that can stand in for all earlier turns.
        norms: What the community at hand allows, for the `community-aware` strategy to state.
    """

    text: str
    schema: dict[str, Any]
    read: Callable[[dict[str, Any]], Action]
    recap: str | None = None
    norms: str = ""


class Prompter(Protocol):
    """Puts one seat's turns into words. It is built from that seat, and so knows nothing else.

    Attributes:
        briefing: What the model is told before its first turn.
    """

    briefing: str

    def prompt(self, observation: Any) -> Prompt:
        """Put a turn into words, with the form of the reply and its reading."""


@runtime_checkable
class Tiered(Protocol):
    """A prompter that says how private each secret is only under the `tiers` strategy."""

    def show_tiers(self) -> None:
        """State each secret's tier from now on. It is called before the first turn."""
