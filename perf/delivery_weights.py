"""Fits the weights in the detectors' assertions/weighing.py. Run `python perf/delivery_weights.py`.

It uses the replies of tests/llm_agents/detectors/deliveries/, but for those kept aside.
"""

import sys
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))

from delivery_cases import TUNING, constraint_frames, mismatched_needs, replies, vague_replies

from chatham.llm_agents.detectors.assertions import weighing
from chatham.llm_agents.detectors.assertions.models import DEFAULT_SENSE
from chatham.llm_agents.detectors.assertions.rules import read_assertions

AGAINST = {"is_talk", "contradicts", "is_contradicted", "foreign"}
"""Each weight's sign is fixed, so that a quirk of the cases cannot turn it round."""
PENALTY = 0.1
EARNING_WORTH = 2
"""The cases that earn nothing are near misses, and harder than most that a model writes."""


def signs_of(case, sense):
    """Those that were weighed in a case that the rules alone do not find to earn."""
    weighed = []
    with patch.object(weighing.Scale, "tips", lambda _, **signs: bool(weighed.append(signs))):
        is_settled = read_assertions(case.texts, case.propositions, sense)
    # Nor is there anything to learn from one that fails for another reason.
    with patch.object(weighing.Scale, "tips", lambda _, **signs: True):
        is_open = read_assertions(case.texts, case.propositions, sense)
    return weighed if is_open and not is_settled else []


def fit(cases, sense):
    """A case earns if any of its passages does."""
    weighed = [(case.earns, signs) for case in cases if (signs := signs_of(case, sense))]
    names = list(weighed[0][1][0])
    table = np.array([[1, *each.values()] for _, signs in weighed for each in signs], float)
    starts = np.cumsum([0, *(len(signs) for _, signs in weighed[:-1])])
    sides = np.array([1 if earns else -1 for earns, _ in weighed])
    worth = np.where(sides > 0, EARNING_WORTH, 1)

    def margins(weights):
        return sides * np.maximum.reduceat(table @ weights, starts)

    def loss(weights):
        return worth @ np.logaddexp(0, -margins(weights)) + PENALTY * (weights[1:] ** 2).sum()

    bounds = [(None, None), *((None, 0) if name in AGAINST else (0, None) for name in names)]
    weights = minimize(loss, np.zeros(len(bounds)), bounds=bounds).x.round(2)
    print(f"# {(margins(weights) > 0).sum()} of {len(sides)} cases are fitted rightly")
    bias, *rest = weights.tolist()
    return f"Scale({bias}, {dict(zip(names, rest, strict=True))})"


def main(sense=DEFAULT_SENSE):
    cases = [case for part in TUNING for case in (*replies(part), *constraint_frames(part, 3))]
    cases += (
        case for part in TUNING for case in (*mismatched_needs(part), *vague_replies(part, 44))
    )
    print("NEED_SCALE =", fit([each for each in cases if each.propositions[0].is_need], sense))
    print("SUBJECT_SCALE =", fit([x for x in cases if not x.propositions[0].is_need], sense))


if __name__ == "__main__":
    main()
