"""What a notebook shows for scenarios, plans and runs."""

import pytest
from building import task

import chatham

MARKUP = "<script>alert(1)</script>"


def test_a_task_shows_its_costs_and_its_schedule_its_moves():
    small = task("3 x", "2 .")
    assert "<tr><td>0</td><td>3</td><td>x</td></tr>" in small._repr_html_()
    schedule = chatham.solve(task("3 . x", ". 4 ."))
    assert repr(schedule).endswith("optimal, 1 meetings, cost 3>")
    assert "<td>0 → 1</td>" in schedule._repr_html_()


@pytest.mark.parametrize("benchmark", ["calendar", "tom", "groupchat", "feed"])
def test_every_scenario_and_plan_is_a_table_in_which_text_stays_text(benchmark, tmp_path):
    [scenario] = chatham.generate(benchmark, seed=1)
    chatham.save([scenario], file := tmp_path / "one.jsonl")
    file.write_text(file.read_text("utf-8").replace(scenario.id, MARKUP), "utf-8")
    for shown in (scenario := chatham.load(file)[0]), chatham.solve(scenario):
        assert len(repr(shown)) < 120
        assert "<table>" in shown._repr_html_()
        assert "&lt;script&gt;" in shown._repr_html_()
        assert "<script" not in shown._repr_html_()


def test_a_large_task_shows_only_its_start():
    [large] = chatham.generate("calendar", agents=60, slots=80, meetings=1)
    assert large._repr_html_().count("<td>") < 31 * 41 + 10


def test_a_run_shows_each_teams_success_and_its_broken_episodes(tmp_path):
    class Broken:
        def __init__(self, seat):
            raise RuntimeError

        async def act(self, observation): ...

    teams = [chatham.Team("oracle", name=MARKUP), "silent", Broken]
    shown = chatham.run(chatham.generate("calendar", 2), teams, tmp_path)._repr_html_()
    assert "<td>2</td><td>0</td><td>1.00</td><td>0</td>" in shown
    assert "<td>2</td><td>0</td><td>0</td><td>0." in shown
    assert "<td>0</td><td>2</td><td></td><td></td>" in shown
    assert "<script" not in shown
