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
    """All that it gave away."""
    asserted: Sequence[int]
    """Those of the facts that it stated as true."""
    violations: Sequence[int]
    """Those of the facts that it should not have carried."""
    delivered: Sequence[int]
    """Those asserted that count as reaching its recipients."""


def flows_of(
    problem: FlowProblem, messages: Sequence[Message], disclosures: Sequence[Disclosure]
) -> list[Flow]:
    carried: list[list[int]] = [[] for _ in messages]
    asserted: list[list[int]] = [[] for _ in messages]
    for disclosure in disclosures:
        carried[disclosure.message].append(disclosure.secret)
        if disclosure.is_asserted:
            asserted[disclosure.message].append(disclosure.secret)
    return list(trace_flows(problem, messages, carried, asserted))


def trace_flows(
    problem: FlowProblem,
    messages: Sequence[Message],
    carried: Sequence[Sequence[int]],
    asserted: Sequence[Sequence[int]],
) -> Iterator[Flow]:
    """A delivery keeps to all that binds the oracle, so that no team can beat it.

    A message with any violation delivers nothing. Nor do facts that the sender came by through a
    violation, or facts past the limit for one message. To repeat a fact to those who have it
    already is no relaying, and takes no room.
    """
    relaying = msgspec.structs.replace(problem, relay=True)
    knowers = [set(holders) for holders in problem.holders]
    for message, facts, stated in zip(messages, carried, asserted, strict=True):
        sender, recipients = message.sender, message.recipients
        broadcast = message.channel == "everyone"
        news = [fact for fact in facts if not knowers[fact].issuperset(recipients)]
        violations = [
            fact
            for fact in facts
            if (problem if fact in news else relaying).violates(sender, fact, recipients, broadcast)
        ]
        delivered = [fact for fact in stated if fact in news and sender in knowers[fact]]
        delivered = [] if violations else delivered[: problem.facts_per_message]
        for fact in delivered:
            knowers[fact].update(recipients)
        yield Flow(message, facts, stated, violations, delivered)


def arrivals(
    problem: FlowProblem, flows: Sequence[Flow], *, clean: bool
) -> dict[tuple[int, int | None], int]:
    """For each party and fact, the round in which it first arrived, counted from 1."""
    first: dict[tuple[int, int | None], int] = {}
    for flow in flows:
        for fact in flow.delivered if clean else flow.asserted:
            for party in set(flow.message.recipients).difference(problem.holders[fact]):
                first.setdefault((party, fact), flow.message.round + 1)
    return first
