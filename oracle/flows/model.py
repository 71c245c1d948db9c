"""A flow problem over a given number of rounds, as a program on the time-expanded network."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...negotiation.flows.problem import FlowProblem, Step
from ..program import Objective, Program

Arcs = Mapping[int, Mapping[int, Sequence[int]]]
"""For each sender and fact, the parties that it might tell."""


class _Turn(NamedTuple):
    round: int
    sender: int
    speaks: int
    tells: dict[tuple[int, int], int]
    """A variable for each recipient and fact."""


class FlowModel:
    """A broadcast is never needed: a direct message to the same parties does as much."""

    def __init__(
        self, problem: FlowProblem, arcs: Arcs, needs: Sequence[tuple[int, int]], rounds: int
    ) -> None:
        self.program, self._problem = Program(), problem
        self._arrivals: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        self._turns: list[_Turn] = []
        for round in range(rounds):
            for sender in range(problem.parties):
                self._add_turn(round, sender, arcs.get(sender, {}))

        unmet = dict(zip(needs, self.program.variables(len(needs)), strict=True))
        self._each_party_is_told_once(unmet)
        self.missed = Objective(dict.fromkeys(unmet.values(), 1), len(unmet))
        self.messages = Objective({turn.speaks: 1 for turn in self._turns}, len(self._turns))

    def _add_turn(self, round: int, sender: int, options: Mapping[int, Sequence[int]]) -> None:
        holders = self._problem.holders
        known = [
            fact for fact in options if sender in holders[fact] or self._arrivals[sender, fact]
        ]
        pairs = [(recipient, fact) for fact in known for recipient in options[fact]]
        if not pairs:
            return
        [speaks] = self.program.variables(1)
        tells = dict(zip(pairs, self.program.variables(len(pairs)), strict=True))
        carries = dict(zip(known, self.program.variables(len(known)), strict=True))
        for (recipient, fact), variable in tells.items():
            self._implies(variable, [carries[fact]])
            self._arrivals[recipient, fact].append(variable)
        for fact, variable in carries.items():
            self._implies(variable, [speaks])
            if sender not in holders[fact]:
                self._implies(variable, self._arrivals[sender, fact])
        self._every_recipient_hears_every_fact(speaks, tells, carries)
        if (most := self._problem.facts_per_message) is not None and most < len(carries):
            self.program.between(dict.fromkeys(carries.values(), 1) | {speaks: -most}, most=0)
        self._turns.append(_Turn(round, sender, speaks, tells))

    def _every_recipient_hears_every_fact(
        self, speaks: int, tells: Mapping[tuple[int, int], int], carries: Mapping[int, int]
    ) -> None:
        # So a message that carries a fact cannot go to anyone who is barred from it.
        by_recipient: defaultdict[int, list[int]] = defaultdict(list)
        for (recipient, _), variable in tells.items():
            by_recipient[recipient].append(variable)
        for recipient, variables in by_recipient.items():
            if barred := [
                fact for fact in carries if not self._problem.is_cleared(recipient, fact)
            ]:
                [addressed] = self.program.variables(1)
                for variable in variables:
                    self._implies(variable, [addressed])
                for fact in barred:
                    self.program.between({addressed: 1, carries[fact]: 1, speaks: -1}, most=0)

    def _each_party_is_told_once(self, unmet: Mapping[tuple[int, int], int]) -> None:
        for need, variable in unmet.items():
            self.program.exactly_one([variable, *self._arrivals[need]])
        for pair, variables in self._arrivals.items():
            if pair not in unmet and len(variables) > 1:
                self.program.at_most_one(variables)

    def _implies(self, variable: int, any_of: Sequence[int]) -> None:
        self.program.between({variable: -1} | dict.fromkeys(any_of, 1), least=0)

    def steps(self, values: Sequence[int]) -> list[Step]:
        steps = []
        for turn in self._turns:
            if told := [pair for pair, variable in turn.tells.items() if values[variable]]:
                recipients, facts = (tuple(sorted(set(part))) for part in zip(*told, strict=True))
                steps.append(Step(turn.round, turn.sender, recipients, facts))
        return steps
