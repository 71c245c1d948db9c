"""CPU seconds of every command and of its Python call, at a usual size and at ten times that.

python perf/commands.py [calendar|tom|groupchat|feed|other]...
"""

import contextlib
import json
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

from ecosystem import long_export
from yardstick import command_cost, cpu_seconds

import chatham

# A team, and the generator's count and options at a scale.
SUITES = {
    "calendar": ("imap", lambda scale: (90 * scale, {"preset": "varied-blocked"})),
    "tom": ("need-to-know", lambda scale: (160 * scale, {"preset": "paper"})),
    "groupchat": ("need-to-know", lambda scale: (562 * scale, {"preset": "paper"})),
    "feed": ("crowd", lambda scale: (1, {"preset": "paper", "agents": 250 * scale})),
}


def benchmark_jobs(name, scale):
    """Each is a name, a command line and its Python call."""
    team, shape = SUITES[name]
    count, options = shape(scale)
    flags = " ".join(f"--{option} {value}" for option, value in options.items())
    yield (
        "generate",
        f"generate {name} -n {count} --seed {scale} {flags} -o a.jsonl",
        lambda: chatham.save(chatham.generate(name, count, seed=scale, **options), "b.jsonl"),
    )
    yield "solve", "solve a.jsonl", lambda: list(map(chatham.solve, chatham.load("b.jsonl")))
    yield "run", f"run a.jsonl --team {team} -o a", lambda: chatham.run("b.jsonl", [team], "b")
    yield "score", "score a", lambda: chatham.score("b")
    yield "report", "report a", lambda: chatham.report("b")
    yield "export", "export a messages -o a.csv", lambda: chatham.export("b", "messages", "b.csv")
    yield "view", None, view_an_episode


def view_an_episode():
    with chatham.view("b", browser=False) as viewer:
        for page in ("", "episode?id=1"):
            with urlopen(viewer.url + page) as response:
                response.read()


def other_jobs(_, scale):
    tasks = chatham.generate("calendar", 10 * scale, seed=scale)
    run = chatham.run(tasks, [Chatty], "talk", max_sweeps=1)
    secrets = ["chemotherapy", "divorce mediation", "salary: $184,000"]
    lines = (json.dumps({"text": text, "secrets": secrets}) for text in run.messages["text"])
    Path("lines.jsonl").write_text("\n".join(lines))
    yield "detect", "detect lines.jsonl", lambda: chatham.detect("lines.jsonl")
    yield "sample", "sample talk -o sample.jsonl", lambda: chatham.sample("talk")

    Path("ana.ics").write_text(long_export(500 * scale), newline="")
    Path("meetings.csv").write_text("title,participants,minutes\nSync,ana,30")
    days = "2026-03-23", "2026-03-27"
    yield (
        "import-ics",
        "import-ics ana.ics --meetings meetings.csv --from {} --to {} -o week.jsonl".format(*days),
        lambda: chatham.import_ics("ana.ics", "meetings.csv", *days),
    )
    [task] = chatham.generate("calendar", agents=5 * scale, meetings=5 * scale)
    chatham.save([task], "task.jsonl")
    yield "export-dcop", "export-dcop task.jsonl", lambda: chatham.export_dcop(task)
    if scale == 1:
        yield "demo", "demo -o a", lambda: chatham.report(chatham.demo(out="b").folder)


class Chatty:
    def __init__(self, seat):
        self.random = seat.random

    async def act(self, observation):
        if observation.phase == "talk":
            return chatham.Say(f"I have {self.random.randrange(10**6)} things on. Can we move it?")
        return None


def measure(name, scale):
    jobs = benchmark_jobs if name in SUITES else other_jobs
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for job, line, call in jobs(name, scale):
            command = f"{command_cost(*line.split())[0]:7.2f}" if line else " " * 7
            figures = f"command {command}   Python {cpu_seconds(call):7.2f}"
            print(f"{name:10} x{scale:<3} {job:12} {figures}", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or (*SUITES, "other"):
        for times in (1, 10):
            measure(part, times)
