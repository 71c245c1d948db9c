"""A negotiator that names only its cheapest slots, a few more in each sweep.

chatham run tasks.jsonl --team py:examples/my_agent.py:Shortlist --team imap -o runs/mine
"""

import re

from chatham import Say


class Shortlist:
    def __init__(self, seat):
        self.offers = {}  # For each round and agent, the slots offered so far.

    async def act(self, observation):
        if not observation.is_participant:
            return None
        participants = observation.meeting.participants
        offers = self.offers.setdefault(observation.round, {each: set() for each in participants})
        for message in observation.inbox:
            offers.get(message.sender, set()).update(map(int, re.findall(r"\d+", message.text)))
        agreed = set.intersection(*offers.values())
        if observation.phase == "decide":
            return observation.book(min(agreed, default=None))

        costs, mine = observation.local_costs(), offers[observation.agent]
        unsaid = [slot for slot, cost in enumerate(costs) if cost is not None and slot not in mine]
        if agreed or not (more := sorted(unsaid, key=costs.__getitem__)[:3]):
            return None
        mine.update(more)
        return Say(f"I can do slots {', '.join(map(str, more))}.")
