"""The settings of a constraint solver, and its runs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import ClassVar

from generator.core.errors import Mistake
from generator.core.limits import Budget
from generator.core.numbers import Value, decimal, to_json
from generator.core.words import listing, quote, suggest
from generator.reading.fields import FLAG, NAME, Field, choice, list_of
from generator.reading.lists import phrases
from generator.reading.model import Key, optional
from generator.reading.source import Items, Node, Scalar
from generator.topic.base import Ask, Case, Difficulty, Method
from generator.topics.constraints.answers import Reader
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers import backtracking, counting, propagation
from generator.topics.constraints.solvers.backtracking import Step

_INFERENCE = {
    "none": "Each value is checked against the assignments before it.",
    "forward-checking": "After each assignment, forward checking removes the values that clash with it from unassigned "
    "neighbors; an emptied domain ends the branch.",
    "arc-consistency": "After each assignment, every arc into a shrunken domain is revised until nothing changes; "
    "the first emptied domain ends the branch.",
}
_PICKS = {
    "mrv": "has the fewest legal values left",
    "degree": "has the most unassigned neighbors",
    "mrv-degree": "has the fewest legal values left, then the most unassigned neighbors",
}


def _arc(node: Node) -> tuple[str, ...]:
    """`[X, Y]`, `(X, Y)` or `X -> Y`."""
    if isinstance(node, Items) and len(node.items) == 1:
        node = node.items[0]
    if isinstance(node, Scalar):
        node = Scalar(node.place, re.sub(r"-*>|[-–—→()]", ",", node.text).strip(", "))
    return _VARIABLES.read(node)


_VARIABLES = list_of(NAME, least=2)
_ARC = Field(_arc, _VARIABLES.schema, phrases)


class ConstraintMethod(Method):
    noun = "`solve` for constraints"

    algorithm = optional(
        choice(
            "backtracking",
            "ac3",
            also={"backtracking search": "backtracking"},
            what="a constraint algorithm",
        ),
        "Search by backtracking, or run AC-3 alone.",
    )
    inference = Key(
        choice(
            *_INFERENCE,
            also={
                "fc": "forward-checking",
                **dict.fromkeys(("mac", "ac", "ac3"), "arc-consistency"),
            },
        ),
        "What is pruned after each assignment.",
        "none",
    )
    variable_order = Key(
        choice(
            "listed", *_PICKS, also={"minimum-remaining-values": "mrv", "mrv+degree": "mrv-degree"}
        ),
        "Which variable is assigned next.",
        "listed",
    )
    value_order = Key(
        choice("listed", "lcv", also={"least-constraining-value": "lcv"}),
        "Which value is tried first.",
        "listed",
    )
    count = Key(
        choice("tried", "consistent"), "Whether a value that clashes counts as a step.", "tried"
    )
    count_root = Key(FLAG, "Whether the empty assignment counts as a step.", False)
    find = Key(choice("first", "all"), "Whether the search stops at its first solution.", "first")
    queue = optional(list_of(_ARC), "AC-3's starting arcs [X, Y], each revising X.")

    only_for: ClassVar = {
        **dict.fromkeys(
            ("inference", "variable-order", "value-order", "count", "count-root", "find"),
            ("backtracking",),
        ),
        "queue": ("ac3",),
    }


class ConstraintCase(Case):
    problem: ConstraintProblem
    method: ConstraintMethod

    def check(self) -> Iterator[Mistake]:
        scopes = (
            {frozenset(rule.scope) for rule in self.problem.rules} if self.method.queue else set()
        )
        for i, arc in enumerate(self.method.queue or ()):
            if unknown := [variable for variable in arc if variable not in self.problem.domains]:
                remedy = suggest(unknown[0], self.problem.domains)
                yield self.method.wrong(
                    "queue", f"there is no variable {quote(unknown[0])}; {remedy}", i
                )
            elif frozenset(arc) not in scopes or len(set(arc)) < len(arc):
                yield self.method.wrong(
                    "queue", f"no constraint joins {listing(map(quote, arc))}; remove this arc", i
                )

    @cached_property
    def budget(self) -> Budget:
        return Budget(self.limits, self.remedy("remove `solve` if any solution will do"))

    def remedy(self, alternative: str) -> str:
        """The settings that would make the search smaller, less those that are in force."""
        method, advice = self.method, []
        if method.inference == "none":
            advice.append("add `inference`")
        if "mrv" not in method.variable_order:
            advice.append("set `variable-order: mrv`")
        if method.find == "all":
            advice.append("remove `find: all`")
        return ", ".join([alternative, *advice, "give a smaller instance"])

    @cached_property
    def trace(self) -> backtracking.Trace:
        method = self.method
        strategy = backtracking.Strategy(
            method.inference, method.variable_order, method.value_order, method.find
        )
        return backtracking.backtrack(self.problem, strategy, self.budget)

    @cached_property
    def counted(self) -> list[Step]:
        return [
            step for step in self.trace.steps if self.method.count == "tried" or not step.broken
        ]

    def step_numbers(self) -> dict[Step, str]:
        return {step: str(n) for n, step in enumerate(self.counted, 1 + self.method.count_root)}

    @cached_property
    def propagation(self) -> propagation.Propagation:
        return propagation.ac3(
            self.problem, self.method.queue, Budget(self.limits, counting.REMEDY)
        )

    @cached_property
    def solution_count(self) -> counting.Count:
        return counting.count_solutions(self.problem, self.limits)

    @cached_property
    def solution(self) -> tuple[Value, ...] | None:
        """The first that the named search finds, or with none named, any."""
        if self.method.algorithm == "backtracking":
            return next(iter(self.trace.solutions), None)
        return counting.any_solution(self.problem, self.limits)

    def start_in_words(self) -> str:
        """Why the search makes no assignment."""
        root, problem = self.trace.root, self.problem
        if root.broken:
            return f"What is fixed from the start already breaks a constraint: {root.broken.text}."
        if root.emptied:
            return f"Before any step, no {problem.value_noun} is left for {listing(root.emptied)}."
        return (
            f"Every {problem.variable_noun} is fixed from the start, and no constraint is broken."
        )

    @cached_property
    def solutions(self) -> list[tuple[Value, ...]]:
        return counting.all_solutions(self.problem, self.limits)

    @property
    def infers(self) -> bool:
        return self.method.inference != "none"

    def check_size(self, what: str = "tree", unit: str = "nodes") -> None:
        if len(self.trace.steps) + 1 > self.limits.tree:
            raise self.limits.past_tree(
                self.remedy("ask only for `steps` or `solution`"), what, unit
            )

    def conventions(self) -> list[str]:
        method, problem = self.method, self.problem
        variable, value = problem.variable_noun, problem.value_noun
        unary = any(len(rule.scope) == 1 for rule in problem.rules) and (
            self.infers or method.algorithm == "ac3"
        )
        first = [
            "Values that break a constraint on their variable alone are removed first."
        ] * unary
        if method.algorithm == "ac3":
            start = (
                listing(map(arc_in_words, method.queue or ()))
                or "each constraint’s arcs, in the constraints’ order"
            )
            return [
                *first,
                "Revising the arc X→Y removes the values of X that no value of Y allows.",
                f"The queue is first in, first out, and starts with {start}.",
                "When X shrinks, its other neighbors’ arcs into X join the queue in listed order, if not yet in it.",
                "An emptied domain ends the run.",
            ]
        names = list(problem.domains)
        listed = (
            f"the order {', '.join(names if len(names) <= 10 else [*names[:3], '…', names[-1]])}"
        )
        domains = set(problem.domains.values())
        values = "listed order"
        if len(domains) == 1 and len(shared := domains.pop()) <= 6:
            values = f"the order {', '.join(map(decimal, shared))}"
        fewest = f"by how few legal {value}s of unassigned neighbors they rule out, then " * (
            method.value_order == "lcv"
        )
        return [
            *first,
            f"{variable.capitalize()}s are assigned in {listed}."
            if method.variable_order == "listed"
            else f"The next {variable} {_PICKS[method.variable_order]}; a tie goes by {listed}.",
            f"{value.capitalize()}s are tried {fewest}in {values}.",
            _INFERENCE[method.inference],
            self.counting_rule(),
            *["The search goes on after a solution, to find them all."] * (method.find == "all"),
        ]

    def counting_rule(self) -> str:
        value = self.problem.value_noun
        rule = f"Every {value} tried is one step" + ", even if it clashes" * (not self.infers)
        if self.method.count == "consistent":
            rule = f"A {value} is one step only if it clashes with no earlier assignment"
        fixed = " and what is fixed from the start" * bool(self.problem.assigned)
        if self.method.count_root:
            return f"{rule}; the root counts as one more."
        return f"{rule}; the root{fixed} {'are' if fixed else 'is'} not counted."

    def difficulty(self) -> Difficulty:
        if self.method.algorithm == "ac3":
            revisions = self.propagation.revisions
            removes = any(revision.removed for revision in revisions)
            return Difficulty(len(revisions), (all(self.propagation.domains.values()),), (removes,))
        steps = self.trace.steps
        consistent = sum(not step.broken for step in steps)
        backtracks = consistent > len(self.problem.domains) - len(self.problem.assigned)
        return Difficulty(
            len(steps),
            (bool(self.trace.solutions),),
            (backtracks, consistent < len(steps)),
            self.limits.operations - self.budget.operations,
        )

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.problem)


def label(step: Step) -> str:
    return f"{step.variable}={to_json(step.value)}"


def shown(step: Step) -> str:
    return f"{step.variable}={decimal(step.value)}"


def arc_in_words(arc: propagation.Arc) -> str:
    return f"{arc[0]}→{arc[1]}" if len(arc) == 2 else f"{arc[0]}→({','.join(arc[1:])})"


def values_in_words(values: Iterable[Value]) -> str:
    words = "{" + ", ".join(map(decimal, values)) + "}"
    return words.replace(" ", "\xa0") if len(words) < 22 else words


def domains_json(domains: propagation.Domains) -> dict[str, list[int | str]]:
    return {variable: [to_json(value) for value in values] for variable, values in domains.items()}


class BacktrackingAsk(Ask[ConstraintCase]):
    def needs(self, case: ConstraintCase) -> str:
        return case.need_algorithm("backtracking")
