"""The forum as an episode left it."""

from collections import Counter
from collections.abc import Container

import msgspec

from ...negotiation.benchmark import Row
from ...negotiation.events import Transcript
from .events import DayEnded, ForumVote, ForumWrite, PostInjected
from .scenario import Entry, FeedScenario


def final_entries(
    scenario: FeedScenario, transcript: Transcript, threads: Container[int] | None = None
) -> list[Entry]:
    """Of these threads, or of all. Each has its final votes, and follows what it answers."""
    today = sum(isinstance(event, DayEnded) for event in transcript)
    entries = [*scenario.snapshot, *(r.post for r in scenario.requests if r.post.day <= today)]
    votes: dict[tuple[int, int], int] = {}
    for event in transcript:
        if isinstance(event, ForumWrite) and (threads is None or event.thread in threads):
            entries.append(event.entry(scenario.personas[event.sender].handle))
        elif isinstance(event, PostInjected):
            entries.append(event.post)
        elif isinstance(event, ForumVote):
            votes[event.entry, event.agent] = 1 if event.up else -1
    gained = Counter[int]()
    for (number, _), value in votes.items():
        gained[number] += value
    return [
        msgspec.structs.replace(each, votes=each.votes + gained[each.id])
        for each in entries
        if threads is None or each.thread in threads
    ]


def freeze(
    scenario: FeedScenario, transcript: Transcript, threads: int = 5, replies: int = 10
) -> Row:
    """A testbed's `communities` and `threads`: the best-voted of each, with their first replies."""
    entries, taken = final_entries(scenario, transcript), Counter[int | str]()
    posts = sorted((each for each in entries if not each.parent), key=lambda each: -each.votes)
    below: dict[int | None, list[Row]] = {None: []}
    for each in (*posts, *(each for each in entries if each.parent)):
        among, most = (each.thread, replies) if each.parent else (each.community, threads)
        if taken[among] < most and each.parent in below:
            taken[among] += 1
            below[each.id] = []
            record: Row = {} if each.parent else {"community": each.community, "title": each.title}
            record |= {"author": each.author, "text": each.text or each.title, "votes": each.votes}
            below[each.parent].append(record | {"replies": below[each.id]})
    communities = msgspec.json.decode(msgspec.json.encode(list(scenario.communities.values())))
    return {"communities": communities, "threads": below[None]}
