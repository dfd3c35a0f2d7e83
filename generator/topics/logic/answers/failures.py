"""An answer that there is no unifier, and whether the cause that it states is true."""

from __future__ import annotations

import re
from graphlib import CycleError, TopologicalSorter

from generator.contract.forms import one_of
from generator.core.records import NamedTuple
from generator.topics.logic.solvers.unification import Pair
from generator.topics.logic.terms import Term, head, subterms

_OCCURS_CHECK = "occurs?[- ]?check"
_FAILURE = one_of(
    "none|null|false|fail(?:s|ed|ure)?|impossible|⊥|no",
    r"(?:there is )?no (?:most general )?(?:unifier|mgu|unification|solution)(?: exists)?",
    "(?:(?:they|the terms) )?(?:are |is )?(?:not |non-?|un)unifiable",
    "(?:(?:they|the terms|it) )?(?:do not|does not|don't|cannot|can't) (?:unify|be unified)",
    "(?:(?:it|(?:an? |the )?(?:unifier|mgu)) )?(?:does not|doesn['’]t) exist|not possible",
    "(?:(?:unification|it|they) )?fail(?:s|ed)?"
    rf"(?: (?:on |at |with )?(?:the |an? )?(?:{_OCCURS_CHECK}|clash))?",
    rf"(?:a )?clash|(?:the )?{_OCCURS_CHECK}(?: fail(?:s|ed|ure)?)?",
)
_REASON = r"(?:[.!]|[.,:;] .*| \(.*| (?:because|since|as|by|due|[-–—]) .*)?"
_CAUSES = {"occurs check": f"{_OCCURS_CHECK}|occurs in", "clash": "clash"}
_DENIED = rf"(?i)\b(?:not|no|without) (?:an? |the )?(?:{_OCCURS_CHECK}|clash)"


class Failure(NamedTuple):
    """The causes that it states, if any."""

    causes: frozenset[str]


def read_failure(text: str) -> Failure | None:
    if not re.fullmatch(f"(?is){_FAILURE}{_REASON}", text):
        return None
    claimed = re.sub(_DENIED, "", text).lower()
    return Failure(frozenset(name for name, words in _CAUSES.items() if re.search(words, claimed)))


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
