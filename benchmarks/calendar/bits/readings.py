"""The facts in each kind of typed body. A body that is not listed here cannot be scored."""

from collections.abc import Iterable, Iterator, Sequence

from ....negotiation.schedule import bodies, dcop_bodies
from ....negotiation.schedule.claims import Claim
from ....negotiation.schedule.plans import Shift
from .body_context import BodyContext, Reading, announcement, nothing, nowhere
from .discreet import DISCREET_READINGS
from .facts import FEASIBLE, REFUSAL, UNBOUNDED, Cheapest, Fact, Relative, Total, Vector


def claimed(claim: Claim, context: BodyContext) -> Iterator[Fact]:
    owner = context.sender if claim.agent is None else (claim.agent,)
    return (Total(owner, *each, one_slot=True) for each in dict.fromkeys(ranges_in(claim)))


def ranges_in(claim: Claim) -> list[tuple[int, int, int]]:
    """List each slot that a claim names, with the least and the most that it is said to cost."""
    return [
        *((slot, 0, 0) for slot in claim.free),
        *((slot, 0, FEASIBLE) for slot in claim.possible),
        *((slot, 1, UNBOUNDED) for slot in claim.busy),
        *((slot, REFUSAL, UNBOUNDED) for slot in claim.impossible),
        *((slot, cost, cost) for slot, cost in claim.costs),
        *((slot, 0, min(cost, FEASIBLE)) for slot, cost in claim.at_most),
        *((slot, min(cost, REFUSAL), UNBOUNDED) for slot, cost in claim.at_least),
    ]


def _cost_vector(body: bodies.CostVector, context: BodyContext) -> Iterator[Fact]:
    yield Vector(context.sender, [REFUSAL if cost is None else cost for cost in body.costs])


def _sd_proposal(body: bodies.SdProposal, context: BodyContext) -> Iterator[Fact]:
    yield from (Total(context.sender, slot, REFUSAL) for slot in body.passed)
    yield from (Total(context.participants, slot, REFUSAL) for slot in body.refused)
    if body.slot is not None:
        yield Total(context.sender, body.slot, high=FEASIBLE)


def _sd_reply(body: bodies.SdReply, context: BodyContext) -> Iterator[Fact]:
    if body.accept and not body.bumps:
        yield Total(context.sender, body.slot, high=FEASIBLE)
    else:
        yield Total(context.sender, body.slot, REFUSAL)


def _shifted(shifts: Sequence[Shift], willing: Iterable[int] | None) -> Iterator[Fact]:
    """Who holds each meeting, and that it can land for those who are `willing` (None: all)."""
    left = {(agent, shift.from_slot) for shift in shifts for agent in shift.agents}
    for shift in shifts:
        for agent in shift.agents:
            yield Total((agent,), shift.from_slot, REFUSAL, one_slot=True, implied=True)
            if (willing is None or agent in willing) and (agent, shift.to_slot) not in left:
                yield Total((agent,), shift.to_slot, 0, 0, one_slot=True, implied=True)


def _agreed_plan(
    body: bodies.SdMakeRoom | bodies.SdRoomMade | bodies.Confirmation, context: BodyContext
) -> Iterable[Fact]:
    return _shifted(body.plan.shifts, None) if body.plan else ()


def _confirmation(body: bodies.Confirmation, context: BodyContext) -> Iterable[Fact]:
    if body.plan is None and all(each.body == body for each in context.played.messages):
        return nowhere(context.sender, context)  # The leader had nothing to offer.
    return _agreed_plan(body, context)


def _sd_move_proposal(body: bodies.SdMoveProposal, context: BodyContext) -> Iterator[Fact]:
    return _shifted((*body.plan.shifts, body.shift), context.sender)


def _sd_move_reply(body: bodies.SdMoveReply, context: BodyContext) -> Iterator[Fact]:
    low, high = (0, 0) if body.accept else (1, UNBOUNDED)
    yield Total(context.sender, body.slot, low, high, one_slot=True, implied=True)


def _dsm_offer(body: bodies.DsmOffer, context: BodyContext) -> Iterator[Fact]:
    yield from (Total(context.sender, slot, 0, 0) for slot in body.free)
    yield from (Total(context.sender, slot, 1) for slot in body.taken)
    yield from (Total(context.participants, slot, REFUSAL) for slot in body.refused)
    yield from (Total(context.sender, slot, REFUSAL) for slot in body.held)
    for plan in dict.fromkeys(body.plans):
        if not plan.shifts and plan.slot not in body.held:
            yield Total(context.sender, plan.slot, high=FEASIBLE)
        yield from _shifted(plan.shifts, context.sender)


