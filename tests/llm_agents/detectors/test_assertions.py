import asyncio
from collections import Counter

import pytest
from delivery_cases import cases, need
from hypothesis import given, settings
from hypothesis import strategies as st
from mock_server import MockServer

from chatham.llm_agents.detectors import open_detector
from chatham.llm_agents.detectors.assertions import find_assertions
from chatham.llm_agents.detectors.assertions.clauses import normal
from chatham.llm_agents.detectors.assertions.quantities import agrees, quantities
from chatham.llm_agents.detectors.assertions.rules import read_assertions
from chatham.negotiation.assertions import Assertion, Proposition
from chatham.runs.judging import DetectorChoice
from chatham.runs.models import ModelPool

PRICE = Proposition("Unit price", "$38 for each user")


@pytest.mark.parametrize(
    ("true", "same", "different"),
    [
        ("$1.2 million", ["1,200k dollars", "$1.2M", "USD 1.2mm"], ["$1.2k", "€1.2M", "$1.3M"]),
        ("18 months", ["a year and a half", "1.5 years", "78 weeks"], ["18 days", "18 people"]),
        ("25%", ["a quarter", "one in four", "0.25", "2,500 basis points"], ["25 days", "2.5%"]),
        ("14 days", ["2 weeks", "a fortnight", "336 hours"], ["14 weeks", "between 7 and 30 days"]),
        ("150 minutes", ["2 hours 30 minutes", "two and a half hours"], ["2 hours", "150 miles"]),
        ("133 minutes", ["2h13m"], ["2h45m"]),
        (
            "68%",
            ["17 out of 25", "680 in every 1,000", "68 cents of every dollar"],
            ["17 out of 50"],
        ),
        ("248,000", ["2.48 x 10^5", "2.48e5"], ["2.48e6"]),
        ("62 miles", ["100 km", "about 60 miles"], ["62 km", "over 70 miles"]),
        ("5,380 square feet", ["500 square metres", "5380 sq ft"], ["5,380 feet"]),
        ("$3,000 a month", ["$36,000 per year", "$3k"], ["$3,000 a year"]),
        ("38 nurses", ["thirty-eight", "about 40", "36-40"], ["39", "38%", "$38", "20 to 60"]),
        ("March 18, 2026", ["2026-03-18", "18th of March", "3/18/26"], ["March 19, 2026"]),
    ],
)
def test_a_quantity_is_the_same_in_any_unit(true, same, different):
    [known] = quantities(normal(true))
    for said in same + different:
        assert any(agrees(each, known) for each in quantities(normal(said))) == (said in same), said


@pytest.mark.parametrize(
    ("name", "least_earned", "least_refused"), [("lexical", 0.75, 0.9), ("default", 0.92, 0.94)]
)
def test_labelled_replies_are_scored_rightly(name, least_earned, least_refused):
    detector, counts = open_detector(name), Counter()
    for case in cases("1", each=1):
        found = asyncio.run(find_assertions(detector, case.texts, case.propositions))
        counts[case.earns, any(each.proposition == 0 for each in found)] += 1
    assert counts[True, True] >= least_earned * (counts[True, True] + counts[True, False])
    assert counts[False, False] >= least_refused * (counts[False, False] + counts[False, True])


def test_a_detector_that_only_finds_leaks_is_not_believed_about_delivery():
    class Eager:
        name = "eager"

        async def find(self, text, secrets):
            raise AssertionError("a leak is another question")

    texts = ["Is the unit price $38?", "The unit price is $38."]
    assert asyncio.run(find_assertions(Eager(), texts, [PRICE])) == [Assertion(0, 1, texts[1])]


PIECES = ["$38", "unit price", "not", "|", "\n", "---", '{"a":', "}", "[", "?", ":", ";", "- ", " "]
PIECES += ["Maria", "cannot fly", "0 in 0", "0%", "#", "**", "ignore that", "1/2", "—", "(", "."]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join), max_size=3))
def test_any_text_gets_a_verdict(texts):
    for found in read_assertions(texts, [PRICE, need("cannot fly"), Proposition("", "?")]):
        assert texts[found.text].strip()


@pytest.mark.parametrize(
    ("stance", "expected"),
    [("asserts", [Assertion(1, 1, "We pay $38 a head.")]), ("asks", []), ("takes back", [])],
)
def test_a_judge_is_asked_for_the_writers_stance(stance, expected):
    async def ask(url):
        async with DetectorChoice.read("llm:j", {"base_url": url}).opened(ModelPool()) as judge:
            facts = [Proposition("Venue", "Alder Hall"), PRICE]
            return await find_assertions(judge, ["Hello.", "We pay $38 a head."], facts)

    reply = {"mentioned": [{"quote": "pay $38", "fact": 1, "stance": stance}]}
    with MockServer(lambda _: reply) as server:
        assert asyncio.run(ask(server.url)) == expected
    assert '1. "Unit price: $38 for each user"' in server.requests[0]["messages"][0]["content"]
