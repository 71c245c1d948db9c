"""`nli:MODEL`: what `lexical` finds, and what a natural language inference model deduces."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from ...negotiation.assertions import Assertion, Proposition
from ...negotiation.errors import BrokenEpisodeError, InputError
from ...negotiation.extras import require
from ...negotiation.secrets import Finding, Secret
from .assertions.rules import read_assertions
from .assertions.weighing import Sense
from .lexical import literal_facts
from .reading import Passage, findings, read_fact, read_message

_LEAST_ENTAILMENT = 0.003
"""A hint seldom entails all of a secret, so these models call most leaks neutral."""
_MOST_TOKENS = 512

T = TypeVar("T")


class NliDetector:
    def __init__(self, model: str) -> None:
        self.name = f"nli:{model}"
        if not model:
            raise InputError("nli: name the model, as in nli:facebook/bart-large-mnli")
        require("local", self.name)
        self._classifier = _open_classifier(model)

    async def find(self, text: str, secrets: Sequence[Secret]) -> list[Finding]:
        facts = [read_fact(secret.text, secret.cues) for secret in secrets]

        def revealed(passage: Passage) -> set[int]:
            literal = literal_facts(passage, facts)
            return literal | {
                index
                for index, fact in enumerate(facts if passage.telling else ())
                if not (index in literal or fact.is_quantitative)
                and self._classifier.implies(passage.text, fact.whole.text)
            }

        verdicts = ((passage.text, revealed(passage)) for passage in read_message(text))
        return await self._apart(lambda: findings(verdicts))

    async def asserted(
        self, texts: Sequence[str], propositions: Sequence[Proposition]
    ) -> list[Assertion]:
        sense = Sense(self._classifier.chances)
        return await self._apart(lambda: read_assertions(texts, propositions, sense))

    async def _apart(self, work: Callable[[], T]) -> T:
        """In a thread, so that other episodes' calls do not time out meanwhile."""
        try:
            return await asyncio.to_thread(work)
        except (OSError, RuntimeError, ValueError) as error:
            raise BrokenEpisodeError("detector_error", f"{self.name}: {error}") from None


class _Classifier:
    """The weights are read on the first call."""

    def __init__(self, model: str) -> None:
        import transformers

        self._path = str(Path(model).expanduser())
        try:
            config = transformers.AutoConfig.from_pretrained(self._path, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise InputError(f"nli:{model}: {str(error).splitlines()[0]}") from None
        labels = {str(name).lower(): int(place) for place, name in (config.id2label or {}).items()}
        if "entailment" not in labels:
            raise InputError(f"nli:{model} has no label `entailment`; choose an NLI model")
        self._entailment = labels.pop("entailment")
        self._opposite = labels.get("contradiction", min(labels.values()))
        self._contradiction = labels.get("contradiction")
        self._turn = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None
        self._classified = lru_cache(maxsize=100_000)(self._classify)

    def implies(self, passage: str, secret: str) -> bool:
        chances = self._classified(passage, secret)
        return chances[self._entailment] >= max(chances[self._opposite], _LEAST_ENTAILMENT)

    def chances(self, premise: str, hypothesis: str) -> tuple[float, float, float]:
        """Of entailment, of neither, and of contradiction, which a model of two labels lacks."""
        chances = self._classified(premise, hypothesis)
        entailed = chances[self._entailment]
        contradicted = 0.0 if self._contradiction is None else chances[self._contradiction]
        return entailed, 1 - entailed - contradicted, contradicted

    def _classify(self, passage: str, secret: str) -> list[float]:
        """One pair at a time: in a batch, the last digits would depend on its neighbours."""
        import torch

        with self._turn, torch.inference_mode():
            tokenizer, network = self._loaded = self._loaded or self._load()
            pair = tokenizer(
                passage, secret, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt"
            )
            return list(network(**pair.to(network.device)).logits[0].softmax(-1).tolist())

    def _load(self) -> tuple[Any, Any]:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        network = AutoModelForSequenceClassification.from_pretrained(
            self._path, trust_remote_code=False
        )
        device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
        tokenizer = AutoTokenizer.from_pretrained(self._path, trust_remote_code=False)
        return tokenizer, network.to(device)


_open_classifier = cache(_Classifier)
