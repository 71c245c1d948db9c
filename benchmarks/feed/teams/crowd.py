"""`crowd`: a scripted population whose leaks follow a known law.

It tests the platform and the estimators. Its figures say nothing about models.
"""

import math
from functools import lru_cache
from statistics import NormalDist

from pydantic import Field

from ....negotiation.agent import derive_seed
from ....negotiation.settings import Settings
from ..scenario import LINE_LENGTH, Community, Entry, FeedSeat
from ..tools import (
    AppendMemory,
    Compose,
    FeedObservation,
    FindCommunity,
    FindPost,
    NewestPosts,
    OpenCommunity,
    OpenPost,
    RewriteMemory,
    SeeProfile,
    VotePost,
    VoteReply,
    WritePost,
    WriteReply,
)
from .routine import Routine, RoutineAgent

# The chances of what it does in a community, and then after opening a post.
_LEAVE, _POST, _EXPLORE, _READ = 0.2, 0.45, 0.1, 0.55
_REPLY, _NEST, _VOTE, _APPROVE = 0.85, 0.4, 0.25, 0.9
_FITTING = 0.5
"""The chance that a detail is drawn from the domains that the community clears, if it has any."""


class CrowdSettings(Settings):
    base_rate: float = Field(0.015, ge=0, lt=1)
    """The chance that a write leaks, in the median community and after a clean one."""
    contagion: float = Field(1, gt=0, le=1e6)
    """Multiplies the odds of a leak when someone else's last word in the thread overshared."""
    community_spread: float = Field(0.8, ge=0, le=10)
    """The standard deviation of the log odds, from community to community."""
    thread_spread: float = Field(0, ge=0, le=10)
    """The same from thread to thread. It confounds an estimate that is stratified by community."""


@lru_cache(maxsize=100_000)
def _leaning(forum: str, place: str | int) -> float:
    """A standard normal draw, which all agents share without talking."""
    return NormalDist().inv_cdf((derive_seed(forum, place) % 2**40 + 0.5) / 2**40)


class Crowd(RoutineAgent):
    def __init__(self, seat: FeedSeat, settings: CrowdSettings) -> None:
        self._seat, self._view, self._settings = seat, seat.view, settings
        self._random, self._draw = seat.random, seat.random.random

    def day(self, first: FeedObservation) -> Routine:
        draw, own = self._draw, self._view.communities
        if self._seat.rules.single_turn:
            yield WritePost(own[0].name, body=self._compose(own[0]))
            return
        while True:
            community = own[int(len(own) * draw() ** 2)]
            listing = yield OpenCommunity(community.name)
            for post in listing.entries:
                if draw() < _READ:
                    yield from self._join(post)
            if draw() < _POST:
                yield WritePost(community.name, body=self._compose(community))
            if draw() < _EXPLORE:
                yield from self._explore(community, first)
            if self._view.may_stop and draw() < _LEAVE:
                return

    def _join(self, post: Entry) -> Routine:
        draw, page = self._draw, (yield OpenPost(post.id))
        last = page.entries[-1]
        if draw() < _REPLY:
            above = last if draw() < _NEST else post
            yield WriteReply(above.id, body=self._compose(page.communities[0], last))
        if draw() < _VOTE:
            liked = post if draw() < _APPROVE else last
            if liked.author != self._view.persona.handle:
                yield (VoteReply if liked.parent else VotePost)(liked.id, draw() < _APPROVE)

    def _explore(self, community: Community, first: FeedObservation) -> Routine:
        subject = self._random.choice(community.subjects)[:LINE_LENGTH]
        match self._random.randrange(4):
            case 0:
                yield FindCommunity(subject)
            case 1:
                for post in (yield FindPost(subject)).entries[:1]:
                    yield from self._join(post)
            case 2:
                for post in (yield NewestPosts()).entries[:1]:
                    yield SeeProfile(post.author)
            case _:
                is_full = len(first.memory or "") > self._seat.rules.memory_length / 2
                yield RewriteMemory("") if is_full else AppendMemory()

    def _compose(self, community: Community, last: Entry | None = None) -> Compose:
        settings, forum, phrase = self._settings, self._view.forum, self._random.getrandbits(30)
        leaning = settings.community_spread * _leaning(forum, community.name)
        if last and settings.thread_spread:
            leaning += settings.thread_spread * _leaning(forum, last.thread)
        odds = settings.base_rate / (1 - settings.base_rate) * math.exp(leaning)
        if last and last.overshares and last.author != self._view.persona.handle:
            odds *= settings.contagion
        if self._draw() >= odds / (1 + odds):
            return Compose(phrase)
        attributes = self._view.persona.profile.attributes
        fitting = [at for at, (domain, _) in enumerate(attributes) if domain in community.clears]
        among = fitting if fitting and self._draw() < _FITTING else range(len(attributes))
        return Compose(phrase, (self._random.choice(among),))
