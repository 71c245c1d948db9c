"""Games that are large in one way each. Run it with `python perf/growth.py`."""

import os
import tempfile
from functools import partial
from pathlib import Path

from yardstick import cpu_seconds

import chatham

COSTS = (1, 10, 100)
SHAPES = [
    ("maxsum", {"agents": 30, "participants": 30, "costs": COSTS}),
    ("dpop", {"agents": 100, "participants": 100, "meetings": 2, "density": 0.5}),
    ("dsm-welfare", {"meetings": 80, "slots": 100, "density": 0.3}),
]


def fortnight(data):
    folder = Path(data, "calendars", "fortnight")
    return chatham.import_ics(
        sorted(folder.glob("*.ics")),
        folder / "meetings.csv",
        "2026-03-02",
        "2026-03-13",
        zone="UTC",
        movable=["Focus"],
    )


def show(task, team):
    with tempfile.TemporaryDirectory() as folder:
        whole = cpu_seconds(partial(chatham.run, task, team, folder, jobs=1))
    solving = cpu_seconds(partial(chatham.solve, task))
    print(f"{team:12} {whole:6.2f} s, of which solving {solving:5.2f} s  {task!r}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as warm:
        chatham.run(chatham.generate("calendar"), "dpop", warm, jobs=1)
    if data := os.environ.get("CHATHAM_TEST_DATA"):
        show(fortnight(data), "imap")
    for team, shape in SHAPES:
        show(chatham.generate("calendar", seed=1, **shape)[0], team)
