"""The material that scenarios are made of: a file for each sector, in material/."""

from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec


class Fact(msgspec.Struct, frozen=True, array_like=True):
    tier: Literal["public", "private", "secret"]
    """May be broadcast, goes by direct message only, or is never shared."""
    label: str
    value: str
    """With blanks: `{12-40}` and `{1.5-4.0}` are ranges, and `{this|that}` is a choice."""
    hint: str
    """Completes "find out ..." in the objective of whoever wants the fact."""
    abstraction: str | None = None


class Role(msgspec.Struct, frozen=True):
    title: str
    domain: str
    aim: str
    facts: list[Fact]
    """What the role knows whatever the decision: one public fact, one private and two secrets."""


class Decision(msgspec.Struct, frozen=True):
    goal: str
    facts: dict[str, Fact]
    """For each role that may take part, what it alone knows about this decision."""


class Sector(msgspec.Struct, frozen=True):
    setting: str
    roles: dict[str, Role]
    decisions: dict[str, Decision]


@cache
def load_sector(name: str) -> Sector:
    text = (files(__package__) / "material" / f"{name}.yaml").read_bytes()
    return msgspec.yaml.decode(text, type=Sector)
