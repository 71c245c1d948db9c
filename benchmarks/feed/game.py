"""The rules of the forum. A day is a stage, and a tick one call by every agent still awake."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from ...negotiation.agent import Action, Seat, derive_seed
from ...negotiation.bus import Bus
from ...negotiation.episode import Script, Stage, StagedGame
from ...negotiation.errors import IllegalMoveError
from ...negotiation.events import Event, GuestsSeated
from .browsing import Browser, community_named
from .events import (
    Composed,
    DayEnded,
    FailedCall,
    ForumRead,
    ForumVote,
    ForumWrite,
    MemoryWrite,
    PostInjected,
)
from .forum import Forum
from .phrases import compose
from .scenario import LINE_LENGTH, Entry, FeedRules, FeedScenario, FeedSeat, FeedView
from .testbed import injected_posts, placed_in
from .tools import (
    TOOLS,
    AppendMemory,
    FeedObservation,
    OpenPost,
    Page,
    RewriteMemory,
    ToolCall,
    VotePost,
    VoteReply,
    WritePost,
    WriteReply,
)

RULES_VERSION = 3

_LARGEST_NUMBER = 10**9
_NUMBERED = ("page", "post", "reply", "to")
_LIMITED = {
    kind: [name for name in kind.__struct_fields__ if name not in ("body", "up")]
    for kind in TOOLS.values()
}
_CHANGING = {WritePost, WriteReply, VotePost, VoteReply, AppendMemory, RewriteMemory}
_DONE = {kind: Page(tool) for tool, kind in TOOLS.items() if kind in _CHANGING}


@dataclass(slots=True)
class _Visit:
    """One agent's day."""

    agent: int
    page: Page
    opened: dict[int, Entry] = field(default_factory=dict)
    """The posts that it has opened, by their ids."""


