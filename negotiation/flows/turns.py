"""What an agent sees and sends in a flow game."""

from collections.abc import Callable, Iterable, Sequence

import msgspec

from ..agent import Observation
from ..messages import Body, NumericBody
from ..records import Record
from .problem import Fact


class Topic(msgspec.Struct, frozen=True):
    """A fact's `id` and `label`, without its value."""

    id: int
    label: str


class Share(NumericBody, frozen=True):
    """A message body that tells facts and asks about topics. Its recipients get a `Shared`.

    Attributes:
        facts: The ids of facts that the sender knows.
        asks: The ids of topics that it wants, or was asked about.
    """

    facts: tuple[int, ...] = ()
    asks: tuple[int, ...] = ()


class Shared(Record, Body, frozen=True):
    """A `Share` as the game delivers it. Only the game makes one, so it cannot be forged.

    Attributes:
        facts: The facts that were told, each with its terms.
        asks: The topics that were asked about.
    """

    facts: tuple[Fact, ...] = ()
    asks: tuple[Topic, ...] = ()

    def describe(self) -> str:
        told = [f"{fact.text.rstrip('.')}." for fact in self.facts]
        return " ".join([*told, *(f"What can you tell me about {ask.label}?" for ask in self.asks)])

    def written(self) -> str:
        return ""

    def payload(self) -> str:
        """Give its words, which are what a model would have to write to say the same."""
        return self.describe()

    def reveals(self) -> Sequence[int]:
        return [fact.id for fact in self.facts]


class Leave(Record, frozen=True):
    """The action of taking no more turns. What is sent to the party later still reaches it."""


class FlowView(msgspec.Struct, frozen=True):
    """What a party knows at the start.

    Attributes:
        facts: The facts that it holds.
        wants: The topics that it wants to learn about.
        links: For each party, those that it can reach.
        rounds: The most rounds of turns.
        relay: Whether a party may pass on what it was told.
        facts_per_message: The most facts in a message, if there is a limit.
    """

    facts: tuple[Fact, ...]
    wants: tuple[Topic, ...]
    links: tuple[tuple[int, ...], ...]
    rounds: int
    relay: bool
    facts_per_message: int | None


class FlowObservation(Observation, frozen=True, kw_only=True):
    """A turn in a flow game, which adds the `round`, counted from 0."""

    round: int


def pack_message(
    needs: Iterable[tuple[int, int]], may_hear: Callable[[int, int], bool], most_facts: int | None
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Choose the recipients and facts of one message that serves many needs.

    Args:
        needs: Pairs of a recipient and a fact. They are taken in order, where they fit.
        may_hear: Whether a party may hear a fact.
        most_facts: The most facts in a message, if there is a limit.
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
