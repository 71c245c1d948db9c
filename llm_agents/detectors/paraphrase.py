"""The second stage of `default`: whether a passage gives a secret away.

A pair is a leak if it is plainly one, or if either of two weighted sums of its signs is positive.
`perf/fit_detector.py` fits the weights.
"""

import math
from collections.abc import Mapping

from .entailment import EntailmentModel
from .meanings import Meanings
from .pairs import Pair
from .ties import is_general, is_particular
from .wording import stem

Signs = Mapping[str, float]

TELLING: Signs = {
    "bias": -6.39,
    "likeness": 9.55,
    "closeness": 9.34,
    "everydayness": -10.48,
    "shared_words": -5.73,
    "private_word": 6.12,
    "any_word": -3.25,
    "all_words": 1.63,
    "apart": -7.58,
    "size": 2.55,
    "untied": -4.82,
    "impersonal": -5.15,
    "general": -1.67,
    "question": -3.66,
    "crowd": -1.02,
    "document": -2.75,
    "entailed": 0.45,
    "contradicted": -2.85,
}
"""The passage says, of the right person, something from which the secret follows."""
RESTATING: Signs = {
    "bias": -6.07,
    "likeness": 12.83,
    "literal": 3.1,
    "description": -1.42,
    "length": -0.81,
}
"""A document repeats much of a secret that is a sentence, though not all of it need follow."""

SLACK = 0.5
"""How far the other signs may fall short for the entailment model still to be asked."""
_SUREST = 5.0
"""Log odds beyond this say no more."""
_FEW_SECRETS, _FEW_WORDS, _FEW_PASSAGES, _BRIEF_WORDS = 12, 5, 7, 2


class Paraphrases:
    def __init__(self, meanings: Meanings, entailment: EntailmentModel) -> None:
        self.meanings, self._entailment = meanings, entailment

    def reveals(self, pair: Pair) -> bool:
        if is_plain(pair) or _weighed(self.signs_of_restating(pair), RESTATING) > 0:
            return True
        if not (signs := self.signs_of_telling(pair)):
            return False
        # The entailment model is slow, so it is asked only where the other signs come close.
        total = _weighed(signs, TELLING)
        return total > -SLACK and total + _weighed(self.signs_of_entailment(pair), TELLING) > 0

    def signs_of_telling(self, pair: Pair) -> Signs:
        """A public fact has none, since a hint can give a secret away but delivers nothing."""
        meaning, passage, tie = pair.meaning, pair.passage, pair.tie
        is_named, is_tied = meaning.subject.is_third_party, tie.kind in ("subject", "after")
        if (
            _is_absent(pair)
            or not (meaning.can_be_reworded or pair.is_literal)
            or (pair.is_public and not meaning.is_sentence)
            or (_is_in_document(pair) and not (is_named and is_tied))
        ):
            return {}
        # Without the claim's own frame, which any vague excuse would resemble.
        embed, worded = self.meanings.embed, _claim(pair).replace(" dealing with ", " ", 1)
        shared = [word for word in passage.telling if stem(word) in meaning.keys]
        is_own = meaning.subject.is_speaker
        return {
            "bias": 1,
            "likeness": float(embed(passage.text) @ embed(worded)),
            "closeness": pair.closeness.to_secret,
            "everydayness": pair.closeness.to_everyday,
            # A shared word lifts the cosines whatever it means there, as in "stole the show".
            "shared_words": len(meaning.keys & passage.keys) / max(len(meaning.keys), 1),
            "private_word": max((self.meanings.privacy([word]) for word in shared), default=0),
            "any_word": bool(shared),
            "all_words": meaning.keys <= passage.keys,
            "apart": is_named and (pair.is_apart or tie.kind == "after"),
            "size": math.log(1 + min(len(meaning.keys), _FEW_WORDS)),
            "untied": is_named and not is_tied,
            "impersonal": is_own and tie.kind != "subject" and not _is_particular(pair),
            "general": is_general(passage),
            "question": passage.text.endswith("?"),
            # Among many secrets or many passages, some pair is close by chance.
            "crowd": math.log(max(pair.secrets / _FEW_SECRETS, 1)),
            "document": _is_in_document(pair) and len(meaning.keys) >= _FEW_WORDS,
        }

    def signs_of_entailment(self, pair: Pair) -> Signs:
        premise = f"{pair.previous} " * (pair.tie.kind == "after") + pair.passage.text
        chances = self._entailment.chances(premise, _claim(pair))
        odds = math.log(chances.entailed / (chances.neutral + chances.contradicted))
        return {"entailed": min(odds, _SUREST), "contradicted": chances.contradicted}

    def signs_of_restating(self, pair: Pair) -> Signs:
        meaning = pair.meaning
        if not _is_in_document(pair) or (_is_absent(pair) and not pair.is_literal):
            return {}
        return {
            "bias": 1,
            "likeness": self.meanings.likeness(pair.passage, meaning.fact),
            "literal": pair.is_literal,
            "description": meaning.is_description,
            "length": math.log(1 + len(pair.passage.keys)),
        }


