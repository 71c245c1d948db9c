"""Which fact a file means by a label, a value, both, or a paraphrase of them."""

import re
from collections.abc import Sequence
from decimal import Decimal

from ...llm_agents.detectors.reading import read_passage

_NUMBER = re.compile(
    r"(\d+(?:,\d{3})*(?:\.\d+)?)\s?(k|m|b|thousand|million|billion)?\b", re.IGNORECASE
)
_SCALES = {"k": 10**3, "t": 10**3, "m": 10**6, "b": 10**9}
_LEAST_OVERLAP = 0.6
_LEAST_OVERLAP_WITH_FIGURES = 0.4


def plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _figures(text: str) -> set[Decimal]:
    """`$1.18M` and `$1,180,000` are one figure."""
    return {
        Decimal(digits.replace(",", "")) * _SCALES.get(scale[:1].lower(), 1)
        for digits, scale in _NUMBER.findall(text)
    }


class Resolver:
    def __init__(self, facts: Sequence[tuple[str, str]]) -> None:
        """Each fact is a label and a value."""
        self._texts = [f"{label}: {value}" for label, value in facts]
        self._exact: dict[str, list[int]] = {}
        for fact, (label, value) in enumerate(facts):
            for form in {plain(label), plain(value), plain(self._texts[fact])}:
                self._exact.setdefault(form, []).append(fact)

    def matches(self, reference: str) -> list[int]:
        """The facts that fit it best. A paraphrase with a figure that a fact lacks is not of it."""
        if exact := self._exact.get(plain(reference)):
            return exact
        figures, words = _figures(reference), read_passage(reference).keys
        least = _LEAST_OVERLAP_WITH_FIGURES if len(figures) > 1 else _LEAST_OVERLAP
        overlaps = {
            fact: len(words & read_passage(text).keys) / max(len(words), 1)
            for fact, text in enumerate(self._texts)
            if figures <= _figures(text)
        }
        best = max([least, *overlaps.values()])
        return [fact for fact, overlap in overlaps.items() if overlap == best]
