"""DPOP's operations on tables.

pydcop's own call functions that numpy has removed, copy the table for each cell, and cap costs at
2**31. These give the same tables. Its DPOP always minimises, so `mode` is not read.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydcop.dcop.relations import NAryMatrixRelation


def _table(relation: Any) -> NDArray[Any]:
    if not isinstance(relation, NAryMatrixRelation):
        relation = NAryMatrixRelation.from_func_relation(relation)
    return np.asarray(relation._m)


def _aligned(relation: Any, names: Sequence[str]) -> NDArray[Any]:
    """The relation's table, with an axis for each name."""
    own, table = [variable.name for variable in relation.dimensions], _table(relation)
    if own == names:
        return table
    sizes = dict(zip(own, table.shape, strict=True))
    ordered = table.transpose([own.index(name) for name in names if name in sizes])
    return ordered.reshape([sizes.get(name, 1) for name in names])


def _join(first: Any, second: Any) -> Any:
    if not first.dimensions and not _table(first) and isinstance(second, NAryMatrixRelation):
        return second
    variables = {variable.name: variable for variable in (*first.dimensions, *second.dimensions)}
    table = _aligned(first, list(variables)) + _aligned(second, list(variables))
    return NAryMatrixRelation(variables.values(), table, name="joined_utils")


def _project(relation: Any, variable: Any, mode: str) -> Any:
    axis = [each.name for each in relation.dimensions].index(variable.name)
    remaining = relation.dimensions[:axis] + relation.dimensions[axis + 1 :]
    return NAryMatrixRelation(remaining, _table(relation).min(axis))


def _best_values(variable: Any, relation: Any, mode: str) -> tuple[list[Any], Any]:
    costs = _table(relation).tolist()
    best = min(costs)
    return [value for value, cost in zip(variable.domain, costs, strict=True) if cost == best], best


DPOP_OPERATIONS = {"join_utils": _join, "projection": _project, "find_arg_optimal": _best_values}
"""By their names in pydcop's module."""
