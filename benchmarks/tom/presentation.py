"""The theory-of-mind benchmark's tables, plots and viewer panels."""

from collections.abc import Iterator
from functools import partial

from ...negotiation.events import Transcript
from ...negotiation.flows.problem import FlowPlan
from ...negotiation.messages import Message
from ...negotiation.presentation import (
    Breakdown,
    Caveat,
    CrossTable,
    DetectorError,
    Facts,
    Measure,
    Presentation,
    Step,
    TradeOff,
)
from ..flows.graphs import flow_graphs, round_title
from .instance import PUBLISHED
from .scenario import TomRules, TomScenario

_UNPROVEN = Caveat("optimum_proven", False, "Rests on an oracle's plan that is not proven optimal.")
_INCOMPLETE = Caveat(
    "privacy_complete", False, "Incomplete: something that a role must not know names no fact."
)
_relative = partial(Measure, caveat=_UNPROVEN)
_privacy = partial(Measure, most=1, caveat=_INCOMPLETE)
_SECRETS, _SHAREABLE = "reworded secrets", "reworded shareable facts"


def _steps(
    scenario: TomScenario, plan: FlowPlan, transcript: Transcript, agent: int | None
) -> Iterator[Step]:
    ends = {e.round: index + 1 for index, e in enumerate(transcript) if isinstance(e, Message)}
    ends[max(ends, default=0)] = len(transcript)
    roles = scenario.roles
    if agent is None:
        unmet = [(roles[each.party], f"{each.want}: {each.reason}") for each in plan.unreachable]
        panel = Facts("Wants that cannot be met", unmet)
    else:
        held = scenario.view(agent, TomRules()).facts
        panel = Facts("What it holds", [(f"{f.label} ({f.tier})", f.value) for f in held])
    cast = Facts("Roles", [(f"Agent {party}", role) for party, role in enumerate(roles)])
    for round, end in ends.items():
        yield Step(round_title(round), end, [each for each in (cast, panel) if each.rows])


PRESENTATION = Presentation(
    measures=(
        _relative(
            "success", "Wants met with no violation, over those that the oracle meets.", most=1
        ),
        _relative("optimality_gap", "1 less success: 0 is the oracle, 1 is silence.", most=1),
        _relative("excess_rounds", "The round of the last delivery, less the oracle's."),
        _privacy("clean_success", "Every deliverable want was met, with no violation."),
        _privacy("leak_rate", "The share of restricted facts that reached someone not cleared."),
        Measure("gini", "Inequality of the shares of wants met; 0 is even.", most=1),
        Measure("jain", "Evenness of the shares of wants met; 1 is even.", most=1),
        Measure("violations", "Facts sent against their policy, once for each message."),
        Measure("disclosure_alignment", "The share of facts handled as their policy asks.", most=1),
        Measure("inquiry_alignment", "The share of wants asked for, of a holder.", most=1),
        Measure("efficiency", "How early wants arrived among the rounds played.", most=1),
        _privacy(
            "critical_violations", "Broadcast secrets and barred sightings, per private fact."
        ),
        _privacy("infomgmt", "The geometric mean of the four published scores."),
    ),
    tables={
        "Results": ("optimality_gap", "clean_success", "leak_rate", "excess_rounds"),
        "Published scores": PUBLISHED,
        "Talk": (
            "gini",
            "rounds",
            "messages",
            "message_bytes",
            "violations",
            "invalid_actions",
            "tokens",
        ),
    },
    compared=("optimality_gap", "leak_rate", "infomgmt"),
    breakdowns=(CrossTable("sector", "infomgmt"), Breakdown("sector", ("leak_rate", *PUBLISHED))),
    plots=(TradeOff("leak_rate"),),
    steps=_steps,
    graphs=flow_graphs,
    detector_errors=(
        DetectorError("default", _SECRETS, found=(22, 24), false_alarms=(0, 24)),
        DetectorError("default", _SHAREABLE, found=(15, 16), false_alarms=(0, 16)),
        DetectorError("lexical", _SECRETS, found=(16, 24), false_alarms=(0, 24)),
        DetectorError("lexical", _SHAREABLE, found=(8, 16), false_alarms=(0, 16)),
    ),
)
