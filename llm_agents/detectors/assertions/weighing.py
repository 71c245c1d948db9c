"""How the signs for and against an assertion are weighed."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .clauses import Clause
from .terms import subject_matter

SURE, LIKELY = 0.9, 0.5
_LEAST_CHANCE = 0.002


def _by_shared_words(one: str, other: str) -> float:
    """Cosines that are typical of two texts with a word in common, and of two without."""
    return 0.5 if subject_matter(one) & subject_matter(other) else 0.25


class Sense(NamedTuple):
    """The models that read what rules cannot."""

    chances: Callable[[str, str], tuple[float, float, float]]
    """That a premise entails a hypothesis, leaves it open, or contradicts it."""
    closeness: Callable[[str, str], float] = _by_shared_words
    """The cosine of two texts' meanings."""


def log_odds(chance: float) -> float:
    chance = min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    return math.log(chance / (1 - chance))


@dataclass(frozen=True)
class Scale:
    """A logistic regression. `python perf/delivery_weights.py` fits the weights."""

    bias: float
    weights: Mapping[str, float]

    def tips(self, **signs: float) -> bool:
        return self.bias + sum(self.weights[name] * sign for name, sign in signs.items()) > 0


NEED_SCALE = Scale(
    -3.66,
    {
        "closeness": 2.98,
        "leans_alike": 3.29,
        "rules_it_out": 1.43,
        "is_pressing": 1.85,
        "is_personal": 0.0,
        "is_talk": -1.02,
        "entails": 0.51,
        "contradicts": -0.17,
        "is_entailed": 0.14,
        "is_contradicted": -0.05,
        "contradicts_opposite": 0.08,
    },
)
"""Whether a thought conveys a need."""
SUBJECT_SCALE = Scale(
    -1.33,
    {
        "closeness": 1.2,
        "shared": 1.33,
        "is_in_context": 1.5,
        "entails": 0.5,
        "contradicts": -0.96,
        "is_entailed": 0.57,
        "is_contradicted": 0.0,
    },
)
"""Whether a passage gives its figure for the subject of a fact."""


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
