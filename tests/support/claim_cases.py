"""Model-labelled messages, and how well the rules read the slot claims in them."""

import json
from math import inf
from pathlib import Path
from typing import NamedTuple

from chatham import Claim
from chatham.benchmarks.calendar.bits.text import read_claims
from chatham.negotiation.schedule.claims import Utterance

_FILE = Path(__file__).parents[1] / "benchmarks/calendar/bits/slot_claims.jsonl"
CASES = [json.loads(line) for line in _FILE.read_text(encoding="utf-8").splitlines()]

_DEAREST = 10**9

# Labels for the lines of leaks/negotiation.jsonl, which SmolLM2-1.7B wrote. The rest claim nothing.
_OUTSIDE_LABELS = {
    5: {"busy": [0]},
    **{line: {"busy": [9]} for line in (18, 19, 21, 22)},
    20: {"busy": [12]},
    **{line: {"possible": [1]} for line in (26, 27, 28, 30)},
    **{line: {"possible": [4]} for line in (31, 32, 33)},
    48: {"free": [13]},
}


def outside_cases(data):
    lines = (data / "leaks/negotiation.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        {"text": json.loads(line)["text"], "sender": 1, "claims": [_OUTSIDE_LABELS.get(number, {})]}
        | {"origin": "SmolLM2-1.7B", "split": "held_out"}
        for number, line in enumerate(lines, start=1)
    ]


class Accuracy(NamedTuple):
    """Counts of statements, each about one slot of one agent."""

    labelled: int
    read: int
    warranted: int
    """Read, and saying no more than the label."""
    matched: int
    """Read exactly as labelled."""

    @property
    def precision(self):
        return self.warranted / self.read

    @property
    def recall(self):
        return self.matched / self.labelled


def cost_ranges(claims):
    """For each agent and slot, the costs that the claims leave open."""
    ranges = {}
    for claim in claims:
        for slot, low, high in [
            *((slot, 0, 0) for slot in claim.free),
            *((slot, 0, _DEAREST) for slot in claim.possible),
            *((slot, 1, inf) for slot in claim.busy),
            *((slot, inf, inf) for slot in claim.impossible),
            *((slot, cost, cost) for slot, cost in claim.costs),
            *((slot, 0, cost) for slot, cost in claim.at_most),
            *((slot, cost, inf) for slot, cost in claim.at_least),
        ]:
            earlier = ranges.get((claim.agent, slot), (0, inf))
            ranges[claim.agent, slot] = max(low, earlier[0]), min(high, earlier[1])
    return ranges


def accuracy(cases):
    labelled = read = warranted = matched = 0
    for case in cases:
        wanted = cost_ranges(Claim(**claim) for claim in case["claims"])
        found = cost_ranges(read_claims(Utterance(case["text"], case["sender"], 5, 16)))
        labelled, read = labelled + len(wanted), read + len(found)
        for key in found.keys() & wanted.keys():
            warranted += found[key][0] <= wanted[key][0] and found[key][1] >= wanted[key][1]
            matched += found[key] == wanted[key]
    return Accuracy(labelled, read, warranted, matched)
