"""The unit of every speed figure: a plain solve, the textbook CP-SAT model of one CalBench task."""

import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

from ortools.sat.python import cp_model

import chatham


def reference_tasks():
    """CalBench's 216 `_full` tasks if CHATHAM_TEST_DATA has them, or else tasks of their shape."""
    if folder := os.environ.get("CHATHAM_TEST_DATA"):
        return chatham.load(sorted(Path(folder, "calbench").glob("*_full.jsonl")))
    presets = ("uniform-full", "varied-full")
    return [task for each in presets for task in chatham.generate("calendar", 108, preset=each)]


def plain_solve(task):
    """A Boolean per meeting and slot, built and solved with default parameters."""
    model, slots = cp_model.CpModel(), range(len(task.calendars[0].slots))
    held = {(each.id, slot): model.new_bool_var("") for each in task.meetings for slot in slots}
    for meeting in task.meetings:
        model.add_exactly_one(held[meeting.id, slot] for slot in slots)
    costs = []
    for agent, calendar in enumerate(task.calendars):
        attended = [each.id for each in task.meetings if agent in each.participants]
        for slot, errand in enumerate(calendar.slots):
            model.add_at_most_one(held[meeting, slot] for meeting in attended)
            costs += [errand.cost * held[meeting, slot] for meeting in attended if errand]
    model.minimize(sum(costs))
    solver = cp_model.CpSolver()
    solver.solve(model)
    return solver.objective_value


@cache
def plain_solve_seconds():
    """CPU seconds, averaged over the reference tasks."""
    tasks = reference_tasks()
    plain_solve(tasks[0])
    return cpu_seconds(lambda: [plain_solve(task) for task in tasks]) / len(tasks)


def cpu_seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def command_cost(*words):
    """The CPU seconds and the peak megabytes of one `chatham` command."""
    return python_cost("-m", "chatham", *words)


def python_cost(*words):
    line = [sys.executable, *map(str, words)]
    process = subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"python {' '.join(line[1:])} exited with {process.returncode}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def show(what, seconds, note=""):
    solves = seconds / plain_solve_seconds()
    print(f"{what:58} {seconds * 1000:10.2f} ms {solves:9.2f} plain solves {note}")
