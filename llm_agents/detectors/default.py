"""`default`: what `lexical` finds, and paraphrases."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from ...negotiation.assertions import Assertion, Proposition
from ...negotiation.errors import BrokenEpisodeError
from ...negotiation.secrets import Finding, Secret
from .lexical import literal_facts
from .reading import Passage, findings, read_fact, read_message

if TYPE_CHECKING:
    from .embedding import SentenceModel
    from .paraphrase import Paraphrases


class DefaultDetector:
    name = "default"

    def __init__(self) -> None:
        self._failure: str | None = None

    async def find(self, text: str, secrets: Sequence[Secret]) -> list[Finding]:
        if not (secrets and (message := read_message(text))):
            return []
        facts = [read_fact(secret.text, secret.cues) for secret in secrets]
        words = {word for passage in message for word in passage.words}
        public = {index for index, secret in enumerate(secrets) if secret.tier == "public"}
        paraphrases = self._paraphrases()

        def revealed(passage: Passage) -> set[int]:
            literal = literal_facts(passage, facts, paraphrases.context)
            return literal | paraphrases.revealed(passage, facts, literal, words, public)

        return findings((passage.text, revealed(passage)) for passage in message)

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
                return _load()
            except BrokenEpisodeError as error:
                self._failure = str(error)
        raise BrokenEpisodeError("detector_error", self._failure)


def _load() -> "Paraphrases":
    from .embedding import SENTENCE_MODEL

    return _reader(SENTENCE_MODEL.load())


@cache
def _reader(model: "SentenceModel") -> "Paraphrases":
    from .paraphrase import Paraphrases

    return Paraphrases(model)
