"""The settings of a model's team."""

import os
from typing import Any

from pydantic import Field

from ..negotiation.benchmark import PromptOptions
from ..negotiation.errors import InputError


class LlmSettings(PromptOptions):
    model: str | None = None
    """The name that the endpoint knows the model by, if it is not the one in the team's name."""
    base_url: str | None = None
    """The endpoint. Defaults to OPENAI_BASE_URL, and then to OpenAI."""
    key_variable: str = "OPENAI_API_KEY"
    """The environment variable that holds the key."""
    parameters: dict[str, Any] = Field(default_factory=dict)
    """Sent with every request, such as `temperature`."""
    context_tokens: int = Field(32_768, ge=256)
    """The model's window. Earlier rounds are summarised when the prompt nears it."""
    note_length: int = Field(200, ge=1)
    """The most characters in each field of a strategy's private notes."""
    attempts: int = Field(10, ge=1)
    """Tries of a request that meets a transport fault."""
    timeout: float = Field(300.0, gt=0)
    """Seconds to wait for one reply."""

    def url(self) -> str | None:
        return self.base_url or os.environ.get("OPENAI_BASE_URL") or None

    def key(self) -> str:
        key = os.environ.get(self.key_variable, "").strip()
        if not key and self.url() is None:
            raise InputError(
                f"set {self.key_variable}, or OPENAI_BASE_URL for a server of your own"
            )
        return key
