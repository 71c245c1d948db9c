"""Spreading work over other processes. The store stays with the caller."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import closing, contextmanager
from pickle import PicklingError
from typing import Any, TypeVar

from ..negotiation.benchmark import Scenario, Solution
from ..negotiation.errors import InputError
from ..negotiation.settings import Settings
from ..registry import benchmark_named
from ..store.writer import Finished
from .loops import run_to_end
from .playing import Setup, Work, play_all
from .relay import RelayedLedger

T = TypeVar("T")
R = TypeVar("R")


@contextmanager
def local_processes(jobs: int) -> Iterator[Executor]:
    # Unlike multiprocessing, loky can send a class that was defined in a notebook or a script.
    from loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(jobs, timeout=30)
    try:
        yield executor
    except (BrokenExecutor, PicklingError) as error:
        raise InputError(
            "a worker process died, or could not load an agent's class (name it as "
            f"py:MODULE:CLASS); finished episodes are kept ({str(error).splitlines()[0]})"
        ) from error
    finally:
        executor.shutdown(kill_workers=True)


def as_finished(
    executor: Executor, function: Callable[[T], R], inputs: Iterable[T], in_flight: int
) -> Iterator[R]:
    """Results in the order that they arrive. Inputs are taken only as they are needed."""
    running: set[Future[R]] = set()
    for each in inputs:
        running.add(executor.submit(function, each))
        if len(running) >= in_flight:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    while running:
        done, running = wait(running, return_when=FIRST_COMPLETED)
        yield from (future.result() for future in done)


def in_batches(works: Iterable[Work], size: int) -> Iterator[list[Work]]:
    """Lists of work with `size` episodes in each, but for the last."""
    batch: list[Work] = []
    room = size
    for work in works:
        episodes = work.episodes
        while episodes:
            batch.append(work._replace(episodes=episodes[:room]))
            episodes, room = episodes[room:], room - len(batch[-1].episodes)
            if not room:
                yield batch
                batch, room = [], size
    if batch:
        yield batch


def play_batch(setup: Setup, ledger: RelayedLedger, batch: Sequence[Work]) -> list[Finished]:
    finished: list[Finished] = []
    with closing(ledger):
        run_to_end(play_all(batch, setup, ledger, finished.append))
    return finished


def solve_one(
    time_limit: float, problem: tuple[int, Scenario, Settings]
) -> tuple[int, Settings, Solution, list[Any]]:
    """Warnings are returned, as those raised in another process would never reach the caller."""
    key, scenario, rules = problem
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        solution = benchmark_named(scenario.benchmark).solve(scenario, rules, time_limit)
    return key, rules, solution, [each.message for each in caught]
