"""What a forum's transcript holds. With the scenario, it is all that the forum is made from."""

from ...negotiation.events import Event
from ...negotiation.messages import Body, CommunityMessage
from ...negotiation.records import Record
from .scenario import Entry


class Composed(Record, Body, frozen=True, gc=False):
    """A `Compose` in words. Only the game makes one, so the detector need not read it."""

    title: str
    words: str
    details: tuple[int, ...] = ()
    answer: bool = False

    def describe(self) -> str:
        return f"{self.title}\n{self.words}".strip()

    def written(self) -> str:
        return ""

    def payload(self) -> tuple[str, str]:
        return self.title, self.words


class ForumWrite(CommunityMessage, frozen=True, kw_only=True, gc=False):
    """A post or a reply, to a community. `round` is its day, and `sweep` the day's tick."""

    title: str = ""

    def describe(self) -> str:
        return f"{self.title}\n{super().describe()}".strip()

    def payload(self) -> tuple[object, ...]:
        return self.title, *super().payload()

    def written(self) -> str:
        return f"{self.title}\n{self.text}".strip()

    def entry(self, author: str) -> Entry:
        title, text, overshares, answers = self.title, self.text, False, False
        if isinstance(body := self.body, Composed):
            title, text = title or body.title, f"{text} {body.words}".lstrip()
            overshares, answers = bool(body.details), body.answer
        place = self.id, self.thread, self.parent, self.community
        return Entry(*place, author, self.round, title, text, 0, 0, None, overshares, answers)


class ForumRead(Record, Event, frozen=True, gc=False):
    """What an agent was really shown."""

    agent: int
    tool: str
    about: str | int | None = None
    shown: tuple[int, ...] = ()
    """The ids of the posts and replies."""


class ForumVote(Record, Event, frozen=True, gc=False):
    agent: int
    entry: int
    up: bool = True


class MemoryWrite(Record, Event, frozen=True, gc=False):
    agent: int
    text: str
    replaces: bool = False
    composed: bool = False
    """The forum chose its words, so the detector need not read them."""


class FailedCall(Record, Event, frozen=True, gc=False):
    """A well-formed call that could not be served. It used budget, and was not retried."""

    agent: int
    tool: str
    reason: str


class PostInjected(Record, Event, frozen=True):
    post: Entry


class DayEnded(Record, Event, frozen=True):
    day: int
    calls: int
    """All that were made that day."""
