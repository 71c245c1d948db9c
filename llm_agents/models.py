"""Opening a chat model by its name."""

from collections.abc import Callable
from importlib.util import find_spec

from ..negotiation.errors import InputError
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
    if not all(map(find_spec, ("torch", "transformers", "llguidance"))):
        raise InputError(
            f'{name} needs the `local` extra. In Chatham\'s folder, run: pip install ".[local]"'
        )
    from .local import LocalModel

    return LocalModel(settings.model or model, settings)
