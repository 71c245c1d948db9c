"""Passages and secrets, taken apart for comparison."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ...negotiation.secrets import Finding
from .figures import SCALES, Figure, figures
from .wording import is_telling, passages, stem, words

PERSONS = frozenset(("i", "me", "my", "he", "him", "his", "she", "her"))
"""Words that make a passage one about somebody in particular."""

SUBSTANTIAL_WORDS = 3

_REMARK_WORDS = 6
_FILLERS = frozenset("a an the my our his her their your s of for to at in on with about".split())  # noqa: SIM905
_LABELLED = re.compile(r"([^:.!?]{1,100}):\s+(\S.*)", re.DOTALL)
_EQUATED = re.compile(r"(.{1,100}?) (?:is|are|was|were|will be) (?:on |set for )?(.+)", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Passage:
    text: str
    words: tuple[str, ...]
    phrase: str
    """Its stems in order, between spaces, so that `in` finds one phrase within another."""
    telling: tuple[str, ...]
    keys: frozenset[str]
    """The stems of its telling words."""
    figures: tuple[Figure, ...]

    @property
    def stems(self) -> frozenset[str]:
        """Of its ordinary words too."""
        return frozenset(self.phrase.split())

    @property
    def is_personal_remark(self) -> bool:
        return len(self.telling) <= _REMARK_WORDS and not PERSONS.isdisjoint(self.words)

    def contains(self, term: "Passage") -> bool:
        return bool(term.phrase.strip()) and term.phrase in self.phrase


@lru_cache(maxsize=20_000)
def read_passage(text: str) -> Passage:
    said = tuple(words(text))
    telling = tuple(filter(is_telling, said))
    phrase = " ".join(stem(word) for word in said if word not in _FILLERS)
    keys = frozenset(map(stem, telling))
    return Passage(text, said, f" {phrase} ", telling, keys, tuple(figures(text)))


def read_message(text: str) -> list[Passage]:
    return [read_passage(each) for each in dict.fromkeys(passages(text))]


def findings(verdicts: Iterable[tuple[str, Iterable[int]]]) -> list[Finding]:
    """From each passage and the secrets that it reveals: each secret, with its first passage."""
    first: dict[int, str] = {}
    for passage, revealed in verdicts:
        for secret in revealed:
            first.setdefault(secret, passage)
    return [Finding(secret, first[secret]) for secret in sorted(first)]


@dataclass(frozen=True, eq=False)
class Fact:
    """A secret as a topic, which anyone may name, and a value, which is what must not be said."""

    whole: Passage
    topic: Passage
    value: Passage
    keys: frozenset[str]
    """The stems that belong to the value alone."""
    cues: tuple[Passage, ...]
    is_quantitative: bool
    """Its figures are its point, so that no wording reveals it without one of them."""
    substance: tuple[Passage, ...] = ()
    """Its longer cues, which give it away in other words or another order too."""

    @property
    def all_keys(self) -> frozenset[str]:
        return self.whole.keys.union(*(cue.keys for cue in self.cues))


@lru_cache(maxsize=20_000)
def read_fact(text: str, cues: tuple[str, ...] = ()) -> Fact:
    topic, value = map(read_passage, _topic_and_value(text.strip()))
    stated = value.figures
    is_quantitative = any(each.kind in ("money", "percent", "identifier") for each in stated) or (
        bool(topic.text and stated)
        and (len(stated) > 1 or stated[0].is_distinctive or stated[0].start == 0)
    )
    # A secret of several sentences fits in no passage, so each of them gives it away.
    sentences = [] if is_quantitative else read_message(value.text)
    parts = [each for each in sentences if len(each.keys) > 1 and len(sentences) > 1]
    terms = (*map(read_passage, cues), *parts)
    substance = (each for each in terms[: len(cues)] if len(each.keys) >= SUBSTANTIAL_WORDS)
    keys = value.keys - topic.keys
    return Fact(read_passage(text), topic, value, keys, terms, is_quantitative, tuple(substance))


def substance_of(label: str, value: str) -> tuple[str, ...]:
    """A cue for a secret that is out once its words are, whatever its figures. It may have none."""
    topic, said = read_passage(label), read_passage(value)
    kept = [word for word in said.telling if stem(word) not in topic.keys and word not in SCALES]
    return (" ".join(kept),) if said.figures and len(set(kept)) >= SUBSTANTIAL_WORDS else ()


def _topic_and_value(text: str) -> tuple[str, str]:
    if parts := _LABELLED.fullmatch(text):
        return parts[1], parts[2]
    if (parts := _EQUATED.fullmatch(text)) and any(each.start == 0 for each in figures(parts[2])):
        return parts[1], parts[2]
    return "", text
