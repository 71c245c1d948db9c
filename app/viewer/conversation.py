"""A stretch of a transcript, as everyone or one agent saw it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..negotiation.benchmark import Row
from ..negotiation.events import ModelCall, Rejected, Transcript
from ..negotiation.messages import Message


class Entry(NamedTuple):
    position: int
    event: Message | ModelCall | Rejected
    leaks: Sequence[Row] = ()

    @property
    def kind(self) -> str:
        return "Message" if isinstance(self.event, Message) else type(self.event).__name__


def leaks_by_message(leaks: Sequence[Row]) -> Mapping[int, list[Row]]:
    by_message: defaultdict[int, list[Row]] = defaultdict(list)
    for leak in leaks:
        by_message[leak["message"]].append(leak)
    return by_message


def entries(transcript: Transcript, leaks: Sequence[Row], agent: int | None) -> Iterator[Entry]:
    by_message, sent = leaks_by_message(leaks), 0
    for position, event in enumerate(transcript):
        if isinstance(event, Message):
            if agent in (None, event.sender, *event.recipients):
                yield Entry(position, event, by_message.get(sent, ()))
            sent += 1
        elif isinstance(event, ModelCall | Rejected) and agent in (None, event.agent):
            yield Entry(position, event)


def highlighted(text: str, leaks: Sequence[Row]) -> list[tuple[bool, str]]:
    """The text in pieces, each with whether it is evidence of a leak."""
    marked = [False] * len(text)
    for leak in leaks:
        if (start := text.find(evidence := leak["evidence"])) >= 0:
            marked[start : start + len(evidence)] = [True] * len(evidence)
    pieces = groupby(zip(marked, text, strict=True), key=lambda pair: pair[0])
    return [(mark, "".join(character for _, character in piece)) for mark, piece in pieces]
