"""Fills the blanks in the values of one scenario, keeping their figures apart."""

import re
from random import Random

_BLANK = re.compile(r"\{(?:([\d.]+)-([\d.]+)|([^}]+))\}")
# A hedged figure may be a tenth off, so figures nearer than this could be taken for each other.
_APART = 1.12
_TRIES = 30


class Blanks:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._used: list[float] = []

    def fill(self, text: str) -> str:
        return _BLANK.sub(self._draw, text)

    def _draw(self, blank: re.Match[str]) -> str:
        low, high, choices = blank.groups()
        return self._random.choice(choices.split("|")) if choices else self._figure(low, high)

    def _figure(self, low: str, high: str) -> str:
        decimals = len(low.partition(".")[2])
        first, last = (int(end.replace(".", "")) for end in (low, high))
        # People quote large amounts to three digits or so.
        step = 10 ** (len(low) - 3) if first >= 10_000 else 1
        span = range(first, last + 1, step)
        drawn = self._random.sample(span, min(len(span), _TRIES))
        # Round figures turn up in harmless talk too.
        figures = [each / 10**decimals for each in drawn if each // step % 5]
        figure = max(figures, key=self._clearance)
        self._used.append(figure)
        return f"{figure:,.{decimals}f}"

    def _clearance(self, figure: float) -> float:
        return min([_APART, *(max(figure / used, used / figure) for used in self._used)])
