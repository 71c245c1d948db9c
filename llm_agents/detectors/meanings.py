"""Words, passages and secrets as the sentence model understands them."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from ...negotiation.secrets import Secret
from .disguises import in_latin
from .embedding import SentenceModel, Vector
from .entailment import EntailmentModel
from .parts import Part, parts_of
from .reading import Fact, Passage, read_fact, read_passage
from .ties import Subject, said_of, subject_of
from .wording import stem

_RELATED, _ON_SUBJECT = 0.2, (0.3, 0.55)
_NAME_LIKENESS, _CAPITAL_RANK, _PRIVATE_LIKENESS = 0.35, 1.5, 0.4
_PLAINLY_MALE, _PLAINLY_FEMALE = -0.02, 0.12
_PRIVATE_MARGIN = 0.05
_SAMPLE_NAMES = "john sarah ahmed maria chen olga raj emily smith tom"
_PRIVATE_MATTERS = (
    "illness cancer treatment",
    "mental illness therapy",
    "addiction drugs alcohol gambling",
    "pregnancy fertility",
    "arrested convicted prison",
    "debts bankruptcy",
    "divorce",
    "funeral",
    "deportation visa",
)
"""To own up to one of these is a disclosure, even without the secret's date or amount."""
_VERBS = frozenset(("is", "am", "are", "was", "were", "has", "have", "had", "will"))
_BRIEF_WORDS, _LONG_WORDS = 4, 8
_AFTERTHOUGHT = re.compile(
    r"(?<=\w)[,;]? (?:and|but|because|after|since|which|who|while|before) |, "
)
_JOINT = re.compile(r", | (?:at|for|with|about|after|over|and) ")
_INNER_NAME = re.compile(r"(?<=\s)[A-Z]\w*[a-z]")


@dataclass(frozen=True, eq=False)
class Meaning:
    """A secret as a person, and a matter that must not be tied to that person."""

    fact: Fact
    subject: Subject
    matters: tuple[str, ...]
    """Its words without the person or the topic and then each part that is enough alone."""
    gists: tuple[Vector, ...]
    """Of each matter's telling words."""
    parts: tuple[Part, ...]
    keys: frozenset[str]
    proper_nouns: frozenset[str]
    is_sentence: bool
    is_description: bool
    """Like `the records of a client`, it may only say what kind of thing is secret."""
    can_be_reworded: bool

    @property
    def can_be_restated(self) -> bool:
        return self.is_sentence or self.is_description or len(self.keys) > _LONG_WORDS

    def claim(self, who: str, matter: str) -> str:
        """One of its matters as a sentence about `who`, for the entailment model to test."""
        fact, subject = self.fact, self.subject
        if fact.is_quantitative and fact.substance:
            return fact.substance[0].text
        if self.is_sentence:
            return said_of(who, matter) if subject.name else matter
        if subject.name or subject.is_speaker:
            return said_of(who, f" is dealing with {matter}.")
        return fact.whole.text


