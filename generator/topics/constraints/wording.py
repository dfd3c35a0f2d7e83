"""How pages and JSON spell steps, arcs and domains, and the sentences that state conventions."""

from __future__ import annotations

from collections.abc import Iterable

from generator.core.numbers import Value, decimal, to_json
from generator.core.words import capital, listing
from generator.topic.working import unbroken
from generator.topics.constraints.method import ConstraintMethod
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.solvers.propagation import Arc, Domains

_INFERENCE = {
    "none": "Each value is checked against the assignments before it.",
    "forward-checking": (
        "After each assignment, forward checking removes the values that clash with it from "
        "unassigned neighbors; an emptied domain ends the branch."
    ),
    "arc-consistency": (
        "After each assignment, every arc into a shrunken domain is revised until nothing "
        "changes; the first emptied domain ends the branch."
    ),
}
_PICKS = {
    "mrv": "has the fewest legal values left",
    "degree": "has the most unassigned neighbors",
    "mrv-degree": "has the fewest legal values left, then the most unassigned neighbors",
}
_MOST_VARIABLES_NAMED, _MOST_VALUES_NAMED = 10, 6
_LONGEST_UNBROKEN_SET = 21


def step_label(step: Step) -> str:
    """An assignment in JSON."""
    return f"{step.variable}={to_json(step.value)}"


def step_in_words(step: Step) -> str:
    """An assignment on the page."""
    return f"{step.variable}={decimal(step.value)}"


def arc_in_words(arc: Arc) -> str:
    """`X→Y`, or `X→(Y,Z)` for a constraint on three or more."""
    variable, *others = arc
    if len(others) == 1:
        return f"{variable}→{others[0]}"
    return f"{variable}→({','.join(others)})"


def values_in_words(values: Iterable[Value]) -> str:
    """A set, kept on one line if it is short."""
    words = "{" + ", ".join(map(decimal, values)) + "}"
    return unbroken(words) if len(words) <= _LONGEST_UNBROKEN_SET else words


def domains_json(domains: Domains) -> dict[str, list[int | str]]:
    """Domains in JSON."""
    return {variable: [to_json(value) for value in values] for variable, values in domains.items()}


def conventions(problem: ConstraintProblem, method: ConstraintMethod) -> list[str]:
    """The sentences that state a method's conventions."""
    sentences = []
    propagates = method.inference != "none" or method.algorithm == "ac3"
    if propagates and any(len(rule.scope) == 1 for rule in problem.rules):
        sentences.append(
            "Values that break a constraint on their variable alone are removed first."
        )
    if method.algorithm == "ac3":
        return sentences + _of_ac3(method)
    sentences += [
        _variable_order(problem, method),
        _value_order(problem, method),
        _INFERENCE[method.inference],
        _counting_rule(problem, method),
    ]
    if method.find == "all":
        sentences.append("The search goes on after a solution, to find them all.")
    return sentences


def _of_ac3(method: ConstraintMethod) -> list[str]:
    start = "each constraint’s arcs, in the constraints’ order"
    if method.queue:
        start = listing(map(arc_in_words, method.queue))
    return [
        "Revising the arc X→Y removes the values of X that no value of Y allows.",
        f"The queue is first in, first out, and starts with {start}.",
        "When X shrinks, its other neighbors’ arcs into X join the queue in listed order, "
        "if not yet in it.",
        "An emptied domain ends the run.",
    ]


def _variable_order(problem: ConstraintProblem, method: ConstraintMethod) -> str:
    names = list(problem.domains)
    if len(names) > _MOST_VARIABLES_NAMED:
        names = [*names[:3], "…", names[-1]]
    noun, order = problem.variable_noun, f"the order {', '.join(names)}"
    if method.variable_order == "listed":
        return f"{capital(noun)}s are assigned in {order}."
    return f"The next {noun} {_PICKS[method.variable_order]}; a tie goes by {order}."


def _value_order(problem: ConstraintProblem, method: ConstraintMethod) -> str:
    values, *other_domains = set(problem.domains.values())
    noun, order = problem.value_noun, "in listed order"
    if not other_domains and len(values) <= _MOST_VALUES_NAMED:
        order = f"in the order {', '.join(map(decimal, values))}"
    if method.value_order == "lcv":
        order = f"by how few legal {noun}s of unassigned neighbors they rule out, then {order}"
    return f"{capital(noun)}s are tried {order}."


def _counting_rule(problem: ConstraintProblem, method: ConstraintMethod) -> str:
    noun = problem.value_noun
    if method.count == "consistent":
        rule = f"A {noun} is one step only if it clashes with no earlier assignment"
    elif method.inference == "none":
        rule = f"Every {noun} tried is one step, even if it clashes"
    else:
        rule = f"Every {noun} tried is one step"
    if method.count_root:
        return f"{rule}; the root counts as one more."
    if problem.assigned:
        return f"{rule}; the root and what is fixed from the start are not counted."
    return f"{rule}; the root is not counted."


def clash_from_the_start(problem: ConstraintProblem) -> str:
    """Says so if the fixed values break a constraint."""
    broken = problem.first_broken(problem.assigned)
    if not broken:
        return ""
    return f"What is fixed from the start already breaks a constraint: {broken.text}."
