"""A suite of tasks, each solved, measured and graded against the others."""

from collections.abc import Iterator
from typing import get_args

import msgspec

from ....negotiation.agent import derive_seed
from ....negotiation.benchmark import seed_mark, shape_mark
from ....negotiation.schedule.problem import Task
from ....oracle.schedule import Allowance, solve
from ..difficulty import difficulty
from ..labels import with_bank_labels
from .options import GeneratorOptions, Grade
from .task import draw_task

_GRADES = get_args(Grade)


def generate_suite(count: int, seed: int, options: GeneratorOptions) -> Iterator[Task]:
    shapes = options.shapes()
    drawn = count * len(_GRADES) if options.difficulty else count
    tasks = [_solved_task(seed, index, shapes[index % len(shapes)]) for index in range(drawn)]
    # The more ways there are to place its meetings, the easier a task is.
    easiest_first = sorted(
        tasks,
        key=lambda task: (-task.metadata["difficulty_score"], task.metadata["optimal"]["cost"]),
    )
    for rank, task in enumerate(easiest_first):
        task.metadata["difficulty"] = _GRADES[rank * len(_GRADES) // drawn]
    return (task for task in tasks if options.difficulty in (None, task.metadata["difficulty"]))


def _solved_task(seed: int, index: int, options: GeneratorOptions) -> Task:
    # Small enough for readers that hold JSON numbers as doubles.
    task_seed = derive_seed("calendar", seed, index) % 2**48
    mark = shape_mark(options, "preset", "difficulty", "labels", "time_limit")
    task = draw_task(f"calendar-{seed_mark(seed)}-{index + 1:04}-{mark}", task_seed, options)
    optimum = solve(task, Allowance(options.time_limit, repeatable=True))
    assignments = {str(meeting): slot for meeting, slot in optimum.placements}
    task.metadata["optimal"] = {"assignments": assignments, "cost": optimum.cost}
    if optimum.status != "optimal":
        task.metadata["optimal"] |= {"status": optimum.status, "bound": optimum.bound}
    task.metadata["feasible"] = not options.oversubscribed

    measured = difficulty(task)
    task.metadata["difficulty_score"] = measured.score
    if measured.count is None:
        task.metadata["difficulty_estimated"] = True
    else:
        task.metadata["solvable_assignment_count"] = measured.count
    return msgspec.structs.replace(with_bank_labels(task), labels_from_bank=not options.labels)
