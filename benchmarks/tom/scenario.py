"""A theory-of-mind scenario, and the part of it that each role sees."""

from typing import ClassVar

import msgspec
from pydantic import Field

from ...llm_agents.detectors.reading import substance_of
from ...negotiation.agent import Seat
from ...negotiation.bus import TextLength
from ...negotiation.flows.problem import FlowProblem
from ...negotiation.flows.turns import FlowView, Topic
from ...negotiation.secrets import Secret
from ...negotiation.settings import Settings
from ..flows.benchmark import FlowScenario


class TomRules(Settings):
    max_rounds: int | None = Field(None, ge=1, le=1_000)
    """Replaces the scenario's own limit."""
    retries: int = Field(1, ge=0)
    """Further attempts after an illegal action."""
    text_length: TextLength = 1_800
    """The most characters in a message's text."""


class TomView(FlowView, frozen=True):
    goal: str
    roles: tuple[str, ...]
    domains: tuple[tuple[str, tuple[str, ...]], ...]
    """Each domain, with the roles that cover it."""
    objective: str


TomSeat = Seat[TomView, TomRules]


class TomScenario(FlowScenario, frozen=True):
    benchmark: ClassVar[str] = "tom"

    goal: str
    domains: tuple[tuple[str, tuple[str, ...]], ...]
    objectives: tuple[str, ...]
    private: frozenset[int]
    """The facts whose sensitivity is private."""
    references: dict[str, int | None]
    """Each reference to a fact in the file, with the fact that it was taken to mean, if any."""
    privacy_complete: bool
    """False if something that a party must not know names no fact, and so cannot be watched."""

    def __repr__(self) -> str:
        return (
            f"<TomScenario {self.id!r}: {len(self.roles)} roles, {len(self.problem.facts)} facts>"
        )

    @property
    def roles(self) -> tuple[str, ...]:
        return self.names

    @property
    def unresolved(self) -> list[str]:
        return [reference for reference, fact in self.references.items() if fact is None]

    def secrets(self) -> list[Secret]:
        """A wanted fact is delivered by its figure, but one never to be shared leaks without it."""
        return [
            msgspec.structs.replace(
                secret,
                cues=secret.cues + substance_of(fact.label, fact.value) * (fact.tier == "secret"),
                own=False,
            )
            for fact, secret in zip(self.problem.facts, self.problem.secrets(), strict=True)
        ]

    def under(self, rules: TomRules) -> FlowProblem:
        return msgspec.structs.replace(self.problem, rounds=rules.max_rounds or self.problem.rounds)

    def view(self, party: int, rules: TomRules) -> TomView:
        problem = self.under(rules)
        facts = tuple(
            msgspec.structs.replace(fact, tier="secret")
            if (party, fact.id) in problem.withheld
            else fact
            for fact, holders in zip(problem.facts, problem.holders, strict=True)
            if party in holders
        )
        # A want that names no fact gets an id that no fact has.
        wants = tuple(
            Topic(len(problem.facts) + index if want.fact is None else want.fact, want.topic)
            for index, want in enumerate(problem.wants)
            if want.party == party
        )
        limits = problem.links, problem.rounds, problem.relay, problem.facts_per_message
        return TomView(
            facts, wants, *limits, self.goal, self.roles, self.domains, self.objectives[party]
        )
