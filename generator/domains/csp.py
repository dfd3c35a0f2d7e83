"""A general constraint problem: variables with listed values, and expressions over them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from math import comb

from generator.core.blocks import Block, Paragraph, Table
from generator.core.errors import Mistake, each, mistake, mistakes_in
from generator.core.expression import EXPRESSION, Expression
from generator.core.fields import VALUE, Field, list_of, table_of
from generator.core.model import Key
from generator.core.numbers import Value, decimal
from generator.core.problems import Constraint, ConstraintProblem
from generator.core.source import Items, Node, Scalar
from generator.core.syntax import Term
from generator.core.words import fold, quote, series, suggest

MOST_VALUES = 1000
MOST_CONSTRAINTS = 20_000
_VALUES = list_of(VALUE, most=MOST_VALUES, distinct=True)


def _domain(node: Node) -> tuple[Value, ...]:
    lone = node.items[0] if isinstance(node, Items) and len(node.items) == 1 else node
    if isinstance(lone, Scalar) and (ends := re.fullmatch(r"(-?[0-9]{1,9}) *\.\.\.? *(-?[0-9]{1,9})", lone.text)):
        values = range(int(ends[1]), int(ends[2]) + 1)
        if not 0 < len(values) <= MOST_VALUES:
            raise mistake(node.place, f"a range holds from 1 to a limit of {MOST_VALUES:,} values; change its ends")
        return tuple(values)
    if isinstance(node, Scalar) and re.search(r"[\s,]|\d-\d", node.text):
        raise mistake(node.place, f"{quote(node.text)} is not a list; write it like `[1, 2, 3]` or `1..3`")
    return _VALUES.read(node)


def _is_alldiff(term: Term) -> bool:
    return term.operator == "call" and fold(str(term.value)) in ("alldiff", "alldifferent")


class Csp(ConstraintProblem):
    name = "csp"
    clash_key = "a clash, with the constraint that it breaks"

    variables = Key(
        table_of(Field(_domain, _VALUES.schema), least=1, most=200), "Each variable's values: a list, or a range 1..9."
    )
    constraints: Key[tuple[Expression, ...]] = Key(
        list_of(EXPRESSION, least=0, most=2000), "Expressions that must be true, and alldiff(A, B, ...).", ()
    )

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.rules)
        yield from super().check()

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return self.variables

    @cached_property
    def symbols(self) -> dict[str, list[str]]:
        """For each variable, those of its values that are names."""
        return {v: [value for value in values if isinstance(value, str)] for v, values in self.variables.items()}

    @cached_property
    def rules(self) -> list[Constraint]:
        pairs = sum(comb(len(e.term.operands), 2) if _is_alldiff(e.term) else 1 for e in self.constraints)
        if pairs > MOST_CONSTRAINTS:
            limit = f"{MOST_CONSTRAINTS:,}, counting each pair in an alldiff"
            raise mistake(self.at("constraints"), f"the constraints are past the limit of {limit}; use fewer")
        return [rule for group in each(self.compile, self.constraints) for rule in group]

    def compile(self, expression: Expression) -> list[Constraint]:
        term = expression.term
        if _is_alldiff(term):
            names = each(lambda operand: self.variable(operand, expression), term.operands)
            if len(set(names)) < max(2, len(names)):
                raise mistake(expression.place, "`alldiff` takes two or more variables, each once; fix its list")
            return [Constraint((a, b), lambda v: v[0] != v[1], f"{a} ≠ {b}") for a, b in combinations(names, 2)]
        scope = tuple(name for name in expression.names() if name in self.variables)
        symbols = dict.fromkeys(symbol for variable in scope for symbol in self.symbols[variable])
        symbolic = [variable for variable in scope if self.symbols[variable]]
        expression.bind(list(self.variables), symbols, symbolic)  # so that a misspelt name is matched against all
        if not scope:
            raise mistake(expression.place, "this constraint names no variable; name one, or remove it")
        return [
            Constraint(scope, expression.bind(scope, symbols, symbolic), str(expression), 1 + expression.effort // 4)
        ]

    def variable(self, term: Term, expression: Expression) -> str:
        name = str(term.value)
        if term.operands or name not in self.variables:
            remedy = "list only variables" if term.operands else suggest(name, self.variables)
            raise mistake(expression.place, f"`alldiff` is given something that is not a variable; {remedy}")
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
        rows = tuple((", ".join(names), series([decimal(value) for value in values])) for names, values in sharing)
        listed = "; ".join(map(str, self.constraints))
        pairs = " An alldiff stands for ≠ between each pair of its variables." if "diff" in listed.lower() else ""
        yield Paragraph(f"The constraints are: {listed}.{pairs}" if listed else "There are no constraints.")
        if self.assigned:
            yield Paragraph(self.fixed_in_words())
        yield Table(("Variables", "Values"), rows, "ll")
        yield self.graph()
