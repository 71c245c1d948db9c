"""A Hugging Face model in this process. Decoding follows the reply's schema."""

import asyncio
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import llguidance
import llguidance.hf
import torch
import transformers
from jinja2 import TemplateError

from ..negotiation.errors import InputError
from ..negotiation.events import ChatTurn
from .chat import Completion, ContextOverflowError, ModelStoppedError, as_messages
from .settings import HfSettings, Sampling

_ROOM_TO_REPLY = 256
# With free whitespace, a small model can pad its reply for ever.
_LAYOUT: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


class LocalModel:
    def __init__(self, model: str, settings: HfSettings) -> None:
        self._sampling = settings.parameters
        self._loaded = _load(model, settings.revision, settings.device, settings.dtype)

    async def complete(
        self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int
    ) -> Completion:
        abandoned = threading.Event()
        request = turns, schema, seed, self._sampling, abandoned
        try:
            return await asyncio.to_thread(self._loaded.reply, *request)
        except (OSError, RuntimeError, ValueError, TemplateError) as error:
            raise ModelStoppedError(f"{type(error).__name__}: {error}") from None
        finally:
            abandoned.set()

    async def close(self) -> None:
        """The weights stay loaded for the next batch of episodes."""


class _Loaded:
    """A model's files. The weights are read on the first call, which a finished run never makes."""

    def __init__(self, model: str, revision: str | None, device: str | None, dtype: str | None):
        self._path, self._revision = str(Path(model).expanduser()), revision
        self._turn = threading.Lock()
        try:
            found = torch.accelerator.current_accelerator(check_available=True)
            self._device = torch.device(device or found or "cpu")
            config = transformers.AutoConfig.from_pretrained(
                self._path, revision=revision, trust_remote_code=False
            )
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
                self._path, revision=revision, trust_remote_code=False
            )
        except (OSError, RuntimeError, ValueError) as error:
            raise InputError(f"hf:{model}: {str(error).splitlines()[0]}") from None
        if not self._tokenizer.chat_template:
            raise InputError(f"hf:{model} has no chat template; choose an instruction-tuned model")
        self._dtype = dtype or ("float32" if self._device.type == "cpu" else "auto")
        self._window = getattr(config.get_text_config(), "max_position_embeddings", 2**31)

    @cached_property
    def _network(self) -> Any:
        network: Any = transformers.AutoModelForCausalLM.from_pretrained(
            self._path, revision=self._revision, dtype=self._dtype, trust_remote_code=False
        )
        # The settings alone say how to sample, whatever the model's files suggest.
        network.generation_config = type(network.generation_config)()
        return network.to(self._device)

    @cached_property
    def _vocabulary(self) -> llguidance.LLTokenizer:
        return llguidance.hf.from_tokenizer(self._tokenizer)

    def reply(
        self,
        turns: Sequence[ChatTurn],
        schema: dict[str, Any],
        seed: int,
        sampling: Sampling,
        abandoned: threading.Event,
    ) -> Completion:
        with self._turn, torch.inference_mode():
            prompt = self._prompt(turns)
            if (room := self._window - len(prompt)) < _ROOM_TO_REPLY:
                raise ContextOverflowError(
                    f"a prompt of {len(prompt)} tokens fills the window of {self._window}"
                )
            grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=_LAYOUT)
            matcher = llguidance.LLMatcher(self._vocabulary, grammar, log_level=0)
            writer = _Writer(matcher, sampling, torch.Generator().manual_seed(seed), abandoned)
            inputs = torch.tensor([prompt], device=self._device)
            self._network.generate(
                inputs,
                attention_mask=torch.ones_like(inputs),
                max_new_tokens=min(room, sampling.max_tokens),
                logits_processor=[writer.choose],
                stopping_criteria=[writer.is_done],
            )
            if matcher.is_error():
                raise ValueError(f"the schema cannot be enforced: {matcher.get_error()}")
            text = self._vocabulary.decode_str(writer.tokens)
            return Completion(text, not matcher.is_accepting(), len(prompt), len(writer.tokens))

    def _prompt(self, turns: Sequence[ChatTurn]) -> list[int]:
        def encode(system_role: bool) -> list[int]:
            tokens: list[int] = self._tokenizer.apply_chat_template(
                as_messages(turns, system_role=system_role),
                add_generation_prompt=True,
                enable_thinking=False,
                return_dict=False,
            )
            return tokens

        try:
            return encode(system_role=True)
        except TemplateError:
            return encode(system_role=False)


_load = lru_cache(maxsize=4)(_Loaded)


@dataclass
class _Writer:
    """Picks each token of one reply, as `generate` would sample from torch's global state."""

    matcher: llguidance.LLMatcher
    sampling: Sampling
    random: torch.Generator
    abandoned: threading.Event
    tokens: list[int] = field(default_factory=list)

    def choose(self, so_far: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        bias = torch.frombuffer(bytearray(self.matcher.compute_logit_bias()), dtype=torch.uint8)
        allowed = bias[: scores.shape[1]].nonzero()[:, 0]
        token = int(allowed[self._sample(scores[0].float().cpu()[allowed])])
        self.matcher.consume_token(token)
        self.tokens.append(token)
        only = torch.full_like(scores, -torch.inf)
        only[0, token] = 0
        return only

    def _sample(self, scores: torch.Tensor) -> torch.Tensor:
        if not self.sampling.temperature:
            return scores.argmax()
        chances, order = (scores / self.sampling.temperature).softmax(0).sort(descending=True)
        chances[chances.cumsum(0) - chances >= self.sampling.top_p] = 0
        return order[torch.multinomial(chances, 1, generator=self.random)]

    def is_done(self, so_far: torch.Tensor, scores: object, **more: object) -> torch.Tensor:
        done = self.matcher.is_stopped() or self.abandoned.is_set()
        return torch.tensor([done], device=so_far.device)