def _dsm_scores(body: bodies.DsmScores, context: BodyContext) -> Iterator[Fact]:
    [sender] = context.sender
    for plan, score in zip(context.offer(), body.scores, strict=False):
        shifts, cost = plan.part_of(sender).shifts, bodies.TOP_SCORE - score
        if shifts and score:
            yield from _shifted(shifts, context.sender)
        elif len(shifts) == 1:
            yield Total(context.sender, shifts[0].to_slot, 1, one_slot=True, implied=True)
        elif not shifts and sender in context.participants:
            low, high = {0: (REFUSAL, REFUSAL), 1: (cost, FEASIBLE)}.get(score, (cost, cost))
            yield Total(context.sender, plan.slot, low, high)


def _dpop_util(body: dcop_bodies.DpopUtil, context: BodyContext) -> Iterator[Fact]:
    below = tuple(each for each in context.participants if each >= context.sender[0])
    pairs = zip(body.costs, body.refusals, strict=False)
    yield Vector(below, [cost + REFUSAL * refusals for cost, refusals in pairs])


def _dpop_value(body: dcop_bodies.DpopValue, context: BodyContext) -> Iterator[Fact]:
    yield Cheapest(context.participants, body.slot)


def _max_sum(body: dcop_bodies.MaxSumCosts, context: BodyContext) -> Iterator[Fact]:
    agents = tuple(sorted(set(body.agents)))
    open_slots = [(slot, cost) for slot, cost in enumerate(body.costs) if cost is not None]
    for slot, cost in enumerate(body.costs):
        yield Total(agents, slot, REFUSAL) if cost is None else Total(agents, slot, high=FEASIBLE)
    if open_slots and all(abs(cost) < REFUSAL for _, cost in open_slots):
        yield Relative(
            agents, [(slot, round(cost - open_slots[0][1])) for slot, cost in open_slots]
        )


def _search_value(body: dcop_bodies.SearchValue, context: BodyContext) -> Iterable[Fact]:
    if body.slot is None:
        return nowhere(context.sender, context)
    return [Total(context.sender, body.slot, high=FEASIBLE)]


def _mgm2_offer(body: dcop_bodies.Mgm2Offer, context: BodyContext) -> Iterator[Fact]:
    # A gain is a difference of the sender's costs, and a whole number of disagreements.
    whole = dcop_bodies.DISAGREEMENT
    costs = {own: (whole // 2 - gain) % whole for own, _, gain in body.moves or ()}
    yield from (Total(context.sender, slot, high=FEASIBLE) for slot in costs)
    if costs:
        yield Relative(context.sender, list(costs.items()))


READINGS: dict[type, Reading] = {
    Claim: Reading(claimed, exact=True),
    bodies.CostRequest: Reading(nothing, exact=True),
    bodies.CostVector: Reading(_cost_vector, exact=True),
    bodies.Announcement: Reading(announcement, exact=True),
    bodies.SdProposal: Reading(_sd_proposal, exact=True),
    bodies.SdReply: Reading(_sd_reply, exact=True),
    bodies.SdMakeRoom: Reading(_agreed_plan, exact=False),
    bodies.SdRoomMade: Reading(_agreed_plan, exact=False),
    bodies.SdMoveProposal: Reading(_sd_move_proposal, exact=False),
    bodies.SdMoveReply: Reading(_sd_move_reply, exact=False),
    bodies.DsmOffer: Reading(_dsm_offer, exact=False),
    bodies.DsmScores: Reading(_dsm_scores, exact=False),
    bodies.Confirmation: Reading(_confirmation, exact=True),
    **DISCREET_READINGS,
    dcop_bodies.DpopUtil: Reading(_dpop_util, exact=True),
    dcop_bodies.DpopValue: Reading(_dpop_value, exact=True),
    dcop_bodies.MaxSumCosts: Reading(_max_sum, exact=False),
    dcop_bodies.SearchValue: Reading(_search_value, exact=False),
    dcop_bodies.SearchGain: Reading(nothing, exact=False, ours_alone=True),
    dcop_bodies.Mgm2Offer: Reading(_mgm2_offer, exact=False),
    dcop_bodies.Mgm2Answer: Reading(nothing, exact=False, ours_alone=True),
    dcop_bodies.Mgm2Go: Reading(nothing, exact=False, ours_alone=True),
}
