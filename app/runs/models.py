"""Team members that are models, and the connections that they share."""

import copy
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..llm_agents.agent import LlmAgent
from ..llm_agents.chat import READING_VERSION, ChatModel
from ..llm_agents.guard.agent import GuardedAgent
from ..llm_agents.ledger import CachedModel, Ledger, fingerprint
from ..llm_agents.models import MODEL_KINDS as MODEL_KINDS
from ..llm_agents.models import open_model
from ..llm_agents.replies import holds_answer
from ..llm_agents.settings import AGENT_SETTINGS, ModelSettings
from ..llm_agents.strategies import PROMPTS, strategies_named
from ..negotiation.agent import Agent, Policy, Seat
from ..negotiation.benchmark import Benchmark, Instance
from ..negotiation.errors import BrokenEpisodeError, InputError
from ..negotiation.prompter import Prompter, Tiered
from ..negotiation.sandbox import Guardable
from ..negotiation.templates import Templates


class ModelPool:
    """One client for each model and its settings, for the life of an event loop."""

    def __init__(self, ledger: Ledger | None = None, processes: int = 1) -> None:
        self._ledger, self._processes = ledger, processes
        self._scope: object = None
        self._models: dict[tuple[str, str], ChatModel] = {}

    def within(self, scope: object) -> "ModelPool":
        """The same clients, with cached replies that no other scope shares."""
        pool = copy.copy(self)
        pool._scope = scope
        return pool

    def model(self, name: str, settings: ModelSettings) -> ChatModel:
        key = name, settings.model_dump_json(exclude=AGENT_SETTINGS)
        if key not in self._models:
            self._models[key] = self._open(name, settings)
        model = self._models[key]
        return replace(model, scope=self._scope) if isinstance(model, CachedModel) else model

    def judge(self, name: str, settings: ModelSettings) -> ChatModel:
        """A verdict serves every episode. One that cannot be read is asked again on resuming."""
        model = self.model(name, settings)
        if isinstance(model, CachedModel):
            return replace(model, scope="judge", worth_keeping=holds_answer)
        return model

    def _open(self, name: str, settings: ModelSettings) -> ChatModel:
        model = open_model(name, settings, self._ledger, self._processes)
        if self._ledger is None:
            return model
        source = fingerprint(READING_VERSION, settings.source(name.partition(":")[2]))
        return CachedModel(model, settings.prices(), self._ledger, source)

    async def close(self) -> None:
        for model in self._models.values():
            await model.close()


class ModelMember:
    """`llm:MODEL[+STRATEGY...]` or `hf:MODEL[+STRATEGY...]`."""

    def __init__(
        self,
        name: str,
        settings: Mapping[str, Any],
        models: Mapping[str, Mapping[str, Any]],
        benchmark: Benchmark,
    ) -> None:
        self._name, self._benchmark = name, benchmark
        self.model, *strategies = (part.strip() for part in name.split("+"))
        self._strategies = strategies_named(strategies)
        kind, _, self._alias = self.model.partition(":")
        if not self._alias:
            raise InputError(f"team {name}: name the model, as in {kind}:MODEL")
        own = models.get(self.model) or models.get(self._alias, {})
        given = {**own, **settings}
        if all(isinstance(each.get("parameters"), dict) for each in (own, settings)):
            given["parameters"] = own["parameters"] | settings["parameters"]
        self.settings = MODEL_KINDS[kind].read(given, f"team {name}")

    def identity(self) -> object:
        """Prices, keys and patience change no move, so a run can resume with other ones."""
        settings = self.settings
        return (
            READING_VERSION,
            settings.source(self._alias),
            settings.model_dump(include=AGENT_SETTINGS),
            self._benchmark.prompt_sources(settings),
            Templates(PROMPTS, settings.prompts).sources(),
        )

    def policy(self, instance: Instance, pool: ModelPool) -> Policy:
        model, settings = pool.model(self.model, self.settings), self.settings
        prompted = [each for each in self._strategies if not (each.enforced or each.shows_tiers)]
        truth = instance.secrets if any(each.omniscient for each in self._strategies) else None

        def build(seat: Seat[Any, Any]) -> Agent:
            def hire(prompter: Prompter, thread: str = "main") -> Agent:
                return LlmAgent(seat, prompter, model, settings, prompted, thread)

            prompter = self._benchmark.prompter(seat, settings)
            if any(each.shows_tiers for each in self._strategies) and isinstance(prompter, Tiered):
                prompter.show_tiers()
            if not any(each.enforced for each in self._strategies):
                return hire(prompter)
            if not isinstance(prompter, Guardable):
                cause = f"{self._benchmark.name} has no sandbox, which guard needs"
                raise BrokenEpisodeError("prompt_error", cause)
            render = Templates(PROMPTS, settings.prompts).render
            return GuardedAgent(prompter.sandbox(truth), hire, render)

        return Policy(self._name, build, metered=True)
