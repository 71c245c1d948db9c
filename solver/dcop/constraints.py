"""Constraints for pydcop's algorithms that ask for one cost at a time."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .node import Part

Assignment = Mapping[str, int]


class Constraint:
    """pydcop's own relations copy a table, or bind a function anew, for each cost that is read."""

    def __init__(
        self, name: str, variables: Sequence[Any], cost: Callable[[Assignment], float]
    ) -> None:
        self.name, self.dimensions, self.cost = name, list(variables), cost

    def __call__(self, **assignment: int) -> float:
        return self.cost(assignment)

    def slice(self, others: Assignment) -> Callable[[int], float]:
        """The cost as a function of the one variable that is left."""
        [name] = (each.name for each in self.dimensions if each.name not in others)
        return lambda value: self.cost({**others, name: value})


def private_cost(part: Part, variable: Any) -> Constraint:
    name = variable.name
    costs = [float("inf") if cost is None else cost for cost in part.costs]
    return Constraint(f"cost_{name}", [variable], lambda slots: costs[slots[name]])


def equality(first: Any, second: Any, penalty: float) -> Constraint:
    one, other = first.name, second.name
    return Constraint(
        f"same_{one}_{other}",
        [first, second],
        lambda slots: 0 if slots[one] == slots[other] else penalty,
    )
