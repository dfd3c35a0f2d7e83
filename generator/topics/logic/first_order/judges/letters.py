"""The ways to read a lone letter of an answer that could be a variable or a constant."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from generator.core.records import NamedTuple
from generator.reading.sentences.terms import Term, subterms
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.clauses import OpenClause
from generator.topics.logic.first_order.kind import FirstOrder
from generator.topics.logic.first_order.solvers.clausal import names_in

_MOST_LETTERS = 6  # of which every choice is tried
_LONE_LETTER = r"[^\W\d_]_?\d*['′]*"


class LetterReading(NamedTuple):
    """`doubt` is a letter that it reads as the sheet's rule forbids, or as few would mean it."""

    clauses: list[OpenClause]
    doubt: str = ""


def other_readings(clauses: Sequence[OpenClause], problem: FirstOrder) -> Iterator[LetterReading]:
    """Besides that of the sheet's rule, and with the fewest changes first."""
    atoms = (literal.atom for clause in clauses for literal in clause)
    terms = (term for atom in atoms for term, depth in subterms(atom) if depth > 1)
    leaves = list(dict.fromkeys(term for term in terms if not term.arguments))
    own = names_in(problem.kb)
    options = {leaf: other for leaf in leaves if (other := _other_meaning(leaf, problem, own))}
    options = {leaf: other for leaf, other in options.items() if other[0] not in leaves}
    choices = [
        chosen
        for size in range(1, _MOST_LETTERS + 1)
        for chosen in combinations(list(options)[:_MOST_LETTERS], size)
    ]
    if len(options) > _MOST_LETTERS:
        choices += [tuple(leaf for leaf in options if options[leaf][1]), tuple(options)]
    for chosen in choices:
        changes = {leaf: options[leaf][0] for leaf in chosen}
        changed = [
            tuple(each._replace(atom=_changed(each.atom, changes)) for each in clause)
            for clause in clauses
        ]
        yield LetterReading(changed, next((it.name for it in chosen if not options[it][1]), ""))


def _changed(term: Term, changes: dict[Term, Term]) -> Term:
    inner = (changes.get(each) or _changed(each, changes) for each in term.arguments)
    return term._replace(arguments=tuple(inner))


def _other_meaning(leaf: Term, problem: FirstOrder, own: set[str]) -> tuple[Term, bool] | None:
    """With whether that is natural. `own` has all the names in the sheet's formulas."""
    name, functions = leaf.name, problem.signature.functions
    is_bound_there = name in own and all(name not in dict(heads) for heads in problem.signature)
    if leaf.is_variable:
        is_unknown = not is_bound_there and re.fullmatch(_LONE_LETTER, name)
        return (Term(name), False) if is_unknown else None
    if is_bound_there:
        return variable(name), True
    if (name, 0) in functions or not re.fullmatch(_LONE_LETTER, name):
        return None
    if (name.swapcase(), 0) in functions:
        return Term(name.swapcase()), True
    if "A" <= name[0] <= "T":
        return None
    return variable(name), not isinstance(problem.variables, str) and name[0] not in "abck"
