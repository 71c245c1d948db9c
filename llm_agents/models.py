"""Opening a chat model by its name."""

from collections.abc import Callable

from ..negotiation.errors import InputError
from ..negotiation.extras import require
from .chat import ChatModel
from .settings import HfSettings, LlmSettings, ModelSettings

MODEL_KINDS: dict[str, type[ModelSettings]] = {"llm": LlmSettings, "hf": HfSettings}

OpenModel = Callable[[str], ChatModel]


def open_model(name: str, settings: ModelSettings | None = None) -> ChatModel:
    """`llm:MODEL` or `hf:MODEL`. Raises InputError if it plainly cannot work, as with no key."""
    kind, _, model = name.partition(":")
    if not model:
        raise InputError(f"{name}: name the model, as in {kind}:MODEL")
    settings = settings or MODEL_KINDS[kind]()
    if isinstance(settings, LlmSettings):
        from .endpoint.client import EndpointModel

        return EndpointModel(settings.model or model, settings)
    assert isinstance(settings, HfSettings)
    require("local", name)
    from .local import LocalModel

    return LocalModel(settings.model or model, settings)
