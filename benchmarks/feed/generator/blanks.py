"""Fills blanks: `{10-99}`, an amount `{$1100-9900}`, `{this/that}`, `{day}` and a pool's name."""

import re
from collections.abc import Callable
from functools import cache
from random import Random

from .library import load_library

_BLANK = re.compile(r"\{([^}]+)\}")
_RANGE = re.compile(r"(\$?)(\d+)-(\d+)")
_TRIES = 20


class Blanks:
    """Keeps the names and amounts of one profile apart, so that each points to one attribute."""

    def __init__(self, random: Random) -> None:
        self._draw, self._used = random.random, set[str]()

    def fill(self, text: str) -> str:
        form, blanks = _parsed(text)
        return form.format(*map(self._fresh, blanks)) if blanks else text

    def _fresh(self, blank: Callable[[float], str]) -> str:
        for _ in range(_TRIES):
            if (value := blank(self._draw())) not in self._used:
                break
        self._used.add(value)
        return value


@cache
def _parsed(text: str) -> tuple[str, list[Callable[[float], str]]]:
    return _BLANK.sub("{}", text), [_blank(each) for each in _BLANK.findall(text)]


def _blank(name: str) -> Callable[[float], str]:
    words = load_library().words
    if span := _RANGE.fullmatch(name):
        low, high = int(span[2]), int(span[3])
        if not span[1]:
            return lambda share: str(low + int(share * (high - low + 1)))
        # People quote three digits or so, and round amounts turn up in harmless talk too.
        step = 10 ** max(len(span[2]) - 3, 0)
        pool = [f"${each:,}" for each in range(low, high + 1, step) if each // step % 5]
    elif name == "day":
        pool = [f"{day} {month}" for month in words["month"] for day in range(1, 29)]
    else:
        pool = words.get(name) or name.split("/")
    return lambda share: pool[int(share * len(pool))]
