import math
from pathlib import Path

import numpy as np
import pytest

import chatham
from chatham import fairness
from chatham.testing import AXIOMS, check_axioms


def documented_table():
    page = (Path(__file__).parents[2] / "docs" / "fairness.md").read_text(encoding="utf-8")
    section = page.split("## Which metric meets which axiom")[1].split("\n## ")[0]
    head, _, *rows = [
        line.strip("|").split("|") for line in section.splitlines() if line[:1] == "|"
    ]
    names = [cell.strip(" `") for cell in head]
    return [dict(zip(names, (cell.strip(" `") for cell in row), strict=True)) for row in rows]


def test_the_docs_cover_every_metric():
    assert sorted(row["Metric"] for row in documented_table()) == fairness.__all__


@pytest.mark.parametrize("row", documented_table(), ids=lambda row: row["Metric"])
def test_the_docs_say_which_axioms_hold(row):
    failures = check_axioms(getattr(fairness, row["Metric"]), examples=100)
    assert {axiom: row[axiom] for axiom in AXIOMS} == {
        axiom: "no" if axiom in failures else "yes" for axiom in AXIOMS
    }


def unsorted_gini(values):
    ranks = 2 * np.arange(len(values)) + 1 - len(values)
    return abs(ranks @ values) / (len(values) * values.sum()) if values.any() else 0


def sample_gini(values):
    return fairness.gini(values) * len(values) / max(len(values) - 1, 1)


def smoothed_gini(values):
    return fairness.gini(values + 1)


def variance_of_logarithms(values):
    logs = np.log(values[values > 0] / values.max()) if values.any() else np.zeros(1)
    return 1 - math.exp(-logs.var())


@pytest.mark.parametrize(
    ("metric", "axiom"),
    [
        (unsorted_gini, "anonymity"),
        (sample_gini, "replication"),
        (smoothed_gini, "scale_invariance"),
        (variance_of_logarithms, "transfers"),
        (lambda values: 2 * fairness.gini(values), "bounds"),
        (lambda values: 0, "strict_transfers"),
    ],
)
def test_a_wrong_metric_is_caught_with_a_small_counterexample(metric, axiom):
    found = check_axioms(metric, axioms=[axiom], examples=1000)[axiom]
    assert len(found.inputs[0]) <= 3
    assert found.values == tuple(metric(np.array(each, dtype=float)) for each in found.inputs)
    assert str(found).startswith(f"{axiom}: [")


def test_a_metric_that_divides_by_zero_fails_only_the_bounds():
    def jain(values):
        if not values:
            return 1
        return sum(values) ** 2 / (len(values) * sum(value**2 for value in values))

    failures = check_axioms(jain, examples=50)
    assert list(failures) == ["bounds"]
    assert failures["bounds"].inputs == ([0],)
    assert isinstance(failures["bounds"].values[0], ZeroDivisionError)


def test_the_range_and_the_direction_can_be_declared():
    assert not check_axioms(fairness.theil, bounds=(0, math.inf), axioms=["bounds"])
    assert check_axioms(fairness.gini, higher_is_fairer=True, axioms=["transfers"])


def test_an_unknown_axiom_suggests_the_nearest():
    with pytest.raises(chatham.InputError, match="did you mean 'anonymity'"):
        check_axioms(fairness.gini, axioms=["anonimity"])
