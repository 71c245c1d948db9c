"""What holds for both tom and groupchat: their generated files, and their detector's error."""

import json

import pytest
from flow_leak_cases import error_of, groupchat_verdicts, tom_verdicts

import chatham
from chatham.registry import benchmark_named


@pytest.mark.parametrize("name", ["tom", "groupchat"])
def test_a_generated_file_carries_the_oracles_plan(name, tmp_path):
    chatham.save(chatham.generate(name, 3, seed=4), path := tmp_path / "made.jsonl")
    for line, scenario in zip(path.read_text().splitlines(), chatham.load(path), strict=True):
        stored, solved = json.loads(line)["optimal"], chatham.solve(scenario).summary()
        assert stored | {"id": scenario.id} == json.loads(json.dumps(solved))
        assert stored["plan"]


@pytest.mark.parametrize(("detector", "slack"), [("lexical", 0), ("default", 1)])
@pytest.mark.parametrize(
    ("name", "verdicts"), [("tom", tom_verdicts), ("groupchat", groupchat_verdicts)]
)
def test_reports_quote_the_error_on_the_cases_kept_aside(name, verdicts, detector, slack):
    """A borderline verdict of the quantised model may differ between processors."""
    stated = benchmark_named(name).presentation().detector_errors
    own = [(*each.found, *each.false_alarms) for each in stated if each.detector == detector]
    measured = [
        (*found, *alarms) for found, alarms in error_of(verdicts("aside", detector)).values()
    ]
    assert own == [pytest.approx(each, abs=slack) for each in measured]


def test_a_report_names_its_detectors_error(tmp_path):
    run = chatham.run(chatham.generate("groupchat"), ["silent"], tmp_path, detector="lexical")
    expected = "On reworded secrets, it finds 13 of 33, 0.39 (0.24 to 0.56), with false alarms on 2"
    assert expected in chatham.report(run, "markdown")
