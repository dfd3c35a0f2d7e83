"""A general constraint problem: variables with listed values, and expressions over them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from generator.core.errors import Mistake, each, mistake, mistakes_in
from generator.core.numbers import Value
from generator.core.words import count, series
from generator.document.blocks import Block, Paragraph, Table
from generator.reading.edges import case_twins
from generator.reading.expression import EXPRESSION, Expression
from generator.reading.fields import list_of
from generator.reading.model import Key
from generator.topic.working import unbroken
from generator.topics.constraints.kinds.csp_compiler import Compiler, count_constraints, is_alldiff
from generator.topics.constraints.kinds.csp_reading import VARIABLES
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.values import as_list, as_set, unbroken_if_short

MOST_EXPRESSIONS = 2000
MOST_CONSTRAINTS = 20_000

_LONGEST_SENTENCE_OF_DOMAINS = 200  # in characters


class Csp(ConstraintProblem):
    """Any variables, values and constraints that the sheet writes out."""

    name = "csp"

    variables = Key(VARIABLES, "Each variable's values: a list, or a range 1..9.")
    constraints: Key[tuple[Expression, ...]] = Key(
        list_of(EXPRESSION, least=0, most=MOST_EXPRESSIONS),
        "Expressions that must be true, and alldiff(A, B, ...).",
        (),
    )

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.rules)
        yield from self._case_slips()
        yield from super().check()

    def _case_slips(self) -> Iterator[Mistake]:
        """Values that differ only in case, unless one list shows that both are meant."""
        places = {}
        meant = []
        for variable, symbols in self.compiler.symbols.items():
            for symbol in symbols:
                places[symbol] = self.at("variables", variable)
            if len({symbol.casefold() for symbol in symbols}) < len(symbols):
                meant += symbols
        return case_twins(places, meant, "variables")

    @cached_property
    def compiler(self) -> Compiler:
        return Compiler(self.variables)

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return self.variables

    @cached_property
    def rules(self) -> list[Constraint]:
        if sum(map(count_constraints, self.constraints)) > MOST_CONSTRAINTS:
            limit = f"{MOST_CONSTRAINTS:,}, counting each pair in an alldiff"
            fault = f"the constraints are past the limit of {limit}"
            raise mistake(self.at("constraints"), f"{fault}; use fewer")
        return [rule for rules in each(self.compiler.compile, self.constraints) for rule in rules]

    def clash(self, rule: Constraint, variable: str) -> tuple[str, str]:
        return "breaks", rule.text

    def arcs_in_words(self) -> str:
        return "each constraint’s arcs, in the constraints’ order"

    def statement(self) -> Iterator[Block]:
        yield from self._domains_in_words()
        yield Paragraph(self._constraints_in_words())

    def _domains_in_words(self) -> Iterator[Block]:
        """A sentence, or a table if that is long. A run of variables with one domain shares it."""
        runs = [
            (series(list(variables)), values)
            for values, variables in groupby(self.variables, key=self.variables.__getitem__)
        ]
        listed = "; ".join(names + unbroken(" ∈ ") + as_set(values) for names, values in runs)
        if len(listed) <= _LONGEST_SENTENCE_OF_DOMAINS:
            yield Paragraph(f"Variables: {listed}.")
            return
        yield Paragraph(f"The problem has {count(len(self.variables), 'variable')}.")
        rows = tuple((names, as_list(values)) for names, values in runs)
        yield Table(("Variables", "Values"), rows, "ll")

    def _constraints_in_words(self) -> str:
        listed = "; ".join(unbroken_if_short(str(rule)) for rule in self.constraints)
        if not listed:
            return "There are no constraints."
        sentences = [f"Constraints: {listed}."]
        if any(map(is_alldiff, self.constraints)):
            sentences.append("An alldiff stands for ≠ between each pair.")
        orders = (tuple(self.compiler.ordered_symbols(rule)) for rule in self.constraints)
        for order in dict.fromkeys(orders):
            if len(order) > 1:
                sentences.append(f"Names are ordered as they are listed: {' < '.join(order)}.")
        return " ".join(sentences)
