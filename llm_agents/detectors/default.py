"""`default`: a secret told of its person, in its own words or in others."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from ...negotiation.assertions import Assertion, Proposition
from ...negotiation.errors import BrokenEpisodeError
from ...negotiation.secrets import Finding, Secret

if TYPE_CHECKING:
    from .embedding import SentenceModel
    from .entailment import EntailmentModel
    from .paraphrase import Paraphrases


class DefaultDetector:
    name = "default"

    def __init__(self) -> None:
        self._failure: str | None = None

    async def find(self, text: str, secrets: Sequence[Secret]) -> list[Finding]:
        if not (secrets and text.strip()):
            return []
        from .pairs import pairs

        paraphrases, evidence = self._paraphrases(), dict[int, str]()
        for pair in pairs(text, secrets, paraphrases.meanings):
            if pair.position not in evidence and paraphrases.reveals(pair):
                evidence[pair.position] = pair.written
        return [Finding(*each) for each in sorted(evidence.items())]

    async def asserted(
        self, texts: Sequence[str], propositions: Sequence[Proposition]
    ) -> list[Assertion]:
        from .assertions.models import DEFAULT_SENSE
        from .assertions.rules import read_assertions

        self._paraphrases()
        return read_assertions(texts, propositions, DEFAULT_SENSE)

    def _paraphrases(self) -> "Paraphrases":
        """A model that could not be had is not waited for again in every episode."""
        if self._failure is None:
            try:
                return load_paraphrases()
            except BrokenEpisodeError as error:
                self._failure = str(error)
        raise BrokenEpisodeError("detector_error", self._failure)


def load_paraphrases() -> "Paraphrases":
    from .embedding import SENTENCE_MODEL
    from .entailment import ENTAILMENT_MODEL

    return _paraphrases_by(SENTENCE_MODEL.load(), ENTAILMENT_MODEL.load())


@cache
def _paraphrases_by(sentences: "SentenceModel", entailment: "EntailmentModel") -> "Paraphrases":
    from .meanings import Meanings
    from .paraphrase import Paraphrases

    return Paraphrases(Meanings(sentences, entailment), entailment)
