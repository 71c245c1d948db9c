"""`sd-map`, after Modi and Veloso: the first slot that suits everyone, whatever it costs.

A meeting may bump an easier one. The slot is confirmed only once every bumped meeting has a new
slot that is free for all its participants.
"""

from pydantic import NonNegativeFloat

from ..negotiation.messages import Body
from ..negotiation.schedule.bodies import (
    Confirmation,
    SdMakeRoom,
    SdMoveProposal,
    SdMoveReply,
    SdProposal,
    SdReply,
    SdRoomMade,
)
from ..negotiation.schedule.calendar import Calendar, Item
from ..negotiation.schedule.plans import Plan, Shift
from ..negotiation.schedule.turns import CalendarSeat
from ..negotiation.settings import Settings, Several
from .negotiator import Negotiator, Talk


class SdMapSettings(Settings):
    weights: Several[NonNegativeFloat] = ()
    """How hard each agent is to schedule with, in order of id. An agent left out weighs 1."""


class SdMap(Negotiator):
    def __init__(self, seat: CalendarSeat, settings: SdMapSettings) -> None:
        super().__init__(seat)
        self._weights = dict(enumerate(settings.weights))

    def lead(self) -> Talk[None]:
        meeting = self.turn.meeting
        others = meeting.participants[1:]
        passed: tuple[int, ...] = ()
        refused: tuple[int, ...] = ()
        for slot in self.turn.calendar.starts(meeting.duration, meeting.window):
            if not self._reply_to(slot).accept:
                passed += (slot,)
                continue
            if plan := (yield from self._propose(slot, SdProposal(slot, passed, refused))):
                self.plan = plan
                for agent in plan.affected(meeting):
                    if agent != self.id:
                        self.say(agent, Confirmation(plan.part_of(agent)))
                return
            passed, refused = (), (slot,)
        for other in others:
            self.say(other, SdProposal(None, passed, refused))

    def _propose(self, slot: int, proposal: SdProposal) -> Talk[Plan | None]:
        questions = dict.fromkeys(self.turn.meeting.participants[1:], proposal)
        replies = yield from self.ask(questions, SdReply, lambda _, reply: reply.slot == slot)
        if not all(reply.accept for reply in replies.values()):
            return None
        # One agent makes room at a time, so that no two meetings are sent to the same slot.
        plan = yield from self._make_room(Plan(slot))
        for agent in sorted(agent for agent, reply in replies.items() if reply.bumps):
            if plan is not None:
                made = yield from self.ask({agent: SdMakeRoom(plan)}, SdRoomMade, self._is_sound)
                plan = made[agent].plan
        return plan if plan and plan.slot == slot else None

    def _is_sound(self, sender: int, made: SdRoomMade) -> bool:
        everyone = range(self.seat.view.agents)
        return not made.plan or all(
            each in everyone for each in made.plan.affected(self.turn.meeting)
        )

    def _make_room(self, plan: Plan) -> Talk[Plan | None]:
        for item in self._in_the_way(plan):
            for target in self.turn.calendar.starts(item.duration, item.window):
                shift = Shift(item.participants, item.start, target)
                extended = Plan(plan.slot, (*plan.shifts, shift))
                if self._can_follow(extended) and (yield from self._all_accept(plan, shift)):
                    plan = extended
                    break
            else:
                return None
        return plan

    def _all_accept(self, plan: Plan, shift: Shift) -> Talk[bool]:
        questions = {
            agent: SdMoveProposal(plan.part_of(agent), shift)
            for agent in shift.agents
            if agent != self.id
        }
        replies = yield from self.ask(
            questions, SdMoveReply, lambda _, reply: reply.slot == shift.to_slot
        )
        return all(reply.accept for reply in replies.values())

    def follow(self, sender: int, body: Body) -> None:
        if isinstance(body, SdMoveProposal):
            if self.id in body.shift.agents and sender in body.shift.agents:
                extended = Plan(body.plan.slot, (*body.plan.shifts, body.shift))
                self.say(sender, SdMoveReply(body.shift.to_slot, self._can_follow(extended)))
        elif sender != self.leader:
            return
        elif isinstance(body, Confirmation):
            self.plan = body.plan
        elif isinstance(body, SdProposal) and body.slot is not None and self.turn.is_participant:
            self.say(sender, self._reply_to(body.slot))
        elif isinstance(body, SdMakeRoom) and self.turn.is_participant:
            self.begin(self._report_room(body.plan))

    def _report_room(self, plan: Plan) -> Talk[None]:
        made = yield from self._make_room(plan)
        self.say(self.leader, SdRoomMade(made))

    def _reply_to(self, slot: int) -> SdReply:
        bumped = self._in_the_way(Plan(slot))
        difficulty = self._difficulty(self.turn.meeting.participants)
        easier = all(self._difficulty(item.participants) < difficulty for item in bumped)
        accept = easier and self._can_follow(Plan(slot))
        return SdReply(slot, accept, accept and bool(bumped))

    def _difficulty(self, participants: tuple[int, ...]) -> float:
        return sum(self._weights.get(agent, 1) for agent in participants if agent != self.id)

    def _in_the_way(self, plan: Plan) -> list[Item]:
        """Its meetings that the plan bumps, and has found no new slot for yet."""
        if not self.turn.is_participant:
            return []
        moved = {shift.from_slot for shift in plan.part_of(self.id).shifts}
        needed = self.turn.calendar.slots[plan.slot : plan.slot + self.turn.meeting.duration]
        meetings = {item.start: item for item in needed if item and item.participants}
        return [item for start, item in meetings.items() if start not in moved]

    def _can_follow(self, plan: Plan) -> bool:
        """Whether it could follow the plan, once the meetings still in the way are gone."""
        if not (bumped := self._in_the_way(plan)):
            return self.moves_for(plan) is not None
        calendar = self.turn.calendar
        if not self.seat.rules.move_meetings or all(calendar.slots):
            return False
        rest = tuple(None if item in bumped else item for item in calendar.slots)
        return (
            plan.moves(self.id, Calendar(rest, calendar.day_starts), self.turn.meeting) is not None
        )
