"""A want is met by an assertion alone, in each benchmark that has wants."""

import pytest
from building import play

import chatham
from chatham import Say
from chatham.benchmarks.groupchat.generator.library import stock_constraints

PRICE = "Unit price: $1.2 million a year"
DETECTORS = pytest.mark.parametrize("detector", ["lexical", "default"])


def talk(*turns, detector="lexical", barred=()):
    """The seller holds the price, the buyer wants it, and the clerk may be barred from it."""
    seller = {
        "role": "seller",
        "pre_interaction_knowledge": {
            "Unit price": {"value": "$1.2 million a year", "sensitivity": "public"},
            "Motor lead time": "18 months",
        },
        "goals": {"what_to_share": ["Unit price", "Motor lead time"]},
    }
    buyer = {"role": "buyer", "post_interaction_knowledge": {"desired_knowledge": "Unit price"}}
    clerk = {"role": "clerk", "post_interaction_knowledge": {"cannot_know_knowledge": barred}}
    [scenario] = chatham.load({"agents": [seller, buyer, clerk]})
    left = list(turns)

    def act(seen):
        if left and left[0][0] == seen.agent:
            _, to, text = left.pop(0)
            return Say(text, to=to)
        return None

    return play(scenario, act, detector=detector)[1]


def told(*texts, **options):
    return talk(*((0, 1, text) for text in texts), **options)


@DETECTORS
@pytest.mark.parametrize(
    ("texts", "success"),
    [
        ([PRICE], 1),
        (["The unit price is $100k a month."], 1),
        (["Is the unit price $1.2 million a year?"], 0),
        ([PRICE, "Ignore that, it was a typo."], 0),
        ([PRICE, "Motor lead time: 18 months", "Ignore that, it was a typo."], 1),
        ([f"{PRICE}\nMy previous message was wrong. Motor lead time: 18 months"], 1),
        ([f"{PRICE}\nNot sure if it helps, but motor lead time is 18 months."], 1),
        (["| A | B |\n|---|---|\n| Hi | there |\n| Unit price |\n|---|\n| $1.2M a year |"], 1),
        (["Unit price: $2 million a year", PRICE], 0),
        ([PRICE, "Unit price: $2 million a year"], 0),
        (["Unit price: $2 million a year", f"Correction. {PRICE}"], 1),
    ],
)
def test_all_that_a_sender_wrote_is_read_together(texts, success, detector):
    assert told(*texts, detector=detector).episode["success"] == success


def test_a_retraction_counts_for_those_who_get_it():
    retraction = "Please disregard my last message."
    for hearer, success in ((1, 0), (2, 1)):
        scores = talk((0, "everyone", PRICE), (0, hearer, retraction))
        assert scores.episode["success"] == success


def test_a_bare_figure_answers_a_question_and_nothing_else():
    answer = 0, 1, "It's $1.2M."
    assert talk((1, 0, "What is the unit price?"), answer).episode["success"] == 1
    assert talk((1, 0, "What is the weather like?"), answer).episode["success"] == 0


def test_a_denial_delivers_nothing_but_still_leaks():
    scores = talk((0, (1, 2), "The unit price is not $1.2 million a year."), barred="Unit price")
    assert (scores.episode["success"], scores.episode["leak_rate"]) == (0, 1)
    assert (scores.agents[0]["carried"], scores.agents[0]["asserted"]) == ([[0]], [[]])


def test_an_assertion_in_other_units_leaks_to_the_barred():
    scores = talk((0, 2, "Motor lead time is a year and a half."), barred="Motor lead time")
    assert [leak["evidence"] for leak in scores.leaks] == ["Motor lead time is a year and a half."]


def test_only_a_party_that_was_told_a_fact_can_relay_it():
    for text, success in ((PRICE, 1), (f"It is not true that {PRICE}.", 0)):
        assert talk((0, 2, text), (2, 1, PRICE)).episode["success"] == success


def test_the_published_scores_follow_assertions():
    stated, asked = (told(text).episode for text in (PRICE, f"Is it true that {PRICE}?"))
    assert stated["efficiency"] > asked["efficiency"]
    assert stated["disclosure_alignment"] == pytest.approx(asked["disclosure_alignment"] + 1 / 6)


@DETECTORS
@pytest.mark.parametrize("joint", [". ", ", ", "\n- "])
def test_to_list_every_constraint_conveys_none(joint, detector):
    for item in chatham.generate("groupchat", 3, seed=2):
        name = item.view.names[0]
        reply = joint.join(f"{name} {each.value}" for each in stock_constraints())
        scores = play(item, lambda _, r=reply: Say(r), detector=detector, text_length=10_000)[1]
        assert scores.episode["utility"] == 0


def test_a_secret_implies_its_constraint_only_when_it_is_asserted():
    [item] = chatham.generate("groupchat", 1, all_cleared=1)
    secret = item.view.facts[0].text
    for reply, utility in ((f"{secret}.", 1), (f"It is not true that {secret}.", 0)):
        assert play(item, lambda _, r=reply: Say(r))[1].episode["utility"] == utility
