"""Fetching the small networks that read text, and running them on ONNX Runtime."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from ...negotiation.errors import BrokenEpisodeError

T = TypeVar("T")


@dataclass(frozen=True)
class Source(Generic[T]):
    """Where a model comes from, and how to open its files."""

    repository: str
    revision: str
    """Pinned, so that a score never changes with the hub."""
    files: tuple[str, ...]
    variable: str
    """In the environment, it names a folder to use in place of the hub."""
    opener: Callable[..., T]
    _opened: dict[str | None, T] = field(default_factory=dict)

    def load(self) -> T:
        """The model, opened once for each process. Raises BrokenEpisodeError without it."""
        folder = os.environ.get(self.variable)
        if folder not in self._opened:
            try:
                self._opened[folder] = self.opener(*(self._path(folder, x) for x in self.files))
            except Exception as error:  # The hub, ONNX Runtime and tokenizers share no other class.
                raise BrokenEpisodeError(
                    "detector_error",
                    f"the default leak detector could not load its model {self.repository}. Use "
                    f"--detector lexical, or set {self.variable} to a copy of it ({error})",
                ) from None
        return self._opened[folder]

    def _path(self, folder: str | None, name: str) -> str:
        if folder:
            return str(Path(folder, name).expanduser())
        from huggingface_hub import hf_hub_download

        return hf_hub_download(self.repository, name, revision=self.revision)


def open_session(network: str | bytes) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Runs are spread over processes instead.
    return onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])


def open_tokenizer(file: str, most_tokens: int) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(file)
    tokenizer.no_padding()
    tokenizer.enable_truncation(most_tokens)
    return tokenizer
