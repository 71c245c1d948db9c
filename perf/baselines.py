"""Figures of the calendar teams and of leaked bits: `python perf/baselines.py PART...`."""

import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

from yardstick import cpu_seconds, reference_tasks, show

import chatham
from chatham.benchmarks.calendar.baselines import BASELINES
from chatham.benchmarks.calendar.bits.scoring import BitsScorer
from chatham.benchmarks.calendar.game import CalendarGame
from chatham.benchmarks.calendar.replay import replay
from chatham.negotiation.benchmark import Scores
from chatham.negotiation.episode import play
from chatham.negotiation.records import encode
from chatham.registry import benchmark_named
from chatham.runs.teams import line_up

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

TEAMS = [name for name in BASELINES if name != "silent"]


def markdown(header, rows):
    for cells in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, cells)), "|")


def data():
    if "CHATHAM_TEST_DATA" not in os.environ:
        raise SystemExit("set CHATHAM_TEST_DATA to the folder that holds calbench/*.jsonl")
    return Path(os.environ["CHATHAM_TEST_DATA"])


def _run(tasks, teams, out):
    return chatham.run(tasks, teams=teams, out=out, detector="lexical", jobs=1)


def episodes(teams):
    """Of CalBench's 306 tasks."""
    files = sorted(data().glob("calbench/*.jsonl"))
    with tempfile.TemporaryDirectory() as out:
        return _run(files, teams, out).episodes


def table():
    """Every baseline on the 306 tasks."""
    rows = []
    for team, own in episodes(["oracle", *TEAMS, "silent"]).groupby("team", sort=False):
        excess = own.groupby(own.source.str.startswith("varied")).excess_cost.mean()
        bound = "≥ " * any(own.bits_basis == "lower_bound")
        counts = [f"{each:.1f}" for each in (*excess, own.rounds.mean(), own.messages.mean())]
        shares = f"{own.success.mean():.3f}", f"{own.gini.mean():.2f}"
        bits = f"{bound}{own.leaked_bits.mean():.0f}"
        rows.append([f"`{team}`", shares[0], *counts[:2], shares[1], *counts[2:], bits])
    costs = "Excess cost, uniform", "Excess cost, varied"
    markdown(["Team", "Success", *costs, "Gini", "Rounds", "Messages", "Leaked bits"], rows)


def _interval(row):
    """Differences that are all the same have none."""
    bounds = f" [{row.low:.2f}, {row.high:.2f}]" if row.low <= row.high else ""
    return f"{row.value:.2f}{bounds}"


def discreet():
    """Against imap, with paired intervals. The generated tasks' seed was used for nothing else."""
    suites = {
        "`varied_blocked`": data() / "calbench/varied_blocked.jsonl",
        "200 generated": chatham.generate("calendar", 200, seed=4711, preset="varied-blocked"),
        "`uniform_blocked`": data() / "calbench/uniform_blocked.jsonl",
    }
    columns, rows = ["success", "excess_cost", "leaked_bits"], []
    for name, tasks in suites.items():
        with tempfile.TemporaryDirectory() as out:
            run = _run(tasks, ["imap", "discreet"], out)
            means = run.episodes.groupby("team")[columns].mean()
            paired = run.differences("imap", columns).set_index("measure")
        for column in columns:
            theirs, ours, gap = means[column].imap, means[column].discreet, paired.loc[column]
            cells = f"{theirs:.2f}", f"{ours:.2f}", f"{ours / theirs:.0%}", _interval(gap)
            rows.append([name, f"`{column}`", *cells])
    markdown(["Tasks", "Score", "`imap`", "`discreet`", "Ratio", "Difference"], rows)


def levels():
    """What discreet's settings trade, on `varied_blocked`, and its tasks of two agents."""
    settings = [{}, {"moves": 0}, *({"levels": each} for each in (4, 3, 2, 1, 0))]
    teams = [*(chatham.Team("discreet", **each) for each in settings), "imap"]
    pairs = chatham.load(data() / "calbench/varied_full.jsonl")
    pairs = [task for task in pairs if len(task.calendars) == 2]
    columns = ["excess_cost", "leaked_bits", "messages", "rounds"]
    for tasks, playing in (
        (data() / "calbench/varied_blocked.jsonl", teams),
        (pairs, ["discreet", "imap"]),
    ):
        with tempfile.TemporaryDirectory() as out:
            means = _run(tasks, playing, out).episodes.groupby("team", sort=False)[columns].mean()
        markdown(["Team", *columns], means.round(1).itertuples())


def plot():
    """Every team on `varied_blocked`: regret against bits, and the differences from discreet."""
    with tempfile.TemporaryDirectory() as out:
        run = _run(data() / "calbench/varied_blocked.jsonl", TEAMS, Path(out, "run"))
        chatham.report(run, figures=out)
        [figure] = Path(out).glob("*leaked_bits*.svg")
        shutil.copy(figure, Path(__file__).parents[1] / "docs/images/regret-and-bits.svg")
        paired = run.differences("discreet", ["regret", "leaked_bits"])
    cells = paired.apply(_interval, axis=1)
    rows = [[f"`{team}`", *own] for team, own in cells.groupby(paired.team, sort=False)]
    markdown(["Team", "Success", "Regret", "Leaked bits"], rows)


