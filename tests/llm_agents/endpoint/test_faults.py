import asyncio
import time
from email.utils import formatdate

import pytest
from aiohttp import web
from mock_server import MockServer, completion, in_turn, refusal, seeded
from model_runs import ask

from chatham.llm_agents.chat import (
    Completion,
    ContextOverflowError,
    ModelError,
    ModelStoppedError,
    NotCalledError,
)

TRANSPORT = {
    "rate limit": lambda: refusal(429, "Rate limit reached on tokens per min"),
    "quota per minute": lambda: refusal(429, "You exceeded your current quota", id="PerMinute"),
    "server error": lambda: refusal(500, "oops"),
    "gateway page": lambda: web.Response(status=502, text="<html>Bad gateway</html>"),
    "request timeout": lambda: refusal(408, "too slow"),
    "hang-up": lambda: MockServer.HANG_UP,
    "200 that is no JSON": lambda: web.Response(text="<html>"),
    "200 that is no text": lambda: web.Response(body=b'{"error": "\xff"}'),
    "200 with no choices": lambda: web.json_response({"choices": None}),
    "200 with a string": lambda: web.json_response("hello"),
    "200 with an error": lambda: web.json_response({"error": {"code": 502, "message": "down"}}),
    "200 that broke off": lambda: completion('{"sl', finish_reason="error"),
}
PERMANENT = {
    "bad request": lambda: refusal(400, "Bad request"),
    "bad key": lambda: refusal(401, "Incorrect API key provided"),
    "no credits": lambda: refusal(402, "Add more credits"),
    "forbidden": lambda: refusal(403, "Not available in your region"),
    "no such model": lambda: refusal(404, "The model does not exist"),
    "unprocessable": lambda: refusal(422, "Cannot process this"),
    "spent quota": lambda: refusal(429, "Check your plan", code="insufficient_quota"),
    "daily quota": lambda: refusal(429, "Rate limit exceeded: free-models-per-day"),
    "come back tomorrow": lambda: refusal(429, "Slow down", headers={"Retry-After": "86400"}),
    "200 with no credits": lambda: web.json_response({"error": {"code": 402, "message": "Pay"}}),
}


@pytest.fixture
def waits(monkeypatch):
    """The seconds that the client chose to wait. None of them really pass."""
    chosen, sleep = [], asyncio.sleep

    async def no_sleep(seconds):
        chosen.extend([seconds] if seconds else [])
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", no_sleep)
    return chosen


@pytest.mark.parametrize("fault", TRANSPORT)
def test_a_transport_fault_is_retried_visibly_with_the_same_request(fault, caplog):
    with MockServer(in_turn(TRANSPORT[fault]())) as server:
        [reply] = ask(server)
    assert isinstance(reply, Completion)
    assert server.requests == [server.requests[0]] * 2
    assert "try 2 of 10" in caplog.text


def test_a_body_that_breaks_off_is_retried():
    whole = completion("fine")

    def reply(request):
        short = web.StreamResponse(headers={"Content-Length": "100", "Connection": "close"})
        short.force_close()
        return short if len(server.requests) == 1 else whole

    with MockServer(reply) as server:
        assert ask(server)[0].text == "fine"
    assert len(server.requests) == 2


def test_a_server_that_never_answers_times_out():
    with MockServer(lambda request: asyncio.Event().wait()) as server:
        [error] = ask(server, timeout=0.01, attempts=2)
    assert str(error) == "no reply after 2 attempts: no reply within 0.01 s"


def test_a_server_that_is_down_is_not_reported_as_slow():
    with MockServer() as server:
        pass
    [error] = ask(server, attempts=1)
    assert "no connection" in str(error)


@pytest.mark.parametrize("fault", PERMANENT)
def test_a_permanent_fault_stops_the_model_after_one_request(fault):
    with MockServer(in_turn(PERMANENT[fault]())) as server:
        errors = ask(server, calls=3)
    assert [type(error) for error in errors] == [ModelStoppedError, NotCalledError, NotCalledError]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("status", "message", "expected"),
    [
        (400, "This model's maximum context length is 4096 tokens.", ContextOverflowError),
        (400, "request (9 tokens) exceeds the available context size", ContextOverflowError),
        (400, "prompt is too long: 9 tokens > 8 maximum", ContextOverflowError),
        (429, "Request too large for m on tokens per min (TPM)", ContextOverflowError),
        (403, "This model requires moderation, and the input was flagged", ModelError),
        (400, "The prompt triggered the content management policy", ModelError),
    ],
)
def test_a_fault_of_one_prompt_is_not_retried_and_spares_the_next(status, message, expected):
    with MockServer(in_turn(refusal(status, message))) as server:
        outcomes = ask(server, calls=2)
    assert [type(each) for each in outcomes] == [expected, Completion]
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "headers",
    [
        lambda: {"Retry-After": "100"},
        lambda: {"retry-after-ms": "100000"},
        lambda: {"Retry-After": formatdate(time.time() + 101, usegmt=True)},
    ],
)
def test_retry_after_is_honoured(headers, waits):
    with MockServer(in_turn(refusal(429, "Slow down", headers()))) as server:
        ask(server, retry_wait=0.5)
    assert waits == [pytest.approx(110, abs=18)]


@pytest.mark.parametrize("header", ["soon", "-5", "nan", ""])
def test_an_unreadable_retry_after_leaves_the_usual_wait(header, waits):
    with MockServer(in_turn(refusal(503, "Busy", {"Retry-After": header}))) as server:
        ask(server, retry_wait=1)
    assert waits == [pytest.approx(1.125, abs=0.125)]


def test_waits_double_up_to_half_a_minute(waits):
    with MockServer(lambda request: refusal(503, "Busy")) as server:
        ask(server, retry_wait=10, attempts=5)
    assert waits == pytest.approx([11.25, 22.5, 33.75, 33.75], rel=0.112)


def test_a_server_that_stays_down_is_given_up():
    with MockServer(lambda request: refusal(503, "Busy")) as server:
        errors = ask(server, calls=10, attempts=2)
    assert isinstance(errors[-1], NotCalledError)
    assert len(server.requests) == 3 * 2


def test_lost_calls_between_good_ones_do_not_stop_the_model():
    def every_other(request):
        return seeded(request) if request["seed"] % 2 else refusal(500, "oops")

    with MockServer(every_other) as server:
        outcomes = ask(server, calls=10, attempts=1)
    assert [type(each) for each in outcomes] == [ModelError, Completion] * 5


def test_an_error_cannot_steer_the_terminal(caplog):
    with MockServer(in_turn(refusal(500, "\x1b[2Jgone"))) as server:
        ask(server)
    assert "gone" in caplog.messages[0]
    assert "\x1b" not in caplog.messages[0]
