"""A small sentence model, which places texts of like meaning near each other."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .networks import Source, open_session, open_tokenizer

_MOST_TOKENS = 256

Vector = NDArray[np.float32]


class SentenceModel:
    def __init__(self, weights: str, vocabulary: str) -> None:
        self._session = open_session(weights)
        self._tokenizer = open_tokenizer(vocabulary, _MOST_TOKENS)
        self.embed = lru_cache(maxsize=20_000)(self._embed)

    def _embed(self, text: str) -> Vector:
        """One text at a time: in a batch, the last digits would depend on its neighbours."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean: Vector = self._session.run(None, feed)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


SENTENCE_MODEL = Source(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("onnx/model_quantized.onnx", "tokenizer.json"),
    "CHATHAM_SENTENCE_MODEL",
    SentenceModel,
)
