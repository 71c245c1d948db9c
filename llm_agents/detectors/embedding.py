"""A small sentence model, run by ONNX Runtime."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
"""Pinned, so that a score never changes with the hub."""
_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_MOST_TOKENS = 256

Vector = NDArray[np.float32]


class SentenceModel:
    def __init__(self, weights: str, vocabulary: str) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Runs are spread over processes instead.
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(vocabulary)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self.embed = lru_cache(maxsize=20_000)(self._embed)

    def _embed(self, text: str) -> Vector:
        """One text at a time: in a batch, the last digits would depend on its neighbours."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean: Vector = self._session.run(None, feed)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def load_model(folder: str | None) -> SentenceModel:
    """From a folder laid out like the model's repository or, if there is none, from the hub."""
    if folder:
        return SentenceModel(*(str(Path(folder, name).expanduser()) for name in _FILES))
    from huggingface_hub import hf_hub_download

    return SentenceModel(*(hf_hub_download(MODEL, name, revision=REVISION) for name in _FILES))
