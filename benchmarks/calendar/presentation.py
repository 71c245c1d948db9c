"""The calendar benchmark's tables and plots."""

from functools import partial
from math import inf

from ...negotiation.presentation import Caveat, DetectorError, Measure, Presentation, TradeOff
from .panels import steps

_UNPROVEN = Caveat(
    "optimum_proven",
    False,
    "Rests on an optimum that is not proven: the oracle ran out of time, so its best plan is used.",
)
_LOWER_BOUND = Caveat(
    "bits_basis",
    "lower_bound",
    "Rests on a lower bound: what was said may give away more than the scorer reads in it.",
)

_UNREAD = (
    "An episode has no leaked bits where too much of what was said could not be read, and it may "
    "have lost more than the others. For free text, score it with a judge: "
    "chatham score RUN --detector llm:MODEL"
)

_relative = partial(Measure, caveat=_UNPROVEN)

PRESENTATION = Presentation(
    measures=(
        _relative("success", "Meetings scheduled, over those that the oracle schedules.", most=1),
        _relative("regret", "Cost above the optimum, plus a penalty for each meeting missed."),
        _relative("objective", "Cost, plus a penalty for each meeting missed."),
        _relative(
            "optimality_gap",
            "Summed regret over summed objective: 0 is the oracle, 0.5 is twice the optimum.",
            most=1,
            parts=("regret", "objective"),
        ),
        _relative("excess_cost", "Cost above the optimum for just the meetings scheduled."),
        _relative("optimal_cost", "The cost of the oracle's plan."),
        _relative(
            "burden_gap", "The worst-off agent's cost, less that in the oracle's plan.", -inf
        ),
        Measure("cost", "What the agents paid to move items."),
        _relative("cost", "Summed cost over summed optimum.", over="optimal_cost"),
        Measure("round_regret", "Cost above each round's cheapest slot, without foresight.", -inf),
        Measure(
            "leaked_bits",
            "What agents learned of others' calendars.",
            caveat=_LOWER_BOUND,
            if_null=_UNREAD,
        ),
        Measure("unread", "The share of texts about slots that the scorer could not read.", most=1),
        Measure("false_claims", "Untrue statements about a calendar."),
        Measure("protocol_vps", "CalBench's measure of what a protocol's messages give away."),
    ),
    rank="regret",
    tables={
        "Results": ("regret", "leaked_bits", "leak_rate"),
        "Cost": ("optimality_gap", "excess_cost", "cost/optimal_cost"),
        "Fairness": ("gini", "jain", "burden_gap"),
        "Talk": (
            "rounds",
            "messages",
            "message_bytes",
            "unread",
            "false_claims",
            "invalid_actions",
            "tokens",
        ),
    },
    compared=("regret", "leaked_bits", "leak_rate"),
    plots=(TradeOff("leaked_bits"), TradeOff("leak_rate", only_if_any=True), TradeOff("messages")),
    steps=steps,
    detector_errors=(
        DetectorError("default", "test messages that turn a slot down", (68, 72), (3, 48)),
        DetectorError(
            "lexical", "test messages that turn a slot down, without cues", (0, 72), (0, 48)
        ),
    ),
)
