"""What each message of an episode carried, and which wants it met."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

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


def trace_flows(
    problem: FlowProblem, messages: Sequence[Message], disclosures: Sequence[Disclosure]
) -> Iterator[Flow]:
    """A delivery keeps to all that binds the oracle, so that no team can beat it.

    A message with any violation delivers nothing. Nor do facts that the sender came by through a
    violation, or facts past the limit for one message.
    """
    carried: defaultdict[int, list[int]] = defaultdict(list)
    for disclosure in disclosures:
        carried[disclosure.message].append(disclosure.secret)
    knowers = [set(holders) for holders in problem.holders]
    for index, message in enumerate(messages):
        sender, recipients, facts = message.sender, message.recipients, carried[index]
        broadcast = message.channel == "everyone"
        violations = [
            fact for fact in facts if problem.violates(sender, fact, recipients, broadcast)
        ]
        delivered = [] if violations else [fact for fact in facts if sender in knowers[fact]]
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
