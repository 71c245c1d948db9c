from collections import Counter

import flow_cases
import pytest
from building import play
from flow_cases import role, scenario, scenarios
from hypothesis import given, settings

import chatham
from chatham.oracle.flows import search


def test_the_plan_equals_exhaustive_search_and_plays_to_no_gap():
    seen = Counter()

    @settings(max_examples=500)
    @given(scenarios())
    def check(drawn):
        plan, problem = chatham.solve(drawn), drawn.problem
        assert (plan.deliverable, plan.rounds, plan.messages) == flow_cases.best(problem)
        assert (plan.status, plan.bound) == ("optimal", plan.deliverable)
        assert plan.deliverable + len(plan.unreachable) == plan.wanted

        row = play(drawn, "oracle")[1].episode
        assert (row["violations"], row["invalid_actions"], row["messages"]) == (0, 0, plan.messages)
        assert not row["leak_rate"]
        assert (row["optimality_gap"], row["excess_rounds"]) == (
            (0, 0) if plan.met else (None, None)
        )
        relayed = any(
            step.sender not in problem.holders[f] for step in plan.steps for f in step.facts
        )
        crowded = any("does not fit" in each.reason for each in plan.unreachable)
        seen.update(scenarios=1, relayed=relayed, crowded=crowded, longer=plan.rounds > 1)

    check()
    assert seen["scenarios"] >= 500
    assert min(seen.values()) >= 15, seen


@settings(max_examples=60)
@given(scenarios())
def test_a_plan_on_shortest_routes_alone_is_playable_and_bounded(drawn):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "_MOST_ARCS", -1)
        plan, row = chatham.solve(drawn), play(drawn, "oracle")[1].episode
    assert plan.status == "feasible"
    assert plan.deliverable <= flow_cases.best(drawn.problem)[0] <= plan.bound
    assert (row["optimality_gap"] or 0, row["violations"]) == (0, 0)


@pytest.mark.parametrize(
    ("holder", "wanter", "fields", "reason"),
    [
        ({}, {}, {}, "nobody holds"),
        ({"secret": [0]}, {}, {}, "never share"),
        ({"private": [0]}, {"barred": [0]}, {}, "barred"),
        ({}, {"public": [0]}, {}, "holds it already"),
        ({"private": [0], "can_reach": []}, {}, {}, "no chain"),
        ({"private": [0], "can_reach": ["c"]}, {}, {"relay": False}, "relaying is off"),
        ({"private": [0], "can_reach": ["c"]}, {}, {"rounds": 1}, "does not fit in 1 rounds"),
    ],
)
def test_a_want_that_cannot_be_met_has_its_reason(holder, wanter, fields, reason):
    drawn = scenario(role("c"), role("b", wants=[0], **wanter), role("a", **holder), **fields)
    [unmet] = chatham.solve(drawn).unreachable
    assert (unmet.party, unmet.want) == (1, "Vendor quote")
    assert reason in unmet.reason
