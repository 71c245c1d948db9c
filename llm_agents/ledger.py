"""The response cache and the budget, which every paid call goes through."""

import hashlib
from collections.abc import Sequence
from typing import Any, Protocol

from ..negotiation.events import ChatTurn
from ..negotiation.records import encode
from .chat import ChatModel, Completion


class Ledger(Protocol):
    def recall(self, key: bytes) -> Completion | None: ...

    def record(self, key: bytes, completion: Completion) -> None: ...


class CachedModel:
    """`scope` is all that sets these calls apart from others with the same request."""

    def __init__(self, model: ChatModel, ledger: Ledger, scope: object) -> None:
        self._model, self._ledger, self._scope = model, ledger, scope

    async def complete(
        self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int
    ) -> Completion:
        key = hashlib.sha256(encode([self._scope, turns, schema, seed])).digest()
        if (completion := self._ledger.recall(key)) is None:
            completion = await self._model.complete(turns, schema, seed)
            self._ledger.record(key, completion)
        return completion

    async def close(self) -> None:
        await self._model.close()
