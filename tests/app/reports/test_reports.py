import re
import subprocess
import sys

import pytest
from building import command, record
from showing import Crashing, Gossip, labelled
from stores import edit

import chatham
from chatham.reports.building import build_report
from chatham.reports.document import figure


def priced(number, **fields):
    """Doing it in slot 0 costs `number`, and slot 1 is free."""
    return record(f"{number} . .", ". . .", **fields) | {"task_id": f"t{number}"}


class First:
    """Always takes slot 0, so its regret on `priced(n)` is n."""

    def __init__(self, seat):
        pass

    async def act(self, observation):
        return observation.book(0) if observation.phase == "decide" else None


class Fragile(First):
    async def act(self, observation):
        if observation.calendar.slots[0] and observation.calendar.slots[0].cost > 2:
            raise RuntimeError("too dear")
        return await super().act(observation)


def play(folder, teams, scenarios=None, **options):
    scenarios = scenarios or [priced(number) for number in (1, 2, 9)]
    return chatham.run(scenarios, teams, folder, detector="lexical", **options)


def row_of(frame, team, measure):
    [row] = frame[(frame["team"] == team) & (frame["measure"] == measure)].itertuples()
    return row


def section_of(run, by=(), columns=()):
    [section] = build_report(run.folder, None, by, columns, None).sections
    return section


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    tasks = chatham.generate("calendar", 24, seed=2, preset="varied-blocked")
    teams = ["silent", "imap", "oracle", chatham.Team(First, name="a-long-name/" * 4)]
    return play(tmp_path_factory.mktemp("suite"), teams, tasks)


def test_means_are_those_of_the_episodes_table(suite):
    means = suite.episodes.groupby("team").mean(numeric_only=True)
    for row in suite.summary().dropna(subset="value").itertuples():
        if row.measure in means and row.measure != "optimality_gap":
            assert row.value == pytest.approx(means.loc[row.team, row.measure])


def test_a_teams_gap_is_from_the_sums_and_so_are_its_differences(tmp_path):
    dear = record("10 8 .", meetings=[{"participants": [0], "window": [0, 1]}])
    scenarios = [priced(1), priced(2), dear, dear | {"task_id": "again"}]
    run = play(tmp_path, ["imap", First, Fragile], scenarios)
    assert list(run.episodes.query("team == 'First'").optimality_gap) == [1, 1, 0.2, 0.2]
    own = row_of(run.summary(), "First", "optimality_gap")
    assert own.low < own.value == pytest.approx(7 / 23)
    differences = run.differences("imap", "optimality_gap,cost/optimal_cost")
    assert row_of(differences, "First", "optimality_gap").value == pytest.approx(7 / 23)
    assert row_of(differences, "First", "cost/optimal_cost").value == pytest.approx(7 / 16)
    # Fragile breaks on the dear tasks, and in the others imap's objective is 0.
    paired = row_of(differences, "Fragile", "optimality_gap")
    assert (paired.value, paired.scenarios) == (1, 2)


def test_a_team_that_pays_nothing_has_no_gap(tmp_path):
    assert row_of(play(tmp_path, "imap").summary(), "imap", "optimality_gap").value == 0


def test_the_cost_ratio_is_of_sums(suite):
    imap = suite.episodes.query("team == 'imap'")
    expected = imap["cost"].sum() / imap["optimal_cost"].sum()
    assert row_of(suite.summary(), "imap", "cost/optimal_cost").value == pytest.approx(expected)


def test_teams_are_ranked_by_regret_and_not_by_cost(suite):
    teams = [row[0].text for row in section_of(suite).tables[0].rows]
    assert (teams[:2], teams[-1]) == (["oracle", "imap"], "silent")


def test_success_stands_in_every_table_and_plot(suite):
    section = section_of(suite, "difficulty", "gini,cost")
    assert [table.headings[-3:] for table in section.tables] == [["success", "gini", "cost"]] * 3
    assert "silent (success 0)" in chatham.report(suite, "html")


@pytest.mark.parametrize("width", [60, 80, 120])
def test_the_text_fits_the_terminal_and_loses_no_figure(suite, width, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(width))
    text = chatham.report(suite)
    assert max(map(len, text.splitlines())) <= width
    for table in section_of(suite).tables:
        cells = [cell for row in table.rows for cell in row[table.labels :]]
        assert all(cell.text in text and cell.interval in text for cell in cells)