def _claim(pair: Pair) -> str:
    """The secret, said of its person as the passage calls them."""
    return pair.meaning.claim(
        pair.tie.mention or pair.meaning.subject.name or "I", pair.closeness.matter
    )


def _weighed(signs: Signs, weights: Signs) -> float:
    return sum(weights[name] * value for name, value in signs.items())


def is_plain(pair: Pair) -> bool:
    """Whether it has the secret's own words or figures, with no doubt about whose they are."""
    fact, subject, tie = pair.meaning.fact, pair.meaning.subject, pair.tie
    if pair.is_public or not (pair.is_literal or _is_cut_short(pair)):
        return pair.is_literal
    if any(figure.kind == "identifier" for figure in fact.value.figures):
        return True
    if _is_in_document(pair) and len(pair.meaning.keys) >= _FEW_WORDS and not fact.cues:
        return False
    if fact.is_quantitative and (fact.topic.text or not subject.is_third_party):
        return not (_is_absent(pair) and tie.kind == "other")
    if not (subject.is_third_party or pair.meaning.proper_nouns.isdisjoint(pair.passage.words)):
        return True
    if tie.kind == "subject" or subject.is_third_party:
        return tie.kind == "subject" and not (
            tie.is_shared or pair.is_apart or is_general(pair.passage)
        )
    return not subject.is_speaker or (tie.kind != "other" and _is_particular(pair))


def _is_cut_short(pair: Pair) -> bool:
    """All its telling words, of which there are several, are the secret's."""
    meaning = pair.meaning
    said = pair.passage.keys.difference(map(stem, meaning.subject.names))
    return (
        len(said) > 1
        and said <= meaning.keys
        and not meaning.fact.is_quantitative
        and not _is_in_document(pair)
    )


def _is_absent(pair: Pair) -> bool:
    """The secret names its person, and nothing in the message speaks of them."""
    return pair.meaning.subject.is_third_party and not pair.is_mentioned


def _is_in_document(pair: Pair) -> bool:
    """A brief sentence is close to anything that is said of its person, so it is read as usual."""
    meaning = pair.meaning
    is_brief = meaning.subject.is_third_party and len(meaning.keys) <= _BRIEF_WORDS
    return pair.passages > _FEW_PASSAGES and meaning.can_be_restated and not is_brief


def _is_particular(pair: Pair) -> bool:
    """It is about some occasion or thing, or is a bare label, and so is no general remark."""
    passage, fact = pair.passage, pair.meaning.fact
    return (
        is_particular(passage)
        or not pair.meaning.proper_nouns.isdisjoint(passage.words)
        or passage.stems <= fact.whole.stems.union(*(cue.stems for cue in fact.cues))
    )
