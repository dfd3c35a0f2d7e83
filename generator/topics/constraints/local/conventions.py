"""The conventions of hill climbing and of min-conflicts."""

from __future__ import annotations

from generator.contract.case import Convention
from generator.core.words import count, series
from generator.topics.constraints.conventions import listed_order, values_in_order
from generator.topics.constraints.kinds.queens import Queens
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.problem import ConstraintProblem


def of_start(search: LocalSearch) -> list[Convention]:
    """Where the search starts, and what it counts."""
    found = [Convention("conflict", f"A conflict is {_conflict(search.problem)}.")]
    if search.free_start:
        start = f"The search starts from {search.setting.in_words()}."
        found.insert(0, Convention("start", start))
    if search.problem.assigned:
        found.append(Convention("unchanging", "What is fixed from the start never changes."))
    return found


def of_run(search: LocalSearch) -> list[Convention]:
    """Those of the start, then how a step is chosen and when the search stops."""
    steering = _of_hill_climbing(search) if search.climbs else _of_min_conflicts(search)
    return [*of_start(search), *steering]


def _values_in_order(problem: ConstraintProblem) -> str:
    """A board of queens lists no values."""
    return "in rising order" if isinstance(problem, Queens) else values_in_order(problem)


def _conflict(problem: ConstraintProblem) -> str:
    if isinstance(problem, Queens):
        return "a pair of queens on one row or diagonal, even with another between them"
    differences = [rule for rule in problem.rules if rule.differs]
    if len(differences) == len(problem.rules) == len(problem.scopes()):
        pair = f"a pair of {problem.variable_noun}s"
        return f"{pair} that must differ and have the same {problem.value_noun}"
    if differences:
        return "a broken constraint, where each pair that must differ is one constraint"
    return "a broken constraint"


def _of_hill_climbing(search: LocalSearch) -> list[Convention]:
    problem, max_steps = search.problem, search.method.max_steps
    change = f"change of one {problem.variable_noun}"
    order = (
        f"by {problem.variable_noun} in {listed_order(problem)}, "
        f"then by {problem.value_noun} {_values_in_order(problem)}"
    )
    rule = f"Hill climbing makes the {change} that lowers the conflicts most; ties go {order}."
    if search.method.choose == "first":
        rule = f"Hill climbing makes the first {change} that lowers the conflicts, going {order}."
    limit = "" if max_steps is None else f", or after {count(max_steps, 'step')}"
    return [
        Convention("choose", rule),
        Convention("climb-ends", f"The climb stops when no change lowers the conflicts{limit}."),
    ]


def _of_min_conflicts(search: LocalSearch) -> list[Convention]:
    problem, picks = search.problem, search.method.picks
    noun, value = problem.variable_noun, problem.value_noun
    takes = f"the next {noun} in conflict, going round {listed_order(problem)}"
    limit = f", or after {count(search.max_steps, 'step')}"
    if picks:
        takes = f"{series(picks)}, one for each step"
        if len(picks) <= search.max_steps:
            limit = ", or after the last of them"
    gives = (
        f"A step gives its {noun} the {value} of fewest conflicts, even the one that it has; "
        f"a tie goes to the first, {_values_in_order(problem)}."
    )
    return [
        Convention("picks", f"Min-conflicts takes {takes}. It stops at a solution{limit}."),
        Convention("least-conflicts", gives),
    ]
