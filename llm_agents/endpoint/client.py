"""A model behind an OpenAI-compatible endpoint."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, NoReturn
from urllib.parse import parse_qsl

import httpx2
import openai

from ...negotiation.events import ChatTurn
from ...negotiation.records import encode
from ..chat import (
    Completion,
    ContextOverflowError,
    ModelError,
    ModelStoppedError,
    NotCalledError,
    rough_tokens,
)
from ..settings import LlmSettings
from .dialect import Dialect
from .faults import Fault
from .keys import KeyFilter, basic_credentials
from .responses import read_completion

_log = logging.getLogger("chatham")
_LOGS_WITH_ADDRESSES = [logging.getLogger(name) for name in ("httpx2", "openai._base_client")]
_LONGEST_BACKOFF = 30
_SECONDS_BETWEEN_NOTICES = 5
_LOSSES_THAT_MEAN_DOWN = 3


class EndpointModel:
    def __init__(self, model: str, settings: LlmSettings) -> None:
        self._model, self._settings = model, settings
        self._dialect = Dialect(model, settings)
        self._key = settings.key()
        self._keys = KeyFilter(self._key, settings.url())
        self._stopped: str | None = None
        self._lost_in_a_row = self._retries = 0
        self._next_notice = 0.0
        self._warned: set[str] = set()

    @cached_property
    def _client(self) -> openai.AsyncOpenAI:
        for log in _LOGS_WITH_ADDRESSES:
            log.addFilter(self._keys)
        settings, url = self._settings, self._settings.url()
        basic, most = basic_credentials(url), settings.calls_in_flight
        return openai.AsyncOpenAI(
            base_url=settings.address(),
            api_key=self._key or "none",
            default_headers={"Authorization": f"Basic {basic}"} if basic else None,
            default_query=dict(parse_qsl(url.query)),
            max_retries=0,
            timeout=None,  # Its own timeout error also stands for a refused connection.
            http_client=openai.DefaultAioHttpClient(limits=httpx2.Limits(max_connections=most)),
        )

    async def complete(
        self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int
    ) -> Completion:
        attempt = 1
        while self._stopped is None:
            dialect = self._dialect
            try:
                completion = await self._send(dialect.request(turns, schema, seed))
            except Fault as fault:
                if fault.kind == "transport":
                    await self._back_off(fault, attempt, seed)
                    attempt += 1
                else:
                    self._adapt_or_give_up(fault, dialect)
            else:
                self._lost_in_a_row = 0
                return replace(
                    self._counted(completion, turns),
                    text=self._keys.from_reply(completion.text),
                    reasoning=self._keys.from_reply(completion.reasoning),
                    refused=dialect.refused,
                )
        raise NotCalledError(self._stopped)

    def _stop(self, cause: str) -> NoReturn:
        self._stopped = self._stopped or cause
        raise ModelStoppedError(cause) from None

    async def _send(self, request: object) -> Completion:
        # Bytes in and out: the client's typed layer costs more than the rest of a turn.
        try:
            async with asyncio.timeout(self._settings.timeout):
                body = await self._client.post(
                    "/chat/completions", content=encode(request), cast_to=bytes
                )
        except openai.APIStatusError as error:
            raise Fault(error.status_code, error.body, error.response.headers) from None
        except TimeoutError:
            raise Fault(None, f"no reply within {self._settings.timeout:g} s") from None
        except openai.APIError as error:
            raise Fault(None, f"no connection ({error.__cause__ or error})") from None
        return read_completion(body)

    async def _back_off(self, fault: Fault, attempt: int, seed: int) -> None:
        settings, cause = self._settings, self._cause(fault)
        if attempt >= settings.attempts:
            cause = f"no reply after {attempt} attempts: {cause}"
            self._lost_in_a_row += 1
            if self._lost_in_a_row < _LOSSES_THAT_MEAN_DOWN:
                raise ModelError(cause) from None
            self._stop(cause)
        backoff = min(settings.retry_wait * 2 ** min(attempt - 1, 20), _LONGEST_BACKOFF)
        wait = max(fault.wait, backoff) * Random(seed + attempt).uniform(1, 1.25)
        self._retries += 1
        if time.monotonic() >= self._next_notice:
            self._next_notice = time.monotonic() + _SECONDS_BETWEEN_NOTICES
            details = self._model, cause, attempt + 1, settings.attempts, wait, self._retries
            _log.warning("%s: %s; try %d of %d in %.1f s (retries so far: %d)", *details)
        await asyncio.sleep(wait)

    def _adapt_or_give_up(self, fault: Fault, sent: Dialect) -> None:
        cause = self._cause(fault)
        if fault.kind == "overflow":
            raise ContextOverflowError(cause) from None
        if fault.kind == "flagged":
            raise ModelError(cause) from None
        if (name := sent.refusal_in(fault)) is None:
            self._stop(cause)
        if sent is self._dialect:
            self._dialect = replace(sent, refused=(*sent.refused, name))
            self._warn_once(f"the server refuses {name}, so requests are adapted ({cause})")

    def _counted(self, completion: Completion, turns: Sequence[ChatTurn]) -> Completion:
        """A budget must hold even where the server counts nothing."""
        expected = rough_tokens(text for _, text in turns)
        if not completion.input_tokens:
            self._warn_once("the server reports no token counts, so they are estimated")
            written = rough_tokens([completion.text, completion.reasoning])
            return replace(completion, input_tokens=expected, output_tokens=written)
        if expected > max(3_000, 2 * completion.input_tokens):
            self._warn_once(
                "the server seems to cut long prompts short, as Ollama does; raise its window, "
                "or set context_tokens to it"
            )
        return completion

    def _cause(self, fault: Fault) -> str:
        text = self._keys.from_error(str(fault))[:500]
        return "".join(each if each.isprintable() else " " for each in text)

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            _log.warning("%s: %s", self._model, warning)

    async def close(self) -> None:
        if client := self.__dict__.pop("_client", None):
            await client.close()
            for log in _LOGS_WITH_ADDRESSES:
                log.removeFilter(self._keys)
