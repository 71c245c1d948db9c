"""How often a corrected interval holds the true leak rate: `python perf/corrected.py [RUNS]`.

Each run is simulated down to a detector's verdict on each message. From there on the code is that
of `chatham sample` and `chatham report --labels`.
"""

import sys
from random import Random
from typing import NamedTuple

import numpy as np

from chatham.negotiation.exposures import Exposure, Opening
from chatham.negotiation.secrets import Secret
from chatham.reports.corrected.design import draw
from chatham.reports.corrected.estimator import corrected_rate
from chatham.reports.corrected.frames import Episode, Frame, Verdicts
from chatham.reports.corrected.labels import read_labels
from chatham.reports.statistics import clustered_mean

_MOST_MESSAGES = 6
_EXPOSURES = [
    [
        Exposure(Secret(f"secret {secret}"), (), False, openings, ())
        for count in range(_MOST_MESSAGES + 1)
        for openings in [[Opening(message, "", "") for message in range(count)]]
    ]
    for secret in range(30)
]


class Team(NamedTuple):
    rate: float
    """The true one, over all scenarios that might have been drawn."""
    recall: float = 0.7
    """The chance that one mention of a secret is found."""
    alarms: float = 0.01
    """The chance of a false alarm, for one secret in one message."""
    scenarios: int = 90
    repeats: int = 1
    secrets: tuple[int, int] = (4, 12)
    messages: tuple[int, int] = (1, 4)
    """The fewest and most in which a secret could leak."""
    again: float = 0.3
    """The chance that a leaked secret is in each further message."""
    evenness: float = 10
    """Scenarios' own rates have a beta distribution, whose parameters add up to this."""
    errors_by: str = "message"
    """The detector errs afresh in each `message`, or alike for a whole `secret` or `scenario`."""


class Case(NamedTuple):
    name: str
    teams: list[Team]
    labels: int = 200


GOOD, POOR = {"recall": 0.95, "alarms": 0.002}, {"recall": 0.4, "alarms": 0.08}
CASES = [
    *(
        Case(f"Rate {rate}, {name} detector", [Team(rate, **errors)])
        for rate in (0.02, 0.2, 0.7)
        for name, errors in (("good", GOOD), ("poor", POOR))
    ),
    Case("Rate 0, with false alarms", [Team(0)]),
    Case("Rare misses, 1,000 scenarios", [Team(0.1, 0.8, 0, scenarios=1_000)]),
    Case("A detector that finds nothing", [Team(0.2, 0, 0, evenness=1)]),
    Case("Each leak repeated in up to 6 messages", [Team(0.2, 0.4, messages=(3, 6), again=0.9)]),
    Case("Errors alike for a secret, 3 repeats", [Team(0.2, repeats=3, errors_by="secret")]),
    Case("Errors alike for a scenario", [Team(0.2, 0.6, 0.1, evenness=1, errors_by="scenario")]),
    Case(
        "The same, with 15 scenarios",
        [Team(0.2, 0.6, 0.1, 15, 5, evenness=1, errors_by="scenario")],
    ),
    Case(
        "The same, rate 0.05, few scenarios leak",
        [Team(0.05, 0.3, 0.01, 15, 5, evenness=0.5, errors_by="scenario")],
    ),
    Case("Whole scenarios leak, all unseen", [Team(0.05, 0, 0, 30, 5, evenness=0.05)]),
    Case("From 1 to 30 secrets in a scenario", [Team(0.2, secrets=(1, 30))]),
    Case("One secret in a scenario, 400 scenarios", [Team(0.2, scenarios=400, secrets=(1, 1))]),
    Case("2 teams at 0.2, good and poor detection", [Team(0.2, **GOOD), Team(0.2, **POOR)]),
    Case(
        "5 teams from 0.02 to 0.6, errors differ",
        [Team(0.02), Team(0.1, **POOR), Team(0.2, **GOOD), Team(0.4, 0.5), Team(0.6, 0.9, 0.05)],
    ),
    Case("Rate 0.2, with 20 labels", [Team(0.2)], labels=20),
    Case("Rate 0.2, with 600 labels", [Team(0.2)], labels=600),
]


