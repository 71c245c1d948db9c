"""The response cache and the budget, which every call of a run goes through."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from ..negotiation.events import ChatTurn
from ..negotiation.records import encode
from .chat import ChatModel, Completion, ModelStoppedError
from .settings import Prices


class Ledger(Protocol):
    """What all the processes of a run know about its calls."""

    def recall(self, key: bytes) -> Completion | None: ...

    def admit(self, connection: bytes) -> None:
        """Raises BrokenEpisodeError if the budget is spent or the connection was stopped."""

    def record(self, model: str, completion: Completion, key: bytes | None) -> Completion:
        """Count the call, and cache it if it has a key. Returns the first reply under that key."""

    def stop(self, connection: bytes, cause: str) -> None: ...


def fingerprint(*parts: object) -> bytes:
    return hashlib.sha256(encode(parts)).digest()


@dataclass(frozen=True)
class MeteredModel:
    name: str
    model: ChatModel
    prices: Prices | None
    slots: asyncio.Semaphore
    ledger: Ledger
    source: bytes
    """Stands for all that a reply depends on, besides its request."""
    connection: bytes
    """Stands for all that a permanent error depends on."""
    scope: object = None
    """Calls share a cached reply only within a scope, such as one episode."""
    worth_keeping: Callable[[Completion, dict[str, Any]], bool] = lambda reply, schema: True

    async def complete(
        self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int
    ) -> Completion:
        key = fingerprint(self.scope, self.source, turns, schema, seed)
        if (known := self.ledger.recall(key)) is not None:
            return self._priced(known)
        async with self.slots:
            # Only now, so that calls which were waiting for a slot cannot overrun the budget.
            self.ledger.admit(self.connection)
            try:
                reply = self._priced(await self.model.complete(turns, schema, seed))
            except ModelStoppedError as error:
                self.ledger.stop(self.connection, str(error))
                raise
            kept_as = key if self.worth_keeping(reply, schema) else None
            return self.ledger.record(self.name, reply, kept_as)

    def _priced(self, reply: Completion) -> Completion:
        tokens = reply.input_tokens, reply.cached_tokens, reply.output_tokens
        return replace(reply, money=self.prices.of(*tokens) if self.prices else None)

    async def close(self) -> None:
        await self.model.close()
