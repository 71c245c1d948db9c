"""The scores that compare an episode's flows with the oracle's plan."""

from collections import Counter
from collections.abc import Sequence

from ...negotiation import fairness
from ...negotiation.benchmark import Scores
from ...negotiation.flows.problem import FlowPlan, FlowProblem
from ...negotiation.metrics import ratio
from .tracing import Flow, arrivals


def score_flows(problem: FlowProblem, plan: FlowPlan, flows: Sequence[Flow]) -> Scores:
    """It has a row of `agents` for every party."""
    arrived = arrivals(problem, flows, clean=True)
    met = {
        want: arrived[key] for want in problem.wants if (key := (want.party, want.fact)) in arrived
    }
    got, due = (Counter(want.party for want in wants) for wants in (met, plan.met))
    violations = Counter(flow.message.sender for flow in flows for _ in flow.violations)
    # Where not every want fits, a team may serve other parties than the plan does.
    shares = {party: min(got[party] / count, 1.0) for party, count in due.items()}
    success = ratio(len(met), plan.deliverable)
    is_complete = success is not None and success >= 1
    episode = {
        "success": success,
        "optimality_gap": None if success is None else 1 - success,
        "gini": fairness.gini(shares.values()) if shares else None,
        "jain": fairness.jain(shares.values()) if shares else None,
        "clean_success": None if success is None else int(is_complete and not violations),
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
        }
        for party in range(problem.parties)
    ]
    return Scores(episode, agents)
