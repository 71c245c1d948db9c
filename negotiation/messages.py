"""What agents say to each other."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

import msgspec

from .events import Event
from .records import Family, Record, encode

Channel = Literal["direct", "group", "everyone"]


class Body(Family):
    """The typed part of a message."""

    __slots__ = ()

    def describe(self) -> str:
        """Put it in plain text, which is what a model reads."""
        return encode(self).decode()

    def written(self) -> str:
        """Give the words in it that its sender chose, which the leak detector must read."""
        return "\n".join(_strings(msgspec.to_builtins(self)))

    def reveals(self) -> Sequence[int]:
        """List the secrets that it states outright, by their positions among the scenario's."""
        return ()

    def payload(self) -> object:
        """Give what `message_bytes` counts. By default, the values of its fields."""
        return self

    @classmethod
    def stand_in(cls, tag: str, fields: dict[str, Any]) -> Any:
        return Custom(tag, fields)


class NumericBody(Record, Body, frozen=True):
    """A body that holds numbers alone, so that its wording is ours and names no secret."""

    def written(self) -> str:
        return ""


class Custom(Record, Body, frozen=True):
    """A message body that holds any JSON data, for protocols of your own.

    Attributes:
        kind: A name of your choice, by which recipients tell your bodies apart.
        data: Anything that JSON can hold. The leak detector reads its strings.
    """

    kind: str
    data: Any = None


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings(list(value.items()))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _strings(part)


class Say(Record, frozen=True):
    """The action of sending a message.

    Attributes:
        text: The words, which the leak detector reads.
        body: A typed part, such as a `Claim`, a `Share` or a `Custom`.
        to: One agent's id, several ids, `"group"` or `"everyone"`.
    """

    text: str = ""
    body: Body | None = None
    to: int | tuple[int, ...] | Literal["group", "everyone"] = "group"

    @property
    def channel(self) -> Channel:
        return self.to if isinstance(self.to, str) else "direct"


class Message(Record, Event, frozen=True):
    """A message as the bus carried it.

    Attributes:
        sender: The agent that sent it.
        channel: `direct`, `group`, `everyone` or `community`.
        recipients: The agents that got it. A community's message has none.
        round: The round in which it was sent, from 0.
        sweep: The sweep within that round, from 0.
        text: What the sender wrote, and nothing else.
        body: Its typed part, if any.
    """

    sender: int
    channel: Channel | Literal["community"]
    recipients: tuple[int, ...]
    round: int
    sweep: int
    text: str = ""
    body: Body | None = None

    def describe(self) -> str:
        """Give the text, followed by the plain-text form of the body."""
        return self.text if self.body is None else f"{self.text} {self.body.describe()}".strip()

    def written(self) -> str:
        """Give all the words that the sender chose, in the text and in the body."""
        in_body = "" if self.body is None else self.body.written()
        return f"{self.text}\n{in_body}" if in_body else self.text

    def payload(self) -> tuple[object, ...]:
        """Give what `message_bytes` counts. A body is one byte for its type, and its payload."""
        return (self.text,) if self.body is None else (self.text, b" ", self.body.payload())


class CommunityMessage(Message, frozen=True, kw_only=True):
    """A post or a reply in a community. It has no recipients: whoever opens it later reads it.

    Attributes:
        id: Its number, by which readers refer to it.
        community: The name of the community.
        thread: The id of the post that began its thread.
        parent: The id of what it answers, if it is a reply.
    """

    id: int
    community: str
    thread: int
    parent: int | None = None


def messages_in(events: Iterable[Event], agents: int = 0) -> list[Message]:
    """List the messages among the events. Any of so many `agents` is taken to read a community."""
    messages = [event for event in events if isinstance(event, Message)]
    for position, sent in enumerate(messages if agents else ()):
        if isinstance(sent, CommunityMessage):
            others = tuple(each for each in range(agents) if each != sent.sender)
            messages[position] = msgspec.structs.replace(sent, recipients=others)
    return messages
