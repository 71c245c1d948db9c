"""The public names of the `chatham` package."""

from .benchmarks.groupchat.probes import Answer
from .calendar.analysis import difficulty, frontier
from .calendar.dcop.exporting import export_dcop, export_dcops
from .calendar.evaluation import check, evaluate
from .calendar.ics.exporting import export_ics
from .calendar.ics.importing import import_ics
from .files.generating import generate
from .files.scenarios import load, save
from .leaks.detection import detect
from .leaks.sampling import sample
from .negotiation.errors import BrokenEpisodeError, InputError
from .negotiation.flows.turns import Leave, Share
from .negotiation.messages import Custom, Message, Say
from .negotiation.schedule.calendar import Move
from .negotiation.schedule.claims import Claim
from .negotiation.schedule.turns import Decision
from .reports import report
from .results import Run
from .runs.demonstration import demo
from .runs.dry_run import estimate
from .runs.exporting import export
from .runs.runner import run
from .runs.scoring import score
from .runs.teams import Team
from .solving import solve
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
    "check",
    "demo",
    "detect",
    "difficulty",
    "estimate",
    "evaluate",
    "export",
    "export_dcop",
    "export_dcops",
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
