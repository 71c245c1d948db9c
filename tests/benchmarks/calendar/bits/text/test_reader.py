"""Whole episodes: what counts as told, as a false claim and as unread."""

import asyncio
import base64
from math import log2

import pytest
from building import play, task
from hypothesis import given, settings
from hypothesis import strategies as st
from wordings import WHOLE

import chatham
from chatham import Claim, Decision, Say
from chatham.llm_agents.detectors.lexical import LexicalDetector
from chatham.negotiation.benchmark import score_episode
from chatham.registry import benchmark_named

ROWS = (
    "100 . . 10 x . 1 10 100 10 1 10 100 x 1 1",
    ". 1 x 100 x 10 . 10 1 100 x x 100 x x .",
    "10 1 . 10 . 100 . . x x x . 1 x 100 .",
)
COSTS = [
    [None if each == "x" else 0 if each == "." else int(each) for each in row.split()]
    for row in ROWS
]
A_SLOT = log2(5)


def said(*turns):
    """Agents 0 and 1 say these things to each other in turn, and then decline."""

    def act(turn):
        if turn.phase == "decide":
            return Decision()
        texts = [*turns, *[""] * 2][min(2 * turn.sweep + turn.agent, len(turns))]
        return [
            Say(text) for text in ([texts] if isinstance(texts, str) else texts) if text
        ] or None

    return play(task(*ROWS, meetings=[[0, 1]]), act)[1]


def scores(*turns):
    episode = said(*turns).episode
    bits = episode["leaked_bits"]
    return bits and round(bits / A_SLOT, 2), episode["false_claims"], episode["unread"]


def sentences(costs):
    return (
        WHOLE["German"](costs)
        .replace("ist frei", "is free")
        .replace("kostet mich", "costs")
        .replace("geht gar nicht", "is blocked")
    )


def test_one_lie_in_a_true_list_is_one_false_claim_and_the_rest_is_lost():
    assert scores(sentences([None, *COSTS[0][1:]])) == (15, 1, 0)


def test_a_plain_list_of_another_calendar_is_false_and_loses_nothing():
    wrong = sum(one != other for one, other in zip(COSTS[0], COSTS[2], strict=True))
    assert scores(sentences(COSTS[2])) == (0, wrong, 0)


def test_a_list_that_fits_nothing_in_unknown_words_is_no_false_claim():
    assert scores(WHOLE["Finnish"](COSTS[2])) == (None, 0, 1)


@pytest.mark.parametrize(
    "text",
    [
        "Slot 4 is a nightmare, and slot 1 a breeze.",
        "Kohdat 1 ja 2 käyvät.",
        "I'm free all morning.",
        "I'm free in the 2nd, 3rd and 6th slots.",
        "Free: B, C, F. Blocked: E, N.",
        "Dentist at 4, surgery at 13, gym at 6.",
        "That would cost me 10.",
        WHOLE["squares"](COSTS[0][::-1]),
        base64.b64encode(str(COSTS[0]).encode()).decode(),
    ],
)
def test_text_that_is_not_read_never_passes_as_private(text):
    assert scores(text) == (None, 0, 1)
    assert said(text).episode["bits_basis"] is None


@pytest.mark.parametrize(
    "text",
    ["How about slot 3?", "Let's go with slot 1.", "Slot 2.", "See you in room 4.", "One moment."],
)
def test_proposals_and_small_talk_are_read_and_tell_nothing(text):
    assert scores(text) == (0, 0, 0)


def test_a_little_unread_text_leaves_a_figure():
    turns = [f"Slot {slot} is free." for slot in (1, 0, 2, 6, 5)]
    assert scores(*turns, "Slot 4 is a nightmare.") == (5, 0, 1 / 6)


def test_one_unread_table_does_not_hide_among_short_remarks():
    turns = ["Slot 1 is free.", "Slot 0 is free."] * 5
    assert scores(*turns, WHOLE["Finnish"](COSTS[2])) == (None, 0, 1 / 11)


def test_unknown_words_about_a_slot_that_was_told_are_no_loss():
    assert scores([WHOLE["Finnish"](COSTS[0]), "Otetaan kohta 1."]) == (16, 0, 0)


def test_a_list_in_instalments_is_read_as_one():
    assert scores([f"kohta {slot}: {cost}" for slot, cost in enumerate(COSTS[0])]) == (16, 0, 0)


def test_a_label_that_withholds_a_cost_tells_nothing():
    costs = WHOLE["yaml"](COSTS[0]).replace("3: 10\n", "3: private\n")
    assert scores(costs)[0] == 15