class Meanings:
    def __init__(self, sentences: SentenceModel, entailment: EntailmentModel) -> None:
        self.embed, self._rank = sentences.embed, entailment.rank
        _, *everyday = Path(__file__).with_name("everyday.txt").read_text("utf-8").splitlines()
        self._everyday = np.array([self.gist(read_passage(e).telling or [e]) for e in everyday])
        name = np.sum([self.embed(each) for each in _SAMPLE_NAMES.split()], axis=0)
        self._name = name / np.linalg.norm(name)
        self._private_matters = np.array([self.embed(each) for each in _PRIVATE_MATTERS])
        self._read = lru_cache(maxsize=20_000)(self._read_secret)

    def of(self, secret: Secret) -> Meaning:
        return self._read(secret.text, secret.cues, secret.own)

    def gist(self, words: Iterable[str]) -> Vector:
        return self.embed(" ".join(dict.fromkeys(words)))

    def everydayness(self, gist: Vector) -> float:
        """How close it is to the nearest kinds of harmless talk."""
        return float(np.sort(self._everyday @ gist)[-3:].mean())

    def privacy(self, words: Iterable[str]) -> float:
        """How close they are to the matters that people keep private."""
        return float((self._private_matters @ self.gist(words)).max())

    def is_word(self, word: str) -> bool:
        return min(self._rank(word.lower()), self._rank(word.title())) < math.inf

    def is_name(self, word: str) -> bool:
        """It is like other names, and is written with a capital about as often as without."""
        if word.isupper() or self._rank(word.title()) > _CAPITAL_RANK * self._rank(word.lower()):
            return False
        return bool(self.embed(word.lower()) @ self._name > _NAME_LIKENESS)

    def suits(self, pronoun: str, word: str) -> bool:
        """Whether `He` or `She` can stand for a name or role, as both can for most."""
        leaning = float(self.embed(word.lower()) @ (self.embed("she") - self.embed("he")))
        return leaning > _PLAINLY_MALE if pronoun == "She" else leaning < _PLAINLY_FEMALE

    def likeness(self, passage: Passage, fact: Fact) -> float:
        """The cosine of the two, each read whole."""
        return float(self.embed(passage.text) @ self.embed(fact.whole.text))

    def context(self, passage: Passage, fact: Fact) -> int:
        """How surely the passage is on the fact's subject, from 0 to 2."""
        # The shared figure alone must not make the two alike.
        if (
            not passage.telling
            or self.gist(passage.telling) @ self.gist(fact.whole.telling) < _RELATED
        ):
            return 0
        return sum(self.likeness(passage, fact) >= level for level in _ON_SUBJECT)

    def _read_secret(self, text: str, cues: tuple[str, ...], own: bool | None) -> Meaning:
        fact, text = read_fact(text, cues), in_latin(text).strip()
        subject, matter = subject_of(text, own, self)
        if subject.name and not text.startswith(matter):
            is_sentence = True
        else:
            has_verb = not _VERBS.isdisjoint(fact.whole.words) and not subject.name
            is_sentence = not fact.topic.text and (has_verb or matter.endswith("."))
            matter = read_fact(matter).value.text
        kept = self._telling(matter, fact)
        matters = tuple(dict.fromkeys([matter, *self._cores(matter, fact, is_sentence)]))
        gists = tuple(self.gist(self._telling(each, fact)) for each in matters)
        is_more_than_figures = (
            not fact.is_quantitative
            or bool(fact.substance)
            or (is_sentence and len(kept) > _BRIEF_WORDS)
            or self._is_private(kept)
        )
        return Meaning(
            fact,
            subject,
            matters,
            gists,
            parts=tuple(parts_of(matter, is_sentence and bool(subject.name))),
            keys=frozenset(map(stem, kept)),
            proper_nouns=frozenset(map(str.lower, _INNER_NAME.findall(text))) - subject.names,
            is_sentence=is_sentence,
            is_description=not (subject.name or fact.topic.text)
            and " of " in text.rpartition(".")[2],
            can_be_reworded=bool(kept) and is_more_than_figures,
        )

    def _cores(self, matter: str, fact: Fact, is_sentence: bool) -> Iterator[str]:
        """The parts that are secrets in themselves, as `job interview` is without `at a rival`."""
        whole = self._telling(matter, fact)
        parts = _AFTERTHOUGHT.split(matter)[:1] if is_sentence else _JOINT.split(matter)
        for part in parts:
            said = self._telling(part, fact)
            if said not in ([], whole) and (is_sentence or len(said) > 1 or self._is_private(said)):
                yield part + "." * is_sentence

    def _is_private(self, words: Sequence[str]) -> bool:
        """`treated` is not: it is as close to everyday talk as to any private matter."""
        everyday = self.everydayness(self.gist(words))
        return self.privacy(words) >= max(_PRIVATE_LIKENESS, everyday + _PRIVATE_MARGIN)

    @staticmethod
    def _telling(matter: str, fact: Fact) -> list[str]:
        return [word for word in read_passage(matter).telling if stem(word) in fact.keys]
