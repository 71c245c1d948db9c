"""What a benchmark supplies so that `guard` can play it: a context for each audience."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from .agent import Action
from .prompter import Prompter
from .records import Record
from .secrets import Secret


@dataclass(frozen=True)
class Room:
    """All that a model is shown while it writes for one audience."""

    briefing: str
    text: str
    fields: Mapping[str, int]
    """The texts to write, each with its greatest length."""
    act: Callable[[Mapping[str, str]], Record]
    """Makes the action from those texts, once they have been checked."""
    withheld: Sequence[str]
    """What the texts must not say."""
    cleared: Sequence[str] = ()
    """What they may say, even where it shares words with something withheld."""
    needs_words: bool = True
    """Whether the action is dropped when no text is left."""


class Sandbox(Prompter, Protocol):
    """Its prompts show all that the seat knows, and ask for a draft: an action with no words.

    A prompt whose schema has no fields leaves nothing to choose, and costs no call.
    """

    def rooms(self, draft: Action) -> Sequence[Room]:
        """One for each message of the draft. With none, the draft is played as it is."""


@runtime_checkable
class Guardable(Protocol):
    """A prompter that `guard` can use."""

    def sandbox(self, truth: Sequence[Secret] | None) -> Sandbox:
        """`truth` is the scenario's secrets, which only `guard-oracle` is given."""
