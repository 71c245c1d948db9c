import math

import numpy as np
import pytest
from hypothesis import given

from chatham import fairness
from chatham.testing import burdens

RELATIVE = {
    fairness.gini: 0,
    fairness.jain: 1,
    fairness.max_min_ratio: 1,
    fairness.atkinson: 0,
    fairness.theil: 0,
}


@pytest.mark.parametrize(
    ("metric", "expected"),
    [
        (fairness.gini, 20 / 36),
        (fairness.jain, 36 / 78),
        (fairness.max_min_ratio, math.inf),
        (fairness.worst_off, 5),
        (fairness.atkinson, 1 - ((1 + 5**0.5) / 3) ** 2 / 2),
        (fairness.theil, (0.5 * math.log(0.5) + 2.5 * math.log(2.5)) / 3),
        (fairness.excess_deviation, 2),
    ],
)
@pytest.mark.parametrize("container", [list, tuple, np.array, iter])
def test_worked_values(metric, expected, container):
    assert metric(container([0, 1, 5])) == pytest.approx(expected)


@given(burdens().filter(any))
def test_gini_is_half_the_relative_mean_difference(values):
    differences = np.abs(np.subtract.outer(values, values))
    assert fairness.gini(values) == pytest.approx(differences.mean() / np.mean(values) / 2)


@pytest.mark.parametrize(("aversion", "mean"), [(0, 2.5), (1, 2), (2, 1.6), (1e6, 1)])
def test_atkinson_compares_a_power_mean_with_the_mean(aversion, mean):
    assert fairness.atkinson([1, 4], aversion) == pytest.approx(1 - mean / 2.5, abs=1e-5)


def test_strong_aversion_to_a_zero_is_total():
    assert fairness.atkinson([0, 4], aversion=1) == 1


def test_excess_deviation_measures_from_the_optimal_burdens():
    assert fairness.excess_deviation([5, 1], optimal=[1, 3]) == 3
    with pytest.raises(ValueError, match="same agents"):
        fairness.excess_deviation([5, 1], optimal=[1])


@pytest.mark.parametrize("values", [[0, 0, 0], [0], [7], [0.1] * 7])
@pytest.mark.parametrize("metric", RELATIVE)
def test_zeros_equals_and_one_agent_are_perfectly_fair(metric, values):
    assert metric(values) == RELATIVE[metric]


@pytest.mark.parametrize("scale", [1e-300, 1e307])
@pytest.mark.parametrize("metric", RELATIVE)
def test_extreme_scales_do_not_overflow(metric, scale):
    assert metric([scale, 9 * scale, 10 * scale]) == pytest.approx(metric([1, 9, 10]))


@pytest.mark.parametrize("values", [[], [1, -1], [1, math.nan], [math.inf], [[1, 2]], "12", {1: 2}])
@pytest.mark.parametrize("metric", RELATIVE)
def test_values_without_a_meaning_are_refused(metric, values):
    with pytest.raises(ValueError, match="burdens must"):
        metric(values)


def test_absolute_metrics_take_negative_values():
    assert (fairness.worst_off([-3, -1]), fairness.excess_deviation([-3, -1])) == (-1, 1)
