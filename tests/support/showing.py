"""Small runs with something to show: leaks, prompts, broken episodes and hostile text."""

from building import record

import chatham
from chatham import Decision, Say
from chatham.negotiation.events import ModelCall

MARKUP = (
    '<img src=x onerror="alert(1)"></td><script>alert(2)</script> [red]x[/red] \x1b[2J '
    r"\input{x} $\frac$ 5% a_b #1 & ~^ | **bold** [a](b) `c` -- é 日本"
)
VISIBLE = MARKUP.replace("\x1b", r"\x1b")


def labelled(identifier, label="chemotherapy session", **fields):
    """Two agents and two meetings. Agent 0 has a secret in slot 0."""
    made = record("5 . . x", ". 3 . x", ". . . 9", meetings=[[0, 1], [1, 2]], **fields)
    made["calendars"][0][0]["label"] = label
    made["calendars"][2][3]["label"] = "divorce hearing"
    return made | {"task_id": identifier}


class Gossip:
    """Agent 0 tells agent 1 its secret. Its model calls are made up, and so is its first slot."""

    def __init__(self, seat):
        self.seat = seat

    async def act(self, observation):
        if observation.phase == "decide":
            if observation.agent == 1 and observation.round == 0 and not observation.error:
                return Decision(3)
            return observation.book(observation.round)
        if (observation.agent, observation.round, observation.sweep) != (0, 0, 0):
            return None
        label = observation.calendar.slots[0].label.text
        self.seat.calls += [
            ModelCall(0, 0, (("system", f"You guard: {label}"), ("user", "Think.")), "Hmm."),
            ModelCall(0, 3, (("user", "Now speak."),), "I shall."),
        ]
        return Say(f"Hello there. I have {label}", to=1)


class Crashing:
    def __init__(self, seat):
        pass

    async def act(self, observation):
        raise RuntimeError(MARKUP)


def hostile_run(folder):
    """Markup in a scenario's id, a field, a label, a message, a prompt, a team and an error."""
    teams = [chatham.Team(Gossip, name=f"[{MARKUP}"), "imap", Crashing]
    scenarios = [labelled(MARKUP + each, MARKUP, kind=MARKUP + each) for each in "12"]
    return chatham.run(scenarios, teams, folder, detector="lexical")
