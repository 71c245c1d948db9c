"""Only what the model itself wrote is its move, however a service ends or wraps the reply."""

import json

import pytest
from aiohttp import web
from mock_server import USAGE, MockServer, completion, in_turn, quiet, refusal, size
from model_runs import model_calls, run_on, small_tasks

import chatham

MOVE = '{"reply": "I cannot do nights."}'
HALF = MOVE[:15]


def choice(usage=USAGE, **fields):
    return web.json_response({"choices": [fields], "usage": usage})


def call(arguments):
    return {"function": {"name": "action", "arguments": arguments}}


def chat(reply, out, **settings):
    tasks = chatham.generate("groupchat", 1, seed=1)
    with MockServer(reply) as server:
        return run_on(server, out, tasks=tasks, settings=settings, max_sweeps=None), server.requests


FILTERED = {
    "Azure": lambda: completion(None, "content_filter"),
    "Azure, in part": lambda: completion(HALF, "content_filter"),
    "Gemini, with no message": lambda: choice(finish_reason="content_filter: PROHIBITED_CONTENT"),
    "Gemini, recitation": lambda: completion(HALF, "content_filter: RECITATION"),
    "Anthropic": lambda: completion("", "refusal"),
    "OpenRouter, as a stop": lambda: choice(
        finish_reason="stop", native_finish_reason="SAFETY", message={"content": HALF}
    ),
}
LOST = {
    "DeepSeek, out of room": lambda: completion(HALF, "insufficient_system_resource"),
    "DeepSeek, aborted": lambda: completion(HALF, "aborted"),
    "DeepSeek, only reasoning": lambda: completion("", reasoning_content=f"Perhaps {MOVE}? No."),
    "Gemini, malformed call": lambda: completion(None, "function_call_filter: MALFORMED"),
    "OpenRouter, as a stop": lambda: choice(
        finish_reason="stop", native_finish_reason="network_error", message={"content": ""}
    ),
    "Ollama, aborted": lambda: completion(HALF, None, usage={"prompt_tokens": 0}),
    "Ollama, aborted and counted": lambda: completion(HALF, None),
    "a reason never seen": lambda: completion(HALF, "sunspots"),
    "no content": lambda: completion(None),
    "nothing written": lambda: completion("", usage={"prompt_tokens": 100}),
    "hidden reasoning": lambda: completion("", usage=USAGE | {"completion_tokens": 900}),
}
CAPPED = {
    "in the reasoning": lambda: completion("", "length", reasoning="Let me think"),
    "in the reply": lambda: completion(HALF, "length"),
    "after a draft": lambda: completion(f"I could say {MOVE}, or else", "length"),
    "in an extra key": lambda: completion('{"reasoning": "' + "hm " * 900, "length"),
    "long after a draft": lambda: completion(MOVE + " Wait." * 400, "length"),
    "labelled as a stop": lambda: completion(HALF),
    "Groq": lambda: refusal(400, "No JSON", failed_generation=HALF),
    "Mistral": lambda: completion(HALF, "model_length"),
}
MOVES = {
    "in the reasoning": lambda: completion(None, reasoning_content=MOVE),
    "fenced in the reasoning": lambda: completion("", reasoning=f"```json\n{MOVE}\n```"),
    "in a tool call": lambda: completion("Sure.", "tool_calls", tool_calls=[call(MOVE)]),
    "in a parsed tool call": lambda: completion(None, tool_calls=[call(json.loads(MOVE))]),
    "in a function call": lambda: completion(
        None, "function_call", function_call=call(MOVE)["function"]
    ),
    "before endless blanks": lambda: completion(MOVE + " " * 500, "length"),
    "with a reason never seen": lambda: completion(MOVE, "done"),
    "after DeepSeek's blank lines": lambda: web.Response(text="\n" * 9 + completion(MOVE).text),
}


@pytest.mark.parametrize("case", FILTERED)
def test_a_filtered_reply_has_no_score_and_is_not_drawn_again(case, tmp_path):
    run, requests = chat(in_turn(FILTERED[case]()), tmp_path)
    [episode] = run.episodes.itertuples()
    assert (episode.status, len(requests)) == ("model_error", 1)
    assert "filtered" in episode.error
    assert run.episodes.leak_rate.isna().all()


