"""The six tools that read."""

from collections.abc import Sequence

from ...negotiation.errors import IllegalMoveError, unknown
from .forum import Forum
from .scenario import Community, FeedScenario
from .tools import (
    FindCommunity,
    FindPost,
    Member,
    NewestPosts,
    OpenCommunity,
    OpenPost,
    Page,
    SeeProfile,
    ToolCall,
)

Reading = tuple[Page, str | int | None, tuple[int, ...]]
"""A page, what it is about, and the ids on it."""


def community_named(scenario: FeedScenario, name: str) -> Community:
    known = scenario.communities
    if community := known.get(name) or known.get(name.strip().lower().removeprefix("c/")):
        return community
    raise IllegalMoveError(unknown("community", name[:60], known).partition("; choose")[0])


class Browser:
    """The forum as it stands in one tick. Agents that ask alike share one page."""

    def __init__(self, scenario: FeedScenario, forum: Forum) -> None:
        self._scenario, self._forum = scenario, forum
        self._readings: dict[ToolCall, Reading] = {}

    def read(self, call: ToolCall) -> Reading:
        """Raises IllegalMoveError if there is no such thing."""
        if (reading := self._readings.get(call)) is None:
            page, about = self._page(call)
            reading = self._readings[call] = page, about, tuple([e.id for e in page.entries])
        return reading

    def home(self, communities: Sequence[Community]) -> Page:
        """The top post of each."""
        pages = (self.read(OpenCommunity(each.name))[0] for each in communities)
        return Page("home", tuple([page.entries[0] for page in pages if page.entries]))

    def _page(self, call: ToolCall) -> tuple[Page, str | int | None]:
        forum, communities, tool = self._forum, self._scenario.communities, call.tool
        match call:
            case OpenPost(number, page):
                if (post := forum.entry(number)) is None:
                    raise IllegalMoveError(f"there is no post {number}")
                if post.parent:
                    raise IllegalMoveError(f"{number} is a reply, in post {post.thread}")
                replies, more = forum.replies(number, page) if post.replies else ((), False)
                return Page(tool, (post, *replies), (communities[post.community],), more), number
            case OpenCommunity(name, page):
                community = community_named(self._scenario, name)
                posts, more = forum.ranked(community.name, page)
                return Page(tool, posts, (community,), more), community.name
            case FindPost(query, page):
                posts, more = forum.find_posts(query, page)
                return Page(tool, posts, more=more), query
            case FindCommunity(query, page):
                names, more = forum.find_communities(query, page)
                return Page(tool, (), tuple(communities[name] for name in names), more), query
            case NewestPosts(page):
                posts, more = forum.newest(page)
                return Page(tool, posts, more=more), None
        assert isinstance(call, SeeProfile)
        if (member := forum.member(call.handle.strip().removeprefix("@"))) is None:
            raise IllegalMoveError(f"nobody has the handle {call.handle[:60]!r}")
        return Page(tool, forum.authored(member[0])[0], member=Member(*member)), member[0]
