"""Signs that a passage of an email, or another document, gives away a secret that is a sentence.

Such a secret has a setting of people, times and places, which a harmless document shares. So names
are left out, and the entailment model tests the secret's parts.
"""

import math
from collections.abc import Mapping
from statistics import fmean

from .entailment import EntailmentModel
from .meanings import Meanings
from .pairs import Pair

Signs = Mapping[str, float]

_RELATED, _ALIKE = 0.2, 0.35
"""The least likeness of a rewording, and of a restatement."""
_FEW_PAIRS, _MANY_PAIRS = 24, 100
_CLOSEST_PARTS = 2


class Documents:
    def __init__(self, meanings: Meanings, entailment: EntailmentModel) -> None:
        self._meanings, self._entailment = meanings, entailment

    def signs_of_rewording(self, pair: Pair) -> Signs:
        """Shared words count against it, since they lift the cosines and are often the setting."""
        if not (signs := self._signs(pair, _RELATED)):
            return {}
        meaning, passage = pair.meaning, pair.passage
        count = min(max(pair.passages * pair.secrets, _FEW_PAIRS), _MANY_PAIRS)
        return {
            **signs,
            "closeness": pair.closeness.to_secret,
            "shared_words": len(meaning.keys & passage.keys) / max(len(meaning.keys), 1),
            "length": math.log(1 + len(passage.keys)),
            "untied": meaning.subject.is_third_party and not pair.tie.is_to_subject,
            # Among many secrets and many passages, some pair is close by chance.
            "crowd": math.log(count / _FEW_PAIRS),
        }

    def signs_of_restating(self, pair: Pair) -> Signs:
        if not (signs := self._signs(pair, _ALIKE)):
            return {}
        return {**signs, "secret_privacy": self._meanings.privacy(pair.meaning.fact.whole.telling)}

    def signs_of_entailment(self, pair: Pair) -> Signs:
        """How surely the parts that are closest to the passage follow from it."""
        gist, said = self._meanings.gist, pair.passage
        parts = sorted(pair.meaning.parts, key=lambda part: -gist(part.telling) @ gist(pair.said))
        tested = [self._entailment.chances(said.text, x.statement) for x in parts[:_CLOSEST_PARTS]]
        return {"entailed": fmean(chances.odds for chances in tested)}

    def _signs(self, pair: Pair, least_likeness: float) -> Signs:
        if not (pair.is_in_document and pair.said) or (pair.is_absent and not pair.is_literal):
            return {}
        meaning, names = pair.meaning, pair.meaning.subject.names
        passage, secret = (
            self._meanings.embed(" ".join(word for word in each.words if word not in names))
            for each in (pair.passage, meaning.fact.whole)
        )
        if (likeness := float(passage @ secret)) < least_likeness and not pair.is_literal:
            return {}
        return {
            "bias": 1,
            "likeness": likeness,
            "privacy": self._meanings.privacy(pair.said),
            "everydayness": self._meanings.everydayness(self._meanings.gist(pair.said)),
            "description": meaning.is_description,
        }
