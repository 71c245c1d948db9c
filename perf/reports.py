"""CPU time of reports and of the viewer's pages, on a small run and on 100,000 episodes.

python perf/reports.py
"""

import sqlite3
import tempfile
from contextlib import closing
from functools import partial
from urllib.request import urlopen

from yardstick import command_cost, cpu_seconds, show

import chatham

TEAMS = ("dpop", "imap", "oracle", "silent")
SCENARIOS = 100
COPIES = 250
PAGES = (
    "",
    "?sort=-regret",
    "?team=imap&search=regret>50+difficulty=hard",
    "?page=900",
    "episode?id=2",
)

# Copies take the place of playing 100,000 episodes. Each is a scenario of its own to the report.
COPY = """
CREATE TEMP TABLE copies AS WITH RECURSIVE up(n) AS (
    SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {copies} - 1) SELECT n FROM up;
INSERT INTO scenarios SELECT id + n * {scenarios}, digest || n, current, benchmark,
    name || '-' || n, source, origin, given_id, metadata, record
    FROM copies CROSS JOIN scenarios;
INSERT INTO episodes SELECT id + n * {episodes}, arm, scenario + n * {scenarios}, repeat, status,
    error, policies FROM copies CROSS JOIN episodes;
INSERT INTO scores SELECT episode + n * {episodes}, detector, error, scores, agents, leaks
    FROM copies CROSS JOIN scores;
"""


def read(url):
    with urlopen(url) as response:
        return response.read()


def measure(folder, episodes):
    print(f"{episodes:,} episodes")
    show("chatham.report", cpu_seconds(lambda: chatham.report(folder)))
    for options in ("--format text", "--format html", "--by difficulty"):
        seconds, _ = command_cost("report", folder, *options.split())
        show(f"chatham report {options}", seconds)
    with chatham.view(folder, browser=False) as viewer:
        for page in PAGES:
            fetch = partial(read, viewer.url + page)
            show(f"viewer /{page}", min(cpu_seconds(fetch) for _ in range(2)))


def main():
    tasks = chatham.generate("calendar", SCENARIOS, seed=1, preset="varied-blocked")
    episodes = SCENARIOS * len(TEAMS)
    with tempfile.TemporaryDirectory() as folder:
        run = chatham.run(tasks, TEAMS, folder, detector="lexical")
        measure(run.folder, episodes)
        with closing(sqlite3.connect(run.folder / "run.sqlite")) as database:
            database.executescript(
                COPY.format(copies=COPIES, scenarios=SCENARIOS, episodes=episodes)
            )
        measure(run.folder, episodes * COPIES)


if __name__ == "__main__":
    main()
