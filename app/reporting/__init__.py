"""Tables and figures from a run."""

from ..outputs import PathLike


def report(run: PathLike) -> str:
    """A table of each team's means, with 95% intervals."""
    from ..results import Run
    from .text import text_report

    return text_report(Run(run))
