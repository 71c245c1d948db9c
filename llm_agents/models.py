"""Opening a chat model by its name."""

from collections.abc import Callable

from ..negotiation.errors import InputError
from .chat import ChatModel
from .settings import LlmSettings

MODEL_KINDS = ("llm",)

OpenModel = Callable[[str], ChatModel]


def open_model(name: str, settings: LlmSettings | None = None) -> ChatModel:
    """`llm:MODEL` or `hf:MODEL`. Raises InputError if it plainly cannot work, as with no key."""
    from .endpoint import EndpointModel

    kind, _, model = name.partition(":")
    if not model:
        raise InputError(f"{name}: name the model, as in {kind}:MODEL")
    settings = settings or LlmSettings()
    return EndpointModel(settings.model or model, settings)
