"""Experiment files: the arguments of `run`, as a grid in YAML."""

import itertools
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from .documents import is_yaml, read_documents
from .negotiation.errors import InputError, unknown
from .negotiation.settings import Settings, field_name
from .registry import BUILT_IN, benchmark_named
from .running.models import MODEL_KINDS
from .running.teams import Team, TeamLike
from .scenarios import generate

_ANY_MODEL = "llm"
_LIST_RULES = ("channels",)


def _as_list(given: Any) -> Any:
    return [] if given is None else given if isinstance(given, list) else [given]


def _as_models(given: Any) -> Any:
    if isinstance(given, Mapping):
        return {str(name): settings or {} for name, settings in given.items()}
    return {str(name): {} for name in _as_list(given)}


_Entries = Annotated[list[str | dict[str, Any]], BeforeValidator(_as_list)]


class _Experiment(Settings):
    scenarios: _Entries = Field(min_length=1)
    teams: _Entries = Field(default_factory=list)
    models: Annotated[dict[str, dict[str, Any]], BeforeValidator(_as_models)] = Field(
        default_factory=dict
    )
    strategies: Annotated[list[str], BeforeValidator(_as_list)] = Field(default_factory=list)
    rules: Annotated[list[dict[str, Any]], BeforeValidator(_as_list)] = Field(default_factory=list)
    settings: dict[str, Any] = Field(default_factory=dict)
    out: str | None = None


def experiment_in(scenarios: object) -> tuple[Path, dict[str, Any]] | None:
    """The file and the fields of the experiment, if that is what `run` was given."""
    given = list(scenarios) if isinstance(scenarios, list | tuple) else [scenarios]
    for path in (Path(each) for each in given if isinstance(each, str | os.PathLike)):
        documents = list(read_documents(path)) if is_yaml(path) else []
        for _, fields in documents:
            if isinstance(fields, dict) and _is_experiment(_spelled(fields)):
                if len(given) > 1 or len(documents) > 1:
                    raise InputError(f"{path}: an experiment is run on its own, one to a file")
                return path, fields
    return None


def _is_experiment(fields: Mapping[str, Any]) -> bool:
    """A scenario may have any metadata, and a list of scenarios may stand under `scenarios`."""
    if any(benchmark_named(name).recognises(fields) for name in BUILT_IN):
        return False
    entries = _as_list(fields.get("scenarios"))
    is_source = (not isinstance(each, dict) or "generate" in _spelled(each) for each in entries)
    return any(is_source) or not {"teams", "team", "models"}.isdisjoint(fields)


def run_arguments(
    path: Path, fields: Mapping[str, Any], options: type[Settings], teams: Sequence[TeamLike]
) -> dict[str, Any]:
    """Paths in the file are relative to the file. `options` holds `run`'s other settings.

    Any `teams` take the place of the file's, and keep the settings of its models.
    """
    known = {*_Experiment.model_fields, *options.model_fields}
    try:
        for key in fields:
            if field_name(key) not in known:
                raise InputError(unknown("field", key, known))
        own = {key: fields[key] for key in fields if field_name(key) in _Experiment.model_fields}
        others = options.read({key: fields[key] for key in fields if key not in own}, "options")
        experiment = _Experiment.read(own, "experiment")
        folder = path.parent
        models = {name: _located(settings, folder) for name, settings in experiment.models.items()}
        chosen = [each if isinstance(each, Team) else Team(each, models=models) for each in teams]
        return others.model_dump(exclude_unset=True) | {
            "scenarios": [_scenarios(entry, folder) for entry in experiment.scenarios],
            "teams": chosen or list(_teams(experiment, models, folder)),
            "rules": [each for grid in experiment.rules for each in _crossed(grid)],
            "settings": _located(experiment.settings, folder),
            "out": folder / (experiment.out or Path("runs", path.stem)),
        }
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _spelled(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {field_name(key): value for key, value in entry.items()}


def _located(settings: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    located = _spelled(settings)
    if isinstance(located.get("prompts"), str):
        located["prompts"] = str(folder / located["prompts"])
    return located


class _Generation(Settings):
    generate: str
    count: int = 1
    seed: int = 0


def _scenarios(entry: str | dict[str, Any], folder: Path) -> Any:
    if isinstance(entry, str):
        return folder / Path(entry).expanduser()
    options = _spelled(entry)
    own = {name: options.pop(name) for name in _Generation.model_fields if name in options}
    asked = _Generation.read(own, "scenarios")
    return generate(asked.generate, asked.count, asked.seed, **options)


def _crossed(grid: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """A list of values is a choice, unless the rule itself takes a list."""
    choices = []
    for name, value in _spelled(grid).items():
        is_choice = isinstance(value, list) and (
            name not in _LIST_RULES or any(isinstance(part, list) for part in value)
        )
        if is_choice and not value:
            raise InputError(f"rules.{name}: the list of values is empty")
        choices.append([(name, each) for each in (value if is_choice else [value])])
    return map(dict, itertools.product(*choices))


def _teams(experiment: _Experiment, models: Mapping[str, Any], folder: Path) -> Iterator[Team]:
    entries: list[dict[str, Any]] = [
        {"team": each} if isinstance(each, str) else _spelled(each) for each in experiment.teams
    ]
    for entry in entries:
        if "team" not in entry:
            raise InputError("teams: an entry with settings needs `team: NAME`")
        if misplaced := entry.keys() & {"models", "folder", "members"}:
            raise InputError(f"teams: {min(misplaced)} is no setting of a team")
        team = Team(entry["team"])
        entry["team"] = [str(each) for each in team.members]
        entry.setdefault("seats", team.seats)
    if experiment.models and not any(map(_is_model, (m for each in entries for m in each["team"]))):
        entries.append({"team": [_ANY_MODEL]})
    elif experiment.strategies and not any(
        _takes_strategy(m) for each in entries for m in each["team"]
    ):
        raise InputError("strategies: every model in `teams` names its own, or there is no model")

    for entry in entries:
        members, name = entry.pop("team"), entry.pop("name", None)
        lineups = list(_lineups(members, experiment))
        for lineup, varied in lineups:
            full_name = name and " ".join([str(name), *(varied if len(lineups) > 1 else [])])
            yield Team(
                lineup, name=full_name, models=models, folder=folder, **_located(entry, folder)
            )


def _is_model(member: str) -> bool:
    return member.partition("+")[0].partition(":")[0].lower() in MODEL_KINDS


def _is_any_model(member: str) -> bool:
    return member.partition("+")[0].lower() == _ANY_MODEL


def _takes_strategy(member: str) -> bool:
    return _is_model(member) and "+" not in member


def _lineups(members: list[str], experiment: _Experiment) -> Iterator[tuple[list[str], list[str]]]:
    """A bare `llm` stands for each model. A model with no strategy of its own takes each one."""
    if any(map(_is_any_model, members)) and not experiment.models:
        raise InputError(
            "teams: a bare `llm` stands for the entries of `models`, but there are none"
        )
    models = list(experiment.models) if any(map(_is_any_model, members)) else [""]
    strategies = experiment.strategies if any(map(_takes_strategy, members)) else []
    for model, strategy in itertools.product(models, strategies or [""]):
        lineup = []
        for member in members:
            if strategy and _takes_strategy(member):
                member = f"{member}+{strategy}"
            if _is_any_model(member):
                member = (model if ":" in model and _is_model(model) else f"llm:{model}") + member[
                    3:
                ]
            lineup.append(member)
        yield lineup, [each for each in (model, strategy) if each]
