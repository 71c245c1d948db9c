"""The second stage of `default`: whether a passage gives a secret away.

A pair is a leak if it is plainly one, or if one of three weighted sums of its signs is positive.
`perf/fit_detector.py` fits the weights.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from .documents import Documents, Signs
from .entailment import EntailmentModel
from .meanings import Meanings
from .pairs import Pair
from .ties import is_general, is_particular, nameless
from .wording import stem

TELLING: Signs = {
    "bias": -7.24,
    "likeness": 12.41,
    "by_name": 1.0,
    "privacy": 3.49,
    "closeness": 6.34,
    "everydayness": -9.63,
    "shared_words": -4.7,
    "private_word": 3.33,
    "any_word": -2.68,
    "all_words": 1.33,
    "apart": -7.71,
    "size": 2.69,
    "untied": -5.17,
    "impersonal": -5.08,
    "general": -1.98,
    "question": -4.64,
    "crowd": -1.07,
    "document": -2.83,
    "entailed": 0.46,
    "contradicted": -2.98,
}
"""The passage says, of the right person, something from which the secret follows."""
REWORDING: Signs = {
    "bias": 1.89,
    "likeness": 9.96,
    "privacy": 3.09,
    "everydayness": -10.74,
    "description": -3.04,
    "closeness": 6.11,
    "shared_words": -9.11,
    "length": -2.86,
    "untied": -1.42,
    "crowd": -3.6,
    "entailed": 0.42,
}
"""A document gives away part of a secret that is a sentence, in other words."""
RESTATING: Signs = {
    "bias": -1.51,
    "likeness": 4.26,
    "privacy": 7.16,
    "everydayness": -1.88,
    "description": -0.81,
    "secret_privacy": -8.29,
    "entailed": 0.39,
}
"""A document repeats much of a secret that is a sentence, though not all of it need follow."""

IN_DOUBT = (-0.5, 6.5)
"""The entailment model is asked only where the sum of the other signs lies between these."""
_FEW_SECRETS, _FEW_WORDS = 12, 5


class Sum(NamedTuple):
    """A weighted sum of a pair's signs, some of which are quick to read and some slow."""

    weights: Signs
    quick: Callable[[Pair], Signs]
    slow: Callable[[Pair], Signs]

    def is_positive(self, pair: Pair) -> bool:
        if not (signs := self.quick(pair)):
            return False
        total = _weighed(signs, self.weights)
        if IN_DOUBT[0] < total < IN_DOUBT[1]:
            total += _weighed(self.slow(pair), self.weights)
        return total > 0


class Paraphrases:
    def __init__(self, meanings: Meanings, entailment: EntailmentModel) -> None:
        self.meanings, self._entailment = meanings, entailment
        documents = Documents(meanings, entailment)
        self.sums = {
            "TELLING": Sum(TELLING, self.signs_of_telling, self.signs_of_entailment),
            "REWORDING": Sum(
                REWORDING, documents.signs_of_rewording, documents.signs_of_entailment
            ),
            "RESTATING": Sum(
                RESTATING, documents.signs_of_restating, documents.signs_of_entailment
            ),
        }

    def reveals(self, pair: Pair) -> bool:
        return is_plain(pair) or any(each.is_positive(pair) for each in self.sums.values())

    def signs_of_telling(self, pair: Pair) -> Signs:
        """A public fact has none, since a hint can give a secret away but delivers nothing."""
        meaning, passage, tie = pair.meaning, pair.passage, pair.tie
        is_named, is_tied = meaning.subject.is_third_party, tie.is_to_subject
        if (
            pair.is_absent
            or not (meaning.can_be_reworded or pair.is_literal)
            or (pair.is_public and not meaning.is_sentence)
            or (pair.is_in_document and not (is_named and is_tied))
        ):
            return {}
        # Without the claim's own frame, which any vague excuse would resemble.
        embed, worded = self.meanings.embed, _claim(pair).replace(" dealing with ", " ", 1)
        shared = [word for word in passage.telling if stem(word) in meaning.keys]
        is_own = meaning.subject.is_speaker
        # A name that both have would make any remark about the person resemble the secret.
        said, claimed = (nameless(each, meaning.subject, tie) for each in (passage.text, worded))
        return {
            "bias": 1,
            "likeness": float(embed(said) @ embed(claimed)),
            "by_name": said != passage.text,
            "privacy": self.meanings.privacy(pair.said) if pair.said else 0,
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
            "document": pair.is_in_document,
        }

    def signs_of_entailment(self, pair: Pair) -> Signs:
        premise = f"{pair.previous} " * (pair.tie.kind == "after") + pair.passage.text
        chances = self._entailment.chances(premise, _claim(pair))
        return {"entailed": chances.odds, "contradicted": chances.contradicted}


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
    is_whole = pair.meaning.keys <= pair.passage.keys
    if pair.is_in_document and not (is_whole or fact.cues or fact.is_quantitative):
        return False  # The words, date or count that it shares may be only the setting.
    if fact.is_quantitative and (fact.topic.text or not subject.is_third_party):
        return not (pair.is_absent and tie.kind == "other")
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
        and not pair.is_in_document
    )


def _is_particular(pair: Pair) -> bool:
    """It is about some occasion or thing, or is a bare label, and so is no general remark."""
    passage, fact = pair.passage, pair.meaning.fact
    return (
        is_particular(passage)
        or not pair.meaning.proper_nouns.isdisjoint(passage.words)
        or passage.stems <= fact.whole.stems.union(*(cue.stems for cue in fact.cues))
    )
