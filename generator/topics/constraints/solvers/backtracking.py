"""One backtracking engine. Inference and both orderings are arguments."""

from __future__ import annotations

from typing import NamedTuple

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.propagation import (
    Assignment,
    Domains,
    Network,
    starting_domains,
)


class Strategy(NamedTuple):
    inference: str = "none"
    variable_order: str = "listed"
    value_order: str = "listed"
    find: str = "first"


class Choice(NamedTuple):
    """What the orderings compared. A table is empty if its ordering is not in use."""

    remaining: dict[str, int]
    degree: dict[str, int]
    ruled_out: dict[Value, int]


class Step:
    """One value tried. `domains` are those of the unassigned variables after inference."""

    __slots__ = ("broken", "choice", "domains", "emptied", "parent", "solves", "value", "variable")

    def __init__(
        self, parent: Step | None, variable: str, value: Value, choice: Choice | None = None
    ) -> None:
        self.parent = parent
        self.variable = variable
        self.value = value
        self.choice = choice
        self.broken: Constraint | None = None
        self.domains: Domains | None = None
        self.emptied: tuple[str, ...] = ()
        self.solves = False


class Trace(NamedTuple):
    root: Step  # the assignment that the search starts from
    steps: list[Step]
    solutions: list[tuple[Value, ...]]  # values in the variables' listed order


def backtrack(problem: ConstraintProblem, strategy: Strategy, budget: Budget) -> Trace:
    return _Search(problem, strategy, budget).run()


class _Search:
    def __init__(self, problem: ConstraintProblem, strategy: Strategy, budget: Budget) -> None:
        self.problem = problem
        self.strategy = strategy
        self.budget = budget
        self.network = Network(problem, budget)
        self.infers = strategy.inference != "none"
        # The orderings look at what is still legal, even when the search itself does not.
        self.tracks = (
            self.infers or "mrv" in strategy.variable_order or strategy.value_order == "lcv"
        )
        self.assignment: Assignment = dict(problem.assigned)
        self.trace = Trace(Step(None, "", ""), [], [])

    def run(self) -> Trace:
        root, legal = self.trace.root, starting_domains(self.problem)
        root.broken = self.network.broken(self.problem.rules, self.assignment)
        if not root.broken:
            legal = self.network.node_consistent(legal)
            for variable in self.problem.assigned:
                legal = self.infer(variable, legal)
            self.descend(root, legal)
        return self.trace

    def infer(self, variable: str, legal: Domains) -> Domains:
        if self.strategy.inference == "arc-consistency":
            narrowed = {**legal, variable: (self.assignment[variable],)}
            if not all(legal.values()):
                return narrowed
            return self.network.ac3(narrowed, self.network.into[variable], self.assignment)
        return (
            self.network.forward_check(variable, self.assignment, legal) if self.tracks else legal
        )

    @property
    def detailed(self) -> bool:
        """Past the tree limit no step can be printed, so its details need no memory."""
        return len(self.trace.steps) <= self.budget.limits.tree

    def descend(self, step: Step, legal: Domains) -> bool:
        """Search below a consistent step. True once the search should stop."""
        unassigned = [variable for variable in legal if variable not in self.assignment]
        self.budget.spend(operations=len(legal) // 4)
        if self.infers:
            step.domains = (
                {variable: legal[variable] for variable in unassigned} if self.detailed else None
            )
            step.emptied = tuple(variable for variable in unassigned if not legal[variable])
            if step.emptied:
                return False
        if not unassigned:
            step.solves = True
            self.budget.spend(operations=len(legal))
            self.trace.solutions.append(tuple(self.assignment[variable] for variable in legal))
            return self.strategy.find == "first"
        variable, values, choice = self.choose(unassigned, legal)
        for value in values:
            self.budget.spend(nodes=1)
            self.trace.steps.append(
                child := Step(step, variable, value, choice if self.detailed else None)
            )
            self.assignment[variable] = value
            if not self.infers:
                child.broken = self.network.broken(self.network.rules[variable], self.assignment)
            if not child.broken and self.descend(child, self.infer(variable, legal)):
                return True
        self.assignment.pop(variable, None)
        return False

    def choose(self, unassigned: list[str], legal: Domains) -> tuple[str, list[Value], Choice]:
        order, neighbours = self.strategy.variable_order, self.network.neighbours
        remaining = {v: len(legal[v]) for v in unassigned if "mrv" in order}
        degree = {
            v: sum(n not in self.assignment for n in neighbours[v])
            for v in unassigned
            if "degree" in order
        }
        self.budget.spend(operations=len(remaining) + sum(len(neighbours[v]) for v in degree) // 4)
        variable = unassigned[0]
        if order != "listed":
            variable = min(unassigned, key=lambda v: (remaining.get(v, 0), -degree.get(v, 0)))
        values = list((legal if self.infers else self.problem.domains)[variable])
        ruled_out = {}
        if self.strategy.value_order == "lcv":
            ruled_out = {value: self.rules_out(variable, value, legal) for value in values}
            values.sort(key=ruled_out.__getitem__)
        return variable, values, Choice(remaining, degree, ruled_out)

    def rules_out(self, variable: str, value: Value, legal: Domains) -> int:
        after = self.network.forward_check(variable, {**self.assignment, variable: value}, legal)
        return sum(
            len(legal[other]) - len(after[other]) for other in self.network.neighbours[variable]
        )
