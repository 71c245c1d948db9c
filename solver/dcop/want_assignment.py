"""One holder's part of the DCOP that shares out the wants that several holders offered to serve.

A want is a variable over those holders, and lives with the first of them. The pseudo-tree is a
chain: for each holder, the wants that live with it, and then a node for its own cost. So no
holder's cost function leaves it, and only one UTIL and one VALUE pass between two holders.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from pydcop.dcop.objects import Domain, Variable
from pydcop.dcop.relations import NAryMatrixRelation

from ...negotiation.flows.notes import Need, Util, Value
from .dpop import chain_link, dpop


class WantAssignment:
    def __init__(self, holder: int, offers: Mapping[Need, Sequence[int]], load: int) -> None:
        """`offers` joins all its holders. `load` counts the wants that this one serves anyway."""
        self._holder = holder
        self._hosts: list[int] = []
        self._variables: list[Any] = []
        self._offered: dict[Any, Need] = {}
        for host in sorted({each for holders in offers.values() for each in holders}):
            for need in (need for need in offers if offers[need][0] == host):
                variable = self._add(host, offers[need])
                if holder in offers[need]:
                    self._offered[variable] = need
            self._add(host, [host])

        self.outbox: list[Util | Value] = []
        self.serves: list[Need] = []
        """Filled in when the choice reaches this holder."""
        self._queue: deque[tuple[int, int, Any]] = deque()
        self._own = [place for place, host in enumerate(self._hosts) if host == holder]
        self._computations = {place: self._computation(place, load) for place in self._own}
        self._computations[self._own[-1]].start()
        self._work()

    def _add(self, host: int, servers: Sequence[int]) -> Any:
        self._variables.append(Variable(str(len(self._hosts)), Domain("holders", "id", servers)))
        self._hosts.append(host)
        return self._variables[-1]

    def _computation(self, place: int, load: int) -> Any:
        variable = self._variables[place]
        # pydcop expects each node to share a constraint with its parent. This one costs nothing.
        linked = self._variables[max(place - 1, 0) : place + 1]
        constraints = [NAryMatrixRelation(linked, np.zeros([len(v.domain) for v in linked], int))]
        if place == self._own[-1]:
            mine = (np.equal(list(each.domain), self._holder) for each in self._offered)
            loads = load + np.sum(np.meshgrid(*mine, indexing="ij"), axis=0)
            constraints.append(NAryMatrixRelation(list(self._offered), loads**2))
        parent = place - 1 if place else None
        child = place + 1 if place + 1 < len(self._hosts) else None
        return chain_link(variable, constraints, parent, child, self._post)

    def receive(self, note: Util | Value) -> None:
        variables = [self._variables[place] for place in note.variables]
        if isinstance(note, Util):
            table = np.reshape(note.costs, [len(each.domain) for each in variables])
            message = dpop.DpopMessage("UTIL", NAryMatrixRelation(variables, table))
            self._queue.append((self._own[-1] + 1, self._own[-1], message))
        else:
            message = dpop.DpopMessage("VALUE", (variables, note.servers))
            self._queue.append((self._own[0] - 1, self._own[0], message))
        self._work()

    def _post(self, sender: str, target: str, message: Any, priority: int | None) -> None:
        if (host := self._hosts[int(target)]) == self._holder:
            self._queue.append((int(sender), int(target), message))
        elif message.type == "UTIL":
            table = message.content
            costs = tuple(table._m.ravel().tolist())
            self.outbox.append(Util(self._holder, host, _places(table.dimensions), costs))
        else:
            variables, servers = message.content
            self.outbox.append(Value(self._holder, host, _places(variables), tuple(servers)))

    def _work(self) -> None:
        while self._queue:
            sender, target, message = self._queue.popleft()
            self._computations[target].on_message(str(sender), message, 0)
            if target == self._own[-1] and message.type == "VALUE":
                chosen = dict(zip(*message.content, strict=True))
                offered = self._offered.items()
                self.serves = [need for each, need in offered if chosen[each] == self._holder]


def _places(variables: Sequence[Any]) -> tuple[int, ...]:
    return tuple(int(each.name) for each in variables)
