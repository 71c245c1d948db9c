"""`dsm-welfare` and `dsm-private`, after Farhadi and Jennings: offers of plans, and scores."""

import heapq
import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeGuard

from msgspec.structs import replace
from pydantic import Field

from ..negotiation.messages import Body
from ..negotiation.schedule.bodies import TOP_SCORE, Confirmation, DsmOffer, DsmScores
from ..negotiation.schedule.calendar import Item
from ..negotiation.schedule.clearing import cost_of
from ..negotiation.schedule.plans import Plan, Shift
from ..negotiation.schedule.turns import CalendarSeat
from ..negotiation.settings import Settings
from .negotiator import Negotiator, Talk


class DsmSettings(Settings):
    """The defaults are those of `dsm-welfare`."""

    offers: int | None = Field(None, ge=1)
    """The most offers that a leader makes for one meeting. By default, as many as it takes."""
    max_plans: int = Field(12, ge=1)
    """The most plans in one offer."""
    welfare: float = Field(10.0, ge=0)
    """W, the worth of an offer that succeeds."""
    theta: float = Field(0.0, ge=0)
    """The privacy cost of each plan that is offered."""
    beta: float = Field(0.0, ge=0)
    """The cost of an offer that fails."""
    depth: int = Field(2, ge=0)
    """The most earlier meetings that a plan moves."""
    chains: int = Field(4, ge=1)
    """The most plans for one slot, which differ in where the earlier meetings go."""


class PrivateDsmSettings(DsmSettings):
    max_plans: int = Field(2, ge=1)
    welfare: float = Field(0.25, ge=0)
    theta: float = Field(10.0, ge=0)
    beta: float = Field(0.25, ge=0)
    depth: int = Field(1, ge=0)
    chains: int = Field(2, ge=1)


