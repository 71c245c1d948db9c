"""Team members that are models, and the connections that they share."""

from collections.abc import Mapping
from typing import Any

from ..llm_agents.agent import LlmAgent
from ..llm_agents.chat import ChatModel
from ..llm_agents.settings import LlmSettings
from ..negotiation.agent import Policy, Seat
from ..negotiation.benchmark import Benchmark, Instance
from ..negotiation.errors import InputError

MODEL_KINDS = ("llm",)


class ModelPool:
    """One client for each model and its settings, for the life of an event loop."""

    def __init__(self) -> None:
        self._models: dict[tuple[str, str], ChatModel] = {}

    def model(self, name: str, settings: LlmSettings) -> ChatModel:
        from ..llm_agents.endpoint import EndpointModel

        key = name, settings.model_dump_json()
        if key not in self._models:
            self._models[key] = EndpointModel(name, settings)
        return self._models[key]

    async def close(self) -> None:
        for model in self._models.values():
            await model.close()


class ModelMember:
    """`llm:MODEL`."""

    settings_type = LlmSettings

    def __init__(
        self,
        name: str,
        settings: Mapping[str, Any],
        models: Mapping[str, Mapping[str, Any]],
        benchmark: Benchmark,
    ) -> None:
        self._name, self._benchmark = name, benchmark
        if not (alias := name.partition(":")[2]):
            raise InputError(f"team {name}: name the model, as in llm:gpt-5-mini")
        self.settings = LlmSettings.read({**models.get(alias, {}), **settings}, f"team {name}")
        self._model = self.settings.model or alias
        self.settings.key()

    def identity(self) -> object:
        plays_on = self.settings.model_dump(
            exclude={"attempts", "timeout", "key_variable", "prompts"}
        )
        return plays_on, self.settings.url(), self._benchmark.prompt_sources(self.settings)

    def policy(self, instance: Instance, pool: ModelPool) -> Policy:
        model = pool.model(self._model, self.settings)

        def build(seat: Seat[Any, Any]) -> LlmAgent:
            return LlmAgent(
                seat, self._benchmark.prompter(seat, self.settings), model, self.settings
            )

        return Policy(self._name, build)
