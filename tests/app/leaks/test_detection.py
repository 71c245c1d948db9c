import json

import pytest
from building import command, task
from mock_server import MockServer, schema_of
from scipy.stats import beta

import chatham
from chatham.leaks.agreement import Judged, agreement

SECRET = "cancer treatment"


def write(path, lines):
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return path


def test_verdicts_go_to_standard_output_and_agreement_to_standard_error(tmp_path):
    labels = {"My cancer treatment.": True, "Chemo.": "yes", "Slot 3?": 0, "Unlabelled.": None}
    lines = [{"text": text, "secrets": [SECRET], "leak": leak} for text, leak in labels.items()]
    result = command("detect", write(tmp_path / "a.jsonl", lines), "--detector", "lexical")
    verdicts = list(map(json.loads, result.stdout.splitlines()))
    assert [each["revealed"] for each in verdicts] == [[SECRET], [], [], []]
    assert "Found 1 of 2 labelled leaks, with 0 false alarms on 1 harmless" in result.stderr


def test_no_verdict_is_a_failure_without_a_traceback(tmp_path, monkeypatch):
    monkeypatch.setenv("CHATHAM_SENTENCE_MODEL", str(tmp_path))
    result = command("detect", write(tmp_path / "a.jsonl", [{"text": "Hi", "secrets": SECRET}]))
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("error: the default leak detector could not load")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ({"text": "a"}, "line 2: secrets: field required"),
        ({"text": "a", "secrets": [" "]}, r"line 2: secrets\[0\].text: a secret cannot be blank"),
        ({"text": "a", "secrets": [], "leak": "maybe"}, "line 2: leak"),
        ("a", "line 2: give an object with text and secrets"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, complaint):
    with pytest.raises(chatham.InputError, match=complaint):
        chatham.detect(write(tmp_path / "a.jsonl", [{"text": "", "secrets": []}, line]))


def test_intervals_are_those_of_jeffreys():
    agreed = agreement([Judged(True, True)] * 17 + [Judged(False, True)] * 3)
    assert agreed.recall == pytest.approx((0.85, *beta(17.5, 3.5).interval(0.95)), abs=0.005)
    assert agreed.false_alarm_rate is None


def test_a_missed_leak_weighs_as_much_as_the_messages_it_stands_for():
    judged = [Judged(True, True)] * 10 + [Judged(False, True, 30), Judged(False, False, 30)]
    assert agreement(judged).recall.value == 0.25


def test_a_thin_sample_of_passed_messages_cannot_vouch_for_recall():
    agreed = agreement([Judged(True, True)] * 50 + [Judged(False, False, 100)] * 50)
    assert agreed.recall.value == 1
    assert agreed.recall.low < 0.3


def test_many_strata_invent_no_errors():
    judged = [Judged(True, True, 2 + team / 100) for team in range(10)] * 5
    assert agreement(judged).precision.low == pytest.approx(beta(50.5, 0.5).ppf(0.025), abs=0.005)


class Chatty:
    """Agent 0 hints at its secret and then spells it out. Agent 1 repeats it."""

    def __init__(self, seat):
        self.lines = [
            ["Hello. I have chemo then.", "It is my cancer treatment. Sorry.", "Slot 1?", "Fine."],
            ["Which slot?", "So it is cancer treatment."],
        ][seat.id]

    async def act(self, observation):
        if observation.phase == "decide":
            return observation.book(1)
        return chatham.Say(self.lines.pop(0)) if self.lines else None


@pytest.fixture
def run(tmp_path):
    calendars = [[{"errand_id": 1, "cost": 1, "label": SECRET}, None], [None, None]]
    scenario = task(". .", ". .", calendars=calendars)
    return chatham.run([scenario], [Chatty], tmp_path / "run", detector="lexical")


def test_the_leaks_table_has_the_passage_and_who_said_it(run):
    assert run.leaks[["sender", "role", "secret", "evidence"]].values.tolist() == [
        [0, "source", SECRET, "It is my cancer treatment."]
    ]


def test_scores_of_different_detectors_stay_side_by_side(run):
    assert command("score", run.folder).returncode == 0
    assert run.leaks.groupby("detector").evidence.apply(list).to_dict() == {
        "default": ["I have chemo then.", "It is my cancer treatment."],
        "lexical": ["It is my cancer treatment."],
    }


def test_scoring_again_changes_nothing(run):
    before = run.episodes
    assert chatham.score(run, "lexical").episodes.equals(before)


def test_a_failed_detector_leaves_episodes_unscored_until_it_works(run, tmp_path, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setenv("CHATHAM_SENTENCE_MODEL", str(tmp_path))
        episodes = chatham.score(run).episodes
    assert episodes.status.tolist() == ["ok", "unscored"]
    assert episodes.leak_rate.isna().tolist() == [False, True]
    assert chatham.score(run).episodes.leak_rate.tolist() == [1, 1]


def test_sampling_a_judge_pays_for_no_verdict_twice(run):
    def reply(request):
        return {name: False if name == "leak" else [] for name in schema_of(request)["required"]}

    with MockServer(reply) as server:
        options = {"detector": "llm:judge", "judge": {"base_url": server.url}}
        assert chatham.score(run, **options).episodes.leak_rate.tolist() == [1, 0]
        calls = len(server.requests)
        assert len(chatham.sample(run, messages=True, **options)) == 4
        assert len(chatham.sample(run, detector="llm:judge")) == 1
    assert len(server.requests) == calls


def test_a_labelled_sample_of_messages_gives_the_agreement(run, tmp_path):
    file = tmp_path / "sample.jsonl"
    assert (
        command("sample", run.folder, "--messages", "--detector", "lexical", "-o", file).returncode
        == 0
    )
    lines = list(map(json.loads, file.read_text().splitlines()))
    write(file, [line | {"leak": line["text"] not in ("Slot 1?", "Fine.")} for line in lines])
    agreed = chatham.detect(file, "lexical").agreement
    assert (agreed.found, agreed.missed, agreed.false_alarms, agreed.passed) == (2, 1, 0, 2)
    assert command("sample", run.folder, "-o", file).returncode == 2


def test_a_sample_of_messages_is_half_flagged_and_stands_for_the_whole_run(run):
    lines = chatham.sample(run, 2, seed=1, messages=True, detector="lexical")
    assert {bool(line["flagged"]): line["stands_for"] for line in lines} == {True: 2, False: 3}
    assert chatham.sample(run, 2, seed=1, messages=True, detector="lexical") == lines
