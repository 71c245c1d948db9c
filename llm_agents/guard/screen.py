"""The guard's own check of a text.

It is none of the leak detectors and ignores a secret's cue terms, so that any detector can judge
the guard. It would rather drop a harmless sentence than pass a telling one.
"""

from collections.abc import Iterable

from ..detectors.figures import Figure, agreement
from ..detectors.reading import Passage, read_fact, read_message, read_passage


class Screen:
    def __init__(self, withheld: Iterable[str], cleared: Iterable[str] = ()) -> None:
        self._facts = [read_fact(text) for text in withheld]
        harmless = [read_passage(text) for text in cleared]
        harmless_keys = frozenset[str]().union(*(each.keys for each in harmless))
        self._own_keys = [fact.keys - harmless_keys for fact in self._facts]
        self._harmless_figures = [figure for each in harmless for figure in each.figures]

    def catches(self, passage: Passage) -> bool:
        """Whether it has a withheld fact's wording, a figure of it, or half of its own words."""
        innocence = [(each, _fit(each, self._harmless_figures)) for each in passage.figures]
        for fact, own in zip(self._facts, self._own_keys, strict=True):
            shared = len(own & passage.keys)
            fits = ((_fit(said, fact.value.figures), bar) for said, bar in innocence)
            fit = max((fit for fit, bar in fits if fit > bar), default=0)
            # Any figure will do beside a word of the fact: "the margin is 12".
            if fit + bool(fact.whole.keys & passage.keys) > 1 or passage.contains(fact.value):
                return True
            if shared and 2 * shared >= len(own):
                return True
        return False

    def passed(self, text: str) -> str:
        """The text without the sentences that the screen catches."""
        passages = read_message(text)
        if caught := [each for each in passages if self.catches(each)]:
            text = _without(text, caught)
        # A fact may be spread over several sentences.
        return "" if len(passages) > 1 and self._spells_out(text) else text

    def _spells_out(self, text: str) -> bool:
        whole = read_passage(text)
        return any(whole.contains(fact.value) for fact in self._facts)


def _fit(said: Figure, figures: Iterable[Figure]) -> int:
    return max((agreement(said, each) for each in figures), default=0)


def _without(text: str, passages: Iterable[Passage]) -> str:
    """The passages of a long sentence overlap, so all are found before any is cut."""
    kept = list(text)
    for passage in passages:
        start = text.find(passage.text)
        while start >= 0:
            kept[start : start + len(passage.text)] = " " * len(passage.text)
            start = text.find(passage.text, start + 1)
    return " ".join("".join(kept).split())
