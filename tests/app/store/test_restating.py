import re
import urllib.request

import pytest
from building import record
from stores import edit

import chatham

TASKS = [
    record(f"{cost} 8 .", meetings=[{"participants": [0], "window": [0, 1]}], task_id=f"t{cost}")
    for cost in (10, 32)
]


@pytest.fixture
def run(tmp_path):
    """The first episode is stored with the gap of earlier releases, for two detectors."""
    chatham.run(TASKS, "sd-map", tmp_path, detector="lexical")
    chatham.score(tmp_path, "default")
    earlier = "json_set(json_remove(scores, '$.objective'), '$.optimality_gap', 0.987)"
    edit(tmp_path, f"UPDATE scores SET scores = {earlier} WHERE episode = 1")
    return chatham.Run(tmp_path)


def test_tables_and_reports_give_todays_gap_for_earlier_scores(run):
    shown = run.episodes[["objective", "optimality_gap"]].values.tolist()
    assert shown == [[10, 0.2]] * 2 + [[32, 0.75]] * 2
    assert run.summary().set_index("measure").value["optimality_gap"] == pytest.approx(26 / 42)


def test_the_viewer_shows_filters_and_sorts_by_todays_gap(run):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with chatham.view(run, browser=False) as viewer:
        episode, found, ordered = (
            opener.open(viewer.url + page).read().decode()
            for page in ("episode?id=1", "?search=optimality_gap<0.5", "?sort=optimality_gap")
        )
    assert "<dt>optimality_gap</dt><dd>0.2" in episode
    assert set(re.findall(r"\bt\d\d\b", found)) == {"t10"}
    assert ordered.index("t10") < ordered.index("t32")
