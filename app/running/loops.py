"""Running coroutines from plain code."""

import asyncio
from collections.abc import Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


def run_to_end(coroutine: Coroutine[Any, Any, T]) -> T:
    """Like `asyncio.run`, but it also works where a loop is running, as in a notebook."""
    if asyncio._get_running_loop() is None:
        return asyncio.run(coroutine)
    loop = asyncio.new_event_loop()
    task = loop.create_task(coroutine)
    try:
        with ThreadPoolExecutor(1) as thread:
            try:
                return thread.submit(loop.run_until_complete, task).result()
            except KeyboardInterrupt:
                loop.call_soon_threadsafe(task.cancel)
                raise
    finally:
        loop.close()


async def concurrently(coroutines: Iterator[Coroutine[Any, Any, None]], most: int) -> None:
    """Run them all, at most so many at once. The first error stops the rest."""

    async def worker() -> None:
        for coroutine in coroutines:
            await coroutine
            await asyncio.sleep(0)  # Scripted episodes never wait, and would shut out Ctrl-C.

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(most):
                group.create_task(worker())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
