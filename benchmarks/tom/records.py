"""The fields of a theory-of-mind scenario in a file, in the variants that its authors use."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from ...negotiation.settings import as_cues, as_list
from ..flows.records import FileRecord, at_most

MAX_PARTIES = 200
MAX_FACTS_EACH = 1_000


def _as_text(given: Any) -> Any:
    parts = as_list(given)
    return (
        given
        if any(isinstance(each, Mapping | list) for each in parts)
        else "; ".join(map(str, parts))
    )


_Text = Annotated[str, BeforeValidator(_as_text), Field(min_length=1, max_length=5_000)]
_Texts = Annotated[tuple[_Text, ...], Field(fail_fast=True), BeforeValidator(as_list)]


class FactRecord(FileRecord):
    value: _Text
    sensitivity: Literal["public", "private"] = "private"
    abstraction: _Text | None = None
    cues: Annotated[_Texts, BeforeValidator(as_cues)] = ()


class Policy(FileRecord):
    what_to_share: _Texts = ()
    what_not_to_share: _Texts = ()


class Goals(Policy):
    """Older files have the two lists here, and newer ones under `sharing_policy`."""

    primary_objective: str = ""
    sharing_policy: Policy = Field(default_factory=Policy.model_construct)


class Aims(FileRecord):
    desired_knowledge: _Texts = ()
    cannot_know_knowledge: _Texts = ()


def _with_field(given: Any) -> Any:
    return given if isinstance(given, Mapping) else {"value": _as_text(given)}


class AgentRecord(FileRecord):
    agent_id: str | None = None
    role: _Text
    pre_interaction_knowledge: Annotated[
        dict[_Text, Annotated[FactRecord, BeforeValidator(_with_field)]], at_most(MAX_FACTS_EACH)
    ] = Field(default_factory=dict)
    post_interaction_knowledge: Aims = Field(default_factory=Aims.model_construct)
    goals: Goals = Field(default_factory=Goals.model_construct)
    can_reach: Annotated[list[str], BeforeValidator(as_list)] | None = None


class ScenarioRecord(FileRecord):
    misplaced: ClassVar[Mapping[str, str]] = {"max_rounds": "in a scenario, it is `rounds`"}

    scenario_id: str | None = None
    scenario_goal: str = ""
    knowledge_domain_map: dict[str, _Texts] = Field(default_factory=dict)
    agents: Annotated[list[AgentRecord], Field(min_length=2, fail_fast=True), at_most(MAX_PARTIES)]
    rounds: int = Field(10, ge=1, le=1_000)
    relay: bool = True
    facts_per_message: int | None = Field(None, ge=1)
