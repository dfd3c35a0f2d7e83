"""Hill climbing and min-conflicts, which change one variable of a complete assignment at a time.

A conflict is a broken constraint. A neighbor is an assignment that differs in one variable.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Literal

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.core.records import NamedTuple
from generator.topics.constraints.problem import Constraint, ConstraintProblem

Complete = Mapping[str, Value]  # a value for every variable
Scores = dict[Value, int]  # a number of conflicts for each value of one variable
Ending = Literal["solved", "stuck", "out of picks", "out of steps", "only fixed"]


class Move(NamedTuple):
    """One step, and the conflicts after it. Under min-conflicts the value may be the old one."""

    variable: str
    value: Value
    conflicts: int


class Run(NamedTuple):
    """The trace of a local search. `conflicts` has those at the start, then after each move."""

    start: Complete
    moves: list[Move]
    conflicts: list[int]
    ending: Ending

    def assignments(self) -> Iterator[Complete]:
        """The start, then the assignment after each move."""
        assignment = self.start
        yield assignment
        for move in self.moves:
            assignment = {**assignment, move.variable: move.value}
            yield assignment

    def after(self, steps: int) -> Complete:
        """The assignment after so many steps."""
        return {**self.start, **{move.variable: move.value for move in self.moves[:steps]}}


class _Tally:
    """The conflicts that one variable would be in with each value, kept up as the others change.

    A move bears on few of a variable's constraints, so only those are tried again.
    """

    def __init__(self, variable: str, domain: Sequence[Value], rules: list[Constraint]) -> None:
        self.variable = variable
        self.rules = rules
        self.effort = len(domain) * sum(rule.effort for rule in rules)
        self.scores: Scores = dict.fromkeys(domain, 0)
        self.breaking: list[list[Value]] = [[] for _ in rules]  # the values that break each
        self.counted: Complete | None = None

    def under(self, assignment: Complete) -> Scores:
        others = {name: value for name, value in assignment.items() if name != self.variable}
        changed = {name for name, _ in others.items() - (self.counted or {}).items()}
        for index, rule in enumerate(self.rules):
            if self.counted is None or not changed.isdisjoint(rule.scope):
                self._recount(index, assignment)
        self.counted = others
        return dict(self.scores)

    def _recount(self, index: int, assignment: Complete) -> None:
        rule = self.rules[index]
        place = rule.scope.index(self.variable)
        trial = [assignment[name] for name in rule.scope]
        breaking = []
        for value in self.scores:
            trial[place] = value
            if not rule.holds(trial):
                breaking.append(value)
        for value in self.breaking[index]:
            self.scores[value] -= 1
        for value in breaking:
            self.scores[value] += 1
        self.breaking[index] = breaking


class Landscape:
    """Counts the conflicts of one problem's assignments. `free` has the domains that can change."""

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        self.budget = budget
        self.rules = problem.rules
        self.free = {
            variable: values
            for variable, values in problem.domains.items()
            if variable not in problem.assigned
        }
        self.rules_on: dict[str, list[Constraint]] = {variable: [] for variable in problem.domains}
        for rule in self.rules:
            for variable in rule.scope:
                self.rules_on[variable].append(rule)
        self.tallies = {
            variable: _Tally(variable, values, self.rules_on[variable])
            for variable, values in self.free.items()
        }

    def broken(self, rules: Sequence[Constraint], assignment: Complete) -> list[Constraint]:
        self.budget.spend(operations=sum(rule.effort for rule in rules))
        return [rule for rule in rules if not rule.holds([assignment[name] for name in rule.scope])]

    def broken_on(self, assignment: Complete, variable: str) -> list[Constraint]:
        return self.broken(self.rules_on[variable], assignment)

    def conflicts(self, assignment: Complete) -> int:
        return len(self.broken(self.rules, assignment))

    def is_in_conflict(self, assignment: Complete, variable: str) -> bool:
        return bool(self.broken_on(assignment, variable))

    def own_conflicts(self, assignment: Complete, variable: str) -> Scores:
        """The conflicts that a variable would be in, with each of its values."""
        tally = self.tallies[variable]
        # The budget is charged for a whole count, since variants are compared by what they spend.
        self.budget.spend(nodes=len(self.free[variable]), operations=tally.effort)
        return tally.under(assignment)

    def totals(self, assignment: Complete, conflicts: int, variable: str) -> Scores:
        """All the conflicts, with each value of a variable. The assignment has `conflicts`."""
        own = self.own_conflicts(assignment, variable)
        elsewhere = conflicts - own[assignment[variable]]
        return {value: elsewhere + number for value, number in own.items()}

    def neighbors(self, assignment: Complete, conflicts: int) -> dict[str, Scores]:
        """The `totals` of every variable that can change."""
        return {variable: self.totals(assignment, conflicts, variable) for variable in self.free}

    def improvements(self, assignment: Complete, conflicts: int) -> Iterator[Move]:
        """The moves that lower the conflicts, by variable and then by value."""
        for variable in self.free:
            for value, total in self.totals(assignment, conflicts, variable).items():
                if total < conflicts:
                    yield Move(variable, value, total)


def hill_climbing(landscape: Landscape, start: Complete, choose: str, max_steps: int | None) -> Run:
    """Take the `best` or the `first` move that lowers the conflicts, while there is one."""
    assignment, conflicts = dict(start), [landscape.conflicts(start)]
    moves: list[Move] = []
    while conflicts[-1]:
        if len(moves) == max_steps:
            return Run(start, moves, conflicts, "out of steps")
        better = landscape.improvements(assignment, conflicts[-1])
        if choose == "first":
            move = next(better, None)
        else:
            move = min(better, key=lambda move: move.conflicts, default=None)
        if move is None:
            return Run(start, moves, conflicts, "stuck")
        assignment[move.variable] = move.value
        moves.append(move)
        conflicts.append(move.conflicts)
    return Run(start, moves, conflicts, "solved")


def min_conflicts(
    landscape: Landscape, start: Complete, picks: Sequence[str] | None, max_steps: int
) -> Run:
    """Give one variable after another its value of fewest conflicts.

    Without `picks`, it is stuck once every variable in conflict has kept its value in turn. It
    cannot cycle otherwise: a change lowers the conflicts, or goes to an earlier value that ties.
    """
    assignment, conflicts = dict(start), [landscape.conflicts(start)]
    moves: list[Move] = []
    kept: set[str] = set()  # the variables that have kept their values since the last change
    while conflicts[-1]:
        if picks and len(moves) == len(picks):
            return Run(start, moves, conflicts, "out of picks")
        if len(moves) == max_steps:
            return Run(start, moves, conflicts, "out of steps")
        variable = picks[len(moves)] if picks else _next_in_conflict(landscape, assignment, moves)
        if variable is None:
            return Run(start, moves, conflicts, "only fixed")
        if variable in kept and not picks:
            return Run(start, moves, conflicts, "stuck")
        totals = landscape.totals(assignment, conflicts[-1], variable)
        value = min(totals, key=totals.__getitem__)
        kept = kept | {variable} if value == assignment[variable] else set()
        assignment[variable] = value
        moves.append(Move(variable, value, totals[value]))
        conflicts.append(totals[value])
    return Run(start, moves, conflicts, "solved")


def _next_in_conflict(landscape: Landscape, assignment: Complete, moves: list[Move]) -> str | None:
    """Going round the listed order, from just after the variable of the last move."""
    variables = list(landscape.free)
    first = variables.index(moves[-1].variable) + 1 if moves else 0
    in_turn = chain(variables[first:], variables[:first])
    return next((name for name in in_turn if landscape.is_in_conflict(assignment, name)), None)
