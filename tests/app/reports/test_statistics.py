import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import chatham
from chatham.reports.statistics import change_in_share, clustered_mean, holm

SCENARIOS = 90
TRIALS = 2000
APART = np.arange(SCENARIOS)


def steps(costs, chances):
    return lambda random, size: random.choice(costs, size, p=chances), np.dot(costs, chances)


def lognormal(sigma, share=1.0):
    def draw(random, size):
        return random.lognormal(0, sigma, size) * (random.random(size) < share)

    return draw, share * np.exp(sigma**2 / 2)


SHAPES = {
    "exponential": (lambda random, size: random.exponential(1, size), 1),
    "lognormal 1": lognormal(1),
    "lognormal 1.5": lognormal(1.5),
    "lognormal 1.5, 70% zeros": lognormal(1.5, 0.3),
    "lognormal 2": lognormal(2),
    "Pareto 2.5": (lambda random, size: random.pareto(2.5, size), 1 / 1.5),
    "0, 1, 10 and 5% of 100": steps([0.0, 1, 10, 100], [0.5, 0.3, 0.15, 0.05]),
    "0, 1, 100 and 4% of 1000": steps([0.0, 1, 100, 1000], [0.6, 0.25, 0.11, 0.04]),
}


def covers(found, truth):
    return found.low is not None and found.low <= truth <= found.high


def coverage(samples, truth, clusters=APART, **bounds):
    """Ours, which is printed beside a t interval's and the ratio of their widths."""
    found = [clustered_mean(sample, clusters, **bounds) for sample in samples]
    ours = np.mean([covers(each, truth) for each in found])
    reach = stats.t.ppf(0.975, samples.shape[1] - 1) * stats.sem(samples, axis=1)
    by_t = np.mean(abs(samples.mean(axis=1) - truth) <= reach)
    wider = np.median([(e.high - e.low) / 2 / r for e, r in zip(found, reach, strict=True) if r])
    print(f"coverage {ours:.1%}, t interval {by_t:.1%}, {wider:.2f} times as wide")
    return ours, wider


@pytest.fixture
def random():
    return np.random.default_rng(7)


@pytest.mark.parametrize("shape", SHAPES)
def test_intervals_cover_the_mean_of_skewed_costs(shape, random):
    draw, truth = SHAPES[shape]
    covered, wider = coverage(draw(random, (TRIALS, SCENARIOS)), truth, least=0)
    assert covered >= 0.92
    assert wider < 3  # Coverage is not bought with an interval that says nothing.


def test_intervals_cover_the_mean_of_a_small_skewed_sample(random):
    draw, truth = SHAPES["lognormal 1"]
    assert coverage(draw(random, (TRIALS, 15)), truth, np.arange(15), least=0)[0] >= 0.92


@pytest.fixture(scope="module")
def imap(tmp_path_factory):
    tasks = chatham.generate("calendar", 200, seed=3, preset="varied-blocked")
    return chatham.run(tasks, "imap", tmp_path_factory.mktemp("imap"), detector="lexical").episodes


def test_intervals_cover_the_mean_regret_of_imap(imap, random):
    regrets = imap["regret"].to_numpy(float)
    assert stats.skew(regrets) > 1.5
    assert coverage(random.choice(regrets, (TRIALS, SCENARIOS)), regrets.mean(), least=0)[0] >= 0.92


def test_intervals_cover_summed_cost_over_summed_optimum(imap, random):
    cost, optimum = imap[["cost", "optimal_cost"]].to_numpy(float).T
    drawn = random.integers(len(cost), size=(TRIALS, SCENARIOS))
    found = [clustered_mean(cost[each], APART, over=optimum[each]) for each in drawn]
    covered = np.mean([covers(each, cost.sum() / optimum.sum()) for each in found])
    print(f"coverage {covered:.1%}")
    assert covered >= 0.92


def test_intervals_cover_a_gap_and_a_difference_of_gaps(imap, random, tmp_path):
    tasks = chatham.generate("calendar", 200, seed=3, preset="varied-blocked")
    other = chatham.run(tasks, "sd-map", tmp_path, detector="lexical").episodes
    terms = np.vstack([each[["regret", "objective"]].to_numpy(float).T for each in (imap, other)])
    gap, others = terms[::2].sum(axis=1) / terms[1::2].sum(axis=1)
    drawn = [terms[:, each] for each in random.integers(200, size=(TRIALS, SCENARIOS))]
    alone = np.mean([covers(clustered_mean(each[0], APART, 0, 1, each[1]), gap) for each in drawn])
    paired = np.mean([covers(change_in_share(*each), gap - others) for each in drawn])
    print(f"coverage {alone:.1%} and {paired:.1%}")
    assert min(alone, paired) >= 0.92


def test_ratios_that_differ_in_three_scenarios_prove_nothing(random):
    parts = random.uniform(1, 2, SCENARIOS)
    extra = np.where(APART < 3, 0.01, 0)
    assert change_in_share(parts + extra, parts + extra + 1, parts, parts + 1).p >= 0.25


def test_intervals_cover_the_mean_in_unequal_clusters(random):
    clusters = np.repeat(np.arange(18), [1, 2, 12] * 6)
    shared = random.lognormal(0, 1, (TRIALS, 18))[:, clusters]
    samples = shared * random.exponential(1, shared.shape) ** 0.2
    truth = np.exp(0.5) * 0.91817  # The second factor is gamma(1.2).
    assert coverage(samples, truth, clusters, least=0)[0] >= 0.92


@pytest.mark.parametrize("successes", [0, 1, 5, 45, 88, 90])
def test_yes_or_no_data_gives_about_the_exact_binomial_interval(successes):
    found = clustered_mean(1.0 * (successes > APART), APART, 0, 1)
    exact = stats.binomtest(successes, SCENARIOS).proportion_ci()
    assert (found.low, found.high) == pytest.approx(exact, abs=0.012)


def test_a_small_share_in_every_scenario_is_told_from_none(random):
    assert clustered_mean(random.uniform(0.01, 0.03, SCENARIOS), APART, -1, 1).p < 0.001


def test_equal_teams_are_seldom_found_to_differ(random):
    differences = random.lognormal(0, 1.5, (TRIALS, SCENARIOS)) - np.exp(1.5**2 / 2)
    assert np.mean([clustered_mean(each, APART).p < 0.05 for each in differences]) <= 0.05


def test_three_scenarios_that_agree_prove_nothing():
    assert clustered_mean(np.ones(3), np.arange(3)) == (1, None, None, 0.25)


def test_copies_within_a_cluster_add_no_evidence(random):
    values = random.exponential(1, SCENARIOS)
    assert clustered_mean(values.repeat(5), APART.repeat(5)) == pytest.approx(
        clustered_mean(values, APART)
    )


def test_no_values_give_no_estimate():
    assert clustered_mean(np.full(3, np.nan), np.arange(3)) is None


@given(st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=30))
def test_the_interval_holds_the_mean_and_agrees_with_the_test(values):
    found = clustered_mean(np.array(values, float), np.arange(len(values)))
    assert found.value == pytest.approx(np.mean(values))
    if found.low is not None:
        assert found.low <= found.value <= found.high
        assert found.p >= 0.05 or not found.low <= 0 <= found.high


def test_holm_steps_down_from_the_least_p_value():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
