"""The conventions of hill climbing and of min-conflicts."""

from __future__ import annotations

from generator.contract.case import Convention
from generator.core.words import count, series
from generator.topics.constraints.conventions import BY_PAIR, listed_order, values_in_order
from generator.topics.constraints.kinds.queens import Queens
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.problem import ConstraintProblem

_UNARY = Convention("unary", "In local search, unary constraints count but remove no value.")


def of_start(search: LocalSearch) -> list[Convention]:
    """Where the search starts, and what it counts. A worksheet shows the start by itself."""
    breaks_unary = search.problem.breaks_unary({v: [held] for v, held in search.start.items()})
    found = [_of_conflicts(search.problem), _UNARY._replace(matters=breaks_unary)]
    if search.free_start:
        start = f"Local search starts from {search.setting.in_words()}."
        found.insert(0, Convention("start", start, if_hidden=start, defines=True))
    return found


def of_changes(search: LocalSearch) -> list[Convention]:
    """Those of the start, and what may change in it."""
    problem = search.problem
    return [
        *of_start(search),
        _UNARY._replace(matters=problem.breaks_unary(problem.domains)),
        Convention("unchanging", "What is fixed never changes.", bool(problem.assigned)),
    ]


def of_neighbors(search: LocalSearch) -> list[Convention]:
    """An author's text may not say what goes in the blank."""
    what = "For each single change to the start, write the total of conflicts after it."
    of_blank = Convention("neighbors", "", in_full=what, named_by=("all conflicts",))
    return [*of_changes(search), of_blank]


def of_run(search: LocalSearch) -> list[Convention]:
    """Those of the start, then how a step is chosen and when the search stops."""
    steering = _of_hill_climbing(search) if search.climbs else _of_min_conflicts(search)
    return [*of_changes(search), *steering]


def _values_in_order(problem: ConstraintProblem) -> str:
    """A board of queens lists no values."""
    return "in rising order" if isinstance(problem, Queens) else values_in_order(problem)


def _of_conflicts(problem: ConstraintProblem) -> Convention:
    """A worksheet says only how pairs are counted, where its instance does not."""
    if isinstance(problem, Queens):
        sentence = "A conflict is a pair of queens on one line, even with another between them."
        return Convention("conflict", sentence, in_full="Queens attack through other queens.")
    if problem.is_grid:
        return Convention("conflict", "Each two cells that clash are one conflict.")
    by_pair = any(rule.differs for rule in problem.rules)
    pairs = ", counting each pair that must differ" if by_pair else ""
    sentence = f"A conflict is a broken constraint{pairs}."
    return Convention("conflict", sentence, in_full=BY_PAIR, defines=not problem.has_alldiff())


def _of_hill_climbing(search: LocalSearch) -> list[Convention]:
    problem, max_steps = search.problem, search.method.max_steps
    order = (
        f"by {problem.variable_noun} in {listed_order(problem)}, "
        f"then by {problem.value_noun} {_values_in_order(problem)}"
    )
    rule = f"Hill climbing makes the best change; ties go {order}."
    if search.method.choose == "first":
        rule = f"Hill climbing makes the first change that helps, going {order}."
    limit = "" if max_steps is None else f", and takes at most {count(max_steps, 'step')}"
    return [
        Convention("choose", rule, max_steps != 0),
        Convention("climb-ends", f"The climb never moves sideways{limit}."),
    ]


def _of_min_conflicts(search: LocalSearch) -> list[Convention]:
    """The ending is worded alike for every run, so that it does not tell which one is stuck."""
    problem, picks = search.problem, search.method.picks
    noun, value = problem.variable_noun, problem.value_noun
    if not search.max_steps:
        return [Convention("picks", "Min-conflicts takes no step.")]
    at_most = f"for at most {count(search.max_steps, 'step')}"
    takes = (
        f"goes round the {noun}s in conflict in {listed_order(problem)}, {at_most}, "
        "and stops if a whole round changes nothing"
    )
    if picks:
        takes = f"takes {series(picks[: search.max_steps])}, one for each step"
    ties = (
        f"In min-conflicts, keeping a {value} is a step, "
        f"and {value}s that tie go {_values_in_order(problem)}."
    )
    return [Convention("picks", f"Min-conflicts {takes}."), Convention("least-conflicts", ties)]
