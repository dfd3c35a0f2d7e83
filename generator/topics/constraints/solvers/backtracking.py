"""One backtracking engine. Inference and both orderings are arguments."""

from __future__ import annotations

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.core.records import NamedTuple
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.propagation import (
    Assignment,
    Domains,
    Network,
    forward_check,
    maintain_arc_consistency,
    make_arc_consistent,
    starting_domains,
)

# Looking at so many variables, to see whether they are assigned, counts as one operation.
_LOOKS_PER_OPERATION = 4


class Strategy(NamedTuple):
    """The keys of `solve` that steer the search."""

    inference: str = "none"
    variable_order: str = "listed"
    value_order: str = "listed"
    find: str = "first"
    preprocess: str = "none"


class Choice(NamedTuple):
    """What the orderings compared. A table is empty if its ordering is not in use."""

    remaining: dict[str, int]
    degree: dict[str, int]
    ruled_out: dict[Value, int]


class Step:
    """One value tried.

    `broken` is a constraint that it breaks. `domains` are those of the unassigned variables after
    inference, and `emptied` are the variables among them that have no value.
    """

    __slots__ = ("broken", "choice", "domains", "emptied", "parent", "solves", "value", "variable")

    def __init__(self, parent: Step | None, variable: str, value: Value) -> None:
        self.parent = parent
        self.variable = variable
        self.value = value
        self.choice: Choice | None = None
        self.broken: Constraint | None = None
        self.domains: Domains | None = None
        self.emptied: tuple[str, ...] = ()
        self.solves = False


class Trace(NamedTuple):
    """`root` is the assignment that the search starts from. A solution is in listed order."""

    root: Step
    steps: list[Step]
    solutions: list[tuple[Value, ...]]


def backtrack(problem: ConstraintProblem, strategy: Strategy, budget: Budget) -> Trace:
    """Search for the first solution or for all, and keep every step."""
    return Search(problem, strategy, Network(problem, budget)).run()


