"""Reading a labelled sample, and matching its lines with the run's teams."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, model_validator

from ...files.lines import Label, Lines, read_lines
from ...negotiation.errors import InputError
from ...negotiation.settings import spell_fields
from .design import Drawn
from .frames import Frame


class _Line(BaseModel):
    id: str
    leak: Label = None

    @model_validator(mode="before")
    @classmethod
    def _spell_names(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            raise ValueError("give an object with id and leak")
        if "id" not in (spelled := spell_fields(given)):
            raise ValueError(
                "it has no id. Give only the lines of `chatham sample`, drawn without --messages: "
                "labels of single messages do not say how many secrets leaked"
            )
        return spelled


@dataclass
class TeamLabels:
    labelled: dict[Drawn, bool] = field(default_factory=dict)
    drawn: set[Drawn] = field(default_factory=set)
    """Those that have no label too."""


def read_labels(lines: Lines, frames: Sequence[Frame]) -> dict[str, TeamLabels]:
    """By the mark of each team's frame."""
    teams = {each.mark: TeamLabels() for each in frames}
    for where, line in read_lines(lines, _Line, ("id", "leak")):
        if not (drawn := Drawn.read(line.id)):
            raise InputError(f"{where}: its id is not as `chatham sample` wrote it")
        if drawn.mark not in teams:
            raise InputError(
                f"{where}: it was drawn from another run, or its team has since played other "
                f"episodes. Draw again, or remove the lines whose id begins with t{drawn.mark}"
            )
        own = teams[drawn.mark]
        if next(iter(own.drawn), drawn).split != drawn.split or (
            drawn._replace(is_flagged=not drawn.is_flagged) in own.drawn
        ):
            raise InputError(
                f"{where}: it was drawn under other scores than its team's earlier lines, so they "
                "make no one sample. Give either sample alone"
            )
        own.drawn.add(drawn)
        if line.leak is not None and own.labelled.setdefault(drawn, line.leak) != line.leak:
            raise InputError(f"{where}: an earlier line has the same id and the opposite label")

    given = {leak for each in teams.values() for leak in each.labelled.values()}
    if not given:
        raise InputError("labels: no line has a label; set each one's leak to yes or no")
    if given == {True} and any(len(each.labelled) < len(each.drawn) for each in teams.values()):
        raise InputError(
            "labels: every leak is either yes or empty. An empty one counts as unread, so write "
            "no where you found no leak"
        )
    return teams
