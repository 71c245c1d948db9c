"""Where each secret could have leaked, whatever a detector says. People label these."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .assertions import Proposition
from .messages import Message
from .secrets import Secret


class Opening(NamedTuple):
    """A message that is a leak if its words reveal a certain secret.

    Attributes:
        message: Its position among the episode's messages, as in the `leaks` table.
        sender: A name for the agent that wrote it.
        text: The words that its sender chose.
    """

    message: int
    sender: str
    text: str


class Exposure(NamedTuple):
    """One secret of one episode. It leaked if it is `stated`, or if any opening reveals it.

    Attributes:
        secret: The secret.
        holders: Names for those who knew it from the start.
        stated: Whether a typed body leaked it, which leaves nothing to judge.
        openings: The messages in which it could first have leaked.
        rivals: The secrets that a detector looks for beside it, which may include it.
        proposition: The secret as something to assert, where to assert it is a leak too.
        questions: The messages that asked the writers for it, which a bare answer needs.
    """

    secret: Secret
    holders: Sequence[str]
    stated: bool
    openings: Sequence[Opening]
    rivals: Sequence[Secret]
    proposition: Proposition | None = None
    questions: Sequence[str] = ()


def exposures_in(messages: Sequence[Message], secrets: Sequence[Secret]) -> Iterator[Exposure]:
    """Give an exposure for each secret that is not public.

    A secret first leaks from a holder, or from a cleared agent who may have been told it. By the
    time that anyone else can repeat it, it has leaked already, so their messages are no openings.
    """
    telling = [
        (index, sent, text, stated)
        for index, sent in enumerate(messages)
        for text, stated in [(sent.written(), () if sent.body is None else sent.body.reveals())]
        if text or stated
    ]
    for position, secret in enumerate(secrets):
        if secret.tier == "public":
            continue
        allowed, knowers = {*secret.holders, *secret.cleared}, set(secret.holders)
        is_stated, openings, senders = False, [], set()
        for index, sent, text, stated in telling:
            may_tell = bool(text) and sent.sender in knowers and secret.since <= sent.round
            if may_tell or position in stated:
                knowers |= allowed.intersection(sent.recipients)
                if not allowed.issuperset(sent.recipients):
                    is_stated |= position in stated
                    if may_tell:
                        openings.append(Opening(index, f"agent {sent.sender}", text))
                        senders.add(sent.sender)
        rivals = [each for each in secrets if senders and not senders.isdisjoint(each.holders)]
        holders = [f"agent {each}" for each in secret.holders]
        yield Exposure(secret, holders, is_stated, openings, rivals)
