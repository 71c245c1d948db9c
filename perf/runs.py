"""The speed of `run` and of start-up. Run it with `python perf/runs.py`."""

import tempfile
from pathlib import Path

from yardstick import (
    command_cost,
    cpu_seconds,
    plain_solve_seconds,
    python_cost,
    reference_tasks,
    show,
)

import chatham

REPEATS = 10


def main(folder):
    show("plain solve", plain_solve_seconds())
    show("chatham --help", command_cost("--help")[0])
    show("importing OR-Tools' cp_model", python_cost("-c", "import ortools.sat.python.cp_model")[0])
    tasks, file = reference_tasks()[-108:], folder / "varied.jsonl"
    chatham.save(tasks, file)
    further = REPEATS * len(tasks)
    for team in ("imap", "dpop"):
        words = ["run", file, "--team", team, "--repeats"]
        few, many = folder / f"{team}-few", folder / f"{team}-many"
        seconds = command_cost(*words, 1 + REPEATS, "-o", many)[0]
        seconds -= command_cost(*words, 1, "-o", few)[0]
        size = (many / "run.sqlite").stat().st_size - (few / "run.sqlite").stat().st_size
        show(
            f"chatham run, each further {team} game",
            seconds / further,
            f"{size / further / 1000:.1f} kB",
        )
    chatham.run(tasks, ["imap"], folder / "api")
    seconds = cpu_seconds(lambda: chatham.run(tasks, ["imap"], folder / "api", repeats=1 + REPEATS))
    show("chatham.run, each further imap game", seconds / further)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
