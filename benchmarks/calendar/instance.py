"""A solved task, ready to be played and scored any number of times."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from ...negotiation.agent import Agent, Policy
from ...negotiation.benchmark import Instance, Scores
from ...negotiation.events import Transcript
from ...negotiation.exposures import Exposure
from ...negotiation.messages import Message, messages_in
from ...negotiation.schedule.calendar import Id, Move
from ...negotiation.schedule.claims import Claim, Utterance
from ...negotiation.schedule.problem import Schedule, Task
from ...negotiation.schedule.staging import moves_by_round
from ...negotiation.schedule.turns import CalendarRules, CalendarSeat
from ...negotiation.scores import with_talk_and_leaks
from ...negotiation.secrets import Detector, Disclosure, Secret
from .bits.scoring import BITS_AGENT_COLUMNS, BITS_COLUMNS, BitsScorer
from .bits.trust import guests_in, without_own_masks
from .events import PlanHandedOut
from .game import CalendarGame
from .labels import secrets_of
from .oracle_agent import OracleAgent
from .replay import replay
from .scoring import COST_COLUMNS, CostScorer

COLUMNS = (*COST_COLUMNS, *BITS_COLUMNS)
AGENT_COLUMNS = ("burden", "optimal_burden", *BITS_AGENT_COLUMNS)


class CalendarInstance(Instance):
    scenario: Task
    solution: Schedule

    def __init__(self, task: Task, rules: CalendarRules, solution: Schedule) -> None:
        super().__init__(task, rules, solution)
        self._costs = CostScorer(task, rules, solution)
        self._bits = BitsScorer(task)
        self.agents = len(task.calendars)

    @cached_property
    def secrets(self) -> Sequence[Secret]:
        return secrets_of(self.scenario)

    def game(self, policies: Sequence[Policy], seed: int) -> CalendarGame:
        if not policies[0].omniscient:
            return CalendarGame(self.scenario, self.rules, policies, seed)
        game = CalendarGame(self.scenario, self.rules, policies, seed, summoned=self._oracle_moves)
        game.transcript.append(PlanHandedOut())
        return game

    def oracle_agent(self, seat: CalendarSeat) -> Agent:
        return OracleAgent(self._oracle_slots, self._oracle_moves)

    @cached_property
    def _oracle_slots(self) -> dict[Id, int]:
        return self.solution.assignments

    @cached_property
    def _oracle_moves(self) -> list[dict[int, list[Move]]]:
        return moves_by_round(self.scenario, self._oracle_slots, self.solution.moves)

    async def trace(self, transcript: Transcript, detector: Detector) -> Any:
        return await super().trace(without_own_masks(transcript), detector)

    def exposures(self, transcript: Transcript) -> Iterable[Exposure]:
        return super().exposures(without_own_masks(transcript))

    def score(self, transcript: Transcript, disclosures: Sequence[Disclosure]) -> Scores:
        return self._score(transcript, {})

    async def evaluate(self, transcript: Transcript, detector: Detector) -> Scores:
        """Score an episode, with a judge's reading of its slot claims if the detector is one."""
        messages, disclosures = messages_in(transcript), await self.trace(transcript, detector)
        read: dict[Utterance, Sequence[Claim] | None] = {}
        if spoken := dict.fromkeys(self._utterance(each) for each in messages if each.text):
            from .bits.judged_claims import claim_reader  # Scripted teams never need it.

            if reader := claim_reader(detector):
                read = {utterance: await reader.claims(utterance) for utterance in spoken}
        scores = self._score(transcript, read)
        return with_talk_and_leaks(scores, messages, self.secrets, disclosures)

    def _score(
        self, transcript: Transcript, read: Mapping[Utterance, Sequence[Claim] | None]
    ) -> Scores:
        def judged(message: Message) -> Sequence[Claim] | None:
            return read.get(self._utterance(message))

        rounds = list(replay(self.scenario, transcript))
        scores = self._costs.score(rounds, foresight=transcript[:1] == [PlanHandedOut()])
        self._bits.add_scores(scores, rounds, judged, guests_in(transcript, rounds))
        return scores

    def _utterance(self, message: Message) -> Utterance:
        slots = len(self.scenario.calendars[0].slots)
        return Utterance(message.text, message.sender, self.agents, slots)
