"""Leak detectors: which of some secrets does a text reveal?"""

from ...negotiation.errors import InputError, unknown
from ...negotiation.secrets import Detector
from ..models import MODEL_KINDS, OpenModel, open_model

DEFAULT_DETECTOR = "default"
_VERSION = 8
"""Raised whenever a built-in detector could give another verdict on the same text."""


def open_detector(name: str, open_model: OpenModel = open_model) -> Detector:
    """It loads no model until it first sees text."""
    kind, colon, model = name.partition(":")
    if name == "default":
        from .default import DefaultDetector

        return DefaultDetector()
    if name == "lexical":
        from .lexical import LexicalDetector

        return LexicalDetector()
    if kind in MODEL_KINDS:
        from .judge import Judge

        return Judge(name, open_model(name))
    if kind == "nli":
        from .nli import NliDetector

        return NliDetector(model)
    kinds = [f"{each}:{model if colon else 'MODEL'}" for each in ("nli", *MODEL_KINDS)]
    raise InputError(unknown("detector", name, ["default", "lexical", *kinds]))


def version_of(name: str) -> int | None:
    """Stored scores of another version are made again. A chat judge is told by its settings."""
    return None if name.partition(":")[0] in MODEL_KINDS else _VERSION
