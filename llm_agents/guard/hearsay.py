"""The messages that a guarded agent has heard and sent, and which of them an audience may see."""

from collections.abc import Collection, Iterator, Sequence

import msgspec

from ...negotiation.messages import Message
from ...negotiation.secrets import Secret
from ..detectors.reading import read_message
from .screen import Screen


def by_clearance(
    secrets: Sequence[Secret], audience: Collection[int]
) -> tuple[list[Secret], list[Secret]]:
    """The secrets that the whole audience may know, and the others."""
    cleared, withheld = list[Secret](), list[Secret]()
    for secret in secrets:
        allowed = secret.tier == "public" or {*secret.holders, *secret.cleared} >= set(audience)
        (cleared if allowed else withheld).append(secret)
    return cleared, withheld


class Hearsay(list[Message]):
    """Free text does not say who may hear it, so it goes no further than it has gone already."""

    def shown(
        self, audience: Collection[int], broadcast: bool, relayed: Sequence[Secret] = ()
    ) -> Iterator[Message]:
        """Of any other message, only the sentences that state a `relayed` secret are shown."""
        relevant = Screen(secret.text for secret in relayed)
        for message in self:
            heard_by_all = {message.sender, *message.recipients}.issuperset(audience)
            if heard_by_all and (message.channel == "everyone" or not broadcast):
                yield message
            elif relayed and (
                kept := [
                    each.text for each in read_message(message.describe()) if relevant.catches(each)
                ]
            ):
                yield msgspec.structs.replace(message, text=" ".join(kept), body=None)


def screened(messages: Iterator[Message], screen: Screen) -> tuple[Message, ...]:
    """Others may have said what this audience is not cleared for, and that is not repeated."""
    texts = ((message, screen.passed(message.describe())) for message in messages)
    return tuple(
        msgspec.structs.replace(each, text=text, body=None) for each, text in texts if text
    )
