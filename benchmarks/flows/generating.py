"""Generated scenarios carry the oracle's plan, for readers that have no Chatham."""

from typing import Any, TypeVar

import msgspec

from ...negotiation.flows.problem import FlowProblem

Generated = TypeVar("Generated", bound=msgspec.Struct)

_TIME_LIMIT = 60


def with_optimum(scenario: Generated, problem: FlowProblem) -> Generated:
    """It is metadata, and no score relies on it: a run solves each scenario under its own rules."""
    from ...oracle.flows import Allowance, solve

    summary = solve("", problem, Allowance(_TIME_LIMIT, repeatable=True)).summary()
    del summary["id"]
    # Through JSON, so that it is the same after being saved and loaded.
    optimal: dict[str, Any] = {"optimal": msgspec.json.decode(msgspec.json.encode(summary))}
    changed = {name: getattr(scenario, name) | optimal for name in ("record", "metadata")}
    return msgspec.structs.replace(scenario, **changed)
