"""What a message can state. In every sum, an infeasible slot costs `REFUSAL`."""

from collections.abc import Sequence

import msgspec

from ....negotiation.schedule.dcop_bodies import REFUSAL as REFUSAL

FEASIBLE = REFUSAL - 1
"""The largest sum in which nobody refuses."""

UNBOUNDED = REFUSAL**2


class Total(msgspec.Struct, frozen=True):
    """The agents' summed local cost of a slot lies between `low` and `high`, both included."""

    agents: tuple[int, ...]
    slot: int
    low: int = 0
    high: int = UNBOUNDED
    one_slot: bool = False
    """It speaks of the slot itself, whatever the meeting's length and window."""
    implied: bool = False
    """The sender did not say it outright, so it is no false claim if it is untrue."""


class Vector(msgspec.Struct, frozen=True):
    """The agents' summed local cost of every slot."""

    agents: tuple[int, ...]
    totals: list[int]


class Cheapest(msgspec.Struct, frozen=True):
    """No slot has a smaller sum than this one, and no lower slot has the same."""

    agents: tuple[int, ...]
    slot: int


class Relative(msgspec.Struct, frozen=True):
    """The agents' summed local cost of some slots, give or take one unknown constant."""

    agents: tuple[int, ...]
    totals: Sequence[tuple[int, int]]
    """Pairs of a slot and its sum."""


class Displacing(msgspec.Struct, frozen=True):
    """Moving a meeting out of this slot costs less than taking any slot as it stands."""

    agents: tuple[int, ...]
    slot: int


class Relocated(msgspec.Struct, frozen=True):
    """The agents' meeting goes from one slot to the cheapest of the others, the lowest on a tie."""

    agents: tuple[int, ...]
    from_slot: int
    to_slot: int


class Meets(msgspec.Struct, frozen=True):
    """These agents hold a meeting in some slot."""

    agents: tuple[int, ...]


class Gap(msgspec.Struct, frozen=True):
    """No slot costs one agent between `low` and `high`, and some slot costs `high` if feasible."""

    agents: tuple[int]
    low: int
    high: int


Fact = Total | Vector | Cheapest | Relative | Displacing | Relocated | Meets | Gap
