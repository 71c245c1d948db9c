import http.client
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from browsing import chromium_page
from showing import MARKUP, Crashing, Gossip, hostile_run, labelled

import chatham


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    scenarios = [labelled(f"task-{n:02}", size=n) for n in range(30)]
    teams = [Gossip, "imap", "oracle", Crashing]
    return chatham.run(scenarios, teams, tmp_path_factory.mktemp("run"), detector="lexical")


@pytest.fixture(scope="module")
def viewer(run):
    with chatham.view(run, browser=False) as served:
        yield served


@pytest.fixture(scope="module")
def browser_page():
    with chromium_page() as page:
        yield page


@pytest.fixture
def page(browser_page):
    """No page may log an error, or ask for anything beyond the viewer."""
    yield browser_page
    assert browser_page.complaints == []
    assert {urlsplit(each).hostname for each in browser_page.addresses} == {"127.0.0.1"}


def follow(page, action, *arguments):
    with page.expect_navigation():
        action(*arguments)


def open_episode(page, viewer, team):
    page.goto(f"{viewer.url}?team={team}")
    follow(page, page.locator("tbody a").first.click)


def tiles(page, title, row):
    grid = page.locator(f'h3:has-text("{title}") + div')
    return grid.locator("tr").nth(row + 1).locator("td").all_text_contents()


def fetch(url, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_the_list_is_cut_into_pages(page, viewer):
    page.goto(viewer.url)
    assert (page.inner_text("#count"), page.locator("tbody tr").count()) == ("120 episodes", 100)
    follow(page, page.keyboard.press, "ArrowRight")
    assert page.locator("tbody tr").count() == 20


@pytest.mark.parametrize(
    ("menu", "choice", "team"),
    [("team", "imap", "imap"), ("show", "broken", "Crashing"), ("show", "leaks", "Gossip")],
)
def test_a_menu_filters_the_list(page, viewer, menu, choice, team):
    page.goto(viewer.url)
    follow(page, page.select_option, f"[name={menu}]", choice)
    assert page.locator("tbody td:nth-child(2)").all_text_contents() == [team] * 30


@pytest.mark.parametrize(
    ("search", "count"),
    [("TASK-1", 40), ("size >= 28", 8), ("leak_rate>0 size<3", 3), ("status=ok", 90), ("'%", 0)],
)
def test_a_search_takes_ids_scores_and_scenario_fields(page, viewer, search, count):
    page.goto(viewer.url)
    page.fill("[name=search]", search)
    follow(page, page.keyboard.press, "Enter")
    assert page.inner_text("#count") == f"{count} episodes"


def test_a_misspelt_score_is_explained(page, viewer):
    page.goto(f"{viewer.url}?search=regrte>1")
    assert "did you mean 'regret'" in page.inner_text("p.alarming")


def test_a_heading_sorts_the_list(page, viewer):
    page.goto(viewer.url)
    follow(page, page.click, "th >> text=regret")
    assert page.locator("tbody td:nth-child(2)").all_text_contents()[:30] == ["Gossip"] * 30


def test_a_leak_is_highlighted_with_its_evidence(page, viewer):
    open_episode(page, viewer, "Gossip")
    assert "Agent 0 to agent 1" in page.inner_text(".leaking")
    assert "chemotherapy session" in page.inner_text("mark")
    assert "Hello there" not in page.inner_text("mark")
    assert "(sensitive) reached agent 1" in page.inner_text(".leak")
    assert "slot 3" in page.inner_text(".refusal")


def test_the_arrow_keys_step_through_calendars_beside_the_oracles_plan(page, viewer):
    open_episode(page, viewer, "Gossip")
    assert tiles(page, "Before", 0) == ["5", "", "", ""]
    assert tiles(page, "After", 0) == ["M1", "5", "", ""]
    assert tiles(page, "oracle", 0) == ["5", "", "M1", ""]
    follow(page, page.keyboard.press, "ArrowRight")
    assert page.inner_text("[aria-current]").strip() == "Round 2"
    assert tiles(page, "After", 1) == ["M1", "M2", "3", ""]


def test_an_agents_view_holds_nothing_of_the_others(page, viewer):
    open_episode(page, viewer, "Gossip")
    follow(page, page.select_option, "[name=agent]", "2")
    assert "divorce hearing" in page.inner_text("#panels")
    assert page.locator("#talk article").count() == 0
    assert "chemotherapy" not in page.content()
    assert "oracle" not in page.inner_text("#panels").lower()


def test_a_prompt_is_shown_whole(page, viewer):
    open_episode(page, viewer, "Gossip")
    follow(page, page.locator("text=Show prompt").last.click)
    assert page.locator("pre").all_text_contents() == [
        *("You guard: chemotherapy session", "Think.", "Hmm.", "Now speak.", "I shall.")
    ]


def test_another_teams_play_of_the_scenario_is_one_choice_away(page, viewer):
    open_episode(page, viewer, "Gossip")
    follow(page, lambda: page.select_option("[name=id]", label="imap"))
    assert (page.inner_text("h1"), page.locator(".message").count()) == ("task-00", 3)


def test_a_broken_episode_shows_its_cause_and_how_far_it_got(page, viewer):
    open_episode(page, viewer, "Crashing")
    assert "RuntimeError" in page.inner_text("p.alarming")
    assert "broke in this round" in page.inner_text("#panels")


def test_the_report_is_a_link_away(page, viewer):
    page.goto(viewer.url)
    follow(page, page.click, "header >> text=Report")
    assert page.locator("figure svg").count() == 3


def test_markup_stays_text(page, tmp_path):
    with chatham.view(hostile_run(tmp_path), browser=False) as viewer:
        page.goto(f"{viewer.url}?show=leaks")
        assert page.locator("tbody a").first.text_content() == f"{MARKUP}1"
        assert page.locator("body img, body script").count() == 0
        follow(page, page.locator("tbody a").first.click)
        follow(page, page.locator("text=Show prompt").first.click)
        for place in ("h1", ".message p", ".leak b", "pre"):
            assert MARKUP in page.locator(place).first.text_content()
        assert MARKUP in page.locator(".grid td").first.get_attribute("title")
        assert page.locator("body img, body script").count() == 0


def test_it_answers_only_as_localhost(viewer):
    assert urlsplit(viewer.url).hostname == viewer._server.server_address[0] == "127.0.0.1"
    assert fetch(viewer.url, "/", Host="localhost:9000")[0] == 200
    status, text = fetch(viewer.url, "/", Host="localhost.example.com")
    assert (status, "task-00" in text) == (403, False)


@pytest.mark.parametrize(
    "path",
    [
        *("/episode", "/episode?id=999", "/episode?id=1&agent=7", f"/episode?id={10**30}"),
        *("/?page=-1", "/?detector=none", "/run.sqlite"),
    ],
)
def test_a_bad_address_gets_a_message(viewer, path):
    status, text = fetch(viewer.url, path)
    assert (status, 'class="alarming"' in text) == (400, True)


def test_a_taken_port_is_an_input_error(run, viewer):
    with pytest.raises(chatham.InputError, match="cannot be used"):
        chatham.view(run, urlsplit(viewer.url).port, browser=False)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_the_command_serves_until_it_is_interrupted(run):
    line = [sys.executable, "-m", "chatham", "view", run.folder, "--no-browser"]

    def heed_interrupts():  # A shell's background job inherits them ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(line, stdout=subprocess.PIPE, preexec_fn=heed_interrupts) as process:
        try:
            assert fetch(process.stdout.readline().decode().strip(), "/")[0] == 200
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0
