"""The conventions of backtracking and of AC-3, and which of them bear on a run."""

from __future__ import annotations

from generator.contract.case import Convention
from generator.core.words import capital, listing, natural, series
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.values import as_list
from generator.topics.constraints.wording import arc_in_words

_INFERENCE = {
    "none": "Backtracking uses no inference.",
    "forward-checking": "Backtracking uses forward checking, which prunes only direct neighbors.",
    "arc-consistency": (
        "Backtracking restores arc consistency after each assignment, until a domain runs empty."
    ),
}
_PICKS = {
    "mrv": "has the fewest legal {values} left",
    "degree": "has the most unassigned neighbors",
    "mrv-degree": "has the fewest legal {values} left, then the most unassigned neighbors",
}
_MOST_VARIABLES_NAMED, _MOST_VALUES_NAMED = 10, 6


def of_pruning(case: ConstraintCase) -> list[Convention]:
    """What backtracking takes out of the domains, before its first step and after each."""
    found = [Convention("inference", _INFERENCE[case.method.inference])]
    if case.preprocesses:
        sentence = "Every arc is made consistent once, before the search."
        found.append(Convention("preprocess", sentence))
    else:
        sentence = "Arc consistency is not run before the search."
        found.append(Convention("preprocess", sentence, goes_without_saying=True))
    if case.infers or case.preprocesses:
        found += _of_unary_constraints(case.problem)
    return found


def of_variable_order(case: ConstraintCase, matters: bool = True) -> Convention:
    """Which variable backtracking takes next."""
    return Convention("variable-order", _variable_order(case), matters)


def of_next_variables(case: ConstraintCase) -> Convention:
    """The search breaks ties, but this answer does not."""
    problem, order = case.problem, case.method.variable_order
    if order == "listed":
        return of_variable_order(case)
    pick = _PICKS[order].format(values=f"{problem.value_noun}s")
    sentence = f"Where asked what could be next, name every {problem.variable_noun} that {pick}"
    return Convention("all that tie", f"{sentence}; break no tie there.")


def of_search(case: ConstraintCase, shows_order: bool = True) -> list[Convention]:
    """What steers backtracking.

    A search that tries everything makes the same steps whatever the order of the values, so that
    matters to it only where the page `shows_order`.
    """
    problem, trace = case.problem, case.trace
    has_choice = len(problem.domains) - len(problem.assigned) > 1
    stops_early = bool(trace.solutions) and case.method.find == "first"
    has_values = any(len(values) > 1 for values in problem.domains.values())
    values_matter = has_values and bool(trace.steps) and (shows_order or stops_early)
    return [
        *of_pruning(case),
        of_variable_order(case, has_choice and bool(trace.steps)),
        Convention("value-order", _value_order(case), values_matter),
    ]


def of_steps(case: ConstraintCase, shows_order: bool = True) -> list[Convention]:
    """What steers backtracking, where it ends, and how its steps are counted."""
    method, trace = case.method, case.trace
    ending = "goes on to find every solution" if method.find == "all" else "stops at a solution"
    found = of_search(case, shows_order)
    found.append(Convention("find", f"The search {ending}.", bool(trace.solutions)))
    if not case.infers:
        verdict = "counts as a step" if method.count == "tried" else "is not a step"
        sentence = f"A {case.problem.value_noun} that clashes {verdict}."
        found.append(Convention("count", sentence, any(step.broken for step in trace.steps)))
    root = "The root counts as a step." if method.count_root else "The root is not a step."
    found.append(Convention("count-root", root))
    if case.problem.assigned:
        found.append(Convention("fixed", "What is fixed from the start takes no step."))
    return found


def of_ac3(case: ConstraintCase, shows_order: bool) -> list[Convention]:
    """From a full queue, AC-3 reaches the same domains in any order, unless one runs empty."""
    problem, run = case.problem, case.propagation
    empties = not all(run.domains.values())
    order_matters = shows_order or empties or not case.queues_every_arc
    start, unlisted = problem.arcs_in_words(), "each constraint’s arcs, in the constraints’ order"
    if case.method.queue:
        start = unlisted = listing(map(arc_in_words, case.method.queue))
    queue, if_hidden = (
        f"AC-3’s queue is first in, first out, and starts with {arcs}."
        for arcs in (start, unlisted)
    )
    requeue = (
        "If revising X→Y shrinks X, each arc into X but Y→X joins the queue unless in it, "
        f"in {listed_order(problem)}."
    )
    shrinks = any(revision.removed for revision in run.revisions)
    return [
        *_of_unary_constraints(problem),
        Convention("queue", queue, order_matters and all(run.start.values()), if_hidden=if_hidden),
        Convention("requeue", requeue, order_matters and shrinks),
        Convention("emptied", "AC-3 stops at an empty domain.", empties),
    ]


def _of_unary_constraints(problem: ConstraintProblem) -> list[Convention]:
    if all(len(rule.scope) > 1 for rule in problem.rules):
        return []
    return [Convention("unary", "Inference first applies the constraints on one variable.")]


def listed_order(problem: ConstraintProblem) -> str:
    """A long order is cut short only if a reader can fill it in."""
    names = list(problem.domains)
    if len(names) > _MOST_VARIABLES_NAMED and names == sorted(names, key=natural):
        names = [*names[:3], "…", names[-1]]
    return f"the order {series(names)}"


def _variable_order(case: ConstraintCase) -> str:
    problem = case.problem
    noun, order = problem.variable_noun, listed_order(problem)
    if case.method.variable_order == "listed":
        return f"{capital(noun)}s are assigned in {order}."
    pick = _PICKS[case.method.variable_order].format(values=f"{problem.value_noun}s")
    return f"The next {noun} {pick}; ties go in {order}."


def values_in_order(problem: ConstraintProblem) -> str:
    """They are named if they are few, and the same for all variables."""
    values, *other_domains = set(problem.domains.values())
    if not other_domains and len(values) <= _MOST_VALUES_NAMED:
        return f"in the order {as_list(values)}"
    return "in listed order"


def _value_order(case: ConstraintCase) -> str:
    noun, order = case.problem.value_noun, values_in_order(case.problem)
    if case.method.value_order == "lcv":
        order = f"by how few legal {noun}s of unassigned neighbors they rule out, then {order}"
    return f"{capital(noun)}s are tried {order}."
