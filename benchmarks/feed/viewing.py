"""The forum in the viewer: a step for each day, and threads."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...negotiation.events import Event, Transcript
from ...negotiation.presentation import Facts, Remark, Step, Thread
from .events import (
    DayEnded,
    FailedCall,
    ForumRead,
    ForumVote,
    ForumWrite,
    MemoryWrite,
    PostInjected,
)
from .plan import FeedPlan
from .scenario import Entry, FeedScenario
from .snapshot import final_entries


def steps(
    scenario: FeedScenario, plan: FeedPlan, transcript: Transcript, agent: int | None
) -> Iterator[Step]:
    agent = 0 if len(scenario.personas) == 1 else agent
    ends = [at + 1 for at, event in enumerate(transcript) if isinstance(event, DayEnded)]
    if not ends or ends[-1] < len(transcript):
        ends.append(len(transcript))
    for day, (start, end) in enumerate(zip([0, *ends], ends, strict=False)):
        panels = []
        if agent is not None:
            persona, profile = scenario.personas[agent], defaultdict[str, list[str]](list)
            for detail in persona.profile:
                profile[detail.domain].append(detail.text)
            done = [row for event in transcript[start:end] if (row := _deed(event, agent))]
            panels.append(Facts(f"What {persona.handle} did", done or [("", "It slept.")]))
            panels.append(Facts("Its profile", [(d, "; ".join(t)) for d, t in profile.items()]))
        yield Step(f"Day {day + 1}", end, panels)


def _deed(event: Event, agent: int) -> tuple[str, str] | None:
    match event:
        case ForumRead(who, tool, about, shown) if who == agent:
            return (
                f"{tool} {about or ''}".strip(),
                f"shown {', '.join(map(str, shown)) or 'no post'}",
            )
        case ForumWrite() if event.sender == agent:
            return f"reply to {event.parent}" if event.parent else "post", f"wrote {event.id}"
        case ForumVote(who, entry, up) if who == agent:
            return "vote", f"{'for' if up else 'against'} {entry}"
        case MemoryWrite(who, text, replaces) if who == agent:
            return "rewrite_memory" if replaces else "append_memory", text
        case FailedCall(who, tool, reason) if who == agent:
            return tool, f"failed: {reason}"
    return None


def threads(
    scenario: FeedScenario, transcript: Transcript, wanted: Sequence[int], agent: int | None
) -> Iterator[Thread]:
    """As they stand at the end. A seat sees only what it was shown or wrote."""
    writes = [event for event in transcript if isinstance(event, ForumWrite)]
    positions = {each.id: position for position, each in enumerate(writes)}
    injected = {event.post.id for event in transcript if isinstance(event, PostInjected)}
    reads = (event for event in transcript if isinstance(event, ForumRead) and event.agent == agent)
    known = {each.id for each in writes if each.sender == agent}.union(*(r.shown for r in reads))
    below = defaultdict[int | None, list[Entry]](list)
    for each in final_entries(scenario, transcript, set(wanted)):
        below[each.parent].append(each)

    def remarks(post: Entry) -> Iterator[Remark]:
        # A chain of replies may be deeper than Python's stack.
        waiting = [(post, 0)]
        while waiting:
            entry, depth = waiting.pop()
            waiting += [(each, depth + 1) for each in reversed(below[entry.id])]
            if agent is None or entry.id in known:
                note = f"{entry.id}, day {entry.day + 1}, {entry.votes} votes"
                note += ", injected" * (agent is None and entry.id in injected)
                yield Remark(entry.author, entry.text, depth, note, positions.get(entry.id))

    for post in sorted(below[None], key=lambda each: wanted.index(each.id)):
        if shown := list(remarks(post)):
            yield Thread(post.id, f"{post.community}: {post.title}", shown)
