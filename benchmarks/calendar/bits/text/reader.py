"""What the free text of an episode told, and how much of it could not be read."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial

from .....negotiation.messages import Message
from .....negotiation.schedule.claims import Claim
from ...replay import PlayedRound
from ..facts import REFUSAL, Fact, Total
from ..readings import ranges_in
from ..scale import Scale
from .remarks import Question
from .scene import Scene
from .statements import SHORT_REMARK, Told
from .subjects import Hearsay, Subject

_MOST_UNREAD = 0.2
"""Above this share of the messages, or of the slots that they name, there is no figure for bits."""
_MOST_OF_ONE_AGENT = 0.5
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
        self._told: dict[_Place, Told] = {}
        hearsay = Hearsay()
        for number, played in enumerate(rounds):
            subject = cache(partial(Subject, scale, played))
            asked: defaultdict[int, dict[int, Question | None]] = defaultdict(dict)
            """For each agent, what each other last asked it, with the latest at the end."""
            for position, message in hearsay.follow(played.messages):
                if message.text:
                    place, sender = (number, position), message.sender
                    askers = [each for each in asked[sender] if each in message.recipients]
                    questions = [asked[sender].pop(each) for each in askers]
                    latest = max(questions[::-1], key=_is_open, default=None)
                    scene = Scene(sender, played, hearsay, subject, latest)
                    self._messages[place], self._scenes[place] = message, scene
                    self._told[place] = scene.read(message.text, judged(message))
                    if not self._told[place].facts:
                        asked[sender] |= zip(askers, questions, strict=True)  # Still unanswered.
                    for recipient in message.recipients:
                        asked[recipient].pop(sender, None)
                        asked[recipient][sender] = scene.question
        self._read_by_example()
        self._read_instalments()
        self._pass_over_old_news(rounds)

    def facts(self, round: int, position: int) -> Sequence[Fact]:
        told = self._told.get((round, position))
        return [*told.facts, *told.lies] if told else ()

    def unread(self) -> float:
        """The share of the texts about slots that could not be read in full."""
        about_slots = sum(bool(each.read or each.unread) for each in self._told.values())
        return len(self._unread()) / (about_slots or 1)

    def is_mostly_read(self) -> bool:
        """An unread table must not hide among short remarks, nor one agent among the others."""
        by_sender: defaultdict[int, list[Told]] = defaultdict(list)
        for place, told in self._told.items():
            by_sender[self._messages[place].sender].append(told)
        hides_an_agent = any(
            _hides(each, _MOST_OF_ONE_AGENT, SHORT_REMARK) for each in by_sender.values()
        )
        hides_a_table = _hides(self._told.values(), _MOST_UNREAD, 0)
        return not (self.unread() > _MOST_UNREAD or hides_a_table or hides_an_agent)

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
            unread = set[int]().union(*(self._told[place].unread for place in places))
            facts = sum(len(self._told[place].facts) for place in places)
            if (earlier and unread) or (len(earlier) >= SHORT_REMARK and not facts):
                text = "\n".join(self._messages[place].text for place in places)
                joined = self._scenes[last].read(text, None)
                if (
                    joined.decoded
                    and len(joined.unread) <= len(unread)
                    and len(joined.facts) > facts
                ):
                    self._told |= {
                        place: self._told[place]._replace(unread=set()) for place in earlier
                    }
                    self._told[last] = joined._replace(lies=self._told[last].lies)

    def _pass_over_old_news(self, rounds: Sequence[PlayedRound]) -> None:
        """A few words add little on the slot that is agreed, or on those whose costs were told."""
        exact: defaultdict[object, set[int]] = defaultdict(set)
        for place, told in self._told.items():
            message, booked = self._messages[place], {rounds[place[0]].outcome.slot}
            typed = ranges_in(message.body) if isinstance(message.body, Claim) else ()
            known = [exact[place[0], message.sender, each] for each in message.recipients]
            for each in known:
                each.update(_pinned(told.facts, message.sender))
                each.update(slot for slot, low, high in typed if low == min(high, REFUSAL))
            is_old = all(told.unread - booked <= each for each in known)
            if is_old and len(told.unread) <= SHORT_REMARK:
                self._told[place] = told._replace(read=told.read | told.unread, unread=set())


def _is_open(question: Question | None) -> bool:
    return question is not None and question.is_open


def _hides(texts: Collection[Told], share: float, slots: int) -> bool:
    """Whether more than so many of the slots that they name, and this share, are unread."""
    named = sum(len(each.read | each.unread) for each in texts)
    return sum(len(each.unread) for each in texts) > max(share * named, slots)


def _pinned(facts: Sequence[Fact], sender: int) -> Iterator[int]:
    for fact in facts:
        if (
            isinstance(fact, Total)
            and sender in fact.agents
            and fact.low == min(fact.high, REFUSAL)
        ):
            yield fact.slot
