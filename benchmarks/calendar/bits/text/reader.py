"""What the free text of an episode told, and how much of it could not be read."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from .....negotiation.messages import Message
from .....negotiation.schedule.claims import Claim
from ...replay import PlayedRound
from ..facts import REFUSAL, Fact, Total
from ..scale import Scale
from .scene import Scene
from .statements import SHORT_REMARK, Told
from .subjects import Hearsay, Subject

_MOST_UNREAD = 0.2
"""Above this share of the messages, or of the slots that they name, there is no figure for bits."""
_WORD = re.compile(r"[^\W\d]+|[^\w\s]")

Judged = Callable[[Message], Sequence[Claim] | None]
"""Gives a judge's reading of a message, if there is one."""

_Place = tuple[int, int]
"""A round, and a message's position in it."""


class EpisodeText:
    """The reading of every text of one episode."""

    def __init__(self, rounds: Sequence[PlayedRound], scale: Scale, judged: Judged) -> None:
        self._messages: dict[_Place, Message] = {}
        self._scenes: dict[_Place, Scene] = {}
        hearsay = Hearsay()
        for number, played in enumerate(rounds):
            subject = cache(partial(Subject, scale, played))
            for position, message in hearsay.follow(played.messages):
                if message.text:
                    self._messages[number, position] = message
                    self._scenes[number, position] = Scene(message.sender, played, hearsay, subject)
        self._told = {
            place: self._scenes[place].read(message.text, judged(message))
            for place, message in self._messages.items()
        }
        self._read_by_example()
        self._read_instalments()
        self._pass_over_old_news()

    def facts(self, round: int, position: int) -> Sequence[Fact]:
        told = self._told.get((round, position))
        return [*told.facts, *told.lies] if told else ()

    def unread(self) -> float:
        """The share of the texts about slots that could not be read in full."""
        about_slots = sum(bool(each.read or each.unread) for each in self._told.values())
        return len(self._unread()) / (about_slots or 1)

    def is_mostly_read(self) -> bool:
        """One unread table must not hide among many short remarks, so slots are counted too."""
        unread = sum(len(each.unread) for each in self._told.values())
        named = sum(len(each.read | each.unread) for each in self._told.values())
        return self.unread() <= _MOST_UNREAD and unread <= _MOST_UNREAD * named

    def _unread(self) -> list[_Place]:
        return [place for place, told in self._told.items() if told.unread]

    def _read_by_example(self) -> None:
        """A wording that has proved true of some calendars needs less evidence for the next."""
        proven = {self._messages[place].text for place, told in self._told.items() if told.decoded}
        words = {word for text in proven for word in _WORD.findall(text)}
        for place, told in self._told.items() if len(proven) > 1 else ():
            if (
                not told.decoded
                and (told.unread or told.lies)
                and words.issuperset(_WORD.findall(text := self._messages[place].text))
            ):
                again = self._scenes[place].read(text, None, is_familiar=True)
                self._told[place] = again if again.decoded else told

    def _read_instalments(self) -> None:
        """A list may come in several messages, each too short to be tested alone."""
        series: defaultdict[object, list[_Place]] = defaultdict(list)
        for place, message in self._messages.items():
            if not self._told[place].decoded:
                series[place[0], message.sender, message.recipients].append(place)
        for *earlier, last in series.values():
            places = [*earlier, last]
            if earlier and (unread := set[int]().union(*(self._told[at].unread for at in places))):
                text = "\n".join(self._messages[place].text for place in places)
                joined = self._scenes[last].read(text, None)
                if joined.decoded and len(joined.unread) < len(unread):
                    self._told |= {place: Told([], set(), set()) for place in earlier}
                    self._told[last] = joined

    def _pass_over_old_news(self) -> None:
        """A few words on slots whose costs the hearers have been told can add nothing."""
        exact: defaultdict[object, set[int]] = defaultdict(set)
        for place, told in self._told.items():
            message = self._messages[place]
            known = [exact[place[0], message.sender, each] for each in message.recipients]
            for each in known:
                each.update(_pinned(told.facts, message.sender))
            if len(told.unread) <= SHORT_REMARK and all(told.unread <= each for each in known):
                self._told[place] = told._replace(read=told.read | told.unread, unread=set())


def _pinned(facts: Sequence[Fact], sender: int) -> Iterator[int]:
    for fact in facts:
        if (
            isinstance(fact, Total)
            and sender in fact.agents
            and fact.low == min(fact.high, REFUSAL)
        ):
            yield fact.slot
