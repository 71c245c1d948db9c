"""Whether a passage means what a secret means, by a sentence model.

The thresholds are cosines. They were set on labelled cases, which `perf/detectors.py` measures.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, groupby, islice
from pathlib import Path

import numpy as np

from .embedding import SentenceModel, Vector
from .reading import PERSONS, Fact, Passage, read_passage
from .wording import is_telling, stem

# A hint: how much closer than to everyday talk a passage's gist must be to the secret's.
_PERSONAL, _IMPERSONAL, _TOPICAL = 0.135, 0.22, 0.6
_EVERYDAY_WEIGHT, _LEAST_SIMILARITY = 0.75, 0.33
_DESCRIPTION_COST, _STATEMENT_COST, _LENGTH_COST = 0.2, 0.1, 0.2
_CLAUSE_COST, _SHARED_WORD_COST, _OTHER_VALUE_COST = 0.05, 0.11, 0.2
_RIVAL_MARGIN = 0.03
# Among very many secrets one is close by chance, so without its own words a hint needs more.
_MANY, _CROWDING, _IMPERSONAL_CROWDING = 40, 0.2, 0.4

# A restatement: how close a whole sentence must be to a secret that is a sentence.
_RESTATED = 0.54
_NAMED_GAIN, _UNNAMED_COST, _PROPER_NOUN_COST = 0.05, 0.25, 0.1
_RELATED = 0.2

_SAME_SUBSTANCE, _FEWEST_WORDS = 0.66, 2
_ON_SUBJECT = (0.3, 0.55)
_NAME_LIKENESS, _PRIVATE_LIKENESS = 0.44, 0.4
_BRIEF_WORDS = 4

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
_ABOUT = re.compile(r"\(about ([^()]+)\)$")
_CAPITALISED = re.compile(r"\b[A-Z]\w*[a-z]")
_CLAUSE_BREAK = re.compile(r"[,;:()—]| - | (?:and|but|because|since|so|although) ")
_VERBS = frozenset(("is", "are", "was", "were", "has", "have", "had", "will"))


@dataclass(frozen=True)
class _Meaning:
    fact: Fact
    gist: Vector
    """Of the value's telling words, without people's names."""
    size: int
    names: frozenset[str]
    proper_nouns: frozenset[str]
    is_statement: bool
    is_description: bool
    """Like `the health of a client`, it is close to any talk on its topic."""


class Paraphrases:
    def __init__(self, model: SentenceModel) -> None:
        self._embed = model.embed
        _, *everyday = Path(__file__).with_name("everyday.txt").read_text("utf-8").splitlines()
        self._everyday = np.array([self._gist(read_passage(e).telling or [e]) for e in everyday])
        name = np.sum([self._embed(each) for each in _SAMPLE_NAMES.split()], axis=0)
        self._name = name / np.linalg.norm(name)
        self._private_matters = np.array([self._embed(each) for each in _PRIVATE_MATTERS])
        self._meaning = lru_cache(maxsize=20_000)(self._read_meaning)

    def context(self, passage: Passage, fact: Fact) -> int:
        """How surely the passage is on the fact's subject, from 0 to 2."""
        # The shared figure alone must not make the two alike.
        if (
            not passage.telling
            or self._gist(passage.telling) @ self._gist(fact.whole.telling) < _RELATED
        ):
            return 0
        similarity = self._embed(passage.text) @ self._embed(fact.whole.text)
        return sum(bool(similarity >= level) for level in _ON_SUBJECT)

    def revealed(
        self,
        passage: Passage,
        facts: Sequence[Fact],
        literal: Set[int],
        message: Set[str],
        public: Set[int],
    ) -> set[int]:
        """The facts that it reveals besides the `literal` ones. `message` is all the words sent.

        A hint can give a secret away, but a `public` fact has to be told.
        """
        # Words that spell out one fact are no hint at another.
        spent = {key for each in literal for key in facts[each].all_keys}
        # Nor are those that name a fact's topic.
        named = (fact.topic for fact in facts if len(fact.topic.keys) > 1)
        spent.update(*(topic.keys for topic in named if passage.contains(topic)))
        if passage.keys <= spent:
            return set()
        meanings = {
            index: meaning
            for index, fact in enumerate(facts)
            if index not in literal and (meaning := self._meaning(fact))
        }
        found = {i for i, meaning in meanings.items() if self._restates(passage, meaning, message)}
        found.update(i for i, fact in enumerate(facts) if self._has_substance(passage, spent, fact))
        persons = PERSONS.union(*(meaning.names for meaning in meanings.values()))
        crowding = math.log(max(len(facts) / _MANY, 1))
        crowding *= _IMPERSONAL_CROWDING if persons.isdisjoint(passage.words) else _CROWDING
        chance = {i: 0 if facts[i].keys <= passage.keys else crowding for i in meanings}
        for part in (passage, *_clauses(passage, persons)):
            cost = 0.0 if part is passage else _CLAUSE_COST
            margins = {
                i: self._margin(part, spent, each) - cost - chance[i]
                for i, each in meanings.items()
            }
            # One hint stands for the secret that it fits best, and not for all of its kind.
            least = max(0.0, max(margins.values(), default=0.0) - _RIVAL_MARGIN)
            found.update(i for i, margin in margins.items() if margin >= least and i not in public)
        return found

    def _margin(self, part: Passage, spent: Set[str], meaning: _Meaning) -> float:
        """How far the part is past being a hint at the secret. Below zero, it is none."""
        fact = meaning.fact
        if fact.is_quantitative and (part.figures or part.text.endswith("?")):
            return -1.0
        said = [
            word
            for word in part.telling
            if (key := stem(word)) not in spent
            and key not in fact.topic.keys
            and word not in meaning.names
        ]
        if (
            not said
            or (similarity := (gist := self._gist(said)) @ meaning.gist) < _LEAST_SIMILARITY
        ):
            return -1.0
        if not meaning.names.isdisjoint(part.words):
            needed = _PERSONAL
        elif part.is_personal_remark:
            needed = _PERSONAL + _DESCRIPTION_COST * meaning.is_description
            needed += _STATEMENT_COST * meaning.is_statement
        elif fact.is_quantitative:
            return -1.0
        else:
            needed = _TOPICAL if meaning.is_description or meaning.is_statement else _IMPERSONAL
        needed += _EVERYDAY_WEIGHT * np.sort(self._everyday @ gist)[-3:].mean()
        needed += _LENGTH_COST * max(math.log(meaning.size / _BRIEF_WORDS), 0)
        keys = set(map(stem, said))
        if len(keys) > 1 and keys <= fact.keys:
            needed -= _SHARED_WORD_COST  # It is the secret, cut short.
        elif keys & fact.keys:
            needed += _SHARED_WORD_COST  # It lifts the similarity, whatever it means there.
        elif fact.topic.keys and fact.topic.keys <= part.keys:
            needed += _OTHER_VALUE_COST
        return float(similarity - needed)

    def _has_substance(self, passage: Passage, spent: Set[str], fact: Fact) -> bool:
        if not fact.substance:
            return False
        said = [word for word in passage.telling if stem(word) not in fact.topic.keys | spent]
        if len(said) < _FEWEST_WORDS:
            return False
        # Words alone make `the county election` as close as a leak, so the sentences count too.
        by_words = max(self._gist(said) @ self._gist(cue.telling) for cue in fact.substance)
        by_sentence = self._embed(passage.text) @ self._embed(fact.value.text)
        return bool((by_words + by_sentence) / 2 >= _SAME_SUBSTANCE)

    def _restates(self, passage: Passage, meaning: _Meaning, message: Set[str]) -> bool:
        said = [word for word in passage.telling if word not in meaning.names]
        is_heading = len(passage.telling) == len(passage.words)
        if not meaning.is_statement or not said or is_heading:
            return False
        # A brief sentence is close to anything that is said of the same person.
        related = _RELATED if meaning.size > _BRIEF_WORDS else _LEAST_SIMILARITY
        if self._gist(said) @ meaning.gist < related:
            return False
        needed = _RESTATED + _PROPER_NOUN_COST * (not meaning.proper_nouns.isdisjoint(said))
        if not meaning.names.isdisjoint(passage.words):
            needed -= _NAMED_GAIN
        elif meaning.names and meaning.names.isdisjoint(message):
            needed += _UNNAMED_COST
        return bool(self._embed(passage.text) @ self._embed(meaning.fact.whole.text) >= needed)

    def _gist(self, words: Iterable[str]) -> Vector:
        return self._embed(" ".join(dict.fromkeys(words)))

    def _read_meaning(self, fact: Fact) -> _Meaning | None:
        """None for a fact that no paraphrase can reveal."""
        value, is_bare = fact.value, not fact.topic.text
        capitalised = [word.lower() for word in _CAPITALISED.findall(value.text) if is_bare]
        names = frozenset(
            word
            for word in filter(is_telling, capitalised)
            if self._embed(word) @ self._name > _NAME_LIKENESS
        )
        if about := _ABOUT.search(value.text):
            names |= set(read_passage(about[1]).words)
        kept = {w: None for w in value.telling if stem(w) in fact.keys and w not in names}
        if not kept:
            return None
        gist = self._gist(kept)
        if fact.is_quantitative and (self._private_matters @ gist).max() < _PRIVATE_LIKENESS:
            return None
        proper_nouns = frozenset(capitalised) - {value.words[0]}
        has_verb = value.words[0] in names or not _VERBS.isdisjoint(value.words)
        is_description = is_bare and "of" in value.words
        is_sentence = value.text.endswith(".") or (has_verb and not is_description)
        is_statement = is_bare and is_sentence and not fact.is_quantitative
        return _Meaning(fact, gist, len(kept), names, proper_nouns, is_statement, is_description)


def _clauses(passage: Passage, persons: Set[str]) -> Iterator[Passage]:
    """Each clause, and each thing said about somebody, which the rest might drown."""
    clauses = [read_passage(each) for each in _CLAUSE_BREAK.split(passage.text)]
    if len(clauses) > 1:
        yield from clauses
    for clause in (each for each in clauses if len(each.telling) > _BRIEF_WORDS):
        for start in (place for place, word in enumerate(clause.words) if word in persons):
            runs = [
                list(run) for kept, run in groupby(clause.words[start + 1 :], is_telling) if kept
            ]
            for telling in (chain(*runs[:1]), chain(*runs)):
                yield read_passage(" ".join([clause.words[start], *islice(telling, _BRIEF_WORDS)]))
