"""The causes for which two terms have no unifier."""

from __future__ import annotations

from graphlib import CycleError, TopologicalSorter

from generator.topics.logic.solvers.unification import Pair
from generator.topics.logic.terms import Term, head, subterms


def true_causes(terms: Pair) -> set[str]:
    """Terms may have both, and which is met first depends on the order of work."""
    classes = _equated(terms)
    causes = set()
    if any(len({head(t) for t in each if not t.is_variable}) > 1 for each in classes.values()):
        causes.add("clash")
    below = {
        each: {classes[argument] for term in each for argument in term.arguments}
        for each in set(classes.values())
    }
    try:
        TopologicalSorter(below).prepare()
    except CycleError:
        causes.add("occurs check")
    return causes


def _equated(terms: Pair) -> dict[Term, frozenset[Term]]:
    """Each subterm, with all that a unifier would have to make equal to it."""
    classes = {part: frozenset([part]) for term in terms for part, _ in subterms(term)}
    pending = [terms]
    while pending:
        first, second = (classes[term] for term in pending.pop())
        if first == second:
            continue
        by_head = {head(term): term for term in first}
        for term in second:
            if alike := by_head.get(head(term)):
                pending += zip(alike.arguments, term.arguments, strict=True)
        classes.update(dict.fromkeys(first | second, first | second))
    return classes
