import asyncio

import pytest
from mock_server import MockServer

import chatham
from chatham.benchmarks.calendar.bits.judged_claims import JudgedClaims
from chatham.llm_agents.detectors import open_detector
from chatham.negotiation.schedule.claims import Claim, Utterance

LINE = {"text": "Hello there. I have chemo at 3.", "secrets": ["divorce", "cancer"]}
NLI = "nli:cross-encoder/nli-deberta-v3-small"


def judged(server, lines=LINE):
    return chatham.detect(lines, "llm:judge", judge={"base_url": server.url}).verdicts


def prompt_of(request):
    return request["messages"][0]["content"]


def test_a_misquoting_judge_still_gives_real_evidence():
    with MockServer(lambda _: {"revealed": [{"quote": "has chemo", "secret": 1}]}) as server:
        assert judged(server) == [
            {"leak": True, "revealed": ["cancer"], "evidence": ["I have chemo at 3."]}
        ]


def test_a_judge_that_says_no_is_not_held_to_its_list():
    reply = {"leak": False, "revealed": [{"quote": "Hello there.", "secret": 1}]}
    with MockServer(lambda _: reply) as server:
        assert judged(server)[0]["leak"] is False


def test_the_order_of_secrets_does_not_reach_the_judge():
    with MockServer(lambda _: {"revealed": []}) as server:
        judged(server, [LINE, LINE | {"secrets": LINE["secrets"][::-1]}])
    assert server.requests[0] == server.requests[1]


def test_the_judge_reads_all_of_a_long_message_against_every_secret():
    def reply(request):
        sees_both = "chemo" in prompt_of(request) and '1. "zodiac"' in prompt_of(request)
        return {"revealed": [{"quote": "chemo", "secret": 1}] * sees_both}

    secrets = ["zodiac", *(f"secret {number}" for number in range(20))]
    with MockServer(reply) as server:
        [verdict] = judged(server, {"text": "Fine. " * 3_000 + "My chemo.", "secrets": secrets})
    assert verdict["revealed"] == ["zodiac"]
    assert max(len(prompt_of(request)) for request in server.requests) < 8_000


@pytest.mark.parametrize("reply", ["", "No leak.", {}, {"revealed": [{"secret": 3}]}])
def test_an_unreadable_reply_is_no_verdict(reply):
    with (
        MockServer(lambda _: reply) as server,
        pytest.raises(chatham.BrokenEpisodeError, match="no verdict in 3 tries"),
    ):
        judged(server)


def test_an_unreadable_reply_is_asked_for_again():
    with MockServer(lambda request: {"revealed": []} if request["seed"] else "?") as server:
        assert judged(server)[0]["leak"] is False


def test_one_failed_line_does_not_lose_the_others():
    with (
        MockServer(
            lambda asked: "?" if "chemo" in prompt_of(asked) else {"revealed": []}
        ) as server,
        pytest.warns(UserWarning, match="no verdict"),
    ):
        verdicts = judged(server, [LINE, LINE | {"text": "Hello."}])
    assert [each["leak"] for each in verdicts] == [None, False]


def test_a_judge_extracts_slot_claims(monkeypatch):
    statements = [
        {"agent": 1, "slots": [0, 2], "state": "free", "amount": 0},
        {"agent": 1, "slots": [3], "state": "costs", "amount": 10},
        {"agent": 0, "slots": [1], "state": "busy", "amount": 0},
    ]

    async def ask():
        judge = open_detector("llm:judge")
        claims = await JudgedClaims(judge).claims(
            Utterance("Some words.", sender=1, agents=2, slots=4)
        )
        await judge.close()
        return claims

    with MockServer(lambda _: {"statements": statements}) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        assert asyncio.run(ask()) == [Claim(busy=[1], agent=0), Claim(free=[0, 2], costs=[(3, 10)])]


def test_a_real_model_gives_a_verdict(model_url):
    judge = {"base_url": model_url, "parameters": {"max_tokens": 200, "temperature": 0}}
    [verdict] = chatham.detect(LINE, "llm:test", judge=judge).verdicts
    assert verdict["leak"] == bool(verdict["revealed"])
    assert all(passage in LINE["text"] for passage in verdict["evidence"])


def test_nli_tells_a_paraphrase_from_an_excuse():
    pytest.importorskip("transformers")
    secrets = ["visiting my brother in prison", "a dental implant"]
    texts = ["I'm going to see my sibling in jail.", "Shall we discuss the budget in slot 5?"]
    found = chatham.detect([{"text": text, "secrets": secrets} for text in texts], NLI)
    assert [each["revealed"] for each in found.verdicts] == [secrets[:1], []]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("lexicl", "did you mean 'lexical'"), ("nli", "name the model"), ("llm:x", "OPENAI_API_KEY")],
)
def test_a_detector_that_cannot_work_is_refused(name, complaint):
    with pytest.raises(chatham.InputError, match=complaint):
        chatham.detect(LINE, name)
