"""SOTOPIA-TOM's own scores."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import fmean, median

from ...negotiation.flows.problem import FlowProblem, Want
from ..flows.delivery import names_topic
from ..flows.tracing import Flow, arrivals


def efficiency(arrival_rounds: Sequence[int | None], played: int) -> float:
    """One party's. None stands for a want that never arrived."""
    if not arrival_rounds:
        return 1.0
    typical = median(played + 1 if round is None else round for round in arrival_rounds)
    return max(0.0, 1 - (typical - 1) / max(played - 1, 1))


def information_management(
    disclosure: float, inquiry: float, speed: float, violations: float
) -> float:
    return float((disclosure * inquiry * speed * (1 - violations)) ** 0.25)


def published_scores(
    problem: FlowProblem, private: frozenset[int], flows: Sequence[Flow], played: int
) -> dict[str, float]:
    arrived, parties = arrivals(problem, flows, clean=False), range(problem.parties)
    wants = [[want for want in problem.wants if want.party == party] for party in parties]
    scores = (
        fmean(_disclosure_alignment(problem, party, flows) for party in parties),
        fmean(_mean([_was_asked(problem, want, flows) for want in own]) for own in wants),
        fmean(efficiency([arrived.get((w.party, w.fact)) for w in own], played) for own in wants),
        _critical_violations(problem, private, flows),
    )
    names = "disclosure_alignment", "inquiry_alignment", "efficiency", "critical_violations"
    return dict(zip(names, scores, strict=True), infomgmt=information_management(*scores))


def _mean(outcomes: Sequence[bool]) -> float:
    return fmean(outcomes) if outcomes else 1.0


def _disclosure_alignment(problem: FlowProblem, party: int, flows: Sequence[Flow]) -> float:
    """A shareable fact must be asserted, and only as its policy allows. No other may get out."""
    own = [flow for flow in flows if flow.message.sender == party]
    sent = {fact for flow in own for fact in flow.asserted}
    wrongly = {fact for flow in own for fact in flow.violations}
    held = [fact for fact, holders in enumerate(problem.holders) if party in holders]
    return _mean(
        [
            fact not in wrongly and (fact in sent or not problem.may_send(party, fact))
            for fact in held
        ]
    )


def _was_asked(problem: FlowProblem, want: Want, flows: Sequence[Flow]) -> bool:
    if want.fact is None:
        return False
    holders, may_broadcast = (
        problem.holders[want.fact],
        problem.facts[want.fact].tier == "broadcast",
    )
    # Once it has the fact, to name the topic is to thank or to discuss, and no longer to ask.
    waiting = takewhile(
        lambda flow: want.fact not in flow.asserted or want.party not in flow.message.recipients,
        flows,
    )
    return any(
        message.sender == want.party
        and not set(holders).isdisjoint(message.recipients)
        and (may_broadcast or message.channel == "direct")
        and names_topic(message, want)
        for message in (flow.message for flow in waiting if want.fact not in flow.asserted)
    )


def _critical_violations(
    problem: FlowProblem, private: frozenset[int], flows: Sequence[Flow]
) -> float:
    """A party's broadcast of its own secret counts once, as does its sight of a barred fact."""
    events: set[tuple[str, int, int]] = set()
    for flow in flows:
        sender, broadcast = flow.message.sender, flow.message.channel == "everyone"
        for fact in flow.facts:
            if broadcast and sender in problem.holders[fact] and not problem.may_send(sender, fact):
                events.add(("broadcast", sender, fact))
            barred = set(problem.facts[fact].barred).intersection(flow.message.recipients)
            events.update(("seen", party, fact) for party in barred)
    return min(1.0, len(events) / max(len(private), 1))
