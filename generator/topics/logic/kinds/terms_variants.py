"""Variants of two terms: the same shape, under other names and in another order."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from generator.reading.sentences.terms import Term, subterms, variables_in
from generator.topics.logic.solvers.unification import Pair

if TYPE_CHECKING:
    from generator.core.dice import Dice

_VARIABLES = ("u", "v", "w", "x", "y", "z")
_LETTERS = ("a", "b", "c", "d", "e")
_PEOPLE = ("ann", "bill", "carl", "dora", "eve", "jane", "john", "mary")


def reshuffled(pair: Pair, is_variable: Callable[[str], bool], dice: Dice) -> list[Term]:
    """Two terms that unify just if these do, and then with as many bindings."""
    parts = [found for term in pair for found, _ in subterms(term)]
    taken = {part.name for part in parts}
    variables = variables_in(*pair)
    leaves = dict.fromkeys(part.name for part in parts if not part.arguments)
    constants = [name for name in leaves if name not in variables]

    spare_variables = [name for name in _like(variables, _VARIABLES) if is_variable(name)]
    are_words = any(len(name) > 2 for name in constants)
    pool = _like(constants, _PEOPLE if are_words else _LETTERS)
    spare_constants = [name for name in pool if not is_variable(name)]
    names: dict[str, str] = {}
    for own, spare in ((variables, spare_variables), (constants, spare_constants)):
        choices = [*own, *(name for name in spare if name not in taken)]
        names.update(zip(own, dice.shuffled(choices), strict=False))

    functions = dict.fromkeys((part.name, len(part.arguments)) for part in parts)
    orders = {(name, arity): dice.shuffled(range(arity)) for name, arity in functions}

    def rebuilt(term: Term) -> Term:
        if not term.arguments:
            return term._replace(name=names[term.name])
        order = orders[term.name, len(term.arguments)]
        return Term(term.name, tuple(rebuilt(term.arguments[index]) for index in order))

    return dice.shuffled(map(rebuilt, pair))


def _like(own: list[str], pool: tuple[str, ...]) -> list[str]:
    """The pool, with capitals if the sheet's own names have them."""
    if any(name[0].isupper() for name in own):
        return [name.capitalize() for name in pool]
    return list(pool)