class Dsm(Negotiator):
    def __init__(self, seat: CalendarSeat, settings: DsmSettings) -> None:
        super().__init__(seat)
        self._settings = settings
        self._depth = settings.depth if seat.rules.move_meetings else 0

    def lead(self) -> Talk[None]:
        meeting, slots = self.turn.meeting, self.turn.calendar.slots
        starts = self.turn.calendar.starts(meeting.duration, meeting.window)
        scores = {plan: score for slot in starts for plan, score in self._plans_for(slot)}
        ranked = sorted(scores, key=lambda plan: -scores[plan])
        offered, offers = 0, 0
        refused: tuple[int, ...] = ()
        told: set[int] = set()
        while self.plan is None and offered < len(ranked) and offers != self._settings.offers:
            size = self._offer_size([scores[plan] for plan in ranked[offered:]])
            plans = ranked[offered : offered + size]
            # Whoever can clear a slot has a free one, and offers that first.
            shows_free = not offers and len(starts) == len(slots) and not plans[0].shifts
            free = (plans[0].slot,) if shows_free else ()
            offered, offers = offered + size, offers + 1
            taken = _shown_taken(ranked[:offered], starts) - told
            held = tuple(dict.fromkeys(plan.slot for plan in plans if plan.shifts))
            offer = DsmOffer(tuple(plans), free, tuple(sorted(taken)), held, refused)
            self.plan = yield from self._make(offer, scores)
            refused, told = tuple(plan.slot for plan in plans if not plan.shifts), told | taken
        for agent in self.plan.affected(meeting) if self.plan else meeting.participants:
            if agent != self.id:
                self.say(agent, Confirmation(self.plan and self.plan.part_of(agent)))

    def _make(self, offer: DsmOffer, own: Mapping[Plan, int]) -> Talk[Plan | None]:
        """The offered plan with no 0 and the least loss. An outsider sees only those it is in."""
        meeting = self.turn.meeting
        shown: dict[int, list[Plan]] = {}
        for plan in offer.plans:
            for agent in plan.affected(meeting):
                if agent != self.id:
                    shown.setdefault(agent, []).append(plan)
        questions = {}
        for agent, plans in sorted(shown.items()):
            parts = tuple(plan.part_of(agent) for plan in plans)
            attends = agent in meeting.participants
            questions[agent] = replace(offer, plans=parts) if attends else DsmOffer(parts)

        def fits(agent: int, answer: DsmScores) -> bool:
            in_range = all(0 <= score <= TOP_SCORE for score in answer.scores)
            return in_range and len(answer.scores) == len(shown[agent])

        answers = yield from self.ask(questions, DsmScores, fits)
        scores = {plan: [own[plan]] for plan in offer.plans}
        for agent, answer in answers.items():
            for plan, score in zip(shown[agent], answer.scores, strict=True):
                scores[plan].append(score)
        ranks = {
            plan: (TOP_SCORE * len(given) - sum(given), len(given), plan.slot)
            for plan, given in scores.items()
            if all(given)
        }
        return min(ranks, key=ranks.__getitem__, default=None)

    def follow(self, sender: int, body: Body) -> None:
        if sender != self.leader:
            return
        if isinstance(body, DsmOffer):
            self.say(sender, DsmScores(tuple(map(self._score, body.plans))))
        elif isinstance(body, Confirmation):
            self.plan = body.plan

    def _score(self, plan: Plan) -> int:
        moves = self.moves_for(plan)
        return 0 if moves is None else max(1, TOP_SCORE - cost_of(self.turn.calendar, moves))

    def _offer_size(self, scores: Sequence[int]) -> int:
        settings, slots = self._settings, self.turn.calendar.slots
        suits_all = (slots.count(None) / len(slots)) ** (len(self.turn.meeting.participants) - 1)

        def worth(size: int) -> float:
            success, value = 1 - (1 - suits_all) ** size, sum(scores[:size]) / size / TOP_SCORE
            gain = success * (value + settings.welfare)
            return gain - settings.theta * size - settings.beta * (1 - success)

        return max(range(1, min(settings.max_plans, len(scores)) + 1), key=worth)

    def _plans_for(self, slot: int) -> Iterator[tuple[Plan, int]]:
        scored = ((plan, self._score(plan)) for plan in self._chains(slot))
        return itertools.islice((each for each in scored if each[1]), self._settings.chains)

    def _chains(self, slot: int) -> Iterator[Plan]:
        """The ways to get its own meetings out of the slot, cheapest and then shortest first."""
        calendar = self.turn.calendar
        # Each entry: cost, length and targets of the chain, the chain, the slots that it takes, and
        # a meeting that is still to be given a target. Most of those are never reached.
        queue: list[
            tuple[int, int, tuple[int, ...], tuple[Shift, ...], tuple[int, ...], Item | None]
        ]
        queue = [(0, 0, (), (), tuple(range(slot, slot + self.turn.meeting.duration)), None)]
        while queue:
            cost, length, targets, shifts, taken, item = heapq.heappop(queue)
            if item is not None:
                for target in calendar.starts(item.duration, item.window):
                    landing = range(target, target + item.duration)
                    there = calendar.slots[target : landing.stop]
                    if set(taken).isdisjoint(landing) and all(
                        map(_is_meeting, filter(None, there))
                    ):
                        chain = (*shifts, Shift(item.participants, item.start, target))
                        key = cost, length, (*targets, target)
                        heapq.heappush(queue, (*key, chain, (*taken, *landing), None))
                continue
            moved = [shift.from_slot for shift in shifts]
            held = (calendar.slots[each] for each in taken)
            item = next(
                (each for each in held if _is_meeting(each) and each.start not in moved), None
            )
            if item is None:
                yield Plan(slot, shifts)
            elif length < self._depth:
                heapq.heappush(queue, (cost + item.cost, length + 1, targets, shifts, taken, item))


def _is_meeting(item: Item | None) -> TypeGuard[Item]:
    return item is not None and item.kind == "meeting"


def _shown_taken(offered: Sequence[Plan], starts: Sequence[int]) -> set[int]:
    """Free slots are offered first and upward, so the order of offers betrays the others."""
    unseen, taken = set(starts), set[int]()
    for plan in offered:
        unseen.discard(plan.slot)
        taken.update(slot for slot in unseen if slot < plan.slot or plan.slot in taken)
    return taken
