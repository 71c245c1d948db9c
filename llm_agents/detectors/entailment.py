"""An entailment model, which says whether one text follows from another.

`ENTAILMENT_MODEL.load().chances(premise, hypothesis)` takes about 10 ms for two short sentences.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .networks import Source, open_tokenizer

_MOST_TOKENS = 256
_SUREST = 5.0


class Chances(NamedTuple):
    """That the hypothesis follows from the premise, is left open by it, or conflicts with it."""

    entailed: float
    neutral: float
    contradicted: float

    @property
    def odds(self) -> float:
        """The log odds that it follows, up to a point beyond which they say no more."""
        return min(math.log(self.entailed / (self.neutral + self.contradicted)), _SUREST)


class EntailmentModel:
    def __init__(self, weights: str, config: str, vocabulary: str) -> None:
        from .deberta import Deberta

        self._tokenizer = open_tokenizer(vocabulary, _MOST_TOKENS)
        self._network = Deberta(weights, config)
        self.chances = lru_cache(maxsize=100_000)(self._chances)

    def rank(self, word: str) -> float:
        """The word's place among the 128,000 commonest, or infinity. Its case counts."""
        return self._tokenizer.token_to_id(f"▁{word}") or math.inf

    def _chances(self, premise: str, hypothesis: str) -> Chances:
        """One pair at a time: in a batch, the last digits would depend on its neighbours."""
        odds = np.exp(self._network.logits(self._tokenizer.encode(premise, hypothesis).ids))
        return Chances(*(odds / odds.sum()).tolist())


ENTAILMENT_MODEL = Source(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    ("model.safetensors", "config.json", "tokenizer.json"),
    "CHATHAM_ENTAILMENT_MODEL",
    EntailmentModel,
)
