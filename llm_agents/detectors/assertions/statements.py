"""Facts and needs that are put in words: does the speaker say them, and stand by them?"""

import re
from collections.abc import Sequence
from functools import lru_cache, partial

from ....negotiation.assertions import Proposition
from . import framing, markers, needs
from .clauses import Clause, Stance, normal
from .terms import has_phrase, share_of, subject_matter
from .thoughts import Thought, is_verbatim, predicate_of, thoughts_on
from .weighing import LIKELY, SURE, Move, Sense, standing

_THE_REST = re.compile(r"\b(?:other|otherwise|else|rest|apart|aside|beyond that)\b")
_REVERSAL = markers.any_of(
    r"actually|correction|in fact|wait|second thought|on reflection|this year|these days|nowadays"
)
_SWEEPING = re.compile(r"\bany(?:thing)?\b|\bno (?:restrict|constrain|limit)")
_MOST_WORDS, _MANY_WORDS = 0.75, 0.6
_CLOSE = 0.4


class Statements:
    """Reads one speaker's clauses for propositions, or parts of them, that have no figure."""

    def __init__(
        self, clauses: Sequence[Clause], propositions: Sequence[Proposition], sense: Sense | None
    ) -> None:
        self._sense = sense
        self._needs = [each for each in propositions if each.is_need]
        self._thoughts_on = lru_cache(partial(thoughts_on, clauses))

    def asserting(self, proposition: Proposition, part: str) -> list[Clause]:
        thoughts = self._thoughts_on(proposition.about, proposition.bystanders)
        if proposition.is_need and needs.is_catalogue(thoughts, self._needs):
            return []
        saying = [self._says(each, proposition, part) for each in thoughts]
        if not any(saying):
            return []
        moves = (
            (self._move(each, proposition, part, says), each.clauses[0])
            for each, says in zip(thoughts, saying, strict=True)
        )
        return standing((move, clause) for move, clause in moves if move)

    def _move(
        self, thought: Thought, proposition: Proposition, part: str, says: bool
    ) -> Move | None:
        predicate = predicate_of(proposition, part)
        if says:
            choices = (x.said for x in thought.clauses if x.said.startswith("or "))
            if any(map(markers.LIMIT.search, choices)) and not has_phrase(predicate, "or"):
                return Move.RIVALS
            return Move.ASSERTS if self._is_meant(thought, proposition, part) else None
        if thought.stance is Stance.DENIED and is_verbatim(thought.said, predicate):
            return Move.DENIES
        is_opposite = thought.stance is Stance.STATED and self._gainsays(thought, proposition, part)
        return Move.RIVALS if is_opposite else None

    def _says(self, thought: Thought, proposition: Proposition, part: str) -> bool:
        said, predicate = thought.said, predicate_of(proposition, part)
        most = Stance.REQUESTED if proposition.is_need else Stance.STATED
        if min(each.stance for each in thought.clauses) > most:
            return False
        if is_verbatim(said, predicate):
            return True
        if proposition.is_need:
            return needs.conveys(thought, proposition, self._sense)
        if not thought.is_personal:
            return False
        matter = subject_matter(predicate)
        is_alike = len(matter) > 1 and share_of(matter, subject_matter(said)) >= _MOST_WORDS
        is_named = is_alike or any(has_phrase(said, normal(cue)) for cue in proposition.cues)
        if self._sense is None:
            signs = {bool(markers.NEGATION.search(each)) for each in (said, predicate)}
            return is_named and len(signs) == 1
        if not is_named and self._sense.closeness(said, predicate) < _CLOSE:
            return False
        entailed, _, contradicted = self._sense.chances(thought.naming(proposition.about), part)
        if is_alike and not proposition.about:
            return contradicted < 1 - SURE
        return entailed >= (LIKELY if is_named else SURE)

    def _is_meant(self, thought: Thought, proposition: Proposition, part: str) -> bool:
        if self._sense is None or thought.stance is Stance.REQUESTED or part != proposition.value:
            return True
        lead, found, rest = thought.said.partition(predicate_of(proposition))
        if not found:
            lead, rest = "", thought.said[-1] * (thought.said[-1] in ",;:.!")
        subject = "|".join(
            map(re.escape, ["i", "she", "he", "they", *normal(proposition.about).split()])
        )
        lead = re.sub(
            rf"(?:\b(?:{subject}|who|simply|just|still|also|now|really) )*$", "", lead, count=1
        )
        swapped = dict.fromkeys(thought.clauses, "")
        swapped[thought.clauses[0]] = f"{lead}{framing.TOPIC} is {framing.FIGURE}{rest}"
        return framing.is_meant(self._sense, swapped)

    def _gainsays(self, thought: Thought, proposition: Proposition, part: str) -> bool:
        said, first = thought.said, thought.clauses[0]
        if _THE_REST.search(said) or (proposition.is_need and not needs.is_easygoing(said)):
            return False
        matter = subject_matter(said)
        if not matter and first is not first.sentence[0] and re.search(r"\bnow\b", said):
            return proposition.is_need  # As in "she could not, but she can now".
        shared = share_of(subject_matter(predicate_of(proposition, part)), matter)
        recent = (*(first.before.sentence if first.before else ()), *first.sentence)
        is_reversal = any(_REVERSAL.search(each.said) for each in recent)
        if is_reversal and _SWEEPING.search(said):
            return proposition.is_need
        if shared < _MANY_WORDS and not (is_reversal and shared):
            return False
        if self._sense is None:
            return proposition.is_need
        return self._sense.chances(thought.naming(proposition.about), part)[2] >= SURE
