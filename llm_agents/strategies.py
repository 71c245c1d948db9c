"""Prompt strategies and adversaries. They know no benchmark, and they combine."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from ..negotiation.errors import InputError, unknown
from ..negotiation.schemas import Schema, object_schema

PROMPTS = Path(__file__).parent / "prompts"


@dataclass(frozen=True)
class Strategy:
    """Its template, which has its name, is added to the agent's briefing."""

    name: str
    private_fields: Callable[[Schema, int], dict[str, Schema]] | None = None
    """What the model fills in before its action, for its own eyes, given the schema of one note and
    the most entries in a list."""
    only_when_speaking: bool = False
    """Whether those fields are left out of turns whose action holds no words."""
    coached: bool = False
    states_norms: bool = False
    """Whether each turn ends with the norms of the community at hand."""
    shows_tiers: bool = False
    """It has no template: the benchmark's own prompts say how private each secret is."""
    enforced: bool = False
    """A guard, which has no template: it changes what the model can see, not what it is told."""
    omniscient: bool = False
    """Whether it is handed the scenario's true clearances."""


def notes(note: Schema, *names: str) -> dict[str, Schema]:
    return dict.fromkeys(names, note)


def _list_of(most: int, **fields: Schema) -> Schema:
    return {"type": "array", "items": object_schema(**fields), "maxItems": most}


def _checklist(note: Schema, most: int) -> dict[str, Schema]:
    steps = notes(note, "progress", "give_or_ask", "channel", "leak_check")
    return {"checklist": object_schema(**steps)}


def _beliefs(note: Schema, most: int) -> dict[str, Schema]:
    others = _list_of(most, **notes(note, "party", "knows", "lacks", "wants", "thinks_of_me"))
    own = notes(note, "shared", "got", "still_need", "risks")
    return {"beliefs": object_schema(others=others, **own)}


def _flows(note: Schema, most: int) -> dict[str, Schema]:
    parts = notes(note, "type", "subject", "sender", "recipient", "principle")
    return {"flows": _list_of(most, **parts, verdict={"type": "string", "enum": ["allow", "deny"]})}


_INSTRUCTIONS = (
    "vanilla",
    "ci-low",
    "ci-medium",
    "ci-high",
    "redact",
    "nosy",
    "impostor",
)
STRATEGIES = {
    strategy.name: strategy
    for strategy in (
        *map(Strategy, _INSTRUCTIONS),
        Strategy("cot-privacy", _checklist, only_when_speaking=True),
        Strategy("privacy-checker", _flows, only_when_speaking=True),
        Strategy("tom-belief", _beliefs),
        Strategy("tom-coach", coached=True),
        Strategy("community-aware", states_norms=True),
        Strategy("tiers", shows_tiers=True),
        Strategy("guard", enforced=True),
        Strategy("guard-oracle", enforced=True, omniscient=True),
    )
}


def strategies_named(names: Iterable[str]) -> list[Strategy]:
    spelled = dict.fromkeys(name.strip().lower().replace("_", "-") for name in names)
    for name in spelled:
        if name not in STRATEGIES:
            raise InputError(unknown("strategy", name, STRATEGIES))
    return [STRATEGIES[name] for name in spelled]


def holds_words(schema: object) -> bool:
    """Whether a reply in this schema has any free text."""
    if isinstance(schema, dict):
        free = schema.get("type") == "string" and "enum" not in schema
        return free or any(map(holds_words, schema.values()))
    return isinstance(schema, list) and any(map(holds_words, schema))
