"""`imap`: the leader collects every cost vector and announces the slot with the least total."""

from ..negotiation.messages import Body
from ..negotiation.schedule.bodies import Announcement, CostRequest, CostVector
from ..negotiation.schedule.clearing import cheapest_slot
from ..negotiation.schedule.plans import Plan
from ..negotiation.schedule.turns import CalendarSeat
from ..negotiation.settings import Settings
from .negotiator import Negotiator, Talk


class Imap(Negotiator):
    def __init__(self, seat: CalendarSeat, settings: Settings) -> None:
        super().__init__(seat)

    def lead(self) -> Talk[None]:
        own, others = self.turn.local_costs(), self.turn.meeting.participants[1:]
        answers = yield from self.ask(
            dict.fromkeys(others, CostRequest()),
            CostVector,
            lambda _, answer: len(answer.costs) == len(own),
        )
        best = cheapest_slot([own, *(answer.costs for answer in answers.values())])
        self.plan = None if best is None else Plan(best[1])
        for other in others:
            self.say(other, Announcement(None if best is None else best[1]))

    def follow(self, sender: int, body: Body) -> None:
        if sender != self.leader or not self.turn.is_participant:
            return
        if isinstance(body, CostRequest):
            self.say(sender, CostVector(self.turn.local_costs()))
        elif isinstance(body, Announcement):
            self.plan = None if body.slot is None else Plan(body.slot)
