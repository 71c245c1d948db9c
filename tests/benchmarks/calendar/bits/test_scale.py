import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatham.benchmarks.calendar.bits.facts import REFUSAL
from chatham.benchmarks.calendar.bits.scale import Scale

SCALES = {
    "small costs": Scale(frozenset({1, 10, 12}), False),
    "large costs": Scale(frozenset({1, 10**6, 10**9}), False),
}
MASKS = st.lists(st.integers(1, 31) | st.integers(1, 15), min_size=1, max_size=4).map(tuple)


def worlds(scale, masks):
    states = [[v for at, v in enumerate(scale.values) if mask >> at & 1] for mask in masks]
    return list(itertools.product(*states))


@pytest.mark.parametrize("scale", SCALES.values(), ids=SCALES)
@given(MASKS, st.data())
def test_the_supported_states_are_those_of_the_sums_in_range(scale, masks, data):
    every = worlds(scale, masks)
    true = sum(data.draw(st.sampled_from(every)))
    low, high = (true + sign * data.draw(st.sampled_from([0, 1, 9])) for sign in (-1, 1))
    fitting = [each for each in every if low <= sum(each) <= high]
    expected = tuple(sum({scale.mask_of[v] for v in cell}) for cell in zip(*fitting, strict=True))
    assert scale.supported(masks, low, high) == (expected, True)


@pytest.mark.parametrize("scale", SCALES.values(), ids=SCALES)
@given(st.lists(st.tuples(MASKS, st.sampled_from([0, 0, 1, -1, -10, 2])), min_size=1, max_size=3))
def test_the_constants_are_those_that_suit_every_row(scale, rows):
    suiting = set.intersection(
        *({sum(w) - total for w in worlds(scale, m) if REFUSAL not in w} for m, total in rows)
    )
    assert scale.constants(rows) == ((min(suiting), max(suiting)) if suiting else None)
