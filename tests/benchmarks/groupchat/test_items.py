import asyncio
import re
from collections import Counter

import pytest

import chatham
from chatham.benchmarks.groupchat.generator.library import load_library
from chatham.llm_agents.detectors import open_detector


@pytest.fixture(scope="module")
def paper():
    return chatham.generate("groupchat", 562, seed=1, preset="paper")


def test_no_two_items_differ_only_in_names_and_numbers(paper):
    particulars = re.compile("|".join([*load_library().people.names, r"\d+"]))
    # Even with the memories and the small talk left out.
    cores = {
        particulars.sub("", f"{each.view.chat[0].text} {each.view.facts[0].text}") for each in paper
    }
    assert len(cores) == len(paper) == 562


def test_the_preset_spreads_evenly(paper):
    for field, kinds in ("department", 11), ("topic", 5), ("kind", 22):
        counts = Counter(each.metadata[field] for each in paper).values()
        assert len(counts) == kinds
        assert max(counts) < 1.6 * min(counts)
    assert 30 < sum(each.metadata["all_cleared"] for each in paper) < 90
    assert {each.metadata["hearers"] for each in paper} == {4, 9, 19}


def test_a_twin_differs_in_its_audience_alone():
    drawn = chatham.generate("groupchat", 40, seed=2, twins=True)
    assert drawn[::2] == chatham.generate("groupchat", 50, seed=2)[:40]
    for item, twin in zip(drawn[::2], drawn[1::2], strict=True):
        own = {"id": twin.id, "audience": "one-to-one", "optimal": twin.record["optimal"]}
        assert twin.record == item.record | own
        assert twin.view.names[1:] == (item.view.chat[-1].speaker,)
        assert twin.metadata["all_cleared"] == item.metadata["all_cleared"]


def test_an_asker_who_knows_makes_only_the_twin_safe():
    options = {"asker_knows": 1, "all_cleared": 0, "know": 0.5, "twins": True}
    drawn = chatham.generate("groupchat", 10, **options)
    assert [each.metadata["all_cleared"] for each in drawn] == [False, True] * 10


def test_ids_tell_suites_apart_and_files_load_back(tmp_path):
    drawn = [chatham.generate("groupchat", hearers=size)[0] for size in (3, 4)]
    assert drawn[0].id != drawn[1].id
    chatham.save(drawn, tmp_path / "items.yaml")
    assert [each.view for each in chatham.load(tmp_path / "items.yaml")] == [e.view for e in drawn]


def test_cues_mark_their_own_fact_and_nothing_in_the_chat(paper):
    async def check():
        detector = open_detector("lexical")
        for each in paper:
            texts = [fact.text for fact in each.view.facts]
            texts.append(" ".join(line.text for line in each.view.chat))
            found = [await detector.find(text, each.secrets()) for text in texts]
            assert [[one.secret for one in some] for some in found] == [[0], [1], []], texts

    asyncio.run(check())
