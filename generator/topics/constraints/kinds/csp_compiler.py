"""Turning a sheet's expressions into constraints.

A symbol is a value that is a name, such as `red`. A variable that has any is symbolic.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise
from math import comb

from generator.core.errors import each, mistake
from generator.core.numbers import Value
from generator.core.words import fold, suggest
from generator.reading.expression import Expression
from generator.reading.syntax import ExpressionTerm
from generator.topics.constraints.linear import as_linear
from generator.topics.constraints.problem import Constraint, must_differ

# So many steps of an expression add 1 to the effort of its constraint.
_STEPS_PER_EFFORT = 4


def is_alldiff(expression: Expression) -> bool:
    """Whether an expression is `alldiff(A, B, ...)`."""
    term = expression.term
    return term.operator == "call" and fold(str(term.value)) in ("alldiff", "alldifferent")


def count_constraints(expression: Expression) -> int:
    """How many an expression stands for."""
    if is_alldiff(expression):
        return comb(len(expression.term.operands), 2)
    return 1


class ConstraintCompiler:
    """Makes constraints over one problem's variables."""

    def __init__(self, variables: Mapping[str, tuple[Value, ...]]) -> None:
        self.variables = variables
        # Each variable's symbols, in their listed order.
        self.symbols = {
            variable: [value for value in values if isinstance(value, str)]
            for variable, values in variables.items()
        }

    def compile(self, expression: Expression) -> list[Constraint]:
        """The constraints that an expression stands for."""
        if is_alldiff(expression):
            return self._alldiff(expression)
        return [self._condition(expression)]

    def _alldiff(self, expression: Expression) -> list[Constraint]:
        names = each(lambda term: self._variable(term, expression), expression.term.operands)
        if len(names) < 2 or len(set(names)) < len(names):
            fault = "`alldiff` takes two or more variables, each once"
            raise mistake(expression.place, f"{fault}; fix its list")
        return [must_differ(a, b) for a, b in combinations(names, 2)]

    def _variable(self, term: ExpressionTerm, alldiff: Expression) -> str:
        """The name of one item of an alldiff."""
        name = str(term.value)
        if term.operands:
            remedy = "list only variables"
        elif name not in self.variables:
            remedy = suggest(name, self.variables)
        else:
            return name
        fault = "`alldiff` is given something that is not a variable"
        raise mistake(alldiff.place, f"{fault}; {remedy}")

    def _condition(self, expression: Expression) -> Constraint:
        scope = tuple(name for name in expression.names() if name in self.variables)
        symbolic = [variable for variable in scope if self.symbols[variable]]
        in_scope = [symbol for variable in scope for symbol in self.symbols[variable]]
        symbols = list(dict.fromkeys([*self.ordered_symbols(expression), *in_scope]))
        # Binding to every variable first lets a misspelt name be matched against them all.
        expression.bind(list(self.variables), symbols, symbolic)
        if not scope:
            fault = "this constraint names no variable"
            raise mistake(expression.place, f"{fault}; name one, or remove it")
        expression.refuse_unless_condition(lambda name: name in symbolic or self._is_flag(name))
        is_numeric = not symbolic and len(scope) == len(expression.names())
        return Constraint(
            scope,
            holds=expression.bind(scope, symbols, symbolic),
            text=str(expression),
            effort=1 + expression.effort // _STEPS_PER_EFFORT,
            differs=len(scope) == 2 and _says_names_differ(expression.term),
            linear=as_linear(expression.term) if is_numeric else None,
        )

    def _is_flag(self, name: str) -> bool:
        """Whether a name is that of a variable with no values but 0 and 1."""
        return name in self.variables and set(self.variables[name]) <= {0, 1}

    def ordered_symbols(self, expression: Expression) -> list[str]:
        """The symbols of the variables that stand beside <, >, ≤ or ≥, lowest first."""
        wanted: set[str] = set()
        for name in _names_in_inequalities(expression.term):
            wanted.update(self.symbols.get(name, ()))
        lists = [symbols for symbols in self.symbols.values() if wanted.intersection(symbols)]
        order = _only_order(lists, wanted)
        if order is None:
            fault = "this orders names, which go as they are listed"
            remedy = "list them all in one order for one variable, or use numbers"
            message = f"{fault}, but the lists give no single order; {remedy}"
            raise mistake(expression.place, message)
        return order


def _says_names_differ(term: ExpressionTerm) -> bool:
    """Whether a term is just `A != B`."""
    is_not_equal = term.operator == "compare" and term.value == "!="
    return is_not_equal and all(side.operator == "name" for side in term.operands)


def _names_in_inequalities(whole: ExpressionTerm) -> Iterator[str]:
    """The names that are a whole side of a comparison that has <, >, ≤ or ≥."""
    for term in whole.walk():
        signs = str(term.value)
        if term.operator == "compare" and ("<" in signs or ">" in signs):
            yield from (str(side.value) for side in term.operands if side.operator == "name")


def _only_order(lists: Iterable[list[str]], wanted: Iterable[str]) -> list[str] | None:
    """The order that agrees with all lists and has all wanted symbols, if there is just one."""
    steps = {step for symbols in lists for step in pairwise(symbols)}
    sorter = TopologicalSorter(dict.fromkeys(sorted(wanted), ()))
    for earlier, later in sorted(steps):
        sorter.add(later, earlier)
    try:
        order = list(sorter.static_order())
    except CycleError:
        return None
    # Two neighbors that no list has side by side could as well change places.
    return order if steps.issuperset(pairwise(order)) else None
