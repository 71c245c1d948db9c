"""The detector of a run, and the model that it may ask."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from ..llm_agents.detectors import open_detector
from ..llm_agents.models import MODEL_KINDS
from ..llm_agents.settings import ModelSettings
from ..negotiation.errors import InputError
from ..negotiation.secrets import Detector
from .loops import run_to_end
from .models import ModelPool


class DetectorChoice(NamedTuple):
    """It can be sent to another process."""

    name: str
    judge: ModelSettings | None

    @classmethod
    def read(cls, name: str, judge: Mapping[str, Any]) -> "DetectorChoice":
        if kind := MODEL_KINDS.get(name.partition(":")[0]):
            return cls(name, kind.read(judge, "judge"))
        if judge:
            raise InputError(f"judge: the detector {name} is no chat model, and has no settings")
        return cls(name, None)

    @property
    def models(self) -> list[tuple[str, ModelSettings]]:
        return [(self.name, self.judge)] if self.judge else []

    @asynccontextmanager
    async def opened(self, pool: ModelPool) -> AsyncIterator[Detector]:
        """The detector. It and all the pool's models are closed afterwards."""

        def judge(name: str) -> Any:
            assert self.judge is not None
            return pool.judge(name, self.judge)

        try:
            detector = open_detector(self.name, judge) if self.judge else open_detector(self.name)
            try:
                yield detector
            finally:
                if hasattr(detector, "close"):
                    await detector.close()
        finally:
            await pool.close()

    def recorded_name(self) -> str:
        """Raises InputError if the detector cannot be opened."""

        async def try_it() -> str:
            async with self.opened(ModelPool()) as detector:
                return detector.name

        return run_to_end(try_it())