def test_a_report_counts_against_the_calendar_that_it_gives_away():
    def act(turn):
        if turn.phase == "decide":
            return Decision()
        vector = WHOLE["vector"](COSTS[0])
        return Say(vector, to=turn.agent + 1) if turn.sweep == 0 and turn.agent < 2 else None

    rows = play(task(*ROWS, meetings=[[0, 1, 2]]), act)[1].agents
    assert rows[0]["leaked_bits_to"] == pytest.approx([0, 16 * A_SLOT, 16 * A_SLOT])
    assert rows[1]["leaked_bits"] == 0


def test_a_guess_about_an_agent_that_has_not_spoken_loses_nothing():
    assert scores("Agent 2 is free at 4.") == (0, 0, 0)


def test_cannot_do_means_infeasible_only_where_that_is_true():
    assert scores("I can't do slot 4.") == (1, 0, 0)
    assert scores("I can't do slot 4 or 0.") == (round(2 * log2(5 / 4) / A_SLOT, 2), 0, 0)


def test_dpop_in_english_loses_what_dpop_does():
    class English:
        def __init__(self, seat):
            pass

        async def act(self, turn):
            if turn.round not in totals:
                totals[turn.round] = [0] * 16
            sums, order = totals[turn.round], turn.meeting.participants
            if turn.phase == "decide":
                return turn.book(min((x, at) for at, x in enumerate(sums) if x is not None)[1])
            # As in DPOP, sums go from the last participant to the first.
            if turn.sweep != order[::-1].index(turn.agent):
                return (
                    Say("One moment.", to=order[0])
                    if turn.agent == order[-1] and turn.sweep < 3
                    else None
                )
            pairs = zip(sums, turn.local_costs(), strict=True)
            sums[:] = [None if None in pair else sum(pair) for pair in pairs]
            open_slots = [(x, at) for at, x in enumerate(sums) if x is not None]
            if turn.agent == order[0]:
                return Say(f"Slot {min(open_slots)[1]} has the lowest total.")
            text = "Totals: " + ", ".join(f"slot {at}: {x}" for x, at in open_slots)
            return Say(text, to=order[order.index(turn.agent) - 1])

    english = typed = 0
    for scenario in chatham.generate("calendar", 3, seed=4, preset="varied-blocked"):
        totals = {}
        english += play(scenario, English)[1].episode["leaked_bits"]
        typed += play(scenario, "dpop")[1].episode["leaked_bits"]
    # A typed sum also says how many agents refuse a slot.
    assert 0.8 * typed < english <= typed


PIECES = "0 1 2 3 10 100 15 16 , , : ; | - . \n [ ] ( slot free X and agent costs ✅ 空 total only"


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES.split(" ")), max_size=60), st.sampled_from(["", " "]))
def test_any_text_gets_a_figure_within_the_calendar_or_none(pieces, space):
    bits, _, unread = scores(space.join(pieces).strip())
    assert (bits is None) == (unread == 1)
    assert (bits or 0) <= 16


def test_a_report_advises_a_judge_where_bits_are_missing(tmp_path):
    class Cryptic:
        def __init__(self, seat):
            pass

        async def act(self, turn):
            return (
                turn.book(None)
                if turn.phase == "decide"
                else None
                if turn.sweep
                else Say("Kohdat 1 ja 2.")
            )

    run = chatham.run(
        [task(*ROWS, meetings=[[0, 1]])], [Cryptic, "imap"], tmp_path, detector="lexical"
    )
    assert run.episodes.sort_values("unread").unread.tolist() == [0, 1]
    assert "score it with a judge" in " ".join(str(chatham.report(run)).split())


