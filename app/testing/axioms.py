"""Checking a fairness metric against the axioms of inequality measurement."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
from hypothesis import HealthCheck, Phase, Verbosity, find, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

from ..negotiation.errors import InputError, unknown
from .strategies import burdens

AXIOMS = ("bounds", "anonymity", "scale_invariance", "transfers", "strict_transfers", "replication")

_Burdens = list[float]
_Case = tuple[_Burdens, ...]

_ROUNDING = 1e-9
# The smallest transfer that is drawn changes a smooth metric by far more than this.
_NO_CHANGE = 1e-14


@dataclass(frozen=True)
class Counterexample:
    """Burdens on which an axiom fails, and for all but `bounds` the changed burdens beside them."""

    axiom: str
    inputs: _Case
    values: tuple[float | Exception, ...]
    """What the metric returned or raised for each input."""

    def __str__(self) -> str:
        pairs = zip(self.inputs, self.values, strict=True)
        return f"{self.axiom}: " + ", but ".join(f"{each} gives {value!r}" for each, value in pairs)


@st.composite
def _changed(draw: st.DrawFn, axiom: str) -> _Case:
    # A metric that is undefined when nobody bears anything fails `bounds`, and only that.
    before = draw(burdens(whole="transfers" in axiom).filter(any))
    if axiom == "anonymity":
        # Swaps make up every reordering, and shrink further than permutations do.
        agent = draw(st.integers(0, len(before) - 1))
        after = list(before)
        after[0], after[agent] = after[agent], after[0]
        return before, after
    if axiom == "replication":
        return before, before * draw(st.integers(2, 4))
    if axiom == "scale_invariance":
        factor = draw(st.sampled_from([2, 3, 10, 1000, 10**6, 0.5, 2**-10]))
        return before, [burden * factor for burden in before]
    # One more agent bears at least 2 more than some other, and hands over at most half the gap.
    taker = draw(st.integers(0, len(before) - 1))
    gap = draw(st.integers(2, 1000))
    amount = draw(st.integers(1, gap // 2))
    giver = draw(st.integers(0, len(before)))
    after = [burden + amount * (agent == taker) for agent, burden in enumerate(before)]
    after.insert(giver, before[taker] + gap - amount)
    return [*before[:giver], before[taker] + gap, *before[giver:]], after


def _close(first: float, second: float, tolerance: float) -> bool:
    return math.isclose(first, second, rel_tol=tolerance, abs_tol=tolerance)


def _measurer(metric: Callable[[Any], float]) -> Callable[[_Burdens], float | Exception]:
    """Calls the metric with a numpy array or, if it cannot take one, with a list."""

    def measure(values: _Burdens, container: Callable[[_Burdens], Any]) -> float | Exception:
        try:
            with np.errstate(all="ignore"):
                return float(metric(container(values)))
        except Exception as error:
            return error

    def as_array(values: _Burdens) -> Any:
        return np.array(values, dtype=float)

    container = list if isinstance(measure([1, 2, 4], as_array), Exception) else as_array
    return lambda values: measure(values, container)


def check_axioms(
    metric: Callable[[Any], float],
    *,
    bounds: tuple[float, float] = (0.0, 1.0),
    higher_is_fairer: bool | None = None,
    axioms: Iterable[str] = AXIOMS,
    examples: int = 200,
    seed: int = 0,
) -> dict[str, Counterexample]:
    """A shrunk counterexample for each axiom that the metric fails. Empty if none was found.

    Unless `higher_is_fairer` is given, it is inferred from the metric's value for equal burdens.
    Raising an exception or returning NaN is a failure.
    """
    measure = _measurer(metric)
    if higher_is_fairer is None:
        equal, unequal = measure([4, 4, 4]), measure([1, 2, 9])
        higher_is_fairer = (
            isinstance(equal, float) and isinstance(unequal, float) and equal > unequal
        )

    def fairer(before: float, after: float) -> bool:
        return after > before if higher_is_fairer else after < before

    def unchanged(before: float, after: float) -> bool:
        return _close(before, after, _ROUNDING)

    def within(value: float) -> bool:
        return bounds[0] - _ROUNDING <= value <= bounds[1] + _ROUNDING

    holds: dict[str, Callable[..., bool]] = {
        "bounds": within,
        "anonymity": unchanged,
        "scale_invariance": unchanged,
        "transfers": lambda old, new: fairer(old, new) or unchanged(old, new),
        "strict_transfers": lambda old, new: fairer(old, new) and not _close(old, new, _NO_CHANGE),
        "replication": unchanged,
    }

    def search(axiom: str) -> Counterexample | None:
        def fails(case: _Case) -> bool:
            values = [measure(each) for each in case]
            return any(isinstance(each, Exception) for each in values) or not holds[axiom](*values)

        cases = st.tuples(burdens()) if axiom == "bounds" else _changed(axiom)
        try:
            case = find(cases, fails, settings=_search_settings(examples), random=Random(seed))
        except NoSuchExample:
            return None
        return Counterexample(axiom, case, tuple(map(measure, case)))

    chosen = [axioms] if isinstance(axioms, str) else list(axioms)
    for axiom in set(chosen).difference(AXIOMS):
        raise InputError(unknown("axiom", axiom, AXIOMS))
    return {axiom: found for axiom in chosen if (found := search(axiom))}


def _search_settings(examples: int) -> settings:
    return settings(
        max_examples=examples,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
