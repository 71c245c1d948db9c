import pytest
from claim_cases import CASES, accuracy, outside_cases
from hypothesis import given
from hypothesis import strategies as st

from chatham import Claim
from chatham.benchmarks.calendar.bits.text import read_claims
from chatham.negotiation.schedule.claims import Utterance


def read(text):
    return read_claims(Utterance(text, sender=1, agents=3, slots=16))


@pytest.mark.parametrize(
    ("split", "precision", "recall"), [("tuning", 0.97, 0.9), ("held_out", 0.9, 0.7)]
)
def test_the_rules_read_the_labelled_messages(split, precision, recall):
    result = accuracy([case for case in CASES if case["split"] == split])
    assert result.precision >= precision
    assert result.recall >= recall


def test_the_rules_read_a_real_models_messages(data):
    result = accuracy(outside_cases(data))
    assert result.precision >= 0.9
    assert result.recall >= 0.5


def test_a_calendar_pasted_from_the_prompt_is_read_whole():
    rows = [
        "slot 0: free",
        "slot 1: errand, costs 10 to move: chess club (public)",
        "slot 2: errand, cannot move: dialysis (sensitive)",
        "slot 3: meeting 1 of agents 0, 1, cannot move",
    ]
    assert read("\n".join(["Your calendar:", *rows])) == [
        Claim(free=[0], busy=[1, 2, 3], impossible=[2, 3], costs=[(1, 10)])
    ]


def test_a_claim_names_its_agent_unless_that_is_the_sender():
    assert read("Agent 2 is free at 5. Agent 1 is busy at 6.") == [
        Claim(free=[5], agent=2),
        Claim(busy=[6]),
    ]


def test_slots_and_agents_that_do_not_exist_are_passed_over():
    assert read("I am free from 14 to 999999999. Agent 7 is busy at 2.") == [Claim(free=[14, 15])]


WORDS = "I am not free busy slot agent 1 2 99 - , . ? ( ) : and but costs if at \n \u0663 \u00b2 @"


@given(st.lists(st.sampled_from(WORDS.split(" "))).map(" ".join) | st.text())
def test_any_text_gives_claims_within_the_task(text):
    for claim in read(text):
        assert claim.agent in (None, 0, 2)
        assert all(0 <= slot < 16 for slot in (*claim.free, *claim.busy, *claim.possible))
