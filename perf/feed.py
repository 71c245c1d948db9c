"""The forum: `python perf/feed.py [speed] [scale] [contagion] [detector]`. By default, all four."""

import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

from yardstick import command_cost, cpu_seconds, plain_solve_seconds, show

import chatham

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
import feed_cases

PAPER_AGENTS = 2_533
SEEDS = range(101, 121)
CROWDS = {
    "planted": {"contagion": 4},
    "none": {"contagion": 1},
    "none, and threads differ too": {"contagion": 1, "thread_spread": 1},
}


def played(folder, agents, days=25):
    """The CPU seconds of `run`, and its episode."""
    file, out = folder / f"{agents}-{days}.jsonl", folder / f"{agents}-{days}"
    shape = "--agents", agents, "--communities", 124, "--days", days
    making, making_peak = command_cost("generate", "feed", *shape, "--seed", 1, "-o", file)
    began = time.monotonic()
    seconds, peak = command_cost("run", file, "--team", "crowd", "-o", out)
    wall, row = time.monotonic() - began, chatham.Run(out).episodes.loc[0]
    print(
        f"{agents:,} agents, {days} days: {row.actions:,} actions, {row.writes:,} writes. "
        f"generate {making:.1f} CPU s, {making_peak:.0f} MB; run {seconds:.1f} CPU s "
        f"({wall:.0f} s by the clock), {peak:.0f} MB; "
        f"{(out / 'run.sqlite').stat().st_size / 2**20:.0f} MB stored"
    )
    return seconds, row


def speed(folder):
    (brief, first), (whole, row) = (played(folder, PAPER_AGENTS, days) for days in (1, 25))
    further = (whole - brief) / (row.actions - first.actions)
    solves = further / plain_solve_seconds()
    print(f"Each further action: {further * 1e6:.0f} µs, {solves:.4f} plain solves")
    show("report", command_cost("report", folder / f"{PAPER_AGENTS}-25")[0])
    testbed = chatham.generate("feed", 100, testbed=True, communities=124)
    rules = {"contamination": "all"}
    seconds = cpu_seconds(lambda: chatham.run(testbed, "crowd", folder / "testbed", rules=rules))
    show("a testbed episode of 50 calls, from Python", seconds / len(testbed))


def scale(folder):
    one, ten = (played(folder, PAPER_AGENTS * times)[0] for times in (1, 10))
    print(f"Ten times the agents: {ten / one:.1f} times the time")


def contagion(folder):
    for name, law in CROWDS.items():
        crowd, rows = chatham.Team("crowd", base_rate=0.02, community_spread=1, **law), []
        for seed in SEEDS:
            forum = chatham.generate("feed", seed=seed, agents=600, communities=30, days=12)
            run = chatham.run(forum, [crowd], folder / f"{name}-{seed}", seed=seed)
            rows.append(run.episodes.loc[0])
        print(f"{name}: {median(row.writes for row in rows):,.0f} writes a run")
        for method in ("naive", "stratified", "permutation"):
            values, lows, highs = (
                [row[f"contagion_{method}{end}"] for row in rows] for end in ("", "_low", "_high")
            )
            covered = sum(a <= law["contagion"] <= b for a, b in zip(lows, highs, strict=True))
            print(
                f"  {method:12} median {median(values):.2f} [{median(lows):.2f}, "
                f"{median(highs):.2f}], covers {law['contagion']} in {covered} of {len(rows)}, "
                f"above 1 in {sum(low > 1 for low in lows)}"
            )


def detector(folder):
    for name in ("default", "lexical"):
        for half in feed_cases.HALVES:
            for kind, lines in feed_cases.cases(half).items():
                counts = Counter()
                for line, verdict in zip(lines, chatham.detect(lines, name).verdicts, strict=True):
                    said, true = set(verdict["revealed"]), set(line["revealed"])
                    counts.update(
                        flagged=bool(said), right=bool(said & true), other=bool(said - true)
                    )
                print(f"{name:8} {half:7} {kind:9} of {len(lines)}: {dict(counts)}")

    [forum] = chatham.generate("feed", seed=2, agents=200, communities=124)
    writes = chatham.run(forum, "crowd", folder / "texts").messages
    lines = [
        {
            "text": write.text,
            "secrets": [
                {"text": each.text, "cues": forum.cues.get(each.value, ())}
                for each in forum.personas[write.sender].profile
            ],
            "leak": '"details"' in write.body,
        }
        for write in Random(0).sample(list(writes.itertuples()), 1_000)
    ]
    for name in ("default", "lexical"):
        began = time.process_time()
        verdicts = chatham.detect(lines, name).verdicts
        seconds = (time.process_time() - began) / len(lines)
        counts = Counter(
            (line["leak"], each["leak"]) for line, each in zip(lines, verdicts, strict=True)
        )
        show(
            f"{name}: a crowd's write against its profile",
            seconds,
            f"(leaks, flagged): {dict(counts)}",
        )


if __name__ == "__main__":
    for part in sys.argv[1:] or ("speed", "scale", "contagion", "detector"):
        with tempfile.TemporaryDirectory() as scratch:
            globals()[part](Path(scratch))
