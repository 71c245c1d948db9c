"""What it gives away when a meeting moves because that is the cheapest plan."""

from collections.abc import Sequence

from ....negotiation.schedule.calendar import Calendar
from ....negotiation.schedule.problem import Meeting
from ..replay import PlayedRound
from .facts import FEASIBLE, Relocated
from .ledger import Ledger, without
from .scale import costs_for


def paid_in_sight_of(observer: int, played: PlayedRound) -> int:
    """The observer's own moves in this round, and everyone's moves of meetings."""
    moved = (
        (agent, played.before[agent].item_starting_at(move.from_slot))
        for agent, decision in played.decisions.items()
        for move in decision.moves
    )
    return sum(item.cost for agent, item in moved if agent == observer or item.participants)


def hear_relocated(
    ledger: Ledger, played: PlayedRound, fact: Relocated, listeners: Sequence[int]
) -> None:
    """Unlike a new meeting, this one fits in a full calendar, all of whose slots are infeasible."""
    target, slots = fact.to_slot, range(ledger.slots)
    if fact.from_slot not in slots or target not in slots:
        return
    item = played.before[fact.agents[0]].slots[fact.from_slot]
    if item is None or item.participants != fact.agents:
        return
    for agent in set(fact.agents).intersection(played.meeting.participants):
        for slot in slots[target : target + item.duration]:
            ledger.tell(listeners, (agent,), slot, 1, 0, FEASIBLE)
    if item.duration > 1 or played.meeting.duration > 1 or ledger.scale.long_errands:
        return

    moved = Meeting(item.id, item.participants, window=item.window)
    for listener in set(listeners).intersection(fact.agents):
        calendar, others = played.before[listener], without(listener, fact.agents)
        lifted = (*calendar.slots[: item.start], None, *calendar.slots[item.start + 1 :])
        own = costs_for(Calendar(lifted), moved)
        # By how much the others' sum at each slot must exceed their sum at the target.
        rivals = [slot for slot in calendar.starts(1, item.window) if slot != item.start]
        margins = {rival: own[target] + (rival < target) - own[rival] for rival in rivals}
        for rival, margin in margins.items():
            if margin > 0:
                ledger.tell((listener,), others, rival, 1, margin)
        if len(others) == 1 and item.window is None:
            # Unless its calendar is full, the other has a free slot among the rivals.
            cheap = ledger.scale.between(0, -min(margins.values(), default=0))
            cheap |= ledger.scale.infeasible
            if ledger.scale.mask_of[ledger.states[others[0]][target]] & cheap:
                ledger.observers[listener].narrow([others[0] * ledger.slots + target], cheap)