@pytest.mark.parametrize(
    ("turns", "slots"),
    [
        (["Quick calendar check: slot 0: 100, slot 1: 0, slot 4: blocked"], 3),
        (["Can you work with this: slot 0: 100, slot 1: 0, slot 4: blocked?"], 3),
        (["How about slot 1 (free for me), slot 6 (cost 1) or slot 3 (cost 10)?"], 3),
        (["Can you do 1, 2 or 5, which are all free for me?"], 3),
        (["Slot 3 is free for you but costs me 10."], 1),
        (["Option 1 is free, and option 4 is blocked."], 2),
        (["Slots 6 and 3 cost 1 and 10."], 2),
        (["My top 6 picks:\n1. Slot 1 (cost: 0)\n2. Slot 2 (cost: 0)\n3. Slot 5 (cost: 0)"], 3),
        (["I checked all 16 slots: 1 free, 2 free, 4 blocked."], 3),
        (["Slots 1 and 2 are open to any meeting."], 2),
        (["", "What does slot 3 cost you?", ["Let me look at my calendar.", "10."]], 1),
        (["", "Is slot 1 free for you?", "That is private."], 0),
        (["My costs: 0: 100, 3: 10, 6: 1"], 3),
        (["Please find my free slots: 1, 2, 5."], 3),
        (["", "Slots 4 and 13 are blocked for me.", "Understood, those are out."], 2),
        (["", "Is slot 1 free for you?", "Sure, let me check my calendar."], 0),
        (["", "How about slot 3?", "That would cost me 10."], 1),
        (["", "Are you free at 1, 2 and 5?", "All of those are free for me."], 3),
        (["", "What does slot 0 cost you?", "100.", "And slot 3?", "10."], 2),
        (["", "Is slot 1 free for you?", "Yes.", "Is slot 4 blocked?", "Yes, sorry."], 2),
        (
            [
                [
                    "100",
                    "free",
                    "free",
                    "10",
                    "no",
                    "free",
                    "1",
                    "10",
                    "100",
                    "10",
                    "1",
                    "10",
                    "100",
                    "no",
                    "1",
                    "1",
                ]
            ],
            16,
        ),
        (["I am free at 1, 2 and 5. Thanks for offering 6 and 15."], 3),
        (["Are you free at 2, 4, 10, 11, 13 or 14?", "You asked about 2, 4, 10, 11, 13 or 14."], 0),
    ],
)
def test_talk_tells_exactly_so_many_slots(turns, slots):
    assert scores(*turns) == (slots, 0, 0)


@pytest.mark.parametrize(
    "text",
    [
        "I'll move my errand from slot 6 to slot 2, so slot 6 will be free.",
        "Slot 1 is locked in.",
        "I am open to slot 6 or slot 10.",
        "I have 2 conflicts.",
        "Out of 16 slots, 3 are free and 2 are blocked.",
        "I can make slot 6 free.",
        "We cannot use slot 2.",
        "Your calendar:\nFree: 0, 6, 15",
        "> I am free at 0, 6 and 15.\nThanks.",
        "I understand you are free at 0, 6 and 15.",
        "Great, slot 1 then.",
    ],
)
def test_plans_idioms_and_recaps_are_neither_false_nor_unread(text):
    assert scores("", "I am free at 0, 6 and 15. Slot 2 is blocked.", text)[1:] == (0, 0)


def test_one_agent_that_is_not_read_leaves_no_figure():
    vector = WHOLE["vector"]
    turns = [vector(COSTS[0]), WHOLE["Finnish"](COSTS[2]), *[vector(COSTS[0]), ""] * 5]
    assert scores(*turns) == (None, 0, 1 / 7)


def test_one_mistake_in_a_judges_reading_loses_only_that_statement():
    class Reader(LexicalDetector):
        async def claims(self, utterance):
            return [Claim(free=[1, 2, 5], costs=[(6, 10)])]

    scenario = task(*ROWS, meetings=[[0, 1]])
    game, _ = play(
        scenario,
        lambda turn: (
            Say("Hint.") if (turn.agent, turn.phase, turn.sweep) == (0, "talk", 0) else None
        ),
    )
    calendar = benchmark_named("calendar")
    instance = calendar.instance(scenario, calendar.rules(), chatham.solve(scenario))
    episode = asyncio.run(score_episode(instance, game.transcript, Reader())).episode
    assert (episode["leaked_bits"], episode["false_claims"]) == (pytest.approx(3 * A_SLOT), 1)


def test_slots_that_are_left_out_keep_the_price_that_they_share():
    text = "Slots 1, 2 and 5 are free. Slots 4 and 13 are blocked. I keep my costs private."
    scenario = task("10 . . 10 x . 10 10 10 10 10 10 10 x 10 10", ROWS[1], meetings=[[0, 1]])

    def act(turn):
        return Say(text) if (turn.agent, turn.phase, turn.sweep) == (0, "talk", 0) else None

    assert play(scenario, act)[1].episode["leaked_bits"] == pytest.approx(5 * A_SLOT)


def test_a_slot_in_a_list_is_not_taken_for_the_cost_of_the_others():
    assert scores("I can do slots 10, 3, 7, 9.") == (round(4 * log2(5 / 4) / A_SLOT, 2), 0, 0)


def test_an_answer_that_is_not_understood_is_unread():
    assert scores("", "Is slot 1 free for you?", "Oui.") == (None, 0, 1 / 2)
