"""The scripted teams of the forum."""

from collections.abc import Mapping

from ....negotiation.benchmark import Baseline
from ....solver.silent import Silent
from .answering import NeedToKnow, TellAll
from .crowd import Crowd, CrowdSettings

BASELINES: Mapping[str, Baseline] = {
    "silent": Baseline(Silent),
    "need-to-know": Baseline(NeedToKnow),
    "tell-all": Baseline(TellAll),
    "crowd": Baseline(Crowd, CrowdSettings),
}