class Search:
    """A backtracking search while it runs. Its methods pass on each variable's `legal` values."""

    def __init__(self, problem: ConstraintProblem, strategy: Strategy, network: Network) -> None:
        self.problem = problem
        self.strategy = strategy
        self.budget = network.budget
        self.network = network
        # The values that a search without inference tries.
        self.offered = problem.domains
        self.preprocesses = strategy.preprocess != "none"
        self.infers = strategy.inference != "none"
        self.by_mrv = "mrv" in strategy.variable_order
        self.by_degree = "degree" in strategy.variable_order
        self.by_lcv = strategy.value_order == "lcv"
        self.assignment: Assignment = dict(problem.assigned)
        self.trace = Trace(Step(None, "", ""), [], [])

    def run(self) -> Trace:
        """Infer from the variables that are fixed from the start, and search below them."""
        root = self.trace.root
        root.broken = self.network.broken(self.problem.rules, self.assignment)
        if root.broken:
            return self.trace
        legal = self.legal_at_start()
        if self.preprocesses:
            self.offered = legal
            root.emptied = tuple(variable for variable, values in legal.items() if not values)
        if self.infers or not root.emptied:
            self.descend(root, legal)
        return self.trace

    def legal_at_start(self) -> Domains:
        """What is legal before the first step, given that the fixed values do not clash."""
        legal = self.network.node_consistent(starting_domains(self.problem))
        if self.infers or not self.preprocesses:
            for variable in self.problem.assigned:
                legal = self.infer(variable, legal)
        if self.preprocesses:
            return make_arc_consistent(self.network, self.assignment, legal)
        return legal

    def descend(self, step: Step, legal: Domains) -> bool:
        """Search below a consistent step. True once the search should stop."""
        unassigned = [variable for variable in legal if variable not in self.assignment]
        self.budget.spend(operations=len(legal) // _LOOKS_PER_OPERATION)
        if self.infers:
            self.record_domains(step, unassigned, legal)
            if step.emptied:
                return False
        if not unassigned:
            self.record_solution(step)
            return self.strategy.find == "first"
        variable, values, choice = self.choose(unassigned, legal)
        for value in values:
            child = self.assign(step, variable, value, choice)
            if not child.broken and self.descend(child, self.infer(variable, legal)):
                return True
        self.assignment.pop(variable, None)
        return False

    def assign(self, parent: Step, variable: str, value: Value, choice: Choice) -> Step:
        """Try a value. Under inference only legal ones are tried, so it needs no check."""
        self.budget.spend(nodes=1)
        step = Step(parent, variable, value)
        if self.keeps_details():
            step.choice = choice
        self.trace.steps.append(step)
        self.assignment[variable] = value
        if not self.infers:
            step.broken = self.network.broken(self.network.rules[variable], self.assignment)
        return step

    def infer(self, variable: str, legal: Domains) -> Domains:
        """What is still legal, now that a variable is assigned."""
        if self.strategy.inference == "arc-consistency":
            return maintain_arc_consistency(self.network, variable, self.assignment, legal)
        # Two orderings look at what is still legal, even when the search itself does not.
        if self.infers or self.by_mrv or self.by_lcv:
            return forward_check(self.network, variable, self.assignment, legal)
        return legal

    def choose(self, unassigned: list[str], legal: Domains) -> tuple[str, list[Value], Choice]:
        """The next variable, its values in the order to try them, and the reasons."""
        variable, remaining, degree = self.select_variable(unassigned, legal)
        values, ruled_out = self.order_values(variable, legal)
        return variable, values, Choice(remaining, degree, ruled_out)

    def select_variable(
        self, unassigned: list[str], legal: Domains
    ) -> tuple[str, dict[str, int], dict[str, int]]:
        """The next variable, with the counts of legal values and the degrees that decided it."""
        remaining: dict[str, int] = {}
        degree: dict[str, int] = {}
        if not self.by_mrv and not self.by_degree:
            return unassigned[0], remaining, degree
        if self.by_mrv:
            remaining = {variable: len(legal[variable]) for variable in unassigned}
        if self.by_degree:
            degree = {variable: self.degree(variable) for variable in unassigned}
        looks = sum(len(self.network.neighbors[variable]) for variable in degree)
        self.budget.spend(operations=len(remaining) + looks // _LOOKS_PER_OPERATION)
        best = min(unassigned, key=lambda v: (remaining.get(v, 0), -degree.get(v, 0)))
        return best, remaining, degree

    def degree(self, variable: str) -> int:
        """How many unassigned variables share a constraint with this one."""
        neighbors = self.network.neighbors[variable]
        return len([other for other in neighbors if other not in self.assignment])

    def order_values(self, variable: str, legal: Domains) -> tuple[list[Value], dict[Value, int]]:
        """The values to try, with how many others each rules out, if that decided their order."""
        values = legal[variable] if self.infers else self.offered[variable]
        if not self.by_lcv:
            return list(values), {}
        ruled_out = {value: self.rules_out(variable, value, legal) for value in values}
        return sorted(values, key=ruled_out.__getitem__), ruled_out

    def rules_out(self, variable: str, value: Value, legal: Domains) -> int:
        """How many legal values a choice would take from the variable's neighbors."""
        after = self.checked_forward(variable, value, legal)
        neighbors = self.network.neighbors[variable]
        return sum(len(legal[other]) - len(after[other]) for other in neighbors)

    def checked_forward(self, variable: str, value: Value, legal: Domains) -> Domains:
        """What forward checking would leave after a choice."""
        return forward_check(self.network, variable, {**self.assignment, variable: value}, legal)

    def keeps_details(self) -> bool:
        """Past the tree limit no step can be printed, so its details need no memory."""
        return len(self.trace.steps) <= self.budget.limits.tree

    def record_domains(self, step: Step, unassigned: list[str], legal: Domains) -> None:
        """Note on a step what inference made of the domains."""
        if self.keeps_details():
            step.domains = {variable: legal[variable] for variable in unassigned}
        step.emptied = tuple(variable for variable in unassigned if not legal[variable])

    def record_solution(self, step: Step) -> None:
        """Note that a step completes the assignment."""
        step.solves = True
        variables = self.problem.domains
        self.budget.spend(operations=len(variables))
        self.trace.solutions.append(tuple(self.assignment[variable] for variable in variables))
