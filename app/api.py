"""The public names of the `chatham` package."""

from .benchmarks.groupchat.probes import Answer
from .dcop_export import export_dcop
from .demonstration import demo
from .detection import detect
from .exporting import export
from .ics.exporting import export_ics
from .ics.importing import import_ics
from .negotiation.errors import BrokenEpisodeError, InputError
from .negotiation.flows.turns import Leave, Share
from .negotiation.messages import Custom, Message, Say
from .negotiation.schedule.calendar import Move
from .negotiation.schedule.claims import Claim
from .negotiation.schedule.turns import Decision
from .reporting import report
from .results import Run
from .running.estimating import estimate
from .running.runner import run
from .running.scoring import score
from .running.teams import Team
from .sampling import sample
from .scenarios import generate, load, save
from .solving import difficulty, frontier, solve
from .viewer import view

__all__ = [
    "Answer",
    "BrokenEpisodeError",
    "Claim",
    "Custom",
    "Decision",
    "InputError",
    "Leave",
    "Message",
    "Move",
    "Run",
    "Say",
    "Share",
    "Team",
    "demo",
    "detect",
    "difficulty",
    "estimate",
    "export",
    "export_dcop",
    "export_ics",
    "frontier",
    "generate",
    "import_ics",
    "load",
    "report",
    "run",
    "sample",
    "save",
    "score",
    "solve",
    "view",
]