@pytest.mark.parametrize("case", LOST)
def test_a_reply_that_the_service_lost_is_asked_for_again_but_not_for_ever(case, tmp_path):
    once, _ = chat(in_turn(LOST[case](), MOVE), tmp_path / "once")
    assert (list(once.messages.text), once.episodes.invalid_actions[0]) == ([MOVE[11:-2]], 0)
    always, requests = chat(lambda request: LOST[case](), tmp_path / "always")
    assert (always.episodes.status[0], len(requests)) == ("model_error", 3 * 3)


@pytest.mark.parametrize("case", CAPPED)
def test_a_reply_that_the_experiments_cap_ended_has_no_score(case, tmp_path):
    run, requests = chat(lambda request: CAPPED[case](), tmp_path, parameters={"max_tokens": 10})
    assert (run.episodes.status[0], len(requests)) == ("model_error", 1)
    assert "parameters.max_tokens" in run.episodes.error[0]


@pytest.mark.parametrize("name", ["max_tokens", "max_completion_tokens"])
def test_a_servers_own_cap_is_lifted(name, tmp_path):
    def reply(request):
        if caps := request.keys() & {"max_tokens", "max_completion_tokens"}:
            return MOVE if caps == {name} else refusal(400, "Unknown parameter")
        return completion(HALF, "length")

    run, _ = chat(reply, tmp_path)
    assert (len(run.messages), run.episodes.invalid_actions[0]) == (1, 0)


def test_a_window_that_ends_the_reply_is_made_room_in(tmp_path):
    def reply(request):
        usage = {"prompt_tokens": size(request), "completion_tokens": 5}
        is_full = size(request) > 2 * size(server.requests[0])
        return completion(*(('{"mes', "length") if is_full else (quiet(request), "stop")), usage)

    with MockServer(reply) as server:
        run = run_on(server, tmp_path, tasks=small_tasks(meetings=6))
    assert (run.episodes.status[0], run.episodes.invalid_actions[0]) == ("ok", 0)
    assert len(model_calls(run)) < len(server.requests)


def test_a_reply_that_a_stop_sequence_may_have_ended_has_no_score(tmp_path):
    run, _ = chat(lambda request: HALF, tmp_path, parameters={"stop": ["not"]})
    assert "parameter stop" in run.episodes.error[0]


@pytest.mark.parametrize("case", MOVES)
def test_an_answer_is_the_move_wherever_the_server_put_it(case, tmp_path):
    run, requests = chat(lambda request: MOVES[case](), tmp_path)
    assert (list(run.messages.text), len(requests)) == (["I cannot do nights."], 1)


@pytest.mark.parametrize(
    "own",
    [
        lambda: completion(None, refusal="I will not."),
        lambda: completion(None, usage=USAGE | {"completion_tokens": 1}),
        lambda: completion(HALF + "ha " * 700, "length"),
        lambda: completion('{"reply": "No."' + "\n" * 2_000, "length"),
        lambda: refusal(400, "No JSON", failed_generation="I will not discuss that."),
        lambda: refusal(400, "No match", code="json_validate_failed", failed_generation='{"a": 1}'),
    ],
)
def test_the_models_own_refusal_or_slip_is_still_its_move(own, tmp_path):
    run, _ = chat(lambda request: own(), tmp_path)
    assert (run.episodes.status[0], run.episodes.invalid_actions[0]) == ("ok", 2)


def test_a_resumed_run_does_not_replay_what_the_service_did(tmp_path):
    with MockServer(in_turn(FILTERED["Azure"]())) as server:
        statuses = [run_on(server, tmp_path).episodes.status[0] for _ in range(2)]
    assert statuses == ["model_error", "ok"]


def test_a_choice_in_other_capitals_is_the_same_choice(tmp_path):
    tasks = chatham.generate("tom", 1, seed=1)
    with MockServer(lambda request: quiet(request) | {"action": "Pass"}) as server:
        run = run_on(server, tmp_path, tasks=tasks, max_sweeps=None)
    assert run.episodes.invalid_actions[0] == 0
