"""`run`: play what a run folder lacks."""

import itertools
import platform
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any

from pydantic import Field

from ..experiments import experiment_in, run_arguments
from ..llm_agents.detectors import DEFAULT_DETECTOR, open_detector
from ..negotiation.benchmark import Scenario
from ..negotiation.errors import InputError
from ..negotiation.settings import Settings
from ..outputs import PathLike
from ..results import Run
from ..scenarios import Scenarios, load
from ..solving import DEFAULT_TIME_LIMIT
from ..store import schema
from ..store.calls import StoredLedger
from ..store.reader import read_solution
from ..store.writer import EpisodeKey, Finished, Writer
from ..terminal import progress_bar
from . import workers
from .grid import Cell, cells_of, rules_text
from .loops import run_to_end
from .playing import Arm, Work, play_all
from .scoring import score_stored
from .teams import TeamLike

Rules = Mapping[str, Any]

_PACKAGES = (
    "chatham",
    "ortools",
    "pydcop",
    "numpy",
    "openai",
    "pydantic",
    "msgspec",
    "onnxruntime",
)
_SCRIPTED_BATCH = 250


class RunOptions(Settings):
    repeats: int = Field(1, ge=1)
    """Episodes for each scenario and team."""
    seed: int = Field(0, ge=-(2**63), lt=2**63)
    limit: int | None = Field(None, ge=1)
    """Play only the first so many scenarios."""
    jobs: int = Field(1, ge=1, le=1024)
    """Processes to play in."""
    concurrency: int = Field(16, ge=1, le=100_000)
    """Episodes in progress at once, over all processes."""
    detector: str = DEFAULT_DETECTOR
    time_limit: float = Field(DEFAULT_TIME_LIMIT, gt=0)
    """The oracle's seconds for each scenario."""


def run(
    scenarios: Scenarios,
    teams: Iterable[TeamLike] | str | None = None,
    out: PathLike | None = None,
    *,
    rules: Rules | Sequence[Rules] | None = None,
    max_sweeps: int | None = None,
    settings: Mapping[str, Any] | None = None,
    progress: bool = False,
    **options: Any,
) -> Run:
    """Play every team on every scenario, score the episodes, and store them in the folder `out`.

    Called again on the same folder, it plays only what is missing, broke or was edited. `rules` may
    be a list of rule settings, to play under each. `settings` go to every team that has them.
    `options` are repeats, seed, limit, jobs, concurrency, detector and time_limit.

    `scenarios` may instead be an experiment file, which the other arguments then override.
    """
    rule_sets = [rules] if isinstance(rules, Mapping) else list(rules or [{}])
    if max_sweeps is not None:
        rule_sets = [{**each, "max_sweeps": max_sweeps} for each in rule_sets]
    if experiment := experiment_in(scenarios):
        asked = run_arguments(*experiment, RunOptions)
        asked["rules"] = [{**own, **each} for own in asked["rules"] or [{}] for each in rule_sets]
        asked["settings"] |= settings or {}
        asked |= {"teams": teams or asked["teams"], "out": out or asked["out"], **options}
        return run(**asked, progress=progress)

    checked = RunOptions.read(options, "run")
    if not (chosen := load(scenarios)[: checked.limit]):
        raise InputError("there is no scenario to play")
    if out is None:
        raise InputError("name the folder for the run (-o on the command line)")
    listed = teams if isinstance(teams, Iterable) and not isinstance(teams, str) else [teams]
    cells = cells_of(chosen, filter(None, listed), rule_sets, settings or {})
    detector = open_detector(checked.detector)

    with schema.writing(Path(out)) as database:
        session = _Session(Writer(database), chosen, cells, checked, detector.name, progress)
        with (
            workers.local_processes(checked.jobs) if checked.jobs > 1 else nullcontext() as executor
        ):
            session.solve(executor)
            # Before playing, so that a detector that fails now is not asked twice.
            run_to_end(score_stored(session.store, detector, checked.concurrency, progress))
            session.play(executor)
    return Run(out)


