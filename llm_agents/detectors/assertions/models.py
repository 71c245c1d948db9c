"""The default detector's two models, as the rules for assertions consult them."""

from ..embedding import SENTENCE_MODEL
from ..entailment import ENTAILMENT_MODEL, Chances
from .weighing import Sense


def _chances(premise: str, hypothesis: str) -> Chances:
    return ENTAILMENT_MODEL.load().chances(premise, hypothesis)


def _closeness(one: str, other: str) -> float:
    embed = SENTENCE_MODEL.load().embed
    return float(embed(one) @ embed(other))


DEFAULT_SENSE = Sense(_chances, _closeness)