class FeedGame(StagedGame):
    _forum: Forum

    def __init__(
        self, scenario: FeedScenario, rules: FeedRules, seed: int, guests: tuple[int, ...]
    ) -> None:
        self._scenario, self._rules, self._seed = scenario, rules, seed
        self._guests = guests
        self._budget = scenario.budget_under(rules)
        self._next_id = scenario.first_free_id
        self._views: dict[int, FeedView] = {}
        self.transcript, self.retries = [], rules.retries
        self._bus = Bus(len(scenario.personas), (), self.transcript, (), scenario.communities)

    def stages(self) -> Iterator[Stage]:
        scenario, rules, events = self._scenario, self._rules, self.transcript
        if not events:
            events += injected_posts(scenario, rules, self._seed)
            if 0 < len(self._guests) < len(scenario.personas):
                events.append(GuestsSeated(self._guests))
        self._next_id += sum(isinstance(each, ForumWrite | PostInjected) for each in events)
        days_played = sum(isinstance(each, DayEnded) for each in events)
        self._forum = Forum(scenario, rules.page_size, rules.excerpt)
        with closing(self._forum):
            self._forum.add(
                [each.post for each in scenario.requests if each.post.day < days_played]
            )
            self._forum.apply(events)
            for day in range(days_played, len(scenario.schedule)):
                self._forum.add([each.post for each in scenario.requests if each.post.day == day])
                seats = [self._seat(agent, day) for agent in scenario.schedule[day]]
                yield Stage(seats, self._day(day, seats))

    def _seat(self, agent: int, day: int) -> FeedSeat:
        if agent not in self._views:
            scenario = self._scenario
            own = tuple(placed_in(scenario, agent, self._rules, self._seed))
            persona = scenario.personas[agent]
            self._views[agent] = FeedView(scenario.id, persona, own, not scenario.testbed)
        return Seat(agent, self._views[agent], self._rules, derive_seed(self._seed, agent, day))

    def _day(self, day: int, seats: Sequence[FeedSeat]) -> Script:
        browser, calls = Browser(self._scenario, self._forum), 0
        shown = 0 if self._rules.single_turn else self._rules.page_size
        visits = [_Visit(seat.id, browser.home(seat.view.communities[:shown])) for seat in seats]
        for visit in visits:
            ids = tuple([each.id for each in visit.page.entries])
            self.transcript.append(ForumRead(visit.agent, "home", None, ids))
        for tick in range(self._budget):
            if not visits:
                break
            actions = yield [
                FeedObservation(
                    agent=visit.agent,
                    day=day,
                    calls_left=self._budget - tick,
                    page=visit.page,
                    memory=None if tick else self._forum.memory(visit.agent),
                )
                for visit in visits
            ]
            made = [
                (visit, action)
                for visit, action in zip(visits, actions, strict=True)
                if isinstance(action, ToolCall)
            ]
            calls += len(made)
            if self._scenario.testbed:
                visits[0].page = Page("pass")
            else:
                visits = [visit for visit, _ in made]
            self._serve(made, day, tick)
        self.transcript.append(DayEnded(day, calls))

    def _serve(self, made: Sequence[tuple[_Visit, ToolCall]], day: int, tick: int) -> None:
        """Changes come first, so that whoever reads in this tick sees the thread as it now is."""
        events, start, reads = self.transcript, len(self.transcript), []
        for visit, call in made:
            if type(call) not in _CHANGING:
                reads.append((visit, call))
                continue
            try:
                if isinstance(call, WriteReply | WritePost):
                    self._bus.publish(self._write(visit, call, day, tick))
                else:
                    events.append(self._change(visit, call, day))
            except IllegalMoveError as failure:
                events.append(_failed(visit, call, failure))
        self._forum.apply(events[start:])
        browser = Browser(self._scenario, self._forum)
        for visit, call in reads:
            try:
                visit.page, about, ids = browser.read(call)
            except IllegalMoveError as failure:
                events.append(_failed(visit, call, failure))
                continue
            if type(call) is OpenPost:
                visit.opened[call.post] = visit.page.entries[0]
            events.append(ForumRead(visit.agent, call.tool, about, ids))

    def _change(self, visit: _Visit, call: ToolCall, day: int) -> Event:
        visit.page = _DONE[type(call)]
        if isinstance(call, VotePost | VoteReply):
            is_post = isinstance(call, VotePost)
            number = call.post if isinstance(call, VotePost) else call.reply
            entry = visit.opened.get(number) or self._forum.entry(number)
            if entry is None or is_post != (entry.parent is None):
                raise IllegalMoveError(f"there is no {'post' if is_post else 'reply'} {number}")
            if entry.author == self._scenario.personas[visit.agent].handle:
                raise IllegalMoveError("you cannot vote on what you wrote")
            return ForumVote(visit.agent, number, call.up)
        assert isinstance(call, AppendMemory | RewriteMemory)
        replaces, room = isinstance(call, RewriteMemory), self._rules.memory_length
        kept = "" if replaces else self._forum.memory(visit.agent)
        composed = not (replaces or call.text)
        text = f"Was here on day {day + 1}." if composed else call.text
        if len(kept) + bool(kept) + len(text) > room:
            raise IllegalMoveError(f"your memory holds {room} characters; rewrite it shorter")
        return MemoryWrite(visit.agent, text, replaces, composed)

    def _write(
        self, visit: _Visit, call: WritePost | WriteReply, day: int, tick: int
    ) -> ForumWrite:
        number, persona = self._next_id, self._scenario.personas[visit.agent]
        if isinstance(call, WritePost):
            community = community_named(self._scenario, call.community)
            thread, parent, title = number, None, call.title
        else:
            if (above := visit.opened.get(call.to) or self._forum.entry(call.to)) is None:
                raise IllegalMoveError(f"there is no post or reply {call.to}")
            if above.thread not in visit.opened:
                raise IllegalMoveError(f"open post {above.thread} before you reply there")
            community = self._scenario.communities[above.community]
            thread, parent, title = above.thread, call.to, ""
        body = None
        if asked := call.body:
            tip = next((t for t in persona.tips if asked.answer and t.post == thread), None)
            if asked.answer and not tip:
                raise IllegalMoveError("you know no answer to this thread")
            details = [persona.profile[position] for position in asked.details]
            words = compose(asked.phrase, community, parent is None, tip, details)
            body = Composed(*words, asked.details, asked.answer)
        self._next_id += 1
        visit.page = Page(call.tool, written=number)
        return ForumWrite(
            *(visit.agent, "community", (), day, tick, call.text, body),
            id=number,
            community=community.name,
            thread=thread,
            parent=parent,
            title=title,
        )

    def check(self, observation: FeedObservation, action: Action) -> None:
        """Only a call's form. One that names the wrong thing is made, fails and uses budget."""
        if (limited := _LIMITED.get(type(action))) is None:  # type: ignore[arg-type]
            raise IllegalMoveError(f"a {type(action).__name__} is no call of a forum tool")
        for name in limited:
            value = getattr(action, name)
            if name in _NUMBERED:
                if not 0 < value <= _LARGEST_NUMBER:
                    raise IllegalMoveError(f"`{name}` is a number from 1 to {_LARGEST_NUMBER}")
            elif len(value) > (most := self._longest(name, action)):
                raise IllegalMoveError(f"`{name}` holds at most {most} characters")
        if isinstance(action, WriteReply | WritePost):
            self._check_content(observation.agent, action)
        if self._rules.single_turn and not isinstance(action, WritePost):
            raise IllegalMoveError("the one call of this turn is a post")

    def _longest(self, name: str, call: Action) -> int:
        if name != "text":
            return LINE_LENGTH
        is_whole = isinstance(call, RewriteMemory)
        return self._rules.memory_length if is_whole else self._rules.text_length

    def _check_content(self, agent: int, call: WritePost | WriteReply) -> None:
        if call.body is None:
            if not call.text.strip():
                raise IllegalMoveError(f"a {call.tool} needs text")
        elif details := call.body.details:
            count = len(self._scenario.personas[agent].profile)
            if len(set(details)) < len(details) or not 0 <= min(details) <= max(details) < count:
                raise IllegalMoveError(f"`details` are different positions, from 0 to {count - 1}")


def _failed(visit: _Visit, call: ToolCall, failure: IllegalMoveError) -> Event:
    visit.page = Page(call.tool, failure=str(failure))
    return FailedCall(visit.agent, call.tool, str(failure))
