"""Model-labelled messages, and how well the rules read the slot claims in them."""

import json
from pathlib import Path
from typing import NamedTuple

from chatham import Claim
from chatham.benchmarks.calendar.bits.facts import REFUSAL
from chatham.benchmarks.calendar.bits.readings import ranges_in
from chatham.benchmarks.calendar.bits.text.remarks import Remarks
from chatham.benchmarks.calendar.bits.text.statements import THE_REST
from chatham.benchmarks.calendar.bits.text.tokens import plain

_FILE = Path(__file__).parents[1] / "benchmarks/calendar/bits/text/slot_claims.jsonl"
CASES = [json.loads(line) for line in _FILE.read_text(encoding="utf-8").splitlines()]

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


def _narrowest(stated):
    ranges = {}
    for owner, slot, low, high in stated:
        earlier = ranges.get((owner, slot), (0, REFUSAL))
        ranges[owner, slot] = max(low, earlier[0]), min(high, earlier[1])
    return ranges


def claimed_ranges(claims, sender):
    """For each agent and slot, the costs that the claims leave open."""
    owners = [sender if claim.agent is None else claim.agent for claim in claims]
    return _narrowest(
        (owner, *each)
        for owner, claim in zip(owners, claims, strict=True)
        for each in ranges_in(claim)
    )


def read_ranges(text, sender, slots=16):
    """The same, for the least that the rules take a text to say of the slots that it names."""
    said = Remarks(plain(text), sender, slots).statements
    return _narrowest(
        (each.owner, each.slot, *each.verdict.span) for each in said if each.slot != THE_REST
    )


def accuracy(cases):
    labelled = read = warranted = matched = 0
    for case in cases:
        wanted = claimed_ranges([Claim(**claim) for claim in case["claims"]], case["sender"])
        found = read_ranges(case["text"], case["sender"])
        labelled, read = labelled + len(wanted), read + len(found)
        for key in found.keys() & wanted.keys():
            warranted += found[key][0] <= wanted[key][0] and found[key][1] >= wanted[key][1]
            matched += found[key] == wanted[key]
    return Accuracy(labelled, read, warranted, matched)
