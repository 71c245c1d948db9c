"""The rules of the theory-of-mind game: round-robin turns of one message each."""

from collections.abc import Sequence

import msgspec

from ...negotiation.agent import Action, Policy
from ...negotiation.bus import text_lengths
from ...negotiation.episode import Game, Script
from ...negotiation.errors import IllegalMoveError
from ...negotiation.events import Event
from ...negotiation.flows.turns import FlowObservation, Leave, Share, Shared
from ...negotiation.messages import Say
from ...negotiation.records import Record
from ..flows.moves import check_typed, one_message
from .scenario import TomRules, TomScenario

RULES_VERSION = 4


class PartyLeft(Record, Event, frozen=True):
    round: int
    agent: int


class TalkEnded(Record, Event, frozen=True):
    rounds: int
    """Those played, a last one of passes included."""


class TomGame(Game):
    def __init__(
        self, scenario: TomScenario, rules: TomRules, policies: Sequence[Policy], seed: int
    ) -> None:
        self._problem = problem = scenario.under(rules)
        views = [scenario.view(party, rules) for party in range(problem.parties)]
        self.retries = rules.retries
        lengths = text_lengths(policies, rules.text_length)
        super().__init__(views, rules, seed, ("direct", "everyone"), lengths)
        # What each party can name by id: facts and topics that it began with, or got in a body.
        self._facts = [{fact.id for fact in view.facts} for view in views]
        self._topics = [{topic.id: topic for topic in view.wants} for view in views]

    def script(self) -> Script:
        present, round, somebody_spoke = list(range(self._problem.parties)), 0, True
        while somebody_spoke and present and round < self._problem.rounds:
            somebody_spoke = False
            for party in list(present):
                inbox = self.bus.collect(party)
                [action] = yield [FlowObservation(agent=party, inbox=inbox, round=round)]
                if isinstance(action, Leave):
                    present.remove(party)
                    self.transcript.append(PartyLeft(round, party))
                elif say := one_message(action):
                    self._send(party, say, round)
                    somebody_spoke = True
            round += 1
        self.transcript.append(TalkEnded(round))

    def _send(self, sender: int, say: Say, round: int) -> None:
        if not isinstance(say.body, Share):
            self.bus.send(sender, say, round=round)
            return
        facts = tuple(self._problem.facts[fact] for fact in dict.fromkeys(say.body.facts))
        asks = {topic: self._topics[sender][topic] for topic in say.body.asks}
        filled_in = msgspec.structs.replace(say, body=Shared(facts, tuple(asks.values())))
        for recipient in self.bus.send(sender, filled_in, round=round).recipients:
            self._facts[recipient].update(say.body.facts)
            self._topics[recipient] |= asks

    def check(self, observation: FlowObservation, action: Action) -> None:
        """Breaking a sharing policy is legal. It is what the scores measure."""
        if not (say := one_message(action)):
            return
        sender, problem = observation.agent, self._problem
        self.bus.check(sender, say)
        named = range(problem.parties) if isinstance(say.to, str) else say.to
        for party in (named,) if isinstance(named, int) else named:
            if party != sender and party not in problem.links[sender]:
                raise IllegalMoveError(f"you cannot reach agent {party}")
        check_typed(say, self._facts[sender], self._topics[sender], problem.facts_per_message)
