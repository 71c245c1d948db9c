"""Time and memory of a run of 100,000 episodes, its report and its viewer.

python perf/scale.py
"""

import tempfile
from functools import partial
from pathlib import Path
from urllib.request import urlopen

from yardstick import command_cost, cpu_seconds

import chatham

SCENARIOS = 1_000
TEAMS = ("imap", "sd-map", "oracle", "silent")
PAGES = ("", "?sort=-regret", "?team=imap&search=regret>50+difficulty=hard", "episode?id=2")


def time_command(what, *words):
    seconds, megabytes = command_cost(*words)
    print(f"{what:58} {seconds:8.2f} s {megabytes:6.0f} MB", flush=True)


def read(url):
    with urlopen(url) as response:
        return response.read()


def main(folder):
    tasks = folder / "tasks.jsonl"
    command_cost("generate", "calendar", "-n", SCENARIOS, "--preset", "varied-blocked", "-o", tasks)
    teams = [word for team in TEAMS for word in ("--team", team)]
    for repeats in (2, 25):
        run, title = folder / str(repeats), f"run, {SCENARIOS * len(TEAMS) * repeats:,} episodes"
        time_command(title, "run", tasks, *teams, "--repeats", repeats, "-o", run)
    for options in ("--format text", "--format html"):
        time_command(f"report {options}", "report", run, *options.split())
    with chatham.view(run, browser=False) as viewer:
        for page in PAGES:
            seconds = min(cpu_seconds(partial(read, viewer.url + page)) for _ in range(2))
            print(f"viewer /{page:50} {seconds:8.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
