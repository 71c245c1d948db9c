"""The speed of `solve` and `generate`. Run it with `python perf/oracle.py`."""

import tempfile
from pathlib import Path

from yardstick import command_cost, cpu_seconds, plain_solve_seconds, reference_tasks, show

import chatham

MANY = 2000
LARGE = [(50, 40, 100), (1000, 80, 2000)]


def each_further(few, many, extra):
    """Start-up is the same for both commands, so it drops out."""
    return (command_cost(*many)[0] - command_cost(*few)[0]) / extra


def main(folder):
    show("plain solve", plain_solve_seconds())
    tasks, few, many = reference_tasks(), folder / "few.jsonl", folder / "many.jsonl"
    chatham.save(tasks, few)
    chatham.save(tasks * 11, many)
    seconds = each_further(["solve", few, "--json"], ["solve", many, "--json"], 10 * len(tasks))
    show("chatham solve, each further task", seconds)
    seconds = cpu_seconds(lambda: [chatham.solve(task) for task in chatham.load(many)])
    show("chatham.load and chatham.solve, each task", seconds / (11 * len(tasks)))

    for preset in ("varied-full", "varied-blocked"):
        words = ["generate", "calendar", "--preset", preset, "--seed", 77, "-o", many, "-n"]
        seconds = each_further([*words, 10], [*words, 10 + MANY], MANY)
        show(f"chatham generate, each further {preset} task", seconds)
    seconds = cpu_seconds(lambda: chatham.generate("calendar", MANY, preset="varied-blocked"))
    show("chatham.generate, each varied-blocked task", seconds / MANY)

    for agents, slots, meetings in LARGE:
        [task] = chatham.generate(
            "calendar", seed=77, agents=agents, slots=slots, meetings=meetings
        )
        chatham.save(task, many)
        seconds, megabytes = command_cost("solve", many, "--json")
        plan = chatham.solve(task)
        note = f"{megabytes:.0f} MB, {plan.status}, fairest: {plan.fairest}"
        show(f"chatham solve, {agents} agents, {slots} slots, {meetings} meetings", seconds, note)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
