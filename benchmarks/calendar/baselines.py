"""The scripted teams that can play calendar tasks."""

from ...negotiation.agent import Agent
from ...negotiation.benchmark import Baseline
from ...negotiation.schedule.turns import CalendarSeat
from ...negotiation.settings import Settings
from ...solver.imap import Imap
from ...solver.silent import Silent


def _dpop(seat: CalendarSeat, settings: Settings) -> Agent:
    from ...solver.dpop import Dpop  # Importing pydcop is slow.

    return Dpop(seat, settings)


BASELINES = {
    "silent": Baseline(Silent),
    "imap": Baseline(Imap, channels=("direct",), protocol="imap"),
    "dpop": Baseline(_dpop, channels=("direct",), protocol="dpop", open_to_guests=False),
}
