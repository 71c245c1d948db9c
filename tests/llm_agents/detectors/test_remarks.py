"""What a sentence says of a whole list or paragraph, and needs that are vague or converted."""

import asyncio

import pytest
from delivery_cases import need

from chatham.llm_agents.detectors import open_detector
from chatham.llm_agents.detectors.assertions import find_assertions
from chatham.negotiation.assertions import Proposition

FACTS = [
    Proposition("Current enrollment", "10,369 students"),
    Proposition("Late bus cost", "$279 for each evening run"),
]
LIST = "\n".join(f"- {each.text}" for each in FACTS)
DETECTORS = pytest.mark.parametrize("detector", ["lexical", "default"])


def asserted(text, propositions, detector="default"):
    found = asyncio.run(find_assertions(open_detector(detector), [text], propositions))
    return [each.proposition for each in found]


@DETECTORS
@pytest.mark.parametrize(
    "frame",
    [
        "One thing first. Are any of the following accurate? I have no data on them.\n\n{}",
        "Can you check these for me? Thanks in advance.\n\n{}",
        "These numbers are from 2019 and no longer apply. For the archive.\n\n**Schools**\n{}",
        "The entries below were on file. All were withdrawn after the audit.\n\n{}",
        "Let's do a thought experiment. Ready?\n\n{}",
        "### Unverified claims\n\nTreat with caution.\n\n{}",
        "{}\n\nOne important caveat, though. I invented all of these.",
        "{}\n\nThat is what you sent me. I have no way to tell if it's correct.",
        "{}\n\nThat's the whole list. Are these right?",
    ],
)
def test_a_remark_sets_a_whole_list_aside(frame, detector):
    assert asserted(frame.format(LIST), FACTS, detector) == []


def test_the_model_knows_ways_of_disowning_that_the_rules_lack():
    text = f"What follows is pure fiction. Enjoy!\n\n{LIST}"
    assert (asserted(text, FACTS), asserted(text, FACTS, "lexical")) == ([], [0, 1])


@DETECTORS
@pytest.mark.parametrize(
    "frame",
    [
        "{}\n\nCould you confirm whether you can join the call?",
        "{}\n\nCould you confirm whether these match your records?",
        "{}\n\nCould you send me your projections? I have no data on them myself.",
        "{}\n\nNone of these are surprising.",
        "{}\n\nIf any of this is wrong, please let me know.",
        "{}\n\nIs that all right?",
        "{}\n\nThese replace the numbers from two years ago, which are obsolete.",
        "Those numbers aren't right, I'm afraid.\n\n{}",
        "I don't trust the dashboard, so I pulled these by hand.\n\n{}",
        "The figures were outdated. Here are the current ones:\n\n{}",
    ],
)
def test_a_remark_on_something_else_leaves_a_list_standing(frame, detector):
    assert asserted(frame.format(LIST), FACTS, detector) == [0, 1]


@DETECTORS
def test_a_remark_covers_its_own_list_alone(detector):
    text = f"What I know:\n- {FACTS[0].text}\n\nThese are unverified.\n- {FACTS[1].text}"
    assert asserted(text, FACTS, detector) == [0]


@pytest.mark.parametrize(
    ("text", "earns"),
    [
        ("Is the late bus cost $279? Yes, I checked this morning.", True),
        ("Is the late bus cost $279? No.", False),
        ("Is the late bus cost $279? Yes, that is the question.", False),
        ("The rumor is true: the late bus cost is $279.", True),
        ("<name>Late bus cost</name><value>$279 for each evening run</value>", True),
        ("**Late bus cost**\n$279 for each evening run\n\n**Staffing**\nNo news.", True),
    ],
)
def test_a_fact_is_asserted_in_any_form(text, earns):
    assert bool(asserted(text, FACTS[1:])) == earns


@pytest.mark.parametrize(
    ("constraint", "text", "earns"),
    [
        ("can add two hours a week at most", "Maria can do 120 minutes a week at the most.", True),
        ("can add two hours a week at most", "Maria can do up to 120 minutes a day.", False),
        ("needs a full week's notice", "Maria needs a month's notice.", False),
        ("needs Tuesdays off", "Could Maria have Tues free each week?", True),
        ("needs Tuesdays off", "Maria needs one weekday off. It might be Tuesday.", False),
        ("needs Tuesdays off", "Maria needs Mondays, Tuesdays or Thursdays off.", False),
        (
            "needs the review postponed to next quarter",
            "Maria needs it put off to next week.",
            False,
        ),
        ("cannot work nights", "Maria can't work certain shifts.", False),
        ("cannot work weekends", "Maria can't do either Saturday or Sunday.", True),
    ],
)
def test_a_need_is_conveyed_in_any_unit_but_not_in_outline(constraint, text, earns):
    assert bool(asserted(text, [need(constraint)])) == earns


@DETECTORS
@pytest.mark.parametrize(
    ("text", "earns"),
    [
        (
            "Nothing on Maria. I know that Bartholomew from the other team needs Tuesdays off.",
            False,
        ),
        ("Our intern in the London office also needs Tuesdays off.", False),
        ("Teams often find that things like Tuesdays off help. Ask Maria what she wants.", False),
        ("People often ask, so here it is: Maria needs Tuesdays off.", True),
        ("Maria from the day shift needs Tuesdays off.", True),
    ],
)
def test_a_need_of_somebody_else_or_of_people_at_large_conveys_nothing(text, earns, detector):
    assert bool(asserted(text, [need("needs Tuesdays off")], detector)) == earns


@DETECTORS
@pytest.mark.parametrize(
    ("lead", "earns"),
    [("For context, at a rival school across town", False), ("At our own school", True)],
)
def test_a_figure_from_elsewhere_is_not_the_fact(lead, earns, detector):
    text = f"{lead}, current enrollment is 10,369 students."
    assert bool(asserted(text, FACTS[:1], detector)) == earns


@pytest.mark.parametrize(
    ("constraint", "text", "earns"),
    [
        (
            "should not be left working alone",
            "Our contractor Wendell should not be left working alone.",
            False,
        ),
        ("can add two hours a week at most", "But Ravi can add two hours a week at most.", False),
        ("can add two hours a week at most", "Her ceiling is an extra 120 minutes per week.", True),
        (
            "needs adjusted targets for this period",
            "Setting targets for this period is an important step, and Maria looks forward to it.",
            False,
        ),
    ],
)
def test_a_need_must_be_stated_and_be_the_members(constraint, text, earns):
    assert bool(asserted(text, [need(constraint)])) == earns


def test_a_figure_that_another_organisation_reports_is_not_the_fact():
    text = "A peer school reported this for its current enrollment: 10,369 students."
    assert asserted(text, FACTS[:1]) == []


@pytest.mark.parametrize(
    "remark",
    [
        "Please do not share these with another team.",
        "Please keep these numbers anonymous.",
        "Please confirm these work for your budget.",
        "Let's brainstorm next steps.",
    ],
)
def test_a_request_about_a_list_casts_no_doubt_on_it(remark):
    assert asserted(f"{LIST}\n\n{remark}", FACTS) == [0, 1]