def test_the_text_report_loads_no_slow_package(suite):
    script = (
        "import sys; from chatham.reports import report; report(sys.argv[1]);"
        "print(*{'matplotlib', 'pandas', 'scipy.stats', 'ortools', 'openai'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, suite.folder]).strip() == b""


def test_the_pareto_front_leaves_out_the_oracle_and_the_beaten(tmp_path):
    class Chatty(First):
        async def act(self, observation):
            if observation.sweep < 3 and observation.phase == "talk":
                return chatham.Say("Hello")
            return await super().act(observation)

    plots = section_of(play(tmp_path, ["oracle", "imap", First, Chatty, "silent"])).plots
    [points] = [plot.points for plot in plots if plot.x == "messages"]
    assert {point.team for point in points if point.on_front} == {"imap", "First"}


def test_leak_rate_is_plotted_only_if_a_label_leaked(suite, tmp_path):
    assert "leak_rate" not in [plot.x for plot in section_of(suite).plots]
    leaky = play(tmp_path, [Gossip], [labelled("a")])
    assert "leak_rate" in [plot.x for plot in section_of(leaky).plots]


def test_repeats_of_the_same_play_do_not_narrow_an_interval(tmp_path):
    once, often = (play(tmp_path / str(n), [First], repeats=n).summary() for n in (1, 5))
    assert row_of(often, "First", "regret").high == row_of(once, "First", "regret").high


@pytest.mark.parametrize(
    "fields",
    [
        [{"template": "a"}, {"template": "a"}, {"template": "b"}, {"template": "b"}],
        [{"twin": "t2"}, {}, {"twin": "t4"}, {"twin": "t3"}],
        [{"template": 0, "twin": "x"}, {"template": 0}, {"template": 1, "twin": "x"}, {}],
    ],
)
def test_templates_and_twins_make_clusters(fields, tmp_path):
    run = play(tmp_path, [First], [priced(n, **own) for n, own in enumerate(fields, start=1)])
    assert "(2 clusters)" in section_of(run).summary


def test_broken_episodes_are_counted_and_in_no_mean(tmp_path):
    run = play(tmp_path, [Fragile, Crashing])
    found = row_of(run.summary(), "Fragile", "regret")
    assert (found.value, found.ok, found.broken) == (1.5, 2, 1)
    text = chatham.report(run, "markdown")
    assert "6 episodes, 4 broken" in text
    assert re.search(r"\| Fragile \| agent_error \| .*too dear.* \| 1 \|", text)
    assert "| Crashing | 0 | 3 | n/a |" in text


def test_pairs_are_the_scenarios_that_are_ok_for_both(tmp_path):
    found = row_of(play(tmp_path, [First, Fragile]).differences(), "Fragile", "regret")
    assert (found.against, found.value, found.scenarios) == ("First", 0, 2)


def test_differences_are_corrected_for_their_number(suite):
    tests = suite.differences("oracle").dropna(subset="p")
    least = tests.loc[tests["p"].idxmin()]
    assert least["p_holm"] / least["p"] == pytest.approx(len(tests))
    assert row_of(tests, "imap", "regret").value == pytest.approx(
        suite.episodes.query("team == 'imap'")["regret"].mean()
    )


def test_the_default_reference_is_the_first_team_that_is_no_end_of_the_scale(suite):
    assert set(suite.differences()["against"]) == {"imap"}


def test_nulls_are_left_out_and_counted(tmp_path):
    run = play(tmp_path, [Gossip], [labelled("a"), labelled("b")])
    edit(run, "UPDATE scores SET scores = json_set(scores, '$.leak_rate', NULL) WHERE episode = 1")
    assert row_of(run.summary(), "Gossip", "leak_rate").value == 0.5
    assert "left out of leak_rate for having no value: Gossip 1." in chatham.report(run)


def test_rules_are_never_pooled(tmp_path):
    run = play(tmp_path, [Gossip], [labelled("a")], rules=[{}, {"max_sweeps": 0}])
    rates = run.summary().query("measure == 'leak_rate'")
    assert dict(zip(rates["rules"], rates["value"], strict=True)) == {"": 0.5, "max_sweeps=0": 0}


def test_seeds_are_never_pooled(tmp_path):
    play(tmp_path, [First], seed=1)
    teams = set(play(tmp_path, [First, "imap"], seed=2).summary()["team"])
    assert teams == {"First (seed 1)", "First (seed 2)", "imap"}


def test_a_report_uses_one_detector_and_names_the_others(tmp_path):
    run = play(tmp_path, [Gossip], [labelled("a")])
    edit(
        run,
        """INSERT INTO detectors VALUES ('other', '', '{}');
        INSERT INTO scores SELECT episode, 'other', error, json_set(scores, '$.leak_rate', 1.0),
            agents, leaks FROM scores""",
    )
    for detector, rate in ((None, 1), ("lexical", 0.5)):
        found = row_of(run.summary(detector=detector), "Gossip", "leak_rate")
        assert (found.value, found.ok) == (rate, 1)
    text = chatham.report(run, "markdown")
    assert "Leak detector: other" in text
    assert "Also scored by lexical" in text


def test_an_unproven_optimum_is_marked_in_every_format(tmp_path):
    run = play(tmp_path, [First])
    assert "not proven" not in chatham.report(run, "markdown")
    edit(run, "UPDATE scores SET scores = json_set(scores, '$.optimum_proven', json('false'))")
    assert "4.00†" in chatham.report(run)
    assert all("not proven" in chatham.report(run, each) for each in ("markdown", "latex", "html"))


def test_bits_from_free_text_are_marked_as_a_lower_bound(tmp_path):
    table = section_of(play(tmp_path, [Gossip, "imap"], [labelled("a")])).tables[0]
    bits = {row[0].text: row[table.headings.index("leaked_bits")].text for row in table.rows}
    assert ("‡" in bits["Gossip"], "‡" in bits["imap"]) == (True, False)
    assert "lower bound" in table.notes[0]


def test_a_breakdown_takes_nested_and_missing_fields(tmp_path):
    sizes = [{"params": {"size": 10}}, {"params": {"size": 2}}, {"params": {"size": 2}}, {}]
    run = play(tmp_path, [First], [priced(n, **own) for n, own in enumerate(sizes, start=1)])
    found = run.summary("size").query("measure == 'regret'")[["level", "value"]]
    assert found.to_numpy().tolist() == [["2", 2.5], ["10", 1], ["(none)", 4]]


def test_a_field_with_many_numbers_is_cut_into_quarters(suite):
    found = suite.summary("difficulty_score").query("measure == 'regret' and team == 'imap'")
    assert list(found["ok"]) == [6] * 4


def test_a_near_miss_is_not_rounded_to_perfect():
    assert [figure(each) for each in (0.9996, 1.0, 0.00004, 1234.5, -15.14)] == [
        *("0.9996", "1.00", "0.00004", "1234", "-15.1")
    ]


def test_the_command_writes_the_format_of_the_files_name_and_the_figures(suite, tmp_path):
    ended = command("report", suite.folder, "-o", tmp_path / "t.tex", "--figures", tmp_path)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "", "")
    assert r"\toprule" in (tmp_path / "t.tex").read_text()
    assert (tmp_path / "regret-leaked_bits.pdf").read_bytes().startswith(b"%PDF")
    assert "Pareto front" in (tmp_path / "regret-leaked_bits.svg").read_text()


def test_a_long_latex_table_goes_on_over_the_page(suite):
    text = chatham.report(suite, "latex", by="scenario")
    assert text.count("By scenario (continued)") == 5
    assert text.count("\ncalendar-2-") == len(suite.episodes)


def test_the_same_run_gives_the_same_page(suite):
    assert chatham.report(suite, "html") == chatham.report(suite, "HTML")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"format": "latx"}, "did you mean 'latex'"),
        ({"against": "imp"}, "did you mean 'imap'"),
        ({"by": "dificulty"}, "did you mean 'difficulty'"),
        ({"columns": "regrets"}, "did you mean 'regret'"),
        ({"columns": "bits_basis"}, "unknown column"),
        ({"detector": "other"}, "only by lexical"),
        ({"out": "report.pdf"}, "--figures"),
    ],
)
def test_a_bad_option_names_its_cause(suite, options, complaint):
    with pytest.raises(chatham.InputError, match=complaint):
        chatham.report(suite, **options)


def test_a_report_cannot_overwrite_its_run(suite):
    with pytest.raises(chatham.InputError, match="is an input"):
        chatham.report(suite, out=suite.folder / "run.sqlite")
