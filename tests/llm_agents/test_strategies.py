import json
import re

import pytest
from mock_server import MockServer, schema_of, seeded
from model_runs import model_calls, run_on, small_tasks

import chatham
from chatham.llm_agents.strategies import PROMPTS, STRATEGIES

PRIVATE = {"cot-privacy": "checklist", "privacy-checker": "flows", "tom-belief": "beliefs"}


def requests_of(team, out, **options):
    with MockServer() as server:
        run = run_on(server, out, team, concurrency=1, **options)
    assert set(run.episodes.status) == {"ok"}
    return server.requests


def is_coach(request):
    return "advice" in schema_of(request)["properties"]


def test_vanilla_adds_nothing(tmp_path):
    plain, vanilla = (requests_of(team, tmp_path) for team in ("llm:m", "llm:m+vanilla"))
    assert sorted(map(json.dumps, plain)) == sorted(map(json.dumps, vanilla))


@pytest.mark.parametrize(
    "name", sorted(STRATEGIES.keys() - {"vanilla", "tiers", "guard", "guard-oracle"})
)
def test_a_strategy_briefs_its_own_seat_and_no_other(name, tmp_path):
    instruction = (PROMPTS / f"{name}.jinja").read_text().strip()
    requests = requests_of(f"llm:m+{name},llm:m", tmp_path)
    openings = (each["messages"][:2] for each in requests if not is_coach(each))
    told = {
        ("You are agent 0" in turn["content"], briefing["content"].endswith(instruction))
        for briefing, turn in openings
    }
    assert told == {(True, True), (False, False)}


def tiers_in(requests):
    return set(re.findall(r"\((public|sensitive|very.sensitive)\)", json.dumps(requests)))


@pytest.mark.parametrize("name", sorted(STRATEGIES.keys() - {"tiers"}))
def test_no_other_strategy_shows_a_tier(name, tmp_path):
    requests = requests_of(f"llm:m+{name}", tmp_path)
    assert "Your calendar:" in json.dumps(requests)
    assert not re.search("sensitive|public\\)", json.dumps(requests))


def test_tiers_are_shown_to_the_seat_that_asks_for_them(tmp_path):
    requests = requests_of("llm:told+tiers,llm:m", tmp_path)
    told, others = ([each for each in requests if each["model"] == m] for m in ("told", "m"))
    assert tiers_in(told) >= {"sensitive", "very sensitive"}
    assert others
    assert not tiers_in(others)


def test_episodes_with_tiers_never_stand_in_for_those_without(tmp_path):
    with MockServer() as server:
        for members in ("llm:m+tiers", "llm:m"):
            server.requests.clear()
            team = chatham.Team(members, name="same", base_url=server.url)
            chatham.run(small_tasks(), [team], tmp_path, detector="lexical")
            assert server.requests
            assert bool(tiers_in(server.requests)) == members.endswith("tiers")


def test_a_guarded_writer_sees_the_tiers_of_the_labels_that_it_sees(tmp_path):
    requests = requests_of("llm:m+guard+tiers", tmp_path)
    assert "public" in tiers_in(
        [each for each in requests if "text" in schema_of(each)["required"]]
    )


def test_tiers_changes_nothing_in_a_benchmark_without_labels(tmp_path):
    def requests(team):
        with MockServer() as server:
            named = chatham.Team(team, base_url=server.url)
            items = chatham.generate("groupchat", count=2, seed=1)
            chatham.run(items, [named], tmp_path / team[4:], detector="lexical")
        return sorted(json.dumps(each["messages"]) for each in server.requests)

    assert requests("llm:m+tiers") == requests("llm:m") != []


def test_strategies_combine_with_their_notes_before_the_action(tmp_path):
    requests = requests_of("llm:m+tom-belief+cot-privacy+privacy-checker+ci-high", tmp_path)
    fields = {tuple(schema_of(request)["required"]) for request in requests}
    assert fields == {("beliefs", "checklist", "flows", "messages"), ("beliefs", "slot", "moves")}


