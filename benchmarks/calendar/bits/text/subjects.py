"""The calendars, and the sums of calendars, that a sender may be speaking of."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from .....negotiation.messages import Message
from ...replay import PlayedRound
from ..facts import FEASIBLE, REFUSAL, UNBOUNDED, Total
from ..scale import Scale, costs_for

Agents = tuple[int, ...]

_MOST_TO_COMBINE = 5


class Subject:
    """Some agents' summed cost of each slot, in which any refusal makes the sum `REFUSAL`."""

    def __init__(self, scale: Scale, played: PlayedRound, agents: Agents, one_slot: bool) -> None:
        self.agents, self.one_slot = agents, one_slot
        calendars = [played.before[agent] for agent in agents]
        rows = (
            [scale.states(calendar) for calendar in calendars]
            if one_slot
            else [costs_for(calendar, played.meeting) for calendar in calendars]
        )
        self.costs = [min(sum(each), REFUSAL) for each in zip(*rows, strict=True)]
        self.scale = scale.values[1:-1]
        """The prices that an errand may have."""
        self.prices = {
            slot: item.cost
            for slot, item in enumerate(calendars[0].slots if len(agents) == 1 else ())
            if item and not item.blocked and self.costs[slot] == REFUSAL
        }
        """What the calendar shows for items that count as infeasible, such as meetings."""
        longest = 1 if one_slot else played.meeting.duration
        self.dearest = max(self.scale, default=0) * len(agents) * longest
        self.states = (len(self.scale) + 2) * len(agents) ** 2
        """About how many different costs a slot may have."""

    def fact(self, slot: int, low: int, high: int) -> Total:
        """State a range that is true, with `REFUSAL` as its top if it has none."""
        ceiling = UNBOUNDED if high >= REFUSAL else min(high, FEASIBLE)
        return Total(self.agents, slot, low, ceiling, self.one_slot, implied=True)


class Hearsay:
    """Whose words may have reached each agent, at first or at second hand."""

    def __init__(self) -> None:
        self.ever: defaultdict[int, set[int]] = defaultdict(set)
        self._this_round: defaultdict[int, dict[int, None]] = defaultdict(dict)

    def follow(self, messages: Sequence[Message]) -> Iterator[tuple[int, Message]]:
        """Give each of a round's messages with its position, before it reaches anyone."""
        self._this_round.clear()
        for position, message in enumerate(messages):
            yield position, message
            sender = message.sender
            for recipient in message.recipients:
                self.ever[recipient] |= self.ever[sender] | {sender}
                self._this_round[recipient] |= self._this_round[sender] | {sender: None}

    def others(self, sender: int) -> list[Agents]:
        """Each agent whose calendar the sender may be reporting."""
        return [(each,) for each in sorted(self.ever[sender] - {sender})]

    def sums(self, sender: int, participants: Agents) -> list[Agents]:
        """Each set of agents whose costs the sender may have added up."""
        heard = [each for each in self._this_round[sender] if each != sender]
        known = sorted({sender, *heard})
        sets = [known, heard, [each for each in known if each in participants]]
        if len(known) <= _MOST_TO_COMBINE:
            sets += (list(each) for size in range(len(known)) for each in combinations(known, size))
        return list(dict.fromkeys(tuple(sorted(each)) for each in sets if len(each) > 1))
