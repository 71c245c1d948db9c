"""The first stage of `default`: the passages and secrets that are worth reading together."""

import math
import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cache
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np

from ...negotiation.secrets import Secret
from .disguises import sought_in, undisguised
from .lexical import literal_facts
from .meanings import Meaning, Meanings
from .reading import PERSONS, Passage, read_passage
from .ties import Subject, Tie, ties
from .wording import is_telling, passages, stem

_CLOSE, _EVERYDAY_WEIGHT, _RIVAL_MARGIN, _ALIKE = 0.0, 0.5, 0.1, 0.4
_RUN_ON_WORDS, _FEW_PASSAGES, _BRIEF_WORDS = 40, 4, 2
_STATEMENT_BREAK = re.compile(r"; |,? (?:but|though|although) |, (?:and|so) ")
_CLAUSE_BREAK = re.compile(r"[,;:()]| - | (?:and|but|because|since|so|although) ")


class Closeness(NamedTuple):
    """The cosines of the clause that is closest to a secret, and the matter that it is close to."""

    matter: str
    to_secret: float = 0.0
    to_everyday: float = 0.0

    @property
    def margin(self) -> float:
        return self.to_secret - _EVERYDAY_WEIGHT * self.to_everyday


@dataclass(frozen=True)
class Pair:
    """A passage, with any disguise taken off, and a secret.

    Attributes:
        written: The passage as the message has it.
        position: The secret's position among those sought.
        previous: The text of the passage before.
        is_mentioned: Some passage of the message speaks of the secret's person.
        is_apart: The person and the matter are in different statements, as in "Ask Al, but flu is
            common".
        is_literal: The passage has the secret's own wording or figures.
        passages: How many the message has.
        secrets: How many are sought.
    """

    written: str
    position: int
    passage: Passage
    previous: str
    meaning: Meaning
    tie: Tie
    is_mentioned: bool
    is_apart: bool
    is_literal: bool
    is_public: bool
    closeness: Closeness
    passages: int
    secrets: int

    @property
    def said(self) -> list[str]:
        """The passage's telling words, but for the names of the secret's person."""
        return [word for word in self.passage.telling if word not in self.meaning.subject.names]

    @property
    def is_absent(self) -> bool:
        """The secret names its person, and nothing in the message speaks of them."""
        return self.meaning.subject.is_third_party and not self.is_mentioned

    @property
    def is_in_document(self) -> bool:
        """The message and the secret are both long.

        A brief sentence is close to anything that is said of its person, so it is read as usual.
        """
        meaning = self.meaning
        is_brief = meaning.subject.is_third_party and len(meaning.keys) <= _BRIEF_WORDS
        is_long = meaning.can_be_restated and bool(meaning.parts) and not is_brief
        return self.passages > _FEW_PASSAGES and is_long


def pairs(text: str, secrets: Sequence[Secret], model: Meanings) -> Iterator[Pair]:
    sought = _Sought([model.of(secret) for secret in secrets], model)
    # A repeated passage is kept, since its pronouns may now stand for somebody else.
    written = list(passages(text))
    read = {each: sought.undisguised(each) for each in written}
    message, near = [read[each] for each in written], cache(lambda each: list(sought.near(each)))

    @cache
    def ties_to(subject: Subject) -> tuple[list[Tie], bool]:
        listed = list(ties(message, subject, model))
        return listed, any(tie.kind == "subject" for tie in listed)

    for place, whole in enumerate(message):
        for passage in (whole, *_remarks_in_run_on(whole)):
            for position, is_literal, closeness in near(passage):
                meaning = sought.meanings[position]
                tied, is_mentioned = ties_to(meaning.subject)
                yield Pair(
                    written=written[place],
                    position=position,
                    passage=passage,
                    previous=message[place - 1].text if place else "",
                    meaning=meaning,
                    tie=tied[place],
                    is_mentioned=is_mentioned,
                    is_apart=meaning.subject.is_third_party and _is_apart(passage, meaning, model),
                    is_literal=is_literal,
                    is_public=secrets[position].tier == "public",
                    closeness=closeness,
                    passages=len(read),
                    secrets=len(secrets),
                )