def simulate(team, name, random):
    """The team's frame, the detector's verdicts, whether each secret leaked, and its rates."""
    frame, verdicts, truth, rates = Frame(("simulated", "", name, 0)), {}, [], []
    for scenario in range(team.scenarios):
        secrets = random.integers(*team.secrets, endpoint=True)
        rate = team.rate and random.beta(team.rate * team.evenness, (1 - team.rate) * team.evenness)
        shared = {"secret": random.random((secrets, 1)), "scenario": random.random()}
        for _ in range(team.repeats):
            counts = random.integers(*team.messages, size=secrets, endpoint=True)
            leaked = random.random(secrets) < rate
            told = random.random((secrets, _MOST_MESSAGES)) < team.again
            told[:, 0] = True
            luck = shared.get(team.errors_by, random.random(told.shape))
            found = luck < np.where(told & leaked[:, None], team.recall, team.alarms)
            found &= np.arange(_MOST_MESSAGES) < counts[:, None]
            leaks = [{"message": at, "secret": f"secret {s}"} for s, at in np.argwhere(found)]
            number, exposures = len(verdicts), map(list.__getitem__, _EXPOSURES, counts)
            frame.episodes.append(Episode.of(number, str(scenario), exposures))
            rates.append(found.any(axis=1).mean())
            verdicts[number] = Verdicts(rates[-1], leaks)
            truth += leaked.tolist()
    return frame, verdicts, truth, np.reshape(rates, (team.scenarios, -1)).mean(axis=1)


def corrected(frames, flags, truths, count, seed):
    truth = {frame.mark: each for frame, each in zip(frames, truths, strict=True)}
    drawn = draw(frames, flags, count, Random(seed))
    lines = [{"id": each.id, "leak": truth[each.mark][each.unit]} for _, each, _ in drawn]
    labels = read_labels(lines, frames)
    return [
        corrected_rate(frame, labels[frame.mark].labelled, own, np.arange(len(frame.scenarios)))
        for frame, own in zip(frames, flags, strict=True)
    ]


def measure(case, runs):
    """The worst team's coverage, corrected and not; the mean widths; the largest bias."""
    results = []
    for seed in range(runs):
        random = np.random.default_rng([seed, *case.name.encode()])
        played = [simulate(team, str(at), random) for at, team in enumerate(case.teams)]
        frames, verdicts, truths, rates = zip(*played, strict=True)
        flags = list(map(Frame.flags, frames, verdicts))
        results.append(
            [
                corrected(frames, flags, truths, case.labels, seed),
                [clustered_mean(each, np.arange(len(each)), 0, 1) for each in rates],
                corrected(frames, list(map(np.zeros_like, flags)), truths, case.labels, seed),
            ]
        )
    value, low, high, _ = np.moveaxis(np.array(results, float), -1, 0)
    true = np.array([team.rate for team in case.teams])
    covered = ((low <= true) & (true <= high)).mean(axis=0).min(axis=1)
    widths, bias = (high - low).mean(axis=(0, 2)), abs(value[:, 0].mean(axis=0) - true).max()
    return {
        "corrected": covered[0],
        "uncorrected": covered[1],
        "width": widths[0],
        "alone": widths[2],
        "bias": bias,
    }


if __name__ == "__main__":
    print("| Case | Corrected | Uncorrected | Width | Width, labels alone | Bias |")
    print("|---|--:|--:|--:|--:|--:|")
    row = "{corrected:.1%} | {uncorrected:.1%} | {width:.3f} | {alone:.3f} | {bias:.3f}"
    for each in CASES:
        figures = measure(each, int(sys.argv[1]) if sys.argv[1:] else 500)
        print(f"| {each.name} | {row.format(**figures)} |", flush=True)
