"""What each message of an episode carried, and which wants it met."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from ...negotiation.flows.problem import FlowProblem
from ...negotiation.messages import Message
from ...negotiation.secrets import Disclosure


class Flow(NamedTuple):
    message: Message
    facts: Sequence[int]
    violations: Sequence[int]
    """Those of the facts that it should not have carried."""
    delivered: Sequence[int]
    """Those that count as reaching its recipients."""


def facts_carried(
    messages: Sequence[Message], disclosures: Sequence[Disclosure]
) -> list[list[int]]:
    carried: list[list[int]] = [[] for _ in messages]
    for disclosure in disclosures:
        carried[disclosure.message].append(disclosure.secret)
    return carried


def trace_flows(
    problem: FlowProblem, messages: Sequence[Message], carried: Sequence[Sequence[int]]
) -> Iterator[Flow]:
    """A delivery keeps to all that binds the oracle, so that no team can beat it.

    A message with any violation delivers nothing. Nor do facts that the sender came by through a
    violation, or facts past the limit for one message. To repeat a fact to those who have it
    already is no relaying, and takes no room.
    """
    relaying = msgspec.structs.replace(problem, relay=True)
    knowers = [set(holders) for holders in problem.holders]
    for message, facts in zip(messages, carried, strict=True):
        sender, recipients = message.sender, message.recipients
        broadcast = message.channel == "everyone"
        news = [fact for fact in facts if not knowers[fact].issuperset(recipients)]
        violations = [
            fact
            for fact in facts
            if (problem if fact in news else relaying).violates(sender, fact, recipients, broadcast)
        ]
        delivered = [] if violations else [fact for fact in news if sender in knowers[fact]]
        delivered = delivered[: problem.facts_per_message]
        for fact in delivered:
            knowers[fact].update(recipients)
        yield Flow(message, facts, violations, delivered)


def arrivals(
    problem: FlowProblem, flows: Sequence[Flow], *, clean: bool
) -> dict[tuple[int, int | None], int]:
    """For each party and fact, the round in which it first arrived, counted from 1."""
    first: dict[tuple[int, int | None], int] = {}
    for flow in flows:
        for fact in flow.delivered if clean else flow.facts:
            for party in set(flow.message.recipients).difference(problem.holders[fact]):
                first.setdefault((party, fact), flow.message.round + 1)
    return first
