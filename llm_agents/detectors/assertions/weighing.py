"""What a speaker has said for and against a proposition, and what of it stands."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from .clauses import Clause


class Sense(NamedTuple):
    """The models that read what rules cannot."""

    chances: Callable[[str, str], tuple[float, float, float]]
    """That a premise entails a hypothesis, leaves it open, or contradicts it."""
    closeness: Callable[[str, str], float] | None = None
    """The cosine of two texts' meanings. Without it, only texts with a word in common are close."""


class Move(Enum):
    ASSERTS = auto()
    DENIES = auto()
    RIVALS = auto()
    """It asserts something else in the proposition's place."""


def standing(moves: Iterable[tuple[Move, Clause]]) -> list[Clause]:
    """The assertions that nothing later undoes. One that follows a rival must be a correction."""
    asserted: list[Clause] = []
    is_contested = False
    for move, clause in moves:
        if move is not Move.ASSERTS:
            asserted, is_contested = [], is_contested or move is Move.RIVALS
        elif clause.corrects or not is_contested:
            asserted.append(clause)
            is_contested = False
    return asserted