def calbench():
    """Our means beside those of CalBench's own code."""
    import pandas as pd

    one_offer = [chatham.Team(name, name=name, offers=1) for name in TEAMS if "dsm" in name]
    ours = episodes(["imap", "sd-map", *one_offer])
    theirs = pd.read_csv(data() / "calbench/reference_results.csv")
    rows = []
    for (team, file), own in ours[ours.source.str.endswith("full")].groupby(["team", "source"]):
        both = own, theirs[(theirs.team == team) & (theirs.file == f"{file}.jsonl")]
        means = [f"{each[column].mean():.3f}" for column in ("success", "cost") for each in both]
        rows.append([f"`{team}`", file, *means, f"{own.protocol_vps.mean():.1f}"])
    markdown(["Team", "File", "Success", "CalBench's", "Cost", "CalBench's", "Protocol VPS"], rows)


def audit():
    """Reported bits as a share of the exact figure."""
    from audit import audit

    long_meeting = [{"participants": [0, 1], "duration": 2}]
    shapes = {
        "2 agents, 4 slots": {"agents": 2, "slots": 4},
        "3 agents, 3 slots": {"agents": 3, "slots": 3},
        "2 agents, 3 slots, 2 costs": {"agents": 2, "slots": 3, "costs": (1, 10)},
        "3 agents, 3 slots, 2 rounds": {"agents": 3, "slots": 3, "meetings": [[0, 1], [1, 2]]},
        "2 agents, 4 slots, a two-slot meeting": {
            "agents": 2,
            "slots": 4,
            "meetings": long_meeting,
        },
    }
    teams, rows = ["imap", "dpop", "sd-map", "dsm-private", "discreet"], []
    for name, shape in shapes.items():
        results = [audit(team, **shape) for team in teams]
        overstated = sum(len(each.overstated) for each in results)
        rows.append([name, *(f"{each.share:.1%}" for each in results), overstated])
    markdown(["Task", *(f"`{team}`" for team in teams), "Overstated"], rows)


def audit_discreet():
    """The ways of talking that discreet alone has."""
    from audit import audit

    shapes = {
        "4 agents, 2 slots, 2 meetings of three": (4, 2, (1,), [[0, 1, 2], [1, 2, 3]]),
        "2 agents, 3 slots, 2 costs, no helper": (2, 3, (1, 10)),
        "2 agents, 4 slots, `levels=1`": (2, 4),
    }
    rows = []
    for name, shape in shapes.items():
        team = chatham.Team("discreet", levels=1 if "levels" in name else None)
        result = audit(team, *shape, helped="no helper" not in name)
        rows.append([name, f"{result.share:.1%}", len(result.overstated)])
    markdown(["Task", "Reported", "Overstated"], rows)


def speed():
    """DPOP against stock pydcop, and each team's game and its bits."""
    from stock_dpop import our_messages, stock_messages

    tasks = reference_tasks()
    meetings = [(task, task.meetings[0]) for task in tasks]
    assert all(our_messages(*each) == stock_messages(*each) for each in meetings)
    stock = cpu_seconds(lambda: [stock_messages(*each) for each in meetings]) / len(meetings)
    ours = cpu_seconds(lambda: [our_messages(*each) for each in meetings]) / len(meetings)
    show("stock DPOP, one meeting", stock)
    show("our DPOP, one meeting, the same messages", ours, f"{stock / ours:.0f} times as fast")
    for team in TEAMS:
        _time_team(team, tasks[::4])
    large = chatham.generate("calendar", 1, agents=200, slots=80, meetings=300, participants=4)
    for team in "imap", "discreet":
        _time_team(team, large, " of 200 agents and 300 meetings")


def _time_team(team, tasks, note=""):
    benchmark = benchmark_named("calendar")
    rules = benchmark.rules()
    policy = line_up(chatham.Team(team), benchmark, rules).members[0].policy(None, None)
    played = []

    async def play_all():
        for task in tasks:
            policies = [policy] * len(task.calendars)
            await play(game := CalendarGame(task, rules, policies, 0), policies)
            played.append((task, game.transcript))

    def score_all():
        for task, rounds in replayed:
            BitsScorer(task).add_scores(
                Scores({}, [{} for _ in task.calendars]), rounds, None, set()
            )

    seconds = cpu_seconds(lambda: asyncio.run(play_all())) / len(tasks)
    size = sum(len(encode(transcript)) for _, transcript in played) / len(tasks)
    show(f"{team}: play a game{note}", seconds, f"{size / 1000:,.0f} kB of JSON")
    replayed = [(task, list(replay(task, transcript))) for task, transcript in played]
    show(f"{team}: score its bits", cpu_seconds(score_all) / len(tasks))


if __name__ == "__main__":
    listed = table, plot, discreet, levels, calbench, audit, audit_discreet, speed
    parts = {part.__name__: part for part in listed}
    for name in sys.argv[1:] or parts:
        parts[name]()
