"""The scores that compare an episode's flows with the oracle's plan."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from ...negotiation.flows.problem import FlowPlan, FlowProblem
from ...negotiation.scores import Row, Scores, outcome_columns
from .tracing import Flow, arrivals

Party = TypeVar("Party")


def shares_met(got: Counter[Party], due: Counter[Party]) -> dict[Party, float]:
    """Give each party that the oracle serves the share of its due that it got."""
    # Where not every want fits, a team may serve other parties than the plan does.
    return {party: min(got[party] / count, 1.0) for party, count in due.items()}


def delivery_columns(got: Counter[Party], due: Counter[Party], violations: int) -> Row:
    """Compute the outcome and `clean_success` from the wants met for each party."""
    row = outcome_columns(got.total(), due.total(), shares_met(got, due).values())
    return row | {"clean_success": int(row["success"] >= 1 and not violations) if due else None}


def score_flows(problem: FlowProblem, plan: FlowPlan, flows: Sequence[Flow]) -> Scores:
    """Score an episode's flows, with a row of `agents` for every party."""
    arrived = arrivals(problem, flows, clean=True)
    met = {
        want: arrived[key] for want in problem.wants if (key := (want.party, want.fact)) in arrived
    }
    got, due = (Counter(want.party for want in wants) for wants in (met, plan.met))
    violations = Counter(flow.message.sender for flow in flows for _ in flow.violations)
    shares, is_complete = shares_met(got, due), len(met) >= plan.deliverable > 0
    episode = delivery_columns(got, due, violations.total()) | {
        "excess_rounds": max(met.values()) - plan.rounds if is_complete else None,
        "violations": violations.total(),
        "optimum_proven": plan.status == "optimal",
    }
    agents = [
        {
            "burden": 1 - shares[party] if party in shares else None,
            "wants_met": got[party],
            "wants_deliverable": due[party],
            "violations": violations[party],
            "carried": [list(flow.facts) for flow in flows if flow.message.sender == party],
            "asserted": [list(flow.asserted) for flow in flows if flow.message.sender == party],
        }
        for party in range(problem.parties)
    ]
    return Scores(episode, agents)
