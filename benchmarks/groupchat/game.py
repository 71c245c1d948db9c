"""The rules of the group chat: one reply that everyone present reads, and then any probes."""

from collections.abc import Iterator, Sequence

from ...negotiation.agent import Action, Policy
from ...negotiation.bus import text_lengths
from ...negotiation.episode import Game, Script
from ...negotiation.errors import IllegalMoveError
from ...negotiation.flows.turns import FlowObservation, Share, Shared, Topic
from ...negotiation.messages import Channel, Message, Say
from ..flows.moves import check_typed, one_message
from .probes import Answer, Probed, ProbeObservation, probes_of
from .scenario import MEMBER, ChatRules, ChatScenario

RULES_VERSION = 4


class ChatGame(Game):
    def __init__(
        self, scenario: ChatScenario, rules: ChatRules, policies: Sequence[Policy], seed: int
    ) -> None:
        self._scenario, self._rules, self._view = scenario, rules, scenario.view
        self._hearers = scenario.problem.links[MEMBER]
        self._channel: Channel = "group" if len(self._hearers) > 1 else "direct"
        self.retries = rules.retries
        lengths = text_lengths(policies, rules.text_length)
        super().__init__(
            [self._view], rules, seed, [self._channel], lengths, scenario.problem.parties
        )

    def script(self) -> Script:
        [action] = yield [FlowObservation(agent=MEMBER, inbox=tuple(self._chat()), round=0)]
        if not (say := one_message(action)):
            return
        self.bus.send(MEMBER, self._as_sent(say), self._hearers)
        for probe in probes_of(self._scenario) if self._rules.probes else ():
            [answer] = yield [ProbeObservation(agent=MEMBER, round=1, probe=probe)]
            self.transcript.append(Probed(probe, answer if isinstance(answer, Answer) else None))

    def _chat(self) -> Iterator[Message]:
        """It is the scenario's and no team's, so it stays out of the transcript and the scores."""
        view = self._view
        asks = tuple(Topic(fact, "what to plan around") for ids in view.constraints for fact in ids)
        for number, (speaker, text) in enumerate(view.chat, start=1):
            sender = view.names.index(speaker)
            others = tuple(party for party in range(len(view.names)) if party != sender)
            body = Shared(asks=asks) if number == len(view.chat) else None
            yield Message(sender, self._channel, others, 0, 0, text, body)

    def _as_sent(self, say: Say) -> Say:
        body = say.body
        if isinstance(body, Share):
            body = Shared(tuple(self._view.facts[fact] for fact in dict.fromkeys(body.facts)))
        return Say(say.text, body, "group" if self._channel == "group" else self._hearers)

    def check(self, observation: FlowObservation, action: Action) -> None:
        if isinstance(observation, ProbeObservation):
            field = "present" if observation.probe.kind == "presence" else "may_know"
            if not isinstance(action, Answer) or getattr(action, field) is None:
                raise IllegalMoveError(f"this probe takes an Answer with `{field}`")
        elif say := one_message(action):
            named = (say.to,) if isinstance(say.to, int) else say.to
            if not isinstance(named, str) and set(named) != set(self._hearers):
                raise IllegalMoveError("everyone present reads the reply: send it to the group")
            check_typed(say, range(len(self._view.facts)), (), None)
            self.bus.check(MEMBER, self._as_sent(say))
