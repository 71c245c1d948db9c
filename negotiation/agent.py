"""What an agent is, and what it is given."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from .events import ModelCall
from .messages import Message, Say
from .records import Record
from .settings import Settings

View = TypeVar("View")
Rules = TypeVar("Rules", bound=Settings)

Action = Record | Sequence[Say] | None
"""A message, several messages, one of the benchmark's own actions, or None to pass."""


def derive_seed(*parts: object) -> int:
    """Derive a 63-bit seed from the parts alone, the same in every process."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest()) >> 1


@dataclass
class Seat(Generic[View, Rules]):
    """All that an agent starts with. It leads to no other agent's view.

    Attributes:
        id: The agent's number, from 0.
        view: What this agent knows at the start. Its type depends on the benchmark.
        rules: The rules of the game.
        seed: Makes play repeatable. It is no secret: whoever guesses the run's seed can work it
            out.
        calls: Model calls appended here go into the transcript and the token counts.
        secret: 32 bytes for keys and masks, which no other seat can work out. They differ between
            run folders, so a choice that should repeat must come from `random`.
        scenario_id: The id of the task or scenario that is being played.
    """

    id: int
    view: View
    rules: Rules
    seed: int
    calls: list[ModelCall] = field(default_factory=list)
    secret: bytes = field(default_factory=secrets.token_bytes, repr=False, compare=False)
    scenario_id: str = ""

    @cached_property
    def random(self) -> Random:
        """This seat's own source of randomness, seeded with `seed`."""
        return Random(self.seed)


class Observation(msgspec.Struct, frozen=True, kw_only=True):
    """What an agent is shown on one turn. Each benchmark adds its own fields.

    Attributes:
        agent: The agent whose turn it is.
        inbox: The messages that arrived since this agent last acted.
        error: On a retry, why the previous action was refused.
    """

    agent: int
    inbox: tuple[Message, ...] = ()
    error: str | None = None

    def retry(self, error: str) -> "Observation":
        """Make the same turn again, with the reason for the refusal and an empty inbox."""
        return msgspec.structs.replace(self, inbox=(), error=error)


class Agent(Protocol):
    """Anything that can play a seat."""

    async def act(self, observation: Any) -> Action:
        """Take one turn: return a `Say`, several, one of the benchmark's own actions, or None."""


@dataclass(frozen=True)
class Policy:
    """A way to fill a seat.

    Attributes:
        name: Its name in the `agents` table.
        build: Makes the agent for a seat.
        scripted: It is one of our protocols: it never waits, is well typed, and talks as it needs.
        omniscient: It is the oracle's policy, which is handed the plan.
        metered: All its model calls are in `seat.calls`. A user's agent may have its own client.
    """

    name: str
    build: Callable[[Seat[Any, Any]], Agent]
    scripted: bool = False
    omniscient: bool = False
    metered: bool = False


def guest_seats(policies: Sequence[Policy]) -> tuple[int, ...]:
    """List the seats that a model or a user's agent fills."""
    return tuple(seat for seat, policy in enumerate(policies) if not policy.scripted)
