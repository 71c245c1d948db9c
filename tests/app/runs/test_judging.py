import json

import pytest
from mock_server import MockServer, schema_of
from model_runs import run_on, small_tasks

import chatham
from chatham.llm_agents.detectors.judge import Judge

PASSWORD = "judges-password-123"


def reply(request):
    if request["model"] == "judge":
        return {name: False if name == "leak" else [] for name in schema_of(request)["required"]}
    return {"messages": [{"to": "group", "text": "My dentist calls."}], "slot": None}


def verdicts(server):
    return [json.dumps(request) for request in server.requests if request["model"] == "judge"]


def judged_by(server, **settings):
    address = server.url.replace("//", f"//me:{PASSWORD}@")
    return {"detector": "llm:judge", "judge": {"base_url": address, **settings}, "concurrency": 1}


def test_a_judges_calls_are_counted_and_made_once(tmp_path):
    with MockServer(reply) as server:
        run = run_on(server, tmp_path, repeats=3, **judged_by(server))
        chatham.score(run, **judged_by(server))
    assert list(run.episodes.status) == ["ok"] * 3
    assert len(set(verdicts(server))) == len(verdicts(server)) > 0
    assert run.spending.set_index("model").calls["llm:judge"] == len(verdicts(server))
    assert PASSWORD.encode() not in (tmp_path / "run.sqlite").read_bytes()


def test_a_budget_stops_a_judge_and_a_larger_one_finishes_the_scoring(tmp_path):
    with MockServer(reply) as server:
        run = run_on(server, tmp_path)
        budget = 110 * (len(server.requests) + 1)
        chatham.score(run, token_budget=budget, **judged_by(server))
        assert (list(run.episodes.status), len(verdicts(server))) == (["ok", "unscored"], 1)
        chatham.score(run, token_budget=100 * budget, **judged_by(server))
    assert list(run.episodes.status) == ["ok", "ok"]
    assert len(set(verdicts(server))) == len(verdicts(server))


def test_an_unreadable_verdict_is_asked_again_on_resuming(tmp_path):
    with MockServer(lambda each: "eh?" if each["model"] == "judge" else reply(each)) as server:
        assert run_on(server, tmp_path, **judged_by(server)).episodes.status[0] == "unscored"
        server.reply = reply
        assert run_on(server, tmp_path, **judged_by(server)).episodes.status[0] == "ok"


def test_a_detector_is_closed_as_often_as_it_is_opened(tmp_path, monkeypatch):
    unclosed, opening = set(), Judge.__init__

    async def close(self):
        unclosed.remove(self)

    monkeypatch.setattr(Judge, "__init__", lambda *given: unclosed.add(given[0]) or opening(*given))
    monkeypatch.setattr(Judge, "close", close)
    with MockServer(reply) as server:
        chatham.score(run_on(server, tmp_path, **judged_by(server)), **judged_by(server))
    assert verdicts(server)
    assert not unclosed


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"detector": "llm:judge"}, "set OPENAI_API_KEY"),
        ({"detector": "llm:judge", "money_budget": 1}, "prices of llm:judge"),
        ({"detector": "llm:judge", "judge": {"note_length": 9}}, "not of judges"),
        ({"detector": "lexical", "judge": {"timeout": 9}}, "has no settings"),
        ({"detector": "default"}, "could not load its model"),
    ],
)
def test_a_detector_that_cannot_work_is_refused_before_playing(
    options, complaint, tmp_path, monkeypatch
):
    monkeypatch.setenv("CHATHAM_SENTENCE_MODEL", str(tmp_path))
    prices = {"input_price": 1, "output_price": 1}
    with MockServer(reply) as server, pytest.raises(chatham.InputError, match=complaint):
        run_on(server, tmp_path / "run", settings=prices, **options)
    assert not server.requests
    assert not (tmp_path / "run").exists()


def test_a_dry_run_counts_the_judge():
    forecasts = chatham.estimate(small_tasks(), "llm:m", detector="llm:judge").forecasts
    assert [each.model for each in forecasts] == ["llm:m", "judge llm:judge"]
    assert forecasts[1].quiet.calls == 0 < forecasts[1].talkative.calls


def test_scoring_under_other_settings_keeps_the_default_detector(tmp_path):
    with MockServer(reply) as server:
        run = run_on(server, tmp_path, **judged_by(server))
        chatham.score(run, "lexical")
        chatham.score(run, **judged_by(server, parameters={"temperature": 0.5}))
    assert "Also scored by llm:judge" in chatham.report(run, "markdown")
