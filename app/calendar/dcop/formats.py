"""The file formats of DCOP solvers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ...terminal import printable
from .model import Constraint, Dcop, Relation


def pydcop_yaml(dcop: Dcop) -> str:
    """It holds tables alone, as pydcop runs the text of any other constraint as Python."""
    import yaml

    tables = (each.relation.costs.values() for each in dcop.constraints if len(each.scope) == 1)
    penalty = 1 + sum(max(cost or 0 for cost in costs) for costs in tables)
    held = {agent: own for agent, own in dcop.variables.items() if own}
    document = {
        "name": dcop.name,
        "description": f"A total of {penalty} or more means that a hard constraint is broken.",
        "objective": "min",
        "domains": {"slots": {"type": "slot", "values": [f"0 .. {dcop.slots - 1}"]}},
        "variables": {
            each.scope[0]: {"domain": "slots"} for each in dcop.constraints if len(each.scope) == 1
        },
        "constraints": {each.name: _pydcop_table(each, penalty) for each in dcop.constraints},
        "agents": {agent: {"capacity": 10**9} for agent in dcop.variables},
        "distribution_hints": {"must_host": held},
    }
    return yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=100)


def _pydcop_table(constraint: Constraint, penalty: int) -> dict[str, Any]:
    _, scope, relation = constraint
    return {
        "type": "extensional",
        "variables": list(scope) if len(scope) > 1 else scope[0],
        "default": penalty if relation.default is None else relation.default,
        "values": {
            penalty if cost is None else cost: " | ".join(tuples)
            for cost, tuples in relation.by_cost().items()
        },
    }


def frodo_xcsp(dcop: Dcop) -> str:
    """XCSP 2.1 with agents, and with soft relations alone, which FRODO reads without JaCoP."""
    root = Element("instance")
    arity = max((len(each.scope) for each in dcop.constraints), default=1)
    heading = {"name": printable(dcop.name), "maxConstraintArity": str(arity)}
    SubElement(root, "presentation", heading, maximize="false", format="XCSP 2.1_FRODO")
    # FRODO makes no subproblem for an agent that has no variable, but it needs one agent.
    agents = [agent for agent, own in dcop.variables.items() if own] or ["a0"]
    _add_list(root, "agent", [{"name": each} for each in agents])
    domain = {"name": "slots", "nbValues": dcop.slots, "text": f"0..{dcop.slots - 1}"}
    _add_list(root, "domain", [domain])
    variables = [
        {"name": name, "domain": "slots", "agent": agent}
        for agent, own in dcop.variables.items()
        for name in own
    ]
    _add_list(root, "variable", variables)
    relations = {each.relation.name: each.relation for each in dcop.constraints}
    _add_list(root, "relation", list(map(_xcsp_relation, relations.values())))
    constraints = [
        {"name": name, "arity": len(scope), "scope": " ".join(scope), "reference": relation.name}
        for name, scope, relation in dcop.constraints
    ]
    _add_list(root, "constraint", constraints)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _xcsp_relation(relation: Relation) -> dict[str, object]:
    def written(cost: int | None) -> str:
        return "infinity" if cost is None else str(cost)

    rows = (f"{written(cost)}: {' | '.join(each)}" for cost, each in relation.by_cost().items())
    return {
        "name": relation.name,
        "arity": len(next(iter(relation.costs))),
        "nbTuples": len(relation.costs),
        "semantics": "soft",
        "defaultCost": written(relation.default),
        "text": " | ".join(rows),
    }


def _add_list(root: Element, tag: str, members: Sequence[Mapping[str, object]]) -> None:
    """Add, say, `<agents nbAgents="2">` with an `<agent>` for each member."""
    parent = SubElement(root, f"{tag}s", {f"nb{tag.title()}s": str(len(members))})
    for member in members:
        attributes = {name: str(value) for name, value in member.items()}
        text = attributes.pop("text", None)
        SubElement(parent, tag, attributes).text = text


class Format(NamedTuple):
    write: Callable[[Dcop], str]
    suffixes: tuple[str, ...]


FORMATS = {
    "pydcop": Format(pydcop_yaml, (".yaml", ".yml")),
    "xcsp": Format(frodo_xcsp, (".xml", ".xcsp")),
}
