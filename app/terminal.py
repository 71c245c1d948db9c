"""Text for a terminal, and progress bars."""

import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SECONDS_BETWEEN_LINES = 15


def printable(text: object) -> str:
    """The text with control characters spelled out, so that it cannot steer a terminal."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), str(text))


@contextmanager
def progress_bar(what: str, total: int | None, shown: bool) -> Iterator[Callable[[], None]]:
    """Yields a function to call after each step. In a log, it prints a line now and then."""
    if not shown or total == 0:
        yield lambda: None
    elif sys.stderr.isatty():
        from rich import progress
        from rich.console import Console

        columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
        console = Console(stderr=True)
        with progress.Progress(
            *columns, console=console, transient=True, redirect_stdout=False
        ) as bar:
            task = bar.add_task(what, total=total)
            yield lambda: bar.advance(task)
    else:
        done, last_line = 0, time.monotonic()

        def advance() -> None:
            nonlocal done, last_line
            done += 1
            if time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
                last_line = time.monotonic()
                print(f"{what}: {done} of {total or '?'}", file=sys.stderr, flush=True)

        yield advance
