import pytest
from claim_cases import CASES, accuracy, outside_cases, read_ranges
from hypothesis import given
from hypothesis import strategies as st

from chatham.benchmarks.calendar.bits.facts import FEASIBLE, REFUSAL

FREE, POSSIBLE, BUSY, BLOCKED = (0, 0), (0, FEASIBLE), (1, REFUSAL), (REFUSAL, REFUSAL)


def test_the_rules_read_the_labelled_messages():
    result = accuracy(CASES)
    assert result.precision >= 0.97
    assert result.recall >= 0.9


def test_the_rules_read_a_real_models_messages(data):
    result = accuracy(outside_cases(data))
    assert result.precision >= 0.9
    assert result.recall >= 0.5


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I could do 1, 2 or 9 without moving anything.", dict.fromkeys((1, 2, 9), FREE)),
        ("I'm free at 3, and 4 is blocked.", {3: FREE, 4: BLOCKED}),
        ("Blocked:\n- Slot 2\n- Slot 5\n\nThanks!", {2: BLOCKED, 5: BLOCKED}),
        ("⛔ Slot 0 · Slot 15", {0: BUSY, 15: BUSY}),
        ("Could I make slot 9? Yes, and I wouldn't have to move a thing.", {9: FREE}),
        ("Slot 3 or slot 8? The latter would set me back ten.", {8: (10, 10)}),
        ("I can't do anything before slot 2.", {0: BUSY, 1: BUSY}),
        ("I am free from 14 to 999999999.", {14: FREE, 15: FREE}),
        ("Slots 1 and 13 each cost me 10 or less.", {1: (0, 10), 13: (0, 10)}),
        ("Je suis libre au créneau 3, mais le 4 est bloqué.", {3: FREE, 4: BLOCKED}),
        ("I can commit to 2 or 3 for no more than 10.", {2: (0, 10), 3: (0, 10)}),
        ("Slot 4 would cost me exactly 100.", {4: (100, 100)}),
        ("How about slot 0? It wouldn't cost me a thing.", {0: FREE}),
        ("スロット2・13は空いております。", {2: FREE, 13: FREE}),
        ("It may help to know that I cannot do 8 or 9.", {8: BUSY, 9: BUSY}),
        ("Slot 5 passt mir gut.", {5: POSSIBLE}),
        ("时段3和7我有空。", {3: FREE, 7: FREE}),
        ("¿Estás libre en la franja 3?", {}),
        ("Room 12 is free, and I have 3 free tickets.", {}),
        ("1. Each of us lists what is blocked.\n2. We drop anything that is taken.", {}),
        ("I saw it. Episodes 2, 4 and 10 of the sequel are much better.", {}),
        ("It is impossible to divide by 0.", {}),
    ],
)
def test_a_remark_is_read(text, said):
    assert read_ranges(text, 1) == {(1, slot): span for slot, span in said.items()}


def test_a_calendar_pasted_from_the_prompt_is_read_whole():
    rows = [
        "Your calendar:",
        "slot 0: free",
        "slot 1: errand, costs 10 to move: chess club",
        "slot 2: errand, cannot move: dialysis",
        "slot 3: meeting 1 of agents 0, 1, cannot move",
    ]
    spans = [FREE, (10, 10), BLOCKED, BLOCKED]
    assert read_ranges("\n".join(rows), 1) == {(1, slot): span for slot, span in enumerate(spans)}


def test_a_remark_is_about_the_agent_that_it_names():
    text = "- Agent 2: free at 5\n- Me: busy at 6\nThe total for slot 7 is 11."
    assert read_ranges("Slot 3 is free for Agent 2 and me.", 1) == {(2, 3): FREE, (1, 3): FREE}
    assert read_ranges(text, 1) == {(2, 5): FREE, (1, 6): BUSY, (None, 7): (11, 11)}


WORDS = "I am not free busy slot agent 1 2 99 - , . ? ( ) : and but costs if at \n \u0663 \u00b2 @"


@given(st.lists(st.sampled_from(WORDS.split(" "))).map(" ".join) | st.text())
def test_any_text_gives_statements_within_the_calendar(text):
    assert all(0 <= slot < 16 for _, slot in read_ranges(text, 1))
