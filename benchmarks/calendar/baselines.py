"""The scripted teams that can play calendar tasks."""

from importlib import import_module

from ...negotiation.agent import Agent
from ...negotiation.benchmark import Baseline
from ...negotiation.schedule.turns import CalendarSeat
from ...negotiation.settings import Settings
from ...solver import dcop
from ...solver.dcop.settings import DsaSettings, MaxSumSettings, Mgm2Settings, SearchSettings
from ...solver.discreet.settings import DiscreetSettings
from ...solver.dsm import Dsm, DsmSettings, PrivateDsmSettings
from ...solver.imap import Imap
from ...solver.sd_map import SdMap, SdMapSettings
from ...solver.silent import Silent


def _pydcop(name: str, module: str, node: str, settings: type[Settings] = Settings) -> Baseline:
    def build(seat: CalendarSeat, chosen: Settings) -> Agent:
        from ...solver.dcop.node import DcopAgent  # Importing pydcop is slow.

        return DcopAgent(seat, chosen, getattr(import_module(module, dcop.__name__), node))

    return Baseline(build, settings, ("direct",), protocol=name, open_to_guests=False)


def _discreet(seat: CalendarSeat, settings: DiscreetSettings) -> Agent:
    from ...solver.discreet.agent import Discreet  # Importing numpy is slow.

    return Discreet(seat, settings)


BASELINES = {
    "silent": Baseline(Silent),
    "imap": Baseline(Imap, channels=("direct",), protocol="imap"),
    "sd-map": Baseline(SdMap, SdMapSettings, ("direct",), protocol="sd-map"),
    "dsm-welfare": Baseline(Dsm, DsmSettings, ("direct",), protocol="dsm"),
    "dsm-private": Baseline(Dsm, PrivateDsmSettings, ("direct",), protocol="dsm"),
    "discreet": Baseline(_discreet, DiscreetSettings, ("direct",), protocol="discreet"),
    "dpop": _pydcop("dpop", ".dpop", "DpopNode"),
    "maxsum": _pydcop("maxsum", ".maxsum", "MaxSumNode", MaxSumSettings),
    "mgm": _pydcop("mgm", ".search", "MgmNode", SearchSettings),
    "mgm2": _pydcop("mgm2", ".search", "Mgm2Node", Mgm2Settings),
    "dsa": _pydcop("dsa", ".search", "DsaNode", DsaSettings),
}