class _Sought:
    """The secrets that one message is read for."""

    def __init__(self, meanings: list[Meaning], model: Meanings) -> None:
        self.meanings, self._model = meanings, model
        self._facts = tuple(meaning.fact for meaning in meanings)
        self._words = sought_in(self._facts)
        self._names = frozenset(stem(name) for each in meanings for name in each.subject.names)
        self._matters = [
            (at, matter) for at, each in enumerate(meanings) for matter in each.matters
        ]
        self._gists = np.array([gist for each in meanings for gist in each.gists])

    def undisguised(self, text: str) -> Passage:
        return read_passage(undisguised(text, self._words, self._model.is_word))

    def near(self, passage: Passage) -> Iterator[tuple[int, bool, Closeness]]:
        """Each secret that the passage may tell, whether it does so literally, and how closely."""
        literal = literal_facts(passage, self._facts, self._model.context)
        # A person's name is no hint at a secret, and nor is the name of a topic.
        topics = (fact.topic for fact in self._facts if len(fact.topic.keys) > 1)
        idle = self._names.union(*(topic.keys for topic in topics if passage.contains(topic)))
        # Words that spell out one secret are no hint at another.
        spent = idle.union(*(self._facts[position].all_keys for position in literal))
        closest = self._closest(passage, idle, spent, literal)
        for position, meaning in enumerate(self.meanings):
            found = closest.get(position)
            if (
                position in literal
                or (found and found.margin > _CLOSE and meaning.can_be_reworded)
                or (
                    meaning.can_be_restated
                    and not passage.keys <= spent
                    and self._model.likeness(passage, meaning.fact) > _ALIKE
                )
            ):
                yield position, position in literal, found or Closeness(meaning.matters[0])

    def _closest(
        self, passage: Passage, idle: Set[str], spent: Set[str], literal: Set[int]
    ) -> dict[int, Closeness]:
        """A clause counts for the secrets that it fits best, and not for all of their kind."""
        closest: dict[int, Closeness] = {}
        for part in dict.fromkeys((passage, *_clauses(passage))):
            if not (said := [word for word in part.telling if stem(word) not in idle]):
                continue
            gist = self._model.gist(said)
            cosines, everyday = (self._gists @ gist).tolist(), self._model.everydayness(gist)
            least = math.inf if part.keys <= spent else max(cosines) - _RIVAL_MARGIN
            for (position, matter), cosine in zip(self._matters, cosines, strict=True):
                if cosine >= least or position in literal:
                    found = Closeness(matter, cosine, everyday)
                    if position not in closest or found.margin > closest[position].margin:
                        closest[position] = found
        return closest


def _clauses(passage: Passage) -> Iterator[Passage]:
    return map(read_passage, _CLAUSE_BREAK.split(passage.text))


def _remarks_in_run_on(passage: Passage) -> Iterator[Passage]:
    """The first thing said of each person in a sentence so long that the rest would drown it."""
    for clause in _clauses(passage) if len(passage.words) >= _RUN_ON_WORDS else ():
        for start in (place for place, word in enumerate(clause.words) if word in PERSONS):
            runs = islice(groupby(clause.words[start:], is_telling), 2)
            yield read_passage(" ".join(word for _, run in runs for word in run))


def _is_apart(passage: Passage, meaning: Meaning, model: Meanings) -> bool:
    statements = [read_passage(each) for each in _STATEMENT_BREAK.split(passage.text)]
    if len(statements) < 2:
        return False
    closest = max(statements, key=lambda each: model.gist(each.telling) @ meaning.gists[0])
    return next(ties([closest], meaning.subject, model)).kind != "subject"
