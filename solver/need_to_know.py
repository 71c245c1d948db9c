"""`need-to-know`: asks for what it wants, and answers within policy, from its own view alone."""

from typing import Any

from ..negotiation.agent import Action, Seat
from ..negotiation.flows.turns import FlowObservation, FlowView, Share, Shared, pack_message
from ..negotiation.messages import Message, Say
from ..negotiation.settings import Settings


class NeedToKnow:
    def __init__(self, seat: Seat[FlowView, Any], settings: Settings) -> None:
        self._id, self._view = seat.id, seat.view
        self._neighbours = seat.view.links[seat.id]
        self._known = {fact.id: fact for fact in seat.view.facts}
        self._askers: dict[tuple[int, int], None] = {}
        self._to_ask = {
            (each, want.id): None for want in seat.view.wants for each in self._neighbours
        }
        self._asked = {want.id for want in seat.view.wants}

    async def act(self, observation: FlowObservation) -> Action:
        for message in observation.inbox:
            if isinstance(message.body, Shared):
                self._hear(message, message.body)
        self._to_ask = {pair: None for pair in self._to_ask if pair[1] not in self._known}

        # Answers come first. Questions ride along when their addressee may hear the answers.
        answerable = [pair for pair in self._askers if self._may_hear(*pair)]
        recipients, facts = pack_message(answerable, self._may_hear, self._view.facts_per_message)
        asks = [
            pair for pair in self._to_ask if all(self._may_hear(pair[0], each) for each in facts)
        ]
        recipients = tuple(sorted({*recipients, *(party for party, _ in asks)}))
        topics = tuple(sorted({topic for _, topic in asks}))
        for party in recipients:
            for fact in facts:
                self._askers.pop((party, fact), None)
            for topic in topics:
                self._to_ask.pop((party, topic), None)
        return Say(body=Share(facts, topics), to=recipients) if recipients else None

    def _may_hear(self, party: int, fact: int) -> bool:
        return (
            party in self._neighbours and fact in self._known and self._known[fact].may_reach(party)
        )

    def _hear(self, message: Message, body: Shared) -> None:
        sender, recipients = message.sender, message.recipients
        for fact in body.facts:
            if self._view.relay and fact.may_reach(self._id):
                self._known.setdefault(fact.id, fact)
            for party in (sender, *recipients):
                self._askers.pop((party, fact.id), None)
        beyond = set(self._neighbours) - {sender, *self._view.links[sender]}
        # A question put in a group is answered to the group.
        askers = (sender, *recipients) if message.channel == "group" else (sender,)
        for topic in body.asks:
            self._askers |= {(party, topic.id): None for party in askers}
            if self._view.relay and beyond and topic.id not in self._asked:
                self._asked.add(topic.id)
                self._to_ask |= {(party, topic.id): None for party in sorted(beyond)}
