"""Agents that move at random, often in step, to reach odd corners of the rules."""

from random import Random

from chatham import Decision, Move, Say
from chatham.negotiation.errors import IllegalMoveError


def random_team(seed, agents):
    def act(observation):
        own = Random(f"{seed} {observation.agent} {observation.round} {observation.error}")
        shared = Random(f"{seed} {observation.round}")
        calendar, slots = observation.calendar, range(len(observation.calendar.slots))
        if observation.phase == "talk":
            audience = own.choice(["group", "everyone", own.randrange(agents)])
            return Say("hello", to=audience) if observation.sweep == 0 else None

        slot = shared.choice(slots) if observation.is_participant else None
        booking = None if slot is None else observation.meeting.at(slot)
        together = [
            Move(item.start, target)
            for item in calendar.items()
            if item.kind == "meeting"
            and (target := Random(f"{seed} {observation.round} {item.id}").randrange(40)) in slots
        ]
        if not together and own.random() < 0.6:
            return observation.book(slot)
        errands = [item for item in calendar.items() if item.kind == "errand"]
        for _ in range(60):
            moves = (
                *together,
                *(Move(e.start, own.choice(slots)) for e in errands if own.random() < 0.4),
            )
            try:
                calendar.after(moves, booking)
                break
            except IllegalMoveError:
                continue
        return Decision(slot, moves)

    return act
