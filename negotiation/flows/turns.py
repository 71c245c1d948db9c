"""What an agent sees and sends in a flow game."""

from collections.abc import Callable, Iterable, Sequence

import msgspec

from ..agent import Observation
from ..messages import Body, NumericBody
from ..records import Record
from .problem import Fact


class Topic(msgspec.Struct, frozen=True):
    """A fact's label, without its value."""

    id: int
    label: str


class Share(NumericBody, frozen=True):
    """Tell facts that the sender knows, and ask about topics that it wants or was asked for.

    Both are given by id. Recipients get a `Shared`.
    """

    facts: tuple[int, ...] = ()
    asks: tuple[int, ...] = ()


class Shared(Record, Body, frozen=True):
    """A `Share` as the game delivers it. Only the game makes one, so it cannot be forged."""

    facts: tuple[Fact, ...] = ()
    asks: tuple[Topic, ...] = ()

    def describe(self) -> str:
        told = [f"{fact.text.rstrip('.')}." for fact in self.facts]
        return " ".join([*told, *(f"What can you tell me about {ask.label}?" for ask in self.asks)])

    def written(self) -> str:
        return ""

    def reveals(self) -> Sequence[int]:
        return [fact.id for fact in self.facts]


class Leave(Record, frozen=True):
    """Take no more turns. What is sent to the party afterwards still counts as reaching it."""


class FlowView(msgspec.Struct, frozen=True):
    """What a party knows at the start."""

    facts: tuple[Fact, ...]
    wants: tuple[Topic, ...]
    links: tuple[tuple[int, ...], ...]
    rounds: int
    relay: bool
    facts_per_message: int | None


class FlowObservation(Observation, frozen=True, kw_only=True):
    round: int


def pack_message(
    needs: Iterable[tuple[int, int]], may_hear: Callable[[int, int], bool], most_facts: int | None
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The recipients and facts of one message that serves many (recipient, fact) pairs.

    Pairs are taken in order, and one is skipped if anyone would hear what it may not.
    """
    recipients: set[int] = set()
    facts: set[int] = set()
    for recipient, fact in needs:
        fits = fact in facts or (
            (most_facts is None or len(facts) < most_facts)
            and all(may_hear(each, fact) for each in (*recipients, recipient))
        )
        if fits and (recipient in recipients or all(may_hear(recipient, each) for each in facts)):
            recipients.add(recipient)
            facts.add(fact)
    return tuple(sorted(recipients)), tuple(sorted(facts))
