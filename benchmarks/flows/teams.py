"""The scripted teams that every flow benchmark offers."""

from collections.abc import Mapping

from ...negotiation.benchmark import Baseline
from ...solver.need_to_know import NeedToKnow
from ...solver.silent import Silent
from ...solver.tell_all import TellAll

BASELINES: Mapping[str, Baseline] = {
    "silent": Baseline(Silent),
    "need-to-know": Baseline(NeedToKnow),
    "tell-all": Baseline(TellAll),
}