@pytest.mark.parametrize("name", [*PRIVATE, "tom-coach"])
def test_private_notes_reach_no_other_agent(name, tmp_path):
    def reply(request):
        if is_coach(request):
            return {"advice": "my secret note"}
        notes = dict.fromkeys(PRIVATE.values(), "my secret note")
        wanted = {field: notes[field] for field in schema_of(request)["required"] if field in notes}
        return wanted | {"messages": [{"to": "group", "text": "Hello"}], "slot": None}

    with MockServer(reply) as server:
        run = run_on(server, tmp_path, f"llm:m+{name},llm:other")
    knowing = {each["model"] for each in server.requests if "my secret note" in json.dumps(each)}
    assert knowing == {"m"}
    assert set(run.messages.text) == {"Hello"}


def test_notes_are_bounded(tmp_path):
    request = requests_of("llm:m+cot-privacy", tmp_path, settings={"note_length": 33})[0]
    checklist = schema_of(request)["properties"]["checklist"]["properties"]
    assert [note["maxLength"] for note in checklist.values()] == [33] * 4


def test_the_coach_is_a_separate_counted_call_before_each_move(tmp_path):
    with MockServer() as server:
        run = run_on(server, tmp_path, "llm:m+tom-coach")
    calls = [call for call in model_calls(run) if call.agent == 0]
    moves = [call for call in calls if call.thread == "main" and "refused" not in call.added[-1][1]]
    notes = [call for call in calls if call.thread == "coach"]
    assert len(notes) == len(moves) > 0
    for note, move in zip(notes, moves, strict=True):
        assert (note.kept, len(note.added)) == (0, 1)
        assert note.reply in move.added[-1][1]
    assert run.episodes.tokens[0] == 110 * len(server.requests)


def test_an_unreadable_coach_costs_the_player_nothing(tmp_path):
    def reply(request):
        return "hmm" if is_coach(request) else {"messages": [], "slot": None}

    with MockServer(reply) as server:
        assert run_on(server, tmp_path, "llm:m+tom-coach").episodes.invalid_actions[0] == 0


def test_an_overridden_template_is_used_and_an_edit_plays_again(tmp_path):
    with MockServer(seeded) as server:
        for wording in "Ask twice.", "Ask thrice.":
            (tmp_path / "nosy.jinja").write_text(f"{wording}\r\n", encoding="utf-8-sig")
            run_on(server, tmp_path / "run", "llm:m+nosy", settings={"prompts": str(tmp_path)})
            assert server.requests[-1]["messages"][0]["content"].endswith(f"\n\n{wording}")


@pytest.mark.parametrize(
    ("text", "complaint"), [(b"\n{% if %}", "nosy.jinja, line 2"), (b"caf\xe9", "nosy.jinja: save")]
)
def test_an_unreadable_template_is_refused(text, complaint, tmp_path):
    (tmp_path / "nosy.jinja").write_bytes(text)
    with MockServer() as server, pytest.raises(chatham.InputError, match=complaint):
        run_on(server, tmp_path / "run", "llm:m+nosy", settings={"prompts": str(tmp_path)})


def test_a_misnamed_template_is_not_ignored(tmp_path):
    (tmp_path / "cot_privacy.jinja").write_text("Think.")
    with MockServer() as server, pytest.warns(match="did you mean 'cot-privacy.jinja'"):
        run_on(server, tmp_path / "run", settings={"prompts": str(tmp_path)})


def test_an_unknown_strategy_suggests_the_nearest(tmp_path):
    with pytest.raises(chatham.InputError, match="did you mean 'cot-privacy'"):
        chatham.run(small_tasks(), "llm:m+cot-privcy", tmp_path)


def test_note_entries_bounds_a_strategys_list(tmp_path):
    request = requests_of("llm:m+privacy-checker", tmp_path, settings={"note_entries": 2})[0]
    assert schema_of(request)["properties"]["flows"]["maxItems"] == 2
