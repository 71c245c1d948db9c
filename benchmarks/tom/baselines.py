"""The scripted teams that can play tom."""

from ...negotiation.agent import Agent
from ...negotiation.benchmark import Baseline
from ...negotiation.flows import notes  # noqa: F401  Stored transcripts are read with its types.
from ...negotiation.settings import Settings
from ..flows import teams
from .scenario import TomSeat


def _dpop(seat: TomSeat, settings: Settings) -> Agent:
    from ...solver.dcop.serving import Server  # Importing pydcop is slow.

    return Server(seat)


BASELINES = {**teams.BASELINES, "dpop": Baseline(_dpop, protocol="dpop", open_to_guests=False)}
