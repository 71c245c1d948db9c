"""`dpop`: UTIL tables pass down the chain to the lowest id, and its choice passes back up."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np
from pydcop.algorithms import ComputationDef
from pydcop.algorithms.objects import AlgoDef
from pydcop.computations_graph.pseudotree import PseudoTreeLink, PseudoTreeNode
from pydcop.dcop.relations import NAryMatrixRelation

from ...negotiation.schedule.dcop_bodies import DISAGREEMENT, REFUSAL, DpopUtil, DpopValue
from ...negotiation.settings import Settings
from .copies import own_copy
from .node import Node, Part, slot_variable
from .tables import DPOP_OPERATIONS

_ALGORITHM = AlgoDef("dpop")

dpop = own_copy("pydcop.algorithms.dpop", **DPOP_OPERATIONS)


def chain_link(
    variable: Any,
    constraints: Sequence[Any],
    parent: int | None,
    child: int | None,
    post: Callable[[str, str, Any, int | None], None],
) -> Any:
    """DPOP's computation for one variable of a chain. Variables are named by number."""
    links = [
        PseudoTreeLink(kind, variable.name, str(other))
        for kind, other in (("parent", parent), ("children", child))
        if other is not None
    ]
    node = PseudoTreeNode(variable, constraints, links)
    computation = dpop.build_computation(ComputationDef(node, _ALGORITHM))
    computation.message_sender = post
    return computation


@cache
def _equality(agent: int, other: int, slots: int) -> Any:
    table = DISAGREEMENT * (1 - np.eye(slots, dtype=np.int64))
    variables = [slot_variable(agent, slots), slot_variable(other, slots)]
    return NAryMatrixRelation(variables, table, name=f"same_{agent}_{other}")


class DpopNode(Node):
    def __init__(self, part: Part, settings: Settings) -> None:
        super().__init__(part)
        agent, variable = part.agent, self.variable(part.agent)
        own_costs = [REFUSAL if cost is None else cost for cost in part.costs]
        constraints = [NAryMatrixRelation([variable], own_costs, name=f"cost_{agent}")]
        if part.previous is not None:
            constraints.append(_equality(agent, part.previous, len(own_costs)))
        self.computation = chain_link(
            variable, constraints, part.previous, part.following, self._post
        )
        self.computation.start()

    def receive(self, sender: int, body: DpopUtil | DpopValue) -> None:
        if isinstance(body, DpopUtil):
            pairs = zip(body.costs, body.refusals, strict=True)
            table = [cost + REFUSAL * refusals for cost, refusals in pairs]
            relation = NAryMatrixRelation([self.variable(self.part.agent)], table)
            message = dpop.DpopMessage("UTIL", relation)
        else:
            message = dpop.DpopMessage("VALUE", ([self.variable(sender)], [body.slot]))
        self.computation.on_message(str(sender), message, 0)

    def _post(self, sender: str, target: str, message: Any, priority: int | None) -> None:
        if message.type == "UTIL":
            refusals, costs = np.divmod(message.content._m, REFUSAL)
            body = DpopUtil(tuple(costs.tolist()), tuple(refusals.tolist()))
            self.outbox.append((int(target), body))
        else:
            self.outbox.append((int(target), DpopValue(message.content[1][0])))
