"""No agent's seat, observations or prompts hold another agent's calendar or labels."""

import gc
import types

import msgspec
from building import play
from hypothesis import given, settings
from hypothesis import strategies as st

import chatham
from chatham import Decision, Say, Team
from chatham.negotiation.benchmark import PromptOptions
from chatham.negotiation.events import full_prompts
from chatham.negotiation.schedule.calendar import Calendar, Item, Label
from chatham.registry import benchmark_named
from chatham.testing import tasks


def watch(drawn, books):
    """All that each agent was given, and all that a model in its seat would be sent."""
    given_to = {}

    class Watcher:
        def __init__(self, seat):
            options = PromptOptions(mask_illegal=True)
            self.prompter = benchmark_named("calendar").prompter(seat, options)
            self.seen = given_to[seat.id] = [seat, self.prompter.briefing]

        async def act(self, observation):
            prompt = self.prompter.prompt(observation)
            self.seen += [observation, prompt.text, prompt.recap, prompt.schema]
            if observation.phase == "talk":
                return Say("hello", to="everyone") if observation.sweep == 0 else None
            return observation.book(observation.round) if books else Decision()

    play(drawn, Watcher)
    return given_to


def reachable(root):
    waiting, seen = [root], {}
    while waiting:
        value = waiting.pop()
        if id(value) not in seen and not isinstance(value, type | types.ModuleType):
            seen[id(value)] = value
            # Records that hold only plain values are not tracked, so their fields are read too.
            fields = msgspec.structs.astuple(value) if isinstance(value, msgspec.Struct) else ()
            waiting += [*gc.get_referents(value), *fields]
    return list(seen.values())


@settings(max_examples=60)
@given(tasks(max_agents=4))
def test_nothing_that_an_agent_can_reach_belongs_to_another(drawn):
    for agent, seen in watch(drawn, books=True).items():
        own = [
            *drawn.calendars[agent].items(),
            *(m for m in drawn.meetings if agent in m.participants),
        ]
        every = [*(item for each in drawn.calendars for item in each.items()), *drawn.meetings]
        others = {item.label for item in every} - {item.label for item in own}
        values = reachable(seen)
        text = "\n".join(value for value in values if isinstance(value, str))

        assert {value for value in values if isinstance(value, Label)} == {
            item.label for item in own
        }
        assert not [label for label in others if label.text in text]
        assert all(
            agent in each.participants
            for each in values
            if isinstance(each, Item) and each.participants
        )


@settings(max_examples=60)
@given(tasks(max_agents=4), st.data())
def test_an_agent_sees_the_same_whatever_the_others_errands_are(drawn, data):
    agent = data.draw(st.integers(0, len(drawn.calendars) - 1))
    emptied = [
        each
        if owner == agent
        else Calendar.of(
            [i for i in each.items() if i.participants], len(each.slots), each.day_starts
        )
        for owner, each in enumerate(drawn.calendars)
    ]
    twin = msgspec.structs.replace(drawn, calendars=tuple(emptied))
    assert watch(drawn, books=False)[agent] == watch(twin, books=False)[agent]


def test_a_models_requests_hold_its_own_labels_and_no_others():
    from mock_server import MockServer

    [drawn] = chatham.generate("calendar", agents=3, slots=8, meetings=2, participants=2)
    with MockServer() as server:
        game, _ = play(drawn, Team("llm:any", base_url=server.url), max_sweeps=1)
    calls = list(full_prompts(game.transcript))
    sent = [
        [(turn["role"], turn["content"]) for turn in each["messages"]] for each in server.requests
    ]
    assert sorted(sent) == sorted(prompt for _, prompt in calls)
    assert {call.agent for call, _ in calls} == {0, 1, 2}
    for call, prompt in calls:
        text = " ".join(content for _, content in prompt)
        for owner, calendar in enumerate(drawn.calendars):
            assert {item.label.text in text for item in calendar.items()} == {owner == call.agent}
