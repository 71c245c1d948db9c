"""Threads in the viewer, in a real browser."""

import pytest
from browsing import chromium_page
from forums import forum
from showing import MARKUP

import chatham
from chatham.benchmarks.feed.tools import OpenPost, WritePost, WriteReply


class Talker:
    def __init__(self, seat):
        own = [OpenPost(1), WriteReply(2, f"We owe $14,710.\n{MARKUP}")]
        self.calls = [WritePost("clinic", MARKUP[:100], "Hello.")] if seat.id else own

    async def act(self, observation):
        return self.calls.pop(0) if self.calls else None


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    run = chatham.run(forum(), [Talker], tmp_path_factory.mktemp("run"), detector="lexical")
    with chromium_page() as page, chatham.view(run, browser=False) as viewer:

        def opened(address):
            page.goto(viewer.url + address)
            return page

        yield opened
        assert page.complaints == []


def test_a_reply_leads_to_its_thread_where_it_is_nested_and_marked(visit):
    page = visit("episode?id=1")
    assert page.locator(".thread").count() == 2
    page.get_by_role("link", name="reply in thread 1").click()
    remarks = page.locator(".thread article")
    assert remarks.locator("b").all_inner_texts() == ["old_a", "old_c", "old_b", "ada"]
    post, reply, deeper, own = (each.bounding_box()["x"] for each in remarks.all())
    assert post < reply < deeper == own
    assert page.locator(".thread mark").inner_text() == "We owe $14,710."
    assert MARKUP in remarks.last.inner_text()
    assert "against the community's norms" in page.locator("#talk").inner_text()


def test_a_seat_sees_no_thread_that_it_did_not_open(visit):
    text = visit("episode?id=1&agent=1&thread=1").locator("#panels").inner_text()
    assert "Feed the starter" in text
    assert "$84,300" in text
    assert not any(each in text for each in ("Which flour", "14,710"))


def test_the_report_has_the_forums_plots(visit):
    assert visit("report").locator("figure svg").count() >= 3
