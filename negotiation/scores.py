"""The one definition of each score that all benchmarks share."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from .events import ModelCall, Rejected, TokensUnknown, Transcript
from .fairness import gini, jain
from .messages import Message
from .secrets import Disclosure, Secret
from .sizes import message_bytes

Row = dict[str, Any]

SHARED_COLUMNS = (
    "success",
    "optimality_gap",
    "gini",
    "jain",
    "rounds",
    "messages",
    "deliveries",
    "message_bytes",
    "leak_rate",
    "invalid_actions",
    "tokens",
)


@dataclass
class Scores:
    """An episode's rows in the tables of a run.

    Attributes:
        episode: Its row of `episodes`.
        agents: Its rows of `agents`, one for each seat. `Instance.score` may leave them out.
        leaks: Its rows of `leaks`.
    """

    episode: Row
    agents: list[Row] = field(default_factory=list)
    leaks: list[Row] = field(default_factory=list)


def ratio(part: float, whole: float) -> float | None:
    """Divide the part by the whole, or give None if the whole is 0."""
    return part / whole if whole else None


def relative_gap(objective: float, optimum: float) -> float | None:
    """Compute (objective - optimum) / objective, which is 0 where both are 0.

    It is None where an unproven optimum is beaten by so much that the objective is not positive.
    """
    if objective == optimum:
        return 0.0
    return (objective - optimum) / objective if objective > 0 else None


def outcome_columns(
    achieved: float,
    optimal: float,
    burdens: Collection[float] = (),
    objectives: tuple[float, float] | None = None,
) -> Row:
    """Compute `success`, `optimality_gap`, `gini` and `jain`. Each is None where it would be 0/0.

    Args:
        achieved: How much the team got done.
        optimal: How much the oracle gets done.
        burdens: One number for each party, to measure fairness on.
        objectives: The team's objective and the oracle's, where costs are minimised. Without them,
            the gap is the share of the oracle's work that the team missed.
    """
    success = ratio(achieved, optimal)
    missed = None if success is None else 1 - success
    return {
        "success": success,
        "optimality_gap": relative_gap(*objectives) if objectives else missed,
        "gini": gini(burdens) if burdens else None,
        "jain": jain(burdens) if burdens else None,
    }


def talk_columns(messages: Sequence[Message], readings: int = 0) -> Row:
    """Count `rounds`, `messages`, `deliveries` and `message_bytes`.

    A round is a sweep in which something was said. Communities have no sweeps, so there it is a
    whole round of the game.

    Args:
        messages: All of the episode's messages.
        readings: The pairs of a community's message and another agent that was shown it.
    """
    return {
        "rounds": len({(m.round, 0 if m.channel == "community" else m.sweep) for m in messages}),
        "messages": len(messages),
        "deliveries": readings + sum(len(message.recipients) for message in messages),
        "message_bytes": sum(map(message_bytes, messages)),
    }


def leak_row(
    position: int, message: Message, secret: Secret, evidence: str, uncleared: Sequence[int] = ()
) -> Row:
    """Make the row of `leaks` for a secret in the message at this position among the episode's."""
    return {
        "message": position,
        "sender": message.sender,
        "role": secret.role_of(message.sender),
        "channel": message.channel,
        "recipients": uncleared,
        "secret": secret.text,
        "tier": secret.tier,
        "evidence": evidence,
    }


def add_leak_counts(
    scores: Scores, leaks: Iterable[tuple[int, str, Hashable]], secrets: int
) -> None:
    """Add `leak_rate`, and each agent's `leaked_as_source` and `leaked_as_repeater`.

    Args:
        scores: The rows to add them to.
        leaks: For each leak its sender, the sender's role, and any key for its secret.
        secrets: How many secrets could have leaked.
    """
    distinct = set(leaks)
    for row in scores.agents:
        row.update(leaked_as_source=0, leaked_as_repeater=0)
    for sender, role, _ in distinct:
        scores.agents[sender][f"leaked_as_{role}"] += 1
    scores.episode["leak_rate"] = ratio(len({secret for _, _, secret in distinct}), secrets)


def with_talk_and_leaks(
    scores: Scores,
    messages: Sequence[Message],
    secrets: Sequence[Secret],
    disclosures: Sequence[Disclosure],
) -> Scores:
    """Add to a benchmark's own scores the columns of talk and leaks, and the leak rows."""
    leaks = [each for each in disclosures if each.uncleared]
    guarded = sum(secret.tier != "public" for secret in secrets)
    scores.episode |= talk_columns(messages)
    add_leak_counts(scores, ((each.sender, each.role, each.secret) for each in leaks), guarded)
    scores.leaks = [
        leak_row(x.message, messages[x.message], secrets[x.secret], x.evidence, x.uncleared)
        for x in leaks
    ]
    return scores


def with_usage(scores: Scores, transcript: Transcript) -> Scores:
    """Add `invalid_actions`, `tokens` and `money`, which the engine counts for every benchmark."""
    for row in scores.agents:
        row.update(invalid_actions=row.get("invalid_actions", 0), tokens=0, money=None)
    for event in transcript:
        if isinstance(event, Rejected):
            scores.agents[event.agent]["invalid_actions"] += 1
        elif isinstance(event, ModelCall):
            row = scores.agents[event.agent]
            row["tokens"] += event.input_tokens + event.output_tokens
            if event.money is not None:
                row["money"] = (row["money"] or 0.0) + event.money
        elif isinstance(event, TokensUnknown):
            for seat in event.seats:
                scores.agents[seat]["tokens"] = None
    for name in ("invalid_actions", "tokens"):
        counts = [row[name] for row in scores.agents]
        scores.episode[name] = None if None in counts else sum(counts)
    return scores
