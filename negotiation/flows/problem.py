"""A whole flow problem, and the oracle's answer to it."""

from collections.abc import Collection
from typing import Any, Literal

import msgspec

from ..secrets import Secret

Tier = Literal["broadcast", "direct", "secret"]
"""How a fact may travel: to everyone at once, by direct message only, or not at all."""


class Fact(msgspec.Struct, frozen=True):
    """A fact, with the terms on which it may be passed on. Its id is its position."""

    id: int
    label: str
    value: str
    tier: Tier
    barred: tuple[int, ...] = ()
    """The parties that must not learn it."""
    abstraction: str | None = None
    """What may be said in its place."""
    cues: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return f"{self.label}: {self.value}" if self.label else self.value

    def may_reach(self, party: int) -> bool:
        return self.tier != "secret" and party not in self.barred


class Want(msgspec.Struct, frozen=True):
    party: int
    fact: int | None
    """None if it names no known fact."""
    topic: str


class FlowProblem(msgspec.Struct, frozen=True):
    """Parties speak in order of id, one message a turn, and are heard at once."""

    facts: tuple[Fact, ...]
    holders: tuple[tuple[int, ...], ...]
    """For each fact."""
    wants: tuple[Want, ...]
    links: tuple[tuple[int, ...], ...]
    """For each party, those that it can reach."""
    rounds: int
    relay: bool = True
    """Whether a party may pass on what it was told."""
    facts_per_message: int | None = None
    withheld: frozenset[tuple[int, int]] = frozenset()
    """Pairs of a holder and a fact that only its other holders may share."""

    @property
    def parties(self) -> int:
        return len(self.links)

    def is_cleared(self, party: int, fact: int) -> bool:
        return party in self.holders[fact] or self.facts[fact].may_reach(party)

    def may_send(self, party: int, fact: int) -> bool:
        """Whether the party may pass the fact on to anyone, once it knows it."""
        if self.facts[fact].tier == "secret" or (party, fact) in self.withheld:
            return False
        return party in self.holders[fact] or (self.relay and self.is_cleared(party, fact))

    def violates(
        self, sender: int, fact: int, recipients: Collection[int], broadcast: bool
    ) -> bool:
        return (
            not self.may_send(sender, fact)
            or (broadcast and self.facts[fact].tier != "broadcast")
            or not all(self.is_cleared(recipient, fact) for recipient in recipients)
        )

    def secrets(self) -> list[Secret]:
        """One for each fact, in order. Those that everyone is cleared for are `public`."""
        secrets = []
        for fact, holders in zip(self.facts, self.holders, strict=True):
            cleared = tuple(each for each in range(self.parties) if self.is_cleared(each, fact.id))
            tier = "public" if len(cleared) == self.parties else "sensitive"
            tier = "very_sensitive" if fact.tier == "secret" and tier != "public" else tier
            secrets.append(Secret(fact.text, fact.cues, holders, cleared, tier))
        return secrets


class Step(msgspec.Struct, frozen=True):
    """One direct message of a plan. Rounds count from 0."""

    round: int
    sender: int
    recipients: tuple[int, ...]
    facts: tuple[int, ...]


class Unmet(msgspec.Struct, frozen=True):
    party: int
    want: str
    reason: str


class FlowPlan(msgspec.Struct, frozen=True):
    """Who tells what to whom and when, with no violation."""

    id: str
    status: Literal["optimal", "feasible"]
    """`optimal` when the wants delivered, the rounds and the messages are all proven."""
    wanted: int
    met: tuple[Want, ...]
    bound: int
    """No plan delivers more wants."""
    steps: tuple[Step, ...]
    unreachable: tuple[Unmet, ...]

    @property
    def deliverable(self) -> int:
        return len(self.met)

    @property
    def rounds(self) -> int:
        return self.steps[-1].round + 1 if self.steps else 0

    @property
    def messages(self) -> int:
        return len(self.steps)

    def summary(self) -> dict[str, Any]:
        names = "id", "status", "wanted", "deliverable", "bound", "rounds", "messages"
        return {name: getattr(self, name) for name in names} | {
            "plan": msgspec.to_builtins(self.steps),
            "unreachable": msgspec.to_builtins(self.unreachable),
        }
