"""All contact with pydcop: its computations, made to run on today's numpy and driven by hand."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydcop.algorithms import ComputationDef, dpop
from pydcop.algorithms.objects import AlgoDef
from pydcop.computations_graph.pseudotree import PseudoTreeLink, PseudoTreeNode
from pydcop.dcop.objects import Domain, Variable
from pydcop.dcop.relations import NAryMatrixRelation

from ..negotiation.schedule.clearing import Costs
from ..negotiation.schedule.dcop_bodies import DpopUtil, DpopValue

# pydcop cannot take infinity. A refusal outweighs any real cost, and a disagreement any number of
# refusals, so a UTIL table splits back into its costs and its count of refusals.
_REFUSAL = 2**44
_DISAGREEMENT = 2**58


def _aligned(relation: Any, names: Sequence[str]) -> NDArray[np.int64]:
    """The relation's table, with an axis for each name."""
    own = [variable.name for variable in relation.dimensions]
    table = np.asarray(relation._m, dtype=np.int64)
    sizes = dict(zip(own, table.shape, strict=True))
    ordered = table.transpose([own.index(name) for name in names if name in sizes])
    return ordered.reshape([sizes.get(name, 1) for name in names])


def _join(first: Any, second: Any) -> Any:
    variables = {variable.name: variable for variable in first.dimensions + second.dimensions}
    table = _aligned(first, list(variables)) + _aligned(second, list(variables))
    return NAryMatrixRelation(variables.values(), table, name="joined_utils")


def _project(relation: Any, variable: Any, mode: str) -> Any:
    remaining = [each for each in relation.dimensions if each is not variable]
    return NAryMatrixRelation(remaining, relation._m.min(relation.dimensions.index(variable)))


def _best_values(variable: Any, relation: Any, mode: str) -> tuple[list[int], int]:
    least = relation._m.min()
    return np.flatnonzero(relation._m == least).tolist(), int(least)


# DPOP's own table operations call functions that numpy has removed, copy the table for each
# cell, and cap costs at 2**31. These give the same tables.
dpop.join_utils = _join
dpop.projection = _project
dpop.find_arg_optimal = _best_values


@cache
def _variable(agent: int, slots: int) -> Any:
    return Variable(str(agent), Domain("slots", "slot", range(slots)))


@cache
def _equality(agent: int, other: int, slots: int) -> Any:
    table = _DISAGREEMENT * (1 - np.eye(slots, dtype=np.int64))
    variables = [_variable(agent, slots), _variable(other, slots)]
    return NAryMatrixRelation(variables, table, name=f"same_{agent}_{other}")


class DpopNode:
    """One participant's DPOP computation, on a chain whose root is the lowest id."""

    def __init__(self, agent: int, chain: Sequence[int], costs: Costs) -> None:
        self._agent, self._slots = agent, len(costs)
        self.outbox: list[tuple[int, DpopUtil | DpopValue]] = []
        variable, position = _variable(agent, self._slots), chain.index(agent)
        own_costs = [_REFUSAL if cost is None else cost for cost in costs]
        constraints = [NAryMatrixRelation([variable], own_costs, name=f"cost_{agent}")]
        links = []
        if position > 0:
            constraints.append(_equality(agent, chain[position - 1], self._slots))
            links.append(PseudoTreeLink("parent", str(agent), str(chain[position - 1])))
        if position + 1 < len(chain):
            links.append(PseudoTreeLink("children", str(agent), str(chain[position + 1])))
        node = PseudoTreeNode(variable, constraints, links)
        self._computation = dpop.build_computation(ComputationDef(node, AlgoDef("dpop")))
        self._computation.message_sender = self._post
        self._computation.start()

    @property
    def slot(self) -> int | None:
        slot: int | None = self._computation.current_value
        return slot

    def receive(self, sender: int, body: DpopUtil | DpopValue) -> None:
        if isinstance(body, DpopUtil):
            table = np.array(body.costs) + _REFUSAL * np.array(body.refusals)
            relation = NAryMatrixRelation([_variable(self._agent, self._slots)], table)
            message = dpop.DpopMessage("UTIL", relation)
        else:
            message = dpop.DpopMessage("VALUE", ([_variable(sender, self._slots)], [body.slot]))
        self._computation.on_message(str(sender), message, 0)

    def _post(self, sender: str, target: str, message: Any, priority: int | None) -> None:
        if message.type == "UTIL":
            refusals, costs = np.divmod(message.content._m, _REFUSAL)
            body = DpopUtil(tuple(costs.tolist()), tuple(refusals.tolist()))
            self.outbox.append((int(target), body))
        else:
            self.outbox.append((int(target), DpopValue(message.content[1][0])))
