import json

import pytest
from mock_server import MockServer, refusal, seeded
from model_runs import SCHEMA, ask, model_calls, run_on, small_tasks

import chatham
from chatham.llm_agents.chat import ModelStoppedError

NO_SCHEMAS = "'response_format' of type 'json_schema' is not supported with this model."


def refusing(**complaints):
    def reply(request):
        named = [complaints[name] for name in complaints if name in request]
        return refusal(400, named[0]) if named else {"slot": 1, "messages": []}

    return reply


def test_a_request_holds_the_schema_the_seed_and_the_parameters():
    with MockServer() as server:
        ask(server, model="real-name", parameters={"reasoning_effort": "low"})
    [request] = server.requests
    assert request["response_format"]["json_schema"]["schema"] == SCHEMA
    assert (request["model"], request["seed"]) == ("real-name", 0)
    assert request["reasoning_effort"] == "low"


def test_a_teams_parameters_add_to_those_of_its_model(tmp_path):
    team = chatham.Team("llm:m", models={"m": {"parameters": {"top_p": 0.5, "temperature": 1}}})
    with MockServer() as server:
        run_on(server, tmp_path, team, settings={"parameters": {"temperature": 0}})
    assert (server.requests[0]["top_p"], server.requests[0]["temperature"]) == (0.5, 0)


def test_a_reasoning_model_gets_what_it_takes_and_the_user_is_told(caplog):
    reasoning_model = refusing(
        max_tokens="Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
        temperature="Unsupported value: 'temperature' does not support 0 with this model.",
    )
    with MockServer(reasoning_model) as server:
        replies = ask(server, calls=3, parameters={"max_tokens": 50, "temperature": 0})
    assert len(server.requests) == 2 + 3
    assert server.requests[-1]["max_completion_tokens"] == 50
    assert replies[-1].refused == ("max_tokens", "temperature")
    assert "refuses temperature" in caplog.text


def test_an_older_server_gets_max_tokens():
    older = refusing(max_completion_tokens="Unrecognized request argument: max_completion_tokens")
    with MockServer(older) as server:
        ask(server, parameters={"max_completion_tokens": 50})
    assert server.requests[-1]["max_tokens"] == 50


def test_a_server_without_seeds_gets_none():
    with MockServer(refusing(seed='Invalid JSON payload. Unknown name "seed"')) as server:
        [reply] = ask(server)
    assert reply.refused == ("seed",)


def test_a_model_without_a_system_role_gets_the_briefing_in_its_first_turn():
    def reply(request):
        is_refused = request["messages"][0]["role"] == "system"
        return refusal(400, "System role not supported") if is_refused else {}

    with MockServer(reply) as server:
        ask(server)
    [message] = server.requests[-1]["messages"]
    assert message == {"role": "user", "content": "Be brief.\n\nPick a slot."}


def test_a_server_without_schemas_gets_json_mode_and_then_the_prompt_alone():
    with MockServer(refusing(response_format=NO_SCHEMAS)) as server:
        ask(server)
    formats = [request.get("response_format", {}).get("type") for request in server.requests]
    assert formats == ["json_schema", "json_object", None]
    assert json.dumps(SCHEMA) in server.requests[-1]["messages"][-1]["content"]


def test_a_server_whose_schemas_have_no_bounds_keeps_the_rest_of_the_schema(tmp_path):
    def reply(request):
        is_bounded = '"max' in json.dumps(request["response_format"])
        complaint = "Invalid schema for response_format 'action': 'maxItems' is not permitted."
        return refusal(400, complaint) if is_bounded else seeded(request)

    with MockServer(reply) as server:
        run = run_on(server, tmp_path)
    assert run.episodes.status[0] == "ok"
    assert {call.refused for call in model_calls(run)} == {("bounds",)}


def test_many_refusals_at_once_are_one_step_down_and_are_recorded(tmp_path):
    def reply(request):
        has_schema = request["response_format"]["type"] == "json_schema"
        return refusal(400, NO_SCHEMAS) if has_schema else {"slot": None, "messages": []}

    with MockServer(reply) as server:
        run = run_on(server, tmp_path, tasks=small_tasks(8))
    assert set(run.episodes.status) == {"ok"}
    assert {call.refused for call in model_calls(run)} == {("response_format",)}


@pytest.mark.parametrize(
    "complaint",
    [
        lambda request: "Unsupported request",
        lambda request: "temperature must be at most 2",
        lambda request: "Unsupported parameter: 'top_p'",
        lambda request: "Invalid schema for response_format: 'anyOf' is not permitted",
        lambda request: f"Unsupported request: {json.dumps(request)}",
    ],
)
def test_any_other_400_is_never_sent_again(complaint):
    with MockServer(lambda request: refusal(400, complaint(request))) as server:
        [error] = ask(server, parameters={"temperature": 3})
    assert isinstance(error, ModelStoppedError)
    assert len(server.requests) == 1


def test_a_server_that_refuses_both_names_is_not_asked_for_ever():
    with MockServer(lambda _: refusal(400, "max_tokens is unsupported")) as server:
        [error] = ask(server, parameters={"max_tokens": 5})
    assert isinstance(error, ModelStoppedError)
    assert len(server.requests) == 2
