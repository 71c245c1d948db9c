"""The demo: generate, solve, negotiate and report, with no key."""

import tempfile
from collections.abc import Mapping
from typing import Any

from .outputs import PathLike
from .results import Run
from .running.runner import run
from .running.teams import Team
from .scenarios import generate

_BASELINES = ("oracle", "dpop", "imap", "silent")


def demo(
    model: str | Team | None = None,
    out: PathLike | None = None,
    *,
    settings: Mapping[str, Any] | None = None,
    progress: bool = False,
) -> Run:
    """Play the baselines on new tasks. With a model, which is slow, they are few and small."""
    out = out or tempfile.mkdtemp(prefix="chatham-demo-")
    if model is None:
        tasks = generate("calendar", count=60, seed=1, preset="varied-blocked")
        return run(tasks, _BASELINES, out, settings=settings, progress=progress)
    tasks = generate("calendar", count=3, seed=1, agents=2, slots=6, meetings=2, density=0.5)
    return run(tasks, [*_BASELINES, model], out, max_sweeps=2, settings=settings, progress=progress)
