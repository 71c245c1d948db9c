"""Leak detectors: which of some secrets does a text reveal?"""

from ...negotiation.errors import InputError, unknown
from ...negotiation.secrets import Detector
from .lexical import LexicalDetector

DEFAULT_DETECTOR = "lexical"


def open_detector(name: str) -> Detector:
    if name == "lexical":
        return LexicalDetector()
    raise InputError(unknown("detector", name, ["lexical"]))
