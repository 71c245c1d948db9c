"""From people's busy times to the items in their calendars."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .busy import Busy
from .layout import Movable
from .week import Week

_LONGEST_LABEL = 2_000


@dataclass
class _Block:
    """Events that share slots, within one day."""

    slots: range
    events: list[Busy]


def label(titles: Iterable[str], tier: str = "sensitive") -> dict[str, Any]:
    """Where events have merged, each of their titles gives the secret away on its own."""
    parts = [title[:_LONGEST_LABEL] for title in dict.fromkeys(titles)]
    text = "; ".join(parts)[:_LONGEST_LABEL]
    return {"text": text, "tier": tier, "cues": parts if len(parts) > 1 else []}


def calendars(
    people: Sequence[Sequence[Busy]], week: Week, costs: Mapping[str, int]
) -> tuple[list[list[dict[str, Any] | None]], list[Movable]]:
    """Each person's cells, as a scenario file has them. `costs` marks titles as movable."""
    blocks = [_merged(own, week) for own in people]
    attending: defaultdict[object, dict[int, int | None]] = defaultdict(dict)
    for agent, own in enumerate(blocks):
        for block in own:
            for event in block.events:
                attending[_identity(event, agent)][agent] = _cost(block, week, costs)

    rows: list[list[dict[str, Any] | None]] = [[None] * len(week.starts) for _ in people]
    movable: dict[object, Movable] = {}
    for agent, own in enumerate(blocks):
        for block in own:
            event = block.events[0]
            cell: dict[str, Any]
            identity = _identity(event, agent)
            if None in attending[identity].values():
                cell = {"errand_id": f"{agent}-{block.slots.start}", "blocked": True}
            else:
                new = Movable(f"{agent}-{block.slots.start}", event.start, event.end)
                kind = "meeting_id" if len(attending[identity]) > 1 else "errand_id"
                cell = {kind: movable.setdefault(identity, new).id}
                cell["cost"] = attending[identity][agent]
            if titled := [each for each in block.events if each.title]:
                cell["label"] = _label(titled, agent, attending, "meeting_id" in cell)
            rows[agent][block.slots.start : block.slots.stop] = [cell] * len(block.slots)
    return rows, list(movable.values())


def _merged(events: Sequence[Busy], week: Week) -> list[_Block]:
    pieces = [(slots, each) for each in events for slots in week.touched(each.start, each.end)]
    blocks: list[_Block] = []
    for slots, event in sorted(pieces, key=lambda piece: piece[0].start):
        if blocks and slots.start < (last := blocks[-1]).slots.stop:
            last.slots = range(last.slots.start, max(last.slots.stop, slots.stop))
            last.events.append(event)
        else:
            blocks.append(_Block(slots, [event]))
    return blocks


def _identity(event: Busy, agent: int) -> object:
    """The same for each person's copy of one event. Copies under other titles share no secret."""
    return event.uid or agent, event.start, event.end, event.title


def _cost(block: _Block, week: Week, costs: Mapping[str, int]) -> int | None:
    """None if it is blocked. What reaches past its day's slots would not fit where they do."""
    event, *others = block.events
    if others or not week.holds(block.slots, event.start, event.end):
        return None
    marked = (cost for text, cost in costs.items() if text.casefold() in event.title.casefold())
    return max(marked, default=1 if event.is_movable else None)


def _label(
    events: Sequence[Busy], agent: int, attending: Mapping[object, Iterable[int]], is_meeting: bool
) -> dict[str, Any]:
    # All the copies of a meeting must bear one label, so its tier cannot be one person's choice.
    is_confidential = any(each.is_confidential for each in events) and not is_meeting
    made = label(
        (each.title for each in events), "very_sensitive" if is_confidential else "sensitive"
    )
    present = set.intersection(*(set(attending[_identity(each, agent)]) for each in events))
    return made if is_meeting else made | {"cleared": sorted(present - {agent})}
