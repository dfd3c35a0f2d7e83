"""The runs of the constraint solvers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from generator.contract.case import Case, Difficulty, VaryingSetting
from generator.core.errors import Mistake
from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.core.words import listing, quote, suggest
from generator.topics.constraints import wording
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.method import ConstraintMethod
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers import backtracking, counting, propagation
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.solvers.opening import Opening, before_first_step, first_values
from generator.topics.constraints.solvers.strikes import Strike, strikes_of


class ConstraintCase(Case[ConstraintProblem, ConstraintMethod]):
    """Its traces are those of backtracking, of AC-3, of local search and of counting."""

    def check(self) -> Iterator[Mistake]:
        return self.local.check() if self.method.is_local else self._check_queue()

    def _check_queue(self) -> Iterator[Mistake]:
        """Each arc of a given queue must be one of the problem's."""
        if not self.method.queue:
            return
        variables = self.problem.domains
        scopes = {frozenset(rule.scope) for rule in self.problem.rules}
        for index, arc in enumerate(self.method.queue):
            unknown = [variable for variable in arc if variable not in variables]
            if unknown:
                fault = f"there is no variable {quote(unknown[0])}"
                remedy = suggest(unknown[0], variables)
                yield self.method.wrong("queue", f"{fault}; {remedy}", index)
            elif frozenset(arc) not in scopes or len(set(arc)) < len(arc):
                fault = f"no constraint joins {listing(map(quote, arc))}"
                yield self.method.wrong("queue", f"{fault}; remove this arc", index)

    @property
    def backtracks(self) -> bool:
        """Whether the sheet names backtracking, whose first solution is then the answer."""
        return self.method.algorithm == "backtracking"

    @property
    def infers(self) -> bool:
        """Whether the search prunes domains as it goes."""
        return self.method.inference != "none"

    @property
    def preprocesses(self) -> bool:
        """Whether domains are pruned once, before the search."""
        return self.method.preprocess != "none"

    @cached_property
    def outset(self) -> Opening:
        """How the search stands before its first step. The search itself need not end."""
        budget = Budget(self.limits, counting.REMEDY)
        return before_first_step(self.problem, self.method.strategy(), budget)

    def first_values(self, variable: str) -> dict[Value, propagation.Domains]:
        """The values that the search would try if it began here, with what LCV sees in each."""
        strategy, budget = self.method.strategy(), Budget(self.limits, counting.REMEDY)
        return self.remember(
            (first_values, variable),
            lambda: first_values(self.problem, strategy, self.outset, variable, budget),
        )

    @cached_property
    def local(self) -> LocalSearch:
        return LocalSearch(self.problem, self.method, self.limits)

    def varying_settings(self) -> list[VaryingSetting]:
        return [self.local.setting] if self.method.is_local else []

    @cached_property
    def budget(self) -> Budget:
        """That of the backtracking search."""
        return Budget(self.limits, self.method.remedy("remove `solve` if any solution will do"))

    @cached_property
    def trace(self) -> backtracking.Trace:
        return backtracking.backtrack(self.problem, self.method.strategy(), self.budget)

    @cached_property
    def counted(self) -> list[Step]:
        """The steps that count under the convention in force."""
        if self.method.count == "tried":
            return self.trace.steps
        return [step for step in self.trace.steps if not step.broken]

    def step_numbers(self) -> dict[Step, str]:
        """The number of each step that counts."""
        first = 2 if self.method.count_root else 1
        return {step: str(number) for number, step in enumerate(self.counted, first)}

    def dead_ends(self) -> int:
        """How many steps clash or empty a domain."""
        return len([step for step in self.trace.steps if step.broken or step.emptied])

    @cached_property
    def propagation(self) -> propagation.Propagation:
        budget = Budget(self.limits, counting.REMEDY)
        return propagation.ac3(self.problem, self.method.queue, budget)

    @cached_property
    def ac3_strikes(self) -> list[Strike]:
        return strikes_of(self.problem, self.propagation, Budget(self.limits, counting.REMEDY))

    @cached_property
    def arc_count(self) -> int:
        return sum(len(scope) for scope in self.problem.scopes() if len(scope) > 1)

    @property
    def queues_every_arc(self) -> bool:
        """If not, the run may end short of arc consistency, and says nothing of AC-3 as such."""
        return len(self.propagation.queue) == self.arc_count

    @cached_property
    def solution_count(self) -> counting.Count:
        return counting.count_solutions(self.problem, self.limits)

    @cached_property
    def solution(self) -> dict[str, Value] | None:
        """The first that the named search finds, or with none named, any."""
        if self.method.is_local:
            return self.local.solution
        if self.backtracks:
            values = next(iter(self.trace.solutions), None)
        else:
            values = counting.any_solution(self.problem, self.limits)
        return dict(zip(self.problem.domains, values, strict=True)) if values else None

    @cached_property
    def solutions(self) -> list[tuple[Value, ...]]:
        return counting.all_solutions(self.problem, self.limits)

    def why_no_step(self) -> str:
        """Why the search makes no assignment."""
        root, problem = self.trace.root, self.problem
        if root.broken:
            return wording.clash_from_the_start(problem)
        if root.emptied:
            return f"Before any step, no {problem.value_noun} is left for {listing(root.emptied)}."
        variable = problem.variable_noun
        return f"Every {variable} is fixed from the start, and no constraint is broken."

    def refuse_if_too_large(self, what: str = "tree", unit: str = "nodes") -> None:
        """For what shows every step of the search."""
        if len(self.trace.steps) + 1 > self.limits.tree:
            remedy = self.method.remedy("ask only for `steps` or `solution`")
            raise self.limits.past_tree(remedy, what, unit)

    def difficulty(self) -> Difficulty:
        if self.method.is_local:
            return self.local.difficulty()
        if self.method.algorithm == "ac3":
            revisions = self.propagation.revisions
            no_domain_empties = all(self.propagation.domains.values())
            removes = any(revision.removed for revision in revisions)
            return Difficulty(len(revisions), same=(no_domain_empties,), kept=(removes,))
        steps = self.trace.steps
        consistent = len([step for step in steps if not step.broken])
        goes_back = consistent > len(self.problem.domains) - len(self.problem.assigned)
        return Difficulty(
            len(steps),
            same=(bool(self.trace.solutions),),
            kept=(goes_back, consistent < len(steps)),
            operations=self.limits.operations - self.budget.operations,
        )
