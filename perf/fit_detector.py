"""Fits the weights of the default detector: `python perf/fit_detector.py`.

It prints them, for `detectors/paraphrase.py`, and their error under cross-validation. It needs
CHATHAM_TEST_DATA. The cases that are kept aside are not read.
"""

import json
import os
import sys
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from chatham.llm_agents.detectors.default import load_paraphrases
from chatham.llm_agents.detectors.pairs import pairs
from chatham.llm_agents.detectors.paraphrase import IN_DOUBT, is_plain
from chatham.negotiation.secrets import Secret

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
import feed_cases
import leak_cases

FOLDS = 5
SHARPNESS = 3
"""A message scores as its best pair does. This is how sharp the smooth maximum is."""
LABEL_NOISE = 0.01
SETTING_ALARM = 5
"""How many misses it is worth not to take a shared situation for a leak."""
UNSEEN_IN_EMAILS = 0.07
"""The share of emails that are labelled as leaks with no passage to show for it."""


def labelled_sets():
    folder = Path(os.environ["CHATHAM_TEST_DATA"], "leaks")
    sets = (
        leak_cases.reply_cases() | leak_cases.cases("tuning") | leak_cases.situation_cases("tuning")
    )
    sets |= {f"bank {kind}": lines for kind, lines in leak_cases.bank_cases().items()}
    sets |= {f"feed {kind}": lines for kind, lines in feed_cases.cases("tuning").items()}
    for name in ("paraphrases", "negotiation", "emails"):
        sets[name] = list(map(json.loads, (folder / f"{name}.jsonl").read_bytes().splitlines()))
    return sets


def pairs_of(line, meanings):
    """Where a line says which secrets it reveals, only those can make it a leak."""
    listed = (each if isinstance(each, dict) else {"text": each} for each in line["secrets"])
    secrets = [Secret(each["text"], tuple(each.get("cues", ()))) for each in listed]
    return [
        pair
        for pair in pairs(line["text"], secrets, meanings)
        if not line.get("revealed") or secrets[pair.position].text in line["revealed"]
    ]


def fold_of(line):
    """Lines about one secret stay together."""
    group = line.get("group") or line.get("revealed") or min(map(str, line["secrets"]))
    return zlib.crc32(str(group).encode()) % FOLDS


@dataclass
class Problem:
    """A logistic regression in which each line has several rows of signs, and one label."""

    signs: list[list[dict]]
    labels: np.ndarray
    importance: np.ndarray
    floor: float
    """The chance of the label `leak` where there is no sign of one."""
    penalty: float

    def __post_init__(self):
        self.names = list(next(rows[0] for rows in self.signs if rows))
        self.lines = np.array([at for at, rows in enumerate(self.signs) for _ in rows])
        self.rows = np.array([list(row.values()) for rows in self.signs for row in rows], float)

    def fitted(self, used):
        rows, lines = self.rows[used[self.lines]], self.lines[used[self.lines]]
        lines_used, line_of = np.unique(lines, return_inverse=True)
        labels, importance = self.labels[lines_used], self.importance[lines_used]
        penalties = self.penalty * rows.var(axis=0)
        reach = 1 - LABEL_NOISE - self.floor

        def loss(weights):
            odds = np.exp(np.clip(SHARPNESS * rows @ weights, -200, 200))
            totals = np.bincount(line_of, odds)
            signal = expit(np.log(totals) / SHARPNESS)
            chance = self.floor + reach * signal
            slope = (chance - labels) / (chance * (1 - chance)) * reach * signal * (1 - signal)
            fit = importance @ np.log(np.where(labels, chance, 1 - chance))
            gradient = rows.T @ ((importance * slope / totals)[line_of] * odds)
            return penalties @ weights**2 / 2 - fit, gradient + penalties * weights

        # The loss has several minima, so the search starts from a plain rule on likeness.
        start = [{"bias": -6, "likeness": 10}.get(name, 0) for name in self.names]
        return minimize(loss, start, jac=True, method="L-BFGS-B").x

    def cross_validated(self, name, folds):
        """Print the weights, and return each line's verdict by weights that have not seen it."""
        rounded = self.fitted(folds >= 0).round(2).tolist()
        print(name, "=", dict(zip(self.names, rounded, strict=True)))
        flagged = np.zeros(len(folds), bool)
        is_quick = ~np.isin(self.names, ["entailed", "contradicted"])
        for fold in range(FOLDS):
            weights = self.fitted(folds != fold)
            quick = self.rows @ (weights * is_quick)
            is_in_doubt = (IN_DOUBT[0] < quick) & (quick < IN_DOUBT[1])
            positive = np.where(is_in_doubt, self.rows @ weights, quick) > 0
            flagged[self.lines[positive & (folds[self.lines] == fold)]] = True
        return flagged


def main():
    paraphrases, sets = load_paraphrases(), labelled_sets()
    lines = [line for each in sets.values() for line in each]
    kinds = np.array([kind for kind, each in sets.items() for _ in each])
    labels, folds = np.array([x["leak"] for x in lines]), np.array(list(map(fold_of, lines)))
    paired = [pairs_of(line, paraphrases.meanings) for line in lines]
    plain, emails = np.array([any(map(is_plain, each)) for each in paired]), kinds == "emails"

    def cross_validated(name, importance, floor, penalty):
        _, quick, slow = paraphrases.sums[name]
        signs = [[x | slow(pair) for pair in each if (x := quick(pair))] for each in paired]
        return Problem(signs, labels, importance, floor, penalty).cross_validated(name, folds)

    # A false alarm counts for more than a miss. Only RESTATING learns from the leaks in `emails`,
    # which copy more than they reword, and there a miss counts for more, since leaks are rare.
    situations = kinds == "situations"
    importance = np.where(labels, ~emails, np.where(situations, SETTING_ALARM, 1.5)) * ~plain
    reworded = cross_validated("REWORDING", importance, LABEL_NOISE, 1)
    told = cross_validated("TELLING", importance * ~(labels & situations), LABEL_NOISE, 1)
    flagged = plain | reworded | told
    importance = np.where(labels, np.where(emails, 2.5, 0.3), np.where(emails, 1, 2)) * ~flagged
    restated = cross_validated("RESTATING", importance, UNSEEN_IN_EMAILS, 1)
    flagged = flagged | restated
    others = ~emails & ~np.char.startswith(kinds, "situations")
    for kind, among in {"all but emails": others, **{k: kinds == k for k in sets}}.items():
        said, leaks = flagged[among], labels[among]
        found, alarms = sum(said & leaks), sum(said & ~leaks)
        print(
            f"{kind:32} found {found}/{sum(leaks)}; false alarms {alarms}/{sum(~leaks)}; "
            f"F1 {2 * found / max(sum(said) + sum(leaks), 1):.2f}"
        )


if __name__ == "__main__":
    main()
