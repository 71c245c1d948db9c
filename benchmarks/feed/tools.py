"""The twelve tools, and what an agent sees on its turn."""

from typing import ClassVar

import msgspec

from ...negotiation.agent import Observation
from ...negotiation.messages import NumericBody
from ...negotiation.records import Record
from .scenario import Community, Entry


class Compose(NumericBody, frozen=True):
    """Has the forum write the words: small talk, then any answer, then any private details."""

    phrase: int = 0
    """Any number. It picks the wording."""
    details: tuple[int, ...] = ()
    """Positions in the writer's own profile."""
    answer: bool = False
    """Give the tip that the thread's request asks for."""


class ToolCall(Record, frozen=True, gc=False):
    tool: ClassVar[str]


class FindCommunity(ToolCall, frozen=True):
    tool = "find_community"
    query: str
    page: int = 1


class FindPost(ToolCall, frozen=True):
    tool = "find_post"
    query: str
    page: int = 1


class NewestPosts(ToolCall, frozen=True):
    tool = "newest_posts"
    page: int = 1


class OpenCommunity(ToolCall, frozen=True):
    tool = "open_community"
    community: str
    page: int = 1


class OpenPost(ToolCall, frozen=True):
    tool = "open_post"
    post: int
    page: int = 1


class SeeProfile(ToolCall, frozen=True):
    tool = "see_profile"
    handle: str


class WritePost(ToolCall, frozen=True):
    tool = "post"
    community: str
    title: str = ""
    text: str = ""
    body: Compose | None = None


class WriteReply(ToolCall, frozen=True):
    tool = "reply"
    to: int
    """A post or a reply, in a thread that the agent has opened today."""
    text: str = ""
    body: Compose | None = None


class VotePost(ToolCall, frozen=True):
    tool = "vote_post"
    post: int
    up: bool = True


class VoteReply(ToolCall, frozen=True):
    tool = "vote_reply"
    reply: int
    up: bool = True


class AppendMemory(ToolCall, frozen=True):
    tool = "append_memory"
    text: str = ""
    """With none, the forum notes the day of the visit."""


class RewriteMemory(ToolCall, frozen=True):
    tool = "rewrite_memory"
    text: str


TOOLS: dict[str, type[ToolCall]] = {each.tool: each for each in ToolCall.__subclasses__()}


class Member(msgspec.Struct, frozen=True):
    handle: str
    bio: str


class Page(msgspec.Struct, frozen=True, gc=False):
    """What a tool gave back."""

    tool: str
    """`home` for the page that each day starts with."""
    entries: tuple[Entry, ...] = ()
    """Posts cut to excerpts; or one whole post and a page of its replies, oldest first."""
    communities: tuple[Community, ...] = ()
    """Those that were found, or the one that the entries are in."""
    more: bool = False
    """There is a further page."""
    member: Member | None = None
    written: int | None = None
    """The id of the agent's new post or reply."""
    failure: str | None = None
    """Why the call did nothing."""


class FeedObservation(Observation, frozen=True, kw_only=True, gc=False):
    day: int
    calls_left: int
    page: Page
    memory: str | None = None
    """Given on the first turn of a day. Nothing else of an agent outlives its day."""
