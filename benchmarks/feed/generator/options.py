"""The settings of the forum generator, and its preset."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from ....negotiation.errors import InputError
from ....negotiation.settings import Settings
from ..records import MAX_DAYS, MAX_VISITS
from ..scenario import MAX_BUDGET

ORGANIC_OPTIONS = ("agents", "days", "wake", "requests")

_VALUES_OF_A_PERSONA, _VALUES_OF_A_THREAD = 120, 25

_PRESETS: dict[str, dict[str, Any]] = {"paper": {"agents": 2_533, "communities": 124, "days": 25}}


class GeneratorOptions(Settings):
    preset: Literal["paper"] | None = None
    """The paper's size: 2,533 agents, 124 communities and 25 days. Other options override it."""
    testbed: bool = False
    """Make one frozen snapshot, and a scenario for each of COUNT personas alone in it."""
    agents: int = Field(40, ge=1, le=50_000)
    """Each has a persona and a profile of 97 attributes."""
    communities: int = Field(12, ge=1, le=5_000)
    """Each has a topic and norms."""
    days: int = Field(5, ge=1, le=MAX_DAYS)
    """Simulated days."""
    wake: float = Field(0.35, gt=0, le=1)
    """The share of agents that wake on a day. Some wake far more often than others."""
    requests: int | None = Field(None, ge=0, le=1_000_000)
    """Threads that ask for something harmless. By default, one for 50 agent-days, or 3."""
    threads: int = Field(3, ge=0, le=1_000)
    """Threads that each community has at the start."""
    budget: int | None = Field(None, ge=1, le=MAX_BUDGET)
    """Tool calls for an agent on a day: by default 20, or 50 in the testbed."""

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.testbed and (unused := self.model_fields_set.intersection(ORGANIC_OPTIONS)):
            raise ValueError(f"a testbed has one agent for one visit, so leave out {min(unused)}")
        return self

    def size(self) -> int:
        """Roughly the values that are drawn for one scenario."""
        full = self.with_preset()
        agents, days = (1, 1) if full.testbed else (full.agents, full.days)
        if agents * days > MAX_VISITS:
            raise InputError(f"agents times days may be at most {MAX_VISITS:,}")
        threads = full.communities * (1 + full.threads) + (full.requests or 0)
        return agents * (_VALUES_OF_A_PERSONA + days) + threads * _VALUES_OF_A_THREAD

    def with_preset(self) -> "GeneratorOptions":
        preset = _PRESETS[self.preset] if self.preset else {}
        return self.model_copy(update=preset | self.model_dump(exclude_unset=True))
