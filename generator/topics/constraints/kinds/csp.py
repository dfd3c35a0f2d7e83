"""A general constraint problem: variables with listed values, and expressions over them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise
from math import comb

from generator.core.errors import Mistake, each, mistake, mistakes_in
from generator.core.numbers import Value, decimal
from generator.core.words import fold, quote, series, suggest
from generator.document.blocks import Block, Paragraph, Table
from generator.reading import lists
from generator.reading.edges import case_twins
from generator.reading.expression import EXPRESSION, Expression
from generator.reading.fields import VALUE, Field, list_of, named_entries, table_of
from generator.reading.model import Key
from generator.reading.source import Node, Pairs, Scalar, is_blank
from generator.reading.syntax import Term
from generator.topics.constraints.linear import as_linear
from generator.topics.constraints.problem import Constraint, ConstraintProblem, must_differ

MOST_VALUES = 1000
MOST_CONSTRAINTS = 20_000
MOST_VARIABLES = 200


def _variables(node: Node) -> dict[str, tuple[Value, ...]]:
    """One key may name several variables. A name with spaces in one list is one value in the others too."""
    entries = named_entries(node)
    among_others = {
        item.text for _, values in entries for item in _several(values) if isinstance(item, Scalar)
    }

    def split(values: Node) -> list[Node]:
        if _several(values):
            return lists.names(values)
        found = lists.names(values, among_others.__contains__)
        if (
            found == [values]
            and isinstance(values, Scalar)
            and values.text not in among_others
            and lists.is_run_together(values)
        ):
            remedy = "put commas between several, or brackets around one"
            raise mistake(values.place, f"{quote(values.text)} would be the only value; {remedy}")
        return found

    value = Field(VALUE.read, VALUE.schema, split)
    single = [(name, values) for key, values in entries for name in _named_by(key)]
    domain = list_of(value, most=MOST_VALUES, distinct=True)
    return table_of(domain, least=1, most=MOST_VARIABLES).read(Pairs(node.place, single, []))


def _several(node: Node) -> list[Node]:
    """The items of a list that has commas, and so leaves no doubt where each name ends."""
    found = [] if is_blank(node) else lists.phrases(node)
    return (
        [item for item in found if isinstance(item, Scalar) and ".." not in item.text]
        if len(found) > 1
        else []
    )


def _named_by(key: Scalar) -> list[Scalar]:
    if not re.search(r",|\.\.|…|^\w\d*( \w\d*)+$", key.text):
        return [key]
    return [name for name in lists.names(key) if isinstance(name, Scalar)]


_VARIABLES = Field(_variables, table_of(list_of(VALUE, most=MOST_VALUES)).schema)


def _is_alldiff(term: Term) -> bool:
    return term.operator == "call" and fold(str(term.value)) in ("alldiff", "alldifferent")


class Csp(ConstraintProblem):
    name = "csp"
    clash_key = "a clash, with the constraint that it breaks"

    variables = Key(_VARIABLES, "Each variable's values: a list, or a range 1..9.")
    constraints: Key[tuple[Expression, ...]] = Key(
        list_of(EXPRESSION, least=0, most=2000),
        "Expressions that must be true, and alldiff(A, B, ...).",
        (),
    )

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.rules)
        places = {
            name: self.at("variables", v) for v, names in self.symbols.items() for name in names
        }
        lists_with_twins = (
            names
            for names in self.symbols.values()
            if len({n.casefold() for n in names}) < len(names)
        )
        yield from case_twins(
            places, (name for names in lists_with_twins for name in names), "variables"
        )
        yield from super().check()

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return self.variables

    @cached_property
    def symbols(self) -> dict[str, list[str]]:
        """For each variable, those of its values that are names."""
        return {
            v: [value for value in values if isinstance(value, str)]
            for v, values in self.variables.items()
        }

    @cached_property
    def rules(self) -> list[Constraint]:
        pairs = sum(
            comb(len(e.term.operands), 2) if _is_alldiff(e.term) else 1 for e in self.constraints
        )
        if pairs > MOST_CONSTRAINTS:
            limit = f"{MOST_CONSTRAINTS:,}, counting each pair in an alldiff"
            raise mistake(
                self.at("constraints"), f"the constraints are past the limit of {limit}; use fewer"
            )
        return [rule for group in each(self.compile, self.constraints) for rule in group]

    def compile(self, expression: Expression) -> list[Constraint]:
        term = expression.term
        if _is_alldiff(term):
            names = each(lambda operand: self.variable(operand, expression), term.operands)
            if len(set(names)) < max(2, len(names)):
                raise mistake(
                    expression.place,
                    "`alldiff` takes two or more variables, each once; fix its list",
                )
            return [must_differ(a, b) for a, b in combinations(names, 2)]
        scope = tuple(name for name in expression.names() if name in self.variables)
        symbols = list(
            dict.fromkeys(symbol for variable in scope for symbol in self.symbols[variable])
        )
        symbols = list(dict.fromkeys([*self.ordered_names(expression), *symbols]))
        symbolic = [variable for variable in scope if self.symbols[variable]]
        expression.bind(
            list(self.variables), symbols, symbolic
        )  # so that a misspelt name is matched against all
        if not scope:
            raise mistake(
                expression.place, "this constraint names no variable; name one, or remove it"
            )
        expression.refuse_unless_condition(
            lambda name: name in symbolic or set(self.variables.get(name, "?")) <= {0, 1}
        )
        compares_names = term.operator == "compare" and all(
            side.operator == "name" for side in term.operands
        )
        differs = compares_names and term.value == "!=" and len(scope) == 2
        numeric = not symbolic and len(scope) == len(expression.names())
        holds, effort = expression.bind(scope, symbols, symbolic), 1 + expression.effort // 4
        return [
            Constraint(
                scope, holds, str(expression), effort, differs, as_linear(term) if numeric else None
            )
        ]

    def ordered_names(self, expression: Expression) -> list[str]:
        """The values of the variables that stand beside <, >, ≤ or ≥, where those are names, lowest first."""
        comparisons = (term for term in expression.term.walk() if term.operator == "compare")
        sides = (
            side
            for term in comparisons
            if set(str(term.value)) & set("<>")
            for side in term.operands
        )
        wanted = {
            name
            for side in sides
            if side.operator == "name"
            for name in self.symbols.get(str(side.value), ())
        }
        steps = {
            step
            for names in self.symbols.values()
            if wanted.intersection(names)
            for step in pairwise(names)
        }
        sorter = TopologicalSorter(dict.fromkeys(sorted(wanted), ()))
        for earlier, later in sorted(steps):
            sorter.add(later, earlier)
        with suppress(CycleError):
            order = list(sorter.static_order())
            if all(step in steps for step in pairwise(order)):
                return order
        fault = "this orders names, which go as they are listed, but the lists give no single order"
        raise mistake(
            expression.place,
            f"{fault}; list them all in one order for one variable, or use numbers",
        )

    def variable(self, term: Term, expression: Expression) -> str:
        name = str(term.value)
        if term.operands or name not in self.variables:
            remedy = "list only variables" if term.operands else suggest(name, self.variables)
            raise mistake(
                expression.place, f"`alldiff` is given something that is not a variable; {remedy}"
            )
        return name

    def culprit(self, rule: Constraint, variable: str) -> str:
        return rule.text

    def describe(self) -> Iterator[Block]:
        sharing: list[tuple[list[str], tuple[Value, ...]]] = []
        for variable, values in self.variables.items():
            if sharing and sharing[-1][1] == values:
                sharing[-1][0].append(variable)
            else:
                sharing.append(([variable], values))
        rows = tuple(
            (", ".join(names), series([decimal(value) for value in values]))
            for names, values in sharing
        )
        listed = "; ".join(map(str, self.constraints))
        has_alldiff = any(_is_alldiff(constraint.term) for constraint in self.constraints)
        pairs = (
            " An alldiff stands for ≠ between each pair of its variables." if has_alldiff else ""
        )
        yield Paragraph(
            f"The constraints are: {listed}.{pairs}" if listed else "There are no constraints."
        )
        for order in dict.fromkeys(
            tuple(self.ordered_names(constraint)) for constraint in self.constraints
        ):
            if len(order) > 1:
                yield Paragraph(f"Names are ordered as they are listed: {' < '.join(order)}.")
        if self.assigned:
            yield Paragraph(self.fixed_in_words())
        yield Table(("Variables", "Values"), rows, "ll")
        yield self.graph()
