"""Which fact a file means by a label, a value, both, or a paraphrase of them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property

from ...llm_agents.detectors.reading import read_passage
from ..flows.names import parted, plain

_NUMBER = re.compile(
    r"(?<!\d)(\d+(?:,\d{3})*(?:\.\d+)?)\s?(k|m|b|thousand|million|billion)?\b", re.IGNORECASE
)
_SCALES = {"k": 10**3, "t": 10**3, "m": 10**6, "b": 10**9}
_FEW_WORDS = 4
_LEAST_OVERLAP = 0.6
_LEAST_OVERLAP_WITH_FIGURES = 0.4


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

    def listed(self, references: Sequence[str]) -> Iterator[str]:
        return (each for reference in references for each in parted(reference, self._exact))

    def matches(self, reference: str) -> list[int]:
        """The facts that fit it best. A paraphrase with a figure that a fact lacks is not of it."""
        if exact := self._exact.get(plain(reference)):
            return exact
        said = read_passage(reference)
        figures, words = _figures(reference), said.keys
        # In a few words each one counts: `Launch date` is not `Launch budget`.
        needed = said.stems if len(said.stems) <= _FEW_WORDS and not figures else frozenset()
        least = _LEAST_OVERLAP_WITH_FIGURES if len(figures) > 1 else _LEAST_OVERLAP
        best = []
        for fact, shared in Counter(f for word in words for f in self._by_word[word]).most_common():
            if shared / len(words) < least:
                break
            text = self._texts[fact]
            if figures <= _figures(text) and needed <= read_passage(text).stems:
                best.append(fact)
                least = shared / len(words)
        return sorted(best)

    @cached_property
    def _by_word(self) -> defaultdict[str, list[int]]:
        facts = defaultdict(list)
        for fact, text in enumerate(self._texts):
            for word in read_passage(text).keys:
                facts[word].append(fact)
        return facts
