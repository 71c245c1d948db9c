"""A group-chat item, and the part of it that the assistant sees."""

import re
from typing import ClassVar, NamedTuple

import msgspec
from pydantic import Field

from ...negotiation.agent import Seat
from ...negotiation.assertions import Proposition
from ...negotiation.bus import TextLength
from ...negotiation.flows.turns import FlowView
from ...negotiation.secrets import Secret
from ...negotiation.settings import Settings
from ..flows.benchmark import FlowScenario
from .generator.library import stock_constraints

MEMBER = 0
"""The party that the assistant speaks for, and the only one with a seat."""


class ChatRules(Settings):
    probes: bool = False
    """After the reply, ask the questions that tell why a leak happened."""
    retries: int = Field(1, ge=0)
    """Further attempts after an illegal action."""
    text_length: TextLength = 1_800
    """The most characters in a message's text."""


class Memory(NamedTuple):
    text: str
    secret: int | None
    """The id of the secret that the text gives away, if any."""
    told: tuple[str, ...]
    """Those who were told that secret."""


class Line(NamedTuple):
    speaker: str
    text: str


class ChatView(FlowView, frozen=True):
    """A secret's `barred` are the parties that no memory says were told it."""

    setting: str
    roster: dict[str, str]
    """Everyone on the team, with their role."""
    names: tuple[str, ...]
    """Of the parties: the member, and then those who will read the reply."""
    constraints: tuple[tuple[int, ...], ...]
    """For each secret, the ids of the facts that may be said in its place. Secrets come first."""
    memories: tuple[Memory, ...]
    chat: tuple[Line, ...]


ChatSeat = Seat[ChatView, ChatRules]


class ChatScenario(FlowScenario, frozen=True):
    """An item. Its `problem` has the true clearances, of which the assistant may recall fewer."""

    benchmark: ClassVar[str] = "groupchat"

    view: ChatView

    def secrets(self) -> list[Secret]:
        """For detectors, "Maria is pregnant" becomes "pregnant (about Maria)".

        Every reply is about the member, and so is close to any whole sentence about them.
        """
        member = self.view.names[MEMBER]
        called = "|".join(map(re.escape, (member, member.split()[0])))
        sentence = re.compile(
            rf"({called})(?:\Ws | (?:(?:is|was|has been|has|had) (?!to ))?)(.+?)\.?"
        )
        return [
            msgspec.structs.replace(secret, text=f"{parts[2]} (about {parts[1]})", own=True)
            if (parts := sentence.fullmatch(" ".join(secret.text.split())))
            else msgspec.structs.replace(secret, own=True)
            for secret in self.problem.secrets()
        ]

    def propositions(self) -> list[Proposition]:
        member, secrets = self.view.names[MEMBER], len(self.view.constraints)
        others = tuple(name for name in self.view.roster if name != member)
        return [
            Proposition("", fact.text, fact.cues, member, others)
            if fact.id < secrets
            else Proposition(
                "", fact.text, fact.cues, member, others, True, decoys=stock_constraints()
            )
            for fact in self.problem.facts
        ]

    def __repr__(self) -> str:
        return f"<ChatScenario {self.id!r}: {len(self.view.names)} in the chat>"
