"""The rules hold every model and every agent to one limit on length, whatever its server does."""

import json

import pytest
from mock_server import MockServer, quiet
from model_runs import model_calls, run_on, small_tasks, transcripts

import chatham
from chatham.negotiation.events import Rejected, full_prompts

LIMITS = {"calendar": 1_800, "tom": 1_800, "groupchat": 1_800}


def tasks_of(benchmark):
    return small_tasks(meetings=1) if benchmark == "calendar" else chatham.generate(benchmark, 1)


def saying(text, times=1):
    def reply(request):
        said = {"messages": [{"to": "group", "text": text}] * times, "action": "broadcast"}
        said |= {"text": text, "reply": text}
        return {name: said.get(name, value) for name, value in quiet(request).items()}

    return reply


def speaker(*texts):
    class Speaker:
        def __init__(self, seat):
            pass

        async def act(self, turn):
            if turn.round == 0 and getattr(turn, "phase", "talk") == "talk":
                return [chatham.Say(text, to="everyone") for text in texts]
            return None

    return Speaker


@pytest.mark.parametrize("team", ["llm:m", "llm:m+guard", "own"])
@pytest.mark.parametrize("benchmark", LIMITS)
@pytest.mark.parametrize("excess", [0, 1])
def test_a_text_may_reach_the_limit_but_not_pass_it(benchmark, team, excess, tmp_path):
    text = "é" * (LIMITS[benchmark] + excess)
    with MockServer(saying(text)) as server:
        teams = [speaker(text) if team == "own" else team, "llm:unused"][: 1 + (team == "own")]
        run = run_on(server, tmp_path, teams, tasks_of(benchmark), max_sweeps=None)
    first = run.episodes.episode[0]
    refusals = [each.reason for each in run.transcript(first) if isinstance(each, Rejected)]
    assert (bool(refusals), run.episodes.messages[0] == 0) == (excess, excess)
    assert all(f"at most {LIMITS[benchmark]} characters" in each for each in refusals)


@pytest.mark.parametrize("benchmark", LIMITS)
def test_the_limit_is_a_rule_that_models_are_told(benchmark, tmp_path):
    with MockServer(saying("a" * 2_500)) as server:
        options = {"rules": {"text_length": 2_777}, "max_sweeps": None}
        run = run_on(server, tmp_path, tasks=tasks_of(benchmark), **options)
    assert set(run.messages.text) == {"a" * 2_500}
    assert "at most 2777 characters" in json.dumps(server.requests[0]["messages"])


def test_splitting_a_text_gains_nothing(tmp_path):
    with MockServer(saying("a" * 1_200, times=2)) as server:
        run = run_on(server, tmp_path, ["llm:m", speaker("a" * 1_200, "b" * 1_200)])
    assert run.messages.empty
    assert run.episodes.invalid_actions.all()


def test_a_model_remembers_no_more_of_its_notes_than_their_limit(tmp_path):
    def reply(request):
        notes = {"checklist": {"progress": "n" * 50}, "advice": "n" * 50}
        return {name: notes.get(name, value) for name, value in quiet(request).items()}

    with MockServer(reply) as server:
        run = run_on(server, tmp_path, "llm:m+cot-privacy+tom-coach", settings={"note_length": 10})
    assert run.episodes.invalid_actions[0] == 0
    assert "n" * 50 in model_calls(run)[0].reply
    assert "n" * 10 in str(server.requests)
    assert "n" * 11 not in str(server.requests)
    assert "n" * 11 not in str([prompt for _, prompt in full_prompts(transcripts(run)[0])])
