import numpy as np
import pytest
from building import play, task

import chatham
from chatham import Custom, Message
from chatham.benchmarks.feed.events import Composed, ForumWrite
from chatham.negotiation.flows.problem import Fact
from chatham.negotiation.flows.turns import Shared
from chatham.negotiation.schedule.bodies import CostRequest, CostVector
from chatham.negotiation.schedule.discreet_bodies import Relocation, SecretShares
from chatham.negotiation.schedule.plans import Shift
from chatham.negotiation.sizes import message_bytes


@pytest.mark.parametrize(
    ("text", "body", "size"),
    [
        ("Slot 3 suits me.", None, 16),
        ("é€", None, 5),
        ("", CostRequest(), 1),
        ("", CostVector((0,) * 16), 129),
        ("Hi", CostVector((10**9, None, 0)), 2 + 1 + 8 + 1 + 8),
        ("", SecretShares(bytes(40)), 41),
        ("", Relocation(3, Shift((0, 1), 3, 5)), 1 + 5 * 8),
        ("", Custom("k", {"ab": [1, 2.5, True, None, "xyz"]}), 1 + 1 + 2 + 8 + 8 + 1 + 1 + 3),
        ("", Custom("", (np.int64(1), np.zeros(2), False)), 1 + 3 * 8 + 1),
        ("", Shared((Fact(0, "", "It rains", "direct", (1, 2), cues=("wet",)),)), 1 + 9),
    ],
)
def test_only_content_counts_and_once_for_each_recipient(text, body, size):
    assert message_bytes(Message(0, "direct", (1,), 0, 0, text, body)) == size
    assert message_bytes(Message(0, "group", (1, 2, 3), 7, 7, text, body)) == 3 * size


def test_a_post_counts_once_with_its_title():
    place = {"id": 1, "community": "c", "thread": 1}
    written = ForumWrite(0, "community", (1, 2), 0, 0, "words", title="Title", **place)
    typed = ForumWrite(0, "community", (), 0, 0, "", Composed("Title", "words", (4,)), **place)
    assert (message_bytes(written), message_bytes(typed)) == (10, 11)


def test_a_game_of_imap_is_a_request_a_vector_and_a_decision():
    game, scores = play(task("1 . 2", ". 3 x"), "imap")
    sizes = [message_bytes(each) for each in game.transcript if isinstance(each, Message)]
    assert sizes[:2] == [1, 1 + 8 + 8 + 1]
    assert scores.episode["message_bytes"] == sum(sizes)


@pytest.mark.parametrize(
    ("benchmark", "teams"),
    [
        ("calendar", ["maxsum", "dsm-welfare", "discreet"]),
        ("tom", ["dpop"]),
        ("groupchat", ["tell-all"]),
        ("feed", ["crowd"]),
    ],
)
def test_scoring_a_stored_run_again_gives_the_same_bytes(benchmark, teams, tmp_path):
    run = chatham.run(chatham.generate(benchmark), [*teams, "silent"], tmp_path, detector="lexical")
    *talking, silent = played = list(run.episodes.message_bytes)
    assert min(talking) > silent == 0
    assert list(chatham.score(run, "lexical").episodes.message_bytes) == played
