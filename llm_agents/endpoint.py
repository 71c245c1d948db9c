"""A model behind an OpenAI-compatible endpoint."""

import asyncio
import logging
import re
from collections.abc import Sequence
from typing import Any

import openai

from ..negotiation.errors import BrokenEpisodeError
from ..negotiation.events import ChatTurn
from .chat import Completion, ContextOverflowError
from .settings import LlmSettings

_log = logging.getLogger("chatham")
_OVERFLOW = re.compile(r"context[ _](length|size|window)", re.IGNORECASE)


class EndpointModel:
    def __init__(self, model: str, settings: LlmSettings) -> None:
        self._model, self._settings = model, settings
        self._key = settings.key()
        self._client = openai.AsyncOpenAI(
            base_url=settings.url(),
            api_key=self._key or "none",
            max_retries=0,
            timeout=settings.timeout,
            http_client=openai.DefaultAioHttpClient(),
        )

    async def complete(
        self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int
    ) -> Completion:
        for attempt in range(1, self._settings.attempts + 1):
            try:
                return await self._request(turns, schema, seed)
            except openai.APIStatusError as error:
                cause = self._without_key(str(error))
                if error.status_code not in (408, 429) and error.status_code < 500:
                    if _OVERFLOW.search(cause):
                        raise ContextOverflowError(cause) from None
                    raise BrokenEpisodeError("model_error", cause) from None
            except (openai.APIError, ValueError, TypeError, AttributeError, IndexError) as error:
                cause = self._without_key(f"{type(error).__name__}: {error}")
            if attempt < self._settings.attempts:
                _log.warning("%s: %s; trying again", self._model, cause)
                await asyncio.sleep(min(0.25 * 2**attempt, 30))
        raise BrokenEpisodeError("model_error", f"no reply after {attempt} attempts: {cause}")

    async def _request(
        self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int
    ) -> Completion:
        messages: Any = [{"role": role, "content": text} for role, text in turns]
        response = await self._client.chat.completions.create(
            model=self._model,
            messages=messages,
            response_format={
                "type": "json_schema",
                "json_schema": {"name": "action", "schema": schema, "strict": True},
            },
            seed=seed,
            extra_body=self._settings.parameters,
        )
        choice, usage = response.choices[0], response.usage
        return Completion(
            self._without_key(choice.message.content or ""),
            choice.finish_reason == "length",
            usage.prompt_tokens if usage else 0,
            usage.completion_tokens if usage else 0,
        )

    def _without_key(self, text: str) -> str:
        # Servers echo keys in their errors. A short one is a placeholder, and may be a real word.
        text = text.encode(errors="replace").decode()
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text

    async def close(self) -> None:
        await self._client.close()
