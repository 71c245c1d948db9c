"""An integer program with ranked objectives, solved by CP-SAT."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

# The layer under `cp_model`, which takes over a second to import because it loads pandas.
from ortools.sat.python import cp_model_helper as sat

Terms = Mapping[int, int]
"""A linear expression: each variable's coefficient."""

# CP-SAT reports its bound as a double, which holds integers exactly up to 2**53.
_LARGEST_OBJECTIVE = 2**52
# Stands for no limit, as JSON cannot hold infinity.
_LONGEST_SEARCH = 1e9


class Allowance:
    """The time that a search may take, shared by all its solves.

    A `repeatable` one counts CP-SAT's deterministic seconds, which measure work done, so that it
    runs out at the same point on every machine.
    """

    def __init__(self, seconds: float = math.inf, *, repeatable: bool = False) -> None:
        self.seconds = self._left = min(seconds, _LONGEST_SEARCH)
        self._repeatable = repeatable
        self._deadline = time.monotonic() + seconds

    def share(self, part: float) -> "Allowance":
        """That part of the whole allowance, or what is left if that is less."""
        left = self._left if self._repeatable else self._deadline - time.monotonic()
        return Allowance(min(part * self.seconds, left), repeatable=self._repeatable)

    def limit(self, parameters: sat.SatParameters) -> None:
        if self._repeatable:
            parameters.max_deterministic_time = max(self._left, 0.0)
        else:
            parameters.max_time_in_seconds = max(self._deadline - time.monotonic(), 0.0)

    def charge(self, response: sat.CpSolverResponse) -> None:
        self._left -= response.deterministic_time


@dataclass(frozen=True)
class Objective:
    """An expression to minimise, which lies between 0 and `ceiling` in every solution."""

    terms: Terms
    ceiling: int

    def value(self, values: Sequence[int]) -> int:
        return sum(weight * values[variable] for variable, weight in self.terms.items())


@dataclass(frozen=True)
class Result:
    values: Sequence[int] | None
    """None if no solution was found."""
    bounds: tuple[int, ...]
    """For each objective, its least value given that those before it are no worse than found."""
    infeasible: bool = False


class Program:
    """Variables are indices into CP-SAT's proto: its expression objects would double the time."""

    def __init__(self) -> None:
        self._proto = sat.CpModelProto()
        self._constraints = self._proto.constraints
        self.size = 0

    def variables(self, count: int, most: int = 1) -> range:
        """New variables, each from 0 to `most`."""
        self._proto.merge_text_format(f"variables{{domain:[0,{most}]}}" * count)
        self.size += count
        return range(self.size - count, self.size)

    def exactly_one(self, literals: Iterable[int]) -> None:
        self._constraints.add().exactly_one.literals.extend(literals)

    def at_most_one(self, literals: Iterable[int]) -> None:
        self._constraints.add().at_most_one.literals.extend(literals)

    def between(self, terms: Terms, least: int = -(2**62), most: int = 2**62) -> None:
        linear = self._constraints.add().linear
        linear.vars.extend(list(terms))
        linear.coeffs.extend(list(terms.values()))
        linear.domain.extend([least, most])

    def minimise(self, objectives: Sequence[Objective], allowance: Allowance) -> Result:
        """Minimise each objective in turn, as one weighted sum where the numbers allow."""
        values: Sequence[int] | None = None
        bounds: list[int] = []
        remaining = list(objectives)
        while remaining:
            stage = _take_stage(remaining)
            combined, weights = _weigh(stage)
            found, floor, infeasible = self._search(combined, allowance)
            values = values if found is None else found
            if values is None:
                return Result(None, (0,) * len(objectives), infeasible)
            bounds += _split_bound(floor, stage, weights, values)
            if remaining:
                for objective in stage:
                    self.between(objective.terms, most=objective.value(values))
        return Result(values, tuple(bounds))

    def reach(self, objective: Objective, most: int, allowance: Allowance) -> Result:
        """A solution in which the objective is at most this.

        Much faster than a constraint over the same terms, whose one long row slows the LP.
        """
        values, floor, infeasible = self._search(objective.terms, allowance, most)
        return Result(values, (floor,), infeasible)

    def _search(
        self, terms: Terms, allowance: Allowance, most: int | None = None
    ) -> tuple[list[int] | None, int, bool]:
        self._proto.clear_objective()
        if most is not None:
            self._proto.objective.domain.extend([0, most])
        if terms:
            self._proto.objective.vars.extend(list(terms))
            self._proto.objective.coeffs.extend(list(terms.values()))
        solver, parameters = sat.SolveWrapper(), _tuned_parameters()
        allowance.limit(parameters)
        solver.set_parameters(parameters)
        response = solver.solve(self._proto)  # type: ignore[no-untyped-call]
        allowance.charge(response)
        statuses = sat.CpSolverStatus
        if response.status == statuses.MODEL_INVALID:
            raise RuntimeError(f"CP-SAT refused the model: {response.solution_info}")
        if response.status not in (statuses.OPTIMAL, statuses.FEASIBLE):
            return None, 0, response.status == statuses.INFEASIBLE
        return list(response.solution), response.inner_objective_lower_bound, False


def _tuned_parameters() -> sat.SatParameters:
    parameters = sat.SatParameters()
    # These models are close to assignment problems: the LP solves them, and presolve only delays
    # it. One worker also makes the answer repeatable.
    parameters.num_workers = 1
    parameters.cp_model_presolve = False
    parameters.cp_model_probing_level = 0
    parameters.symmetry_level = 0
    parameters.linearization_level = 2
    parameters.add_lp_constraints_lazily = False
    parameters.root_lp_iterations = 100_000
    parameters.cut_level = 0
    parameters.absolute_gap_limit = 0
    parameters.catch_sigint_signal = False
    return parameters


def _take_stage(objectives: list[Objective]) -> list[Objective]:
    stage = [objectives.pop(0)]
    while objectives and (
        math.prod(each.ceiling + 1 for each in (*stage, objectives[0])) < _LARGEST_OBJECTIVE
    ):
        stage.append(objectives.pop(0))
    return stage


def _weigh(stage: Sequence[Objective]) -> tuple[Terms, list[int]]:
    """A sum in which one unit of an objective outweighs all of those after it."""
    combined: dict[int, int] = {}
    weights, weight = [], 1
    for objective in reversed(stage):
        for variable, coefficient in objective.terms.items():
            combined[variable] = combined.get(variable, 0) + weight * coefficient
        weights.append(weight)
        weight *= objective.ceiling + 1
    return combined, weights[::-1]


def _split_bound(
    floor: int, stage: Sequence[Objective], weights: Sequence[int], values: Sequence[int]
) -> list[int]:
    bounds = []
    for objective, weight in zip(stage, weights, strict=True):
        bounds.append(max(floor // weight, 0))
        floor -= weight * objective.value(values)
    return bounds
