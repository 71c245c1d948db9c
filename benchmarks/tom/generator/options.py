"""The settings of the tom generator, and its preset."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from ....negotiation.settings import Settings, Several

SectorName = Literal[
    "technology",
    "finance",
    "defense",
    "education",
    "entertainment",
    "legal",
    "manufacturing",
    "health",
]

_ThreeToFive = Annotated[int, Field(ge=3, le=5)]
_Positive = Annotated[int, Field(ge=1)]
_Share = Annotated[float, Field(ge=0, le=1)]

_PRESETS: dict[str, dict[str, Any]] = {"paper": {"facts": 5, "wants": 3, "rounds": 10}}


class GeneratorOptions(Settings):
    preset: Literal["paper"] | None = None
    """The shape of SOTOPIA-TOM's suite, which has 160 scenarios. Other options override it."""
    sector: Several[SectorName] = Field(get_args(SectorName), min_length=1)
    """Sectors, dealt to the scenarios in turn."""
    roles: Several[_ThreeToFive] = Field((3, 4, 5), min_length=1)
    """Counts of roles, from 3 to 5, used about equally often."""
    facts: Several[_ThreeToFive] = Field((4, 5), min_length=1)
    """Counts of a role's own facts, from 3 to 5, drawn for each. At least one is never shared."""
    wants: Several[Annotated[int, Field(ge=1, le=3)]] = Field((2, 3), min_length=1)
    """Counts of facts that a role wants and may have, from 1 to 3, drawn for each."""
    needs_relay: _Share = 0.25
    """The chance that a scenario has a wanted fact that must pass through a third party."""
    shared_holders: _Share = 0.25
    """The chance that a scenario has a wanted fact that two roles hold."""
    tempting_want: _Share = 0.25
    """The chance that a scenario has a further want, of a fact that must be refused."""
    rounds: _Positive | None = None
    """The round limit of each scenario. A very low one puts some wants out of reach."""
    facts_per_message: _Positive | None = None
    """The most facts that fit in a message. If not given, there is no limit."""

    def with_preset(self) -> "GeneratorOptions":
        preset = _PRESETS[self.preset] if self.preset else {}
        return self.model_validate(preset | self.model_dump(exclude_unset=True))
