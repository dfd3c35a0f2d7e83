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
    "forward-checking": "Backtracking uses forward checking.",
    "arc-consistency": "Backtracking restores arc consistency after each assignment.",
}
# What the next variable has, in a key; and what a worksheet calls that.
_PICKS = {
    "mrv": ("the fewest legal {values}", "MRV"),
    "degree": ("the most unassigned neighbors", "degree among the unassigned"),
    "mrv-degree": (
        "the fewest legal {values}, then the most unassigned neighbors",
        "MRV, then degree among the unassigned",
    ),
}
_MOST_VARIABLES_NAMED, _MOST_VALUES_NAMED = 10, 6
BY_PAIR = "Variables that must all differ have one constraint for each pair."


def of_pruning(case: ConstraintCase) -> list[Convention]:
    """What backtracking takes out of the domains, before its first step and after each."""
    found = [Convention("inference", _INFERENCE[case.method.inference])]
    if case.preprocesses:
        sentence = "Every arc is made consistent once, before backtracking."
        found.append(Convention("preprocess", sentence))
    else:
        sentence = "Arc consistency is not run before backtracking."
        found.append(Convention("preprocess", sentence, goes_without_saying=True))
    if case.infers or case.preprocesses:
        found += _of_unary_constraints(case.problem)
    else:
        found.append(_of_unary_constraints_left(case))
    if case.preprocesses or case.method.inference == "arc-consistency":
        found.append(_of_hidden_alldiff(case.problem))
    return found


def of_opening(case: ConstraintCase) -> list[Convention]:
    """Those that bear on the domains before the first step."""
    inference, *others = of_pruning(case)
    is_idle = case.method.inference == "forward-checking" and not case.problem.assigned
    return [inference._replace(matters=not is_idle), *others]


def of_variable_order(case: ConstraintCase, matters: bool = True) -> list[Convention]:
    """Which variable backtracking takes next."""
    ties = f"{capital(case.problem.variable_noun)}s that tie go in {listed_order(case.problem)}."
    may_tie = case.method.variable_order != "listed"
    rule = _of_picking(case)._replace(matters=matters)
    return [rule, Convention("variable ties", ties, matters and may_tie)]


def of_next_variables(case: ConstraintCase) -> list[Convention]:
    """The search breaks ties, but this answer does not."""
    ties = f"Where asked which {case.problem.variable_noun} is next, break no tie."
    may_tie = case.method.variable_order != "listed"
    return [_of_picking(case), Convention("all that tie", ties, may_tie)]


def _of_picking(case: ConstraintCase) -> Convention:
    problem, order = case.problem, case.method.variable_order
    values, noun = f"{problem.value_noun}s", problem.variable_noun
    if order == "listed":
        sentence = f"{capital(noun)}s are assigned in {listed_order(problem)}."
        return Convention("variable-order", sentence)
    merit, name = _PICKS[order]
    if not case.infers:
        name = name.replace("MRV", f"MRV (of legal {values})")
    sentence = f"The next {noun} has {merit.format(values=values)}."
    return Convention("variable-order", sentence, in_full=f"{capital(noun)}s go by {name}.")


def of_value_order(case: ConstraintCase, matters: bool = True) -> Convention:
    """Which value backtracking tries first."""
    noun, order = case.problem.value_noun, values_in_order(case.problem)
    tried = f"{capital(noun)}s are tried"
    if case.method.value_order == "listed":
        return Convention("value-order", f"{tried} {order}.", matters)
    sentence = f"{tried} by how few legal {noun}s of unassigned neighbors they rule out"
    in_full = f"{tried} by LCV (of legal {noun}s), then {order}."
    return Convention("value-order", f"{sentence}, then {order}.", matters, in_full)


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
        *of_variable_order(case, has_choice and bool(trace.steps)),
        of_value_order(case, values_matter),
    ]


def of_steps(case: ConstraintCase, shows_order: bool = True) -> list[Convention]:
    """What steers backtracking, where it ends, and how its steps are counted.

    The root changes only the numbers of an answer that `shows_order`, so those start at 1 unsaid,
    unless it counts in the parts around.
    """
    method, trace = case.method, case.trace
    ending = "goes on to find every solution" if method.find == "all" else "stops at any solution"
    found = of_search(case, shows_order)
    found.append(Convention("find", f"Backtracking {ending}.", bool(trace.solutions)))
    if case.infers:
        sentence = f"A {case.problem.value_noun} that inference has removed is not a step."
        found.append(Convention("count", sentence, goes_without_saying=True))
    else:
        verdict = "counts as a step" if method.count == "tried" else "is not a step"
        sentence = f"A {case.problem.value_noun} that clashes {verdict}."
        found.append(Convention("count", sentence, any(step.broken for step in trace.steps)))
    root = "The root counts as a step." if method.count_root else "The root is not a step."
    is_usual = shows_order and not method.count_root
    found.append(Convention("count-root", root, goes_without_saying=is_usual))
    if case.method.inference == "arc-consistency":
        sentence = "Revising stops if a domain runs empty."
        found.append(Convention("revising ends", sentence, shows_order and case.dead_ends() > 0))
    if case.problem.assigned:
        found.append(Convention("fixed", "What is fixed takes no step."))
    return found


def of_ac3(case: ConstraintCase, shows_order: bool) -> list[Convention]:
    """From a full queue, AC-3 reaches the same domains in any order, unless one runs empty.

    Such a queue is then stated only to undo another, which may lack some arcs.
    """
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
    of_queue = Convention("queue", queue, all(run.start.values()), if_hidden=if_hidden)
    return [
        *_of_unary_constraints(problem),
        _of_hidden_alldiff(problem),
        of_queue._replace(goes_without_saying=not order_matters),
        Convention("requeue", requeue, order_matters and shrinks),
        Convention("emptied", "AC-3 stops if a domain runs empty.", empties, is_telling=True),
    ]


def _of_hidden_alldiff(problem: ConstraintProblem) -> Convention:
    """Arcs of pairs remove less than one arc of all would. A shown instance says this itself."""
    return Convention("alldiff", "", problem.has_alldiff(), if_hidden=BY_PAIR)


def _of_unary_constraints(problem: ConstraintProblem) -> list[Convention]:
    if all(len(rule.scope) > 1 for rule in problem.rules):
        return []
    return [Convention("unary", "Unary constraints are applied first.")]


def _of_unary_constraints_left(case: ConstraintCase) -> Convention:
    """Plain backtracking removes nothing, though MRV and LCV count only what is legal."""
    problem, method = case.problem, case.method
    sentence = f"A {problem.value_noun} that breaks a unary constraint stays in its domain"
    if "mrv" in method.variable_order or method.value_order == "lcv":
        sentence += ", though it does not count as legal"
    return Convention("unary", f"{sentence}.", problem.breaks_unary(problem.domains))


def listed_order(problem: ConstraintProblem) -> str:
    """A long order is cut short only if a reader can fill it in."""
    names = list(problem.domains)
    if len(names) > _MOST_VARIABLES_NAMED and names == sorted(names, key=natural):
        names = [*names[:3], "…", names[-1]]
    return f"the order {series(names)}"


def values_in_order(problem: ConstraintProblem) -> str:
    """They are named if they are few, and the same for all variables."""
    values, *other_domains = set(problem.domains.values())
    if not other_domains and len(values) <= _MOST_VALUES_NAMED:
        return f"in the order {as_list(values)}"
    return "in listed order"
