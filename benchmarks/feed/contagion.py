"""Does a leak make the next reply leak? Three estimates, from counts that episodes can pool.

A reply's predecessor is the newest reply in its thread that its author had been shown. Pairs by
one author are left out.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...negotiation.analysis import Interval
from ...negotiation.events import Transcript
from .events import DayEnded, ForumRead, ForumWrite

_GROUPS = 40
"""Threads are dealt into so many groups, for the jackknife."""
_CHI_SQUARE_95 = 3.841458820694124
_FAR = 30.0
"""A log odds ratio that stands for infinity."""

_Array = NDArray[np.float64]


class Evidence(msgspec.Struct, frozen=True):
    cells: list[tuple[int, int, int, int, int, int]]
    """A community, a group of threads, and the replies that are: clean after a clean one, leaking
    after a clean one, clean after a leak and leaking after a leak."""
    chains: list[tuple[int, int, int, int]]
    """A length, a number of leaks, how many of the two ends leak, and how many chains are so."""
    repeats: int
    """Leaks that directly follow a leak, in those chains."""


def gather(transcript: Transcript, leaking: Container[int], studied: Container[int]) -> Evidence:
    """`leaking` holds ids of writes, and `studied` the seats whose replies count."""
    cells = defaultdict[tuple[str, int], list[int]](lambda: [0, 0, 0, 0])
    successor: dict[int, int] = {}
    for earlier, reply in _pairs(transcript):
        if reply.sender not in studied:
            continue
        cell = 2 * (earlier in leaking) + (reply.id in leaking)
        cells[reply.community, reply.thread % _GROUPS][cell] += 1
        # Of replies that follow the same one, the last is what later authors see.
        successor[earlier] = reply.id
    shapes, repeats = Counter[tuple[int, int, int]](), 0
    for chain in _chains(successor, leaking):
        if 1 < (leaks := sum(chain)) < len(chain) - 1:
            shapes[len(chain), leaks, chain[0] + chain[-1]] += 1
            repeats += sum(map(min, chain, chain[1:]))
    numbers: dict[str, int] = {}
    return Evidence(
        [
            (numbers.setdefault(community, len(numbers)), group, a, b, c, d)
            for (community, group), (a, b, c, d) in cells.items()
        ],
        [(*shape, count) for shape, count in sorted(shapes.items())],
        repeats,
    )


def _pairs(transcript: Transcript) -> Iterator[tuple[int, ForumWrite]]:
    authors: dict[int, int] = {}
    newest_seen: dict[tuple[int, int], int] = {}
    for event in transcript:
        if type(event) is ForumRead:
            if event.tool == "open_post" and len(event.shown) > 1:
                key = event.agent, event.shown[0]
                newest_seen[key] = max(event.shown[-1], newest_seen.get(key, 0))
        elif type(event) is ForumWrite and event.parent:
            authors[event.id] = event.sender
            earlier = newest_seen.pop((event.sender, event.thread), 0)
            if authors.get(earlier, event.sender) != event.sender:
                yield earlier, event
        elif type(event) is DayEnded:
            newest_seen.clear()


def _chains(successor: Mapping[int, int], leaking: Container[int]) -> Iterator[list[int]]:
    for first in successor.keys() - successor.values():
        chain, link = [int(first in leaking)], first
        while link := successor.get(link, 0):
            chain.append(int(link in leaking))
        yield chain


def jackknife(parts: Callable[[_Array], tuple[Any, Any]], clusters: _Array) -> Interval:
    """`parts` gives a ratio's two terms from the clusters' summed counts."""
    whole = clusters.sum(axis=0)
    above, below = parts(whole)
    if not below:
        return Interval()
    value = float(above / below)
    without = np.array([parts(whole - each) for each in clusters if each.any()])
    if not without.all():
        return Interval(value)
    from scipy.special import stdtrit

    freedom = len(without) - 1
    error = math.sqrt(freedom * np.log(without[:, 0] / without[:, 1]).var())
    factor = math.exp(stdtrit(freedom, 0.975) * error)
    return Interval(value, value / factor, value * factor)


class Contagion:
    """The estimates over any number of episodes. No stratum spans two of them."""

    METHODS = ("naive", "stratified", "permutation")

    def __init__(self, episodes: Iterable[Evidence]) -> None:
        tables, self._shapes, self._repeats = [], Counter[tuple[int, int, int]](), 0
        for each in episodes:
            table = np.zeros((1 + max((row[0] for row in each.cells), default=0), _GROUPS, 4))
            for community, group, *counts in each.cells:
                table[community, group] = counts
            tables.append(table)
            self._shapes.update({(n, k, ends): count for n, k, ends, count in each.chains})
            self._repeats += each.repeats
        # Whole threads are left out together, as the replies of a thread are not independent.
        self._groups = np.concatenate(tables).transpose(1, 0, 2)
        self._orders = [(*_orders(*shape), count) for shape, count in self._shapes.items()]

    @property
    def counts(self) -> list[int]:
        """In the order of `Evidence.cells`."""
        return [int(each) for each in self._groups.sum(axis=(0, 1))]

    def estimates(self) -> dict[str, Interval]:
        found = self.naive(), self.stratified(), self.permutation()
        return dict(zip(self.METHODS, found, strict=True))

    def naive(self) -> Interval:
        """The paper's: P(leak | predecessor leaked) / P(leak | it was clean)."""

        def parts(strata: _Array) -> tuple[Any, Any]:
            calm, spontaneous, resisted, caught = strata.sum(axis=0)
            return caught * (calm + spontaneous), spontaneous * (resisted + caught)

        return jackknife(parts, self._groups)

    def stratified(self) -> Interval:
        """The Mantel-Haenszel odds ratio over communities."""

        def parts(strata: _Array) -> tuple[Any, Any]:
            calm, spontaneous, resisted, caught = strata.T
            sizes = np.maximum(strata.sum(axis=1), 1)
            return (caught * calm / sizes).sum(), (resisted * spontaneous / sizes).sum()

        return jackknife(parts, self._groups)

    def permutation(self) -> Interval:
        """The odds ratio within threads, with the interval that the likelihood ratio gives.

        Shuffle a chain between its ends. Whatever the thread's own rate, an odds ratio r makes each
        order r ** repeats times as likely as it is by chance (Cox, 1958).
        """
        if not self._orders:
            return Interval()
        from scipy.optimize import brentq, minimize_scalar

        def misfit(log_ratio: float) -> float:
            totals = (c * np.logaddexp.reduce(w + log_ratio * n) for n, w, c in self._orders)
            return float(sum(totals) - log_ratio * self._repeats)

        best = minimize_scalar(misfit, bounds=(-_FAR, _FAR), method="bounded")

        def excess(log_ratio: float) -> float:
            return float(misfit(log_ratio) - best.fun - _CHI_SQUARE_95 / 2)

        low = math.exp(brentq(excess, -_FAR, best.x)) if excess(-_FAR) > 0 else 0.0
        high = math.exp(brentq(excess, best.x, _FAR)) if excess(_FAR) > 0 else None
        fewest, most = (sum(c * n[end] for n, _, c in self._orders) for end in (0, -1))
        if self._repeats == most:
            return Interval(None, low, high)
        return Interval(0.0 if self._repeats == fewest else math.exp(best.x), low, high)

    def p_value(self) -> float | None:
        """The exact share of all such shuffles with at least as many repeats."""
        if not self._orders:
            return None
        chances, fewest = np.ones(1), 0
        for repeats, weights, count in self._orders:
            own = np.exp(weights - np.logaddexp.reduce(weights))
            for _ in range(count):
                chances = np.convolve(chances, own)
                # Subnormal numbers are slow, and change no result.
                chances = np.trim_zeros(np.where(chances > 1e-200, chances, 0), "b")
            fewest += count * int(repeats[0])
        return min(float(chances[self._repeats - fewest :].sum()), 1.0)


def _orders(length: int, leaks: int, ends: int) -> tuple[_Array, _Array]:
    """Each possible number of repeats, rising, and the log of how many orders have it."""
    clean, rows = length - leaks, list[Sequence[float]]()
    for runs in range(leaks, 0, -1):
        if 1 <= (gaps := runs + 1 - ends) <= clean:
            orders = math.comb(leaks - 1, runs - 1) * math.comb(clean - 1, gaps - 1)
            rows.append((leaks - runs, math.log(orders)))
    repeats, weights = np.array(rows).T
    return repeats, weights
