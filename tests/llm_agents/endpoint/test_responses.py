import pytest
from aiohttp import web
from mock_server import MockServer, completion, in_turn
from model_runs import ask

REPLY = '{"slot": 1}'


def read(response, **options):
    with MockServer(in_turn(response)) as server:
        return ask(server, **options)[0]


@pytest.mark.parametrize(
    "message",
    [
        {"content": f"<think>why {{not}}</think>\n{REPLY}"},
        {"content": f"why {{not}}</think>{REPLY}"},
        {"content": f"{REPLY}<thinking>why {{not}}</thinking>"},
        {"content": REPLY, "reasoning": "why {not}"},
        {"content": REPLY, "reasoning_content": "why {not}"},
        {
            "content": [
                {"type": "thinking", "thinking": "why {not}"},
                {"type": "text", "text": REPLY},
            ]
        },
    ],
)
def test_reasoning_is_kept_apart_from_the_reply(message):
    reply = read(web.json_response({"choices": [{"message": message}]}))
    assert (reply.text, reply.reasoning) == (REPLY, "why {not}")


def test_a_draft_inside_unfinished_reasoning_is_no_reply():
    assert read(completion(f"<think>perhaps {REPLY}")).text == ""


def test_a_tag_quoted_in_a_message_is_part_of_the_message():
    text = '{"text": "you wrote </think> there"}'
    assert read(completion(text)).text == text


def test_reasoning_that_only_the_total_includes_is_counted():
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 100}
    assert read(completion(REPLY, usage=usage)).output_tokens == 90


def test_missing_token_counts_are_estimated(caplog):
    reply = read(completion(REPLY, usage=None))
    assert (reply.input_tokens, reply.output_tokens) == (6, 3)
    assert "estimated" in caplog.text


def test_a_server_that_cuts_prompts_short_is_pointed_out(caplog):
    usage = {"prompt_tokens": 4_096, "completion_tokens": 5}
    read(completion(REPLY, usage=usage), turns=[("user", "a word " * 10_000)])
    assert "context_tokens" in caplog.text
