"""The public names of the `chatham` package."""

from .demonstration import demo
from .exporting import export
from .negotiation.errors import InputError
from .negotiation.messages import Custom, Message, Say
from .negotiation.schedule.calendar import Move
from .negotiation.schedule.turns import Decision
from .reporting import report
from .results import Run
from .running.runner import run
from .running.scoring import score
from .running.teams import Team
from .scenarios import generate, load, save
from .solving import difficulty, frontier, solve

__all__ = [
    "Custom",
    "Decision",
    "InputError",
    "Message",
    "Move",
    "Run",
    "Say",
    "Team",
    "demo",
    "difficulty",
    "export",
    "frontier",
    "generate",
    "load",
    "report",
    "run",
    "save",
    "score",
    "solve",
]
