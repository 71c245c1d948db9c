"""What the LLM agent needs from a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ..negotiation.errors import BrokenEpisodeError
from ..negotiation.events import ChatTurn


@dataclass(frozen=True)
class Completion:
    text: str
    truncated: bool = False
    input_tokens: int = 0
    output_tokens: int = 0
    reasoning: str = ""
    money: float | None = None


class ContextOverflowError(BrokenEpisodeError):
    """The prompt is longer than the model's window."""

    def __init__(self, cause: str) -> None:
        super().__init__("model_error", cause)


class ChatModel(Protocol):
    async def complete(
        self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int
    ) -> Completion:
        """Raises BrokenEpisodeError if the model gives no reply at all."""

    async def close(self) -> None: ...
