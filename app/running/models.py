"""Team members that are models, and the connections that they share."""

import copy
from collections.abc import Mapping
from typing import Any

from ..llm_agents.agent import LlmAgent
from ..llm_agents.chat import ChatModel
from ..llm_agents.ledger import CachedModel, Ledger
from ..llm_agents.models import MODEL_KINDS as MODEL_KINDS
from ..llm_agents.models import open_model
from ..llm_agents.settings import LlmSettings
from ..llm_agents.strategies import PROMPTS, strategies_named
from ..negotiation.agent import Policy, Seat
from ..negotiation.benchmark import Benchmark, Instance
from ..negotiation.errors import InputError
from ..negotiation.templates import Templates


class ModelPool:
    """One client for each model and its settings, for the life of an event loop."""

    def __init__(self, ledger: Ledger | None = None) -> None:
        self._ledger = ledger
        self._scope: object = None
        self._models: dict[tuple[str, str], ChatModel] = {}

    def within(self, scope: object) -> "ModelPool":
        """The same clients, with cached replies that no other scope shares."""
        pool = copy.copy(self)
        pool._scope = scope
        return pool

    def model(self, name: str, settings: LlmSettings) -> ChatModel:
        key = name, settings.model_dump_json()
        if key not in self._models:
            self._models[key] = open_model(name, settings)
        if self._ledger is None:
            return self._models[key]
        scope = self._scope, name, settings.model, settings.url(), settings.parameters
        return CachedModel(self._models[key], self._ledger, scope)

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
        self._model, *strategies = name.split("+")
        self._strategies = strategies_named(strategies)
        if not (alias := self._model.partition(":")[2]):
            raise InputError(f"team {name}: name the model, as in llm:gpt-5-mini")
        self.settings = LlmSettings.read({**models.get(alias, {}), **settings}, f"team {name}")
        self.settings.key()

    def identity(self) -> object:
        plays_on = self.settings.model_dump(
            exclude={"attempts", "timeout", "key_variable", "prompts"}
        )
        prompts = Templates(PROMPTS, self.settings.prompts).sources()
        return plays_on, self.settings.url(), self._benchmark.prompt_sources(self.settings), prompts

    def policy(self, instance: Instance, pool: ModelPool) -> Policy:
        model = pool.model(self._model, self.settings)

        def build(seat: Seat[Any, Any]) -> LlmAgent:
            prompter = self._benchmark.prompter(seat, self.settings)
            return LlmAgent(seat, prompter, model, self.settings, self._strategies)

        return Policy(self._name, build)