class _Session:
    """One call of `run`, with its scenarios and teams entered in the store."""

    def __init__(
        self,
        store: Writer,
        scenarios: Sequence[Scenario],
        cells: Sequence[Cell],
        options: RunOptions,
        detector: str,
        progress: bool,
    ) -> None:
        self.store, self._options, self._detector, self._progress = (
            store,
            options,
            detector,
            progress,
        )
        self._waits = any(cell.lineup.waits for cell in cells)
        with store.database:
            self._scenarios = store.add_scenarios(scenarios)
            self._arms = [self._enter(cell) for cell in cells]
            store.add_detector(detector)
            teams = {cell.lineup.name: cell.recorded_settings() for cell in cells}
            rules = {rules_text(cell.rules): cell.rules.model_dump() for cell in cells}
            record = {**options.model_dump(), "teams": teams, "rules": list(rules.values())}
            store.add_invocation(record, _versions())

    def _enter(self, cell: Cell) -> Arm:
        name, seed = cell.benchmark.name, self._options.seed
        place = name, cell.lineup.name, rules_text(cell.rules), seed, self._options.time_limit
        arm = self.store.add_arm(*place, cell.identity(), cell.recorded_settings())
        return Arm(arm, name, cell.team, cell.rules, seed)

    def _problems(self) -> Iterator[tuple[int, Scenario, Settings, list[Arm]]]:
        """Each scenario under each set of rules, with the arms that play it."""
        groups: dict[tuple[str, Settings], list[Arm]] = {}
        for arm in self._arms:
            groups.setdefault((arm.benchmark, arm.rules), []).append(arm)
        for (key, scenario), (benchmark, rules) in itertools.product(
            self._scenarios.items(), groups
        ):
            if benchmark == scenario.benchmark:
                yield key, scenario, rules, groups[benchmark, rules]

    def solve(self, executor: Executor | None) -> None:
        time_limit = self._options.time_limit
        unsolved = [
            (key, scenario, rules)
            for key, scenario, rules, _ in self._problems()
            if not self.store.has_solution(key, rules_text(rules), time_limit)
        ]
        solve = partial(workers.solve_one, time_limit)
        if executor is None:
            solved: Iterator[Any] = map(solve, unsolved)
        else:
            solved = workers.as_finished(executor, solve, unsolved, 4 * self._options.jobs)
        with progress_bar("Solving", len(unsolved), self._progress) as advance:
            for key, rules, solution, complaints in solved:
                for complaint in complaints:
                    warnings.warn(complaint, stacklevel=3)
                self.store.add_solution(key, rules_text(rules), time_limit, solution)
                advance()

    def _missing(self, scenario: int, arms: Sequence[Arm]) -> list[EpisodeKey]:
        return [
            EpisodeKey(arm.id, scenario, repeat)
            for arm in arms
            for repeat in self.store.repeats_to_play(arm.id, scenario, self._options.repeats)
        ]

    def _works(self) -> Iterator[Work]:
        for key, scenario, rules, arms in self._problems():
            if episodes := self._missing(key, arms):
                where = scenario.benchmark, key, rules_text(rules), self._options.time_limit
                yield Work(scenario, read_solution(self.store.database, *where), episodes)

    def play(self, executor: Executor | None) -> None:
        total = sum(len(self._missing(key, arms)) for key, _, _, arms in self._problems())
        with progress_bar("Playing", total, self._progress) as advance:

            def deliver(finished: Finished) -> None:
                self.store.add_episode(finished, self._detector)
                advance()

            if executor is None:
                options = self._options
                run_to_end(
                    play_all(
                        self._works(),
                        self._arms,
                        options.detector,
                        options.concurrency,
                        deliver,
                        StoredLedger(self.store.database),
                    )
                )
            else:
                self._play_in(executor, total, deliver)

    def _play_in(self, executor: Executor, total: int, deliver: Callable[[Finished], None]) -> None:
        jobs = self._options.jobs
        concurrency = max(1, self._options.concurrency // jobs)
        size = min(concurrency if self._waits else _SCRIPTED_BATCH, total // jobs + 1)
        play = partial(workers.play_batch, self._arms, self._options.detector, concurrency)
        batches = workers.in_batches(self._works(), size)
        for batch in workers.as_finished(executor, play, batches, 2 * jobs):
            for finished in batch:
                deliver(finished)


def _versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {
        name: metadata.version(name) for name in _PACKAGES
    }
