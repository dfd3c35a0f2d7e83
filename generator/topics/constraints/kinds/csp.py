"""A general constraint problem: variables with listed values, and expressions over them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import groupby
from typing import Any

from generator.contract.instance import Instance, Varying
from generator.contract.working import unbroken
from generator.core.dice import Dice
from generator.core.errors import Mistake, Place, each, mistake, mistakes_in
from generator.core.numbers import Value
from generator.core.words import agree, count, series
from generator.document.blocks import Block, Paragraph, Table
from generator.reading.expression import Expression
from generator.reading.fields import appendable, list_of
from generator.reading.model import Key
from generator.reading.names import slips
from generator.topics.constraints.kinds import csp_variants
from generator.topics.constraints.kinds.csp_compiler import (
    ConstraintCompiler,
    count_constraints,
    is_alldiff,
)
from generator.topics.constraints.kinds.csp_reading import VARIABLES
from generator.topics.constraints.kinds.csp_tables import CONSTRAINT, Allowed
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.propagation import Domains
from generator.topics.constraints.values import as_list, as_set, unbroken_if_short

MOST_EXPRESSIONS = 2000
MOST_CONSTRAINTS = 20_000

_LONGEST_SENTENCE_OF_DOMAINS = 200  # in characters


def _runs(domains: Domains) -> list[tuple[str, tuple[Value, ...]]]:
    """Each run of variables with one domain, and that domain."""
    return [
        (series(list(names)), values) for values, names in groupby(domains, domains.__getitem__)
    ]


def _listed_domains(domains: Domains) -> str:
    return "; ".join(names + unbroken(" ∈ ") + as_set(values) for names, values in _runs(domains))


class Csp(ConstraintProblem, Varying):
    """Any variables, values and constraints that the sheet writes out."""

    name = "csp"
    varies = ("variables", "constraints")

    variables = Key(VARIABLES, "Each variable's values: a list, or a range 1..9.")
    constraints: Key[tuple[Expression | Allowed, ...]] = Key(
        appendable(list_of(CONSTRAINT, least=0, most=MOST_EXPRESSIONS), MOST_EXPRESSIONS),
        "Expressions that must be true, alldiff(A, B, ...), and tables {variables, allowed}.",
        (),
    )

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.rules)
        for table in self.tables:
            yield from table.check_against(self.variables)
        yield from self._value_slips()
        yield from super().check()

    def _value_slips(self) -> Iterator[Mistake]:
        """Values that are twins, unless one list shows that both are meant."""
        places: dict[str, Place] = {}
        meant: list[str] = []
        for variable, symbols in self.compiler.symbols.items():
            own = dict.fromkeys(symbols, self.at("variables", variable))
            if not own.keys() <= places.keys() and any(slips(own, "variables")):
                meant += symbols
            places |= {symbol: place for symbol, place in own.items() if symbol not in places}
        return slips(places, "variables", meant)

    @cached_property
    def expressions(self) -> list[Expression]:
        return [rule for rule in self.constraints if isinstance(rule, Expression)]

    @cached_property
    def tables(self) -> dict[Allowed, int]:
        """Each with its number."""
        tables = (rule for rule in self.constraints if isinstance(rule, Allowed))
        return {table: number for number, table in enumerate(tables, 1)}

    @cached_property
    def compiler(self) -> ConstraintCompiler:
        return ConstraintCompiler(self.variables)

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return self.variables

    @cached_property
    def rules(self) -> list[Constraint]:
        if sum(map(count_constraints, self.expressions)) + len(self.tables) > MOST_CONSTRAINTS:
            limit = f"{MOST_CONSTRAINTS:,}, counting each pair in an alldiff"
            fault = f"the constraints are past the limit of {limit}"
            raise mistake(self.at("constraints"), f"{fault}; use fewer")
        return [rule for rules in each(self._compile, self.constraints) for rule in rules]

    def _compile(self, rule: Expression | Allowed) -> list[Constraint]:
        if isinstance(rule, Allowed):
            return [rule.constraint(self.tables[rule])]
        return self.compiler.compile(rule)

    def clash(self, rule: Constraint, variable: str) -> tuple[str, str]:
        return "breaks", rule.text

    def arcs_in_words(self) -> str:
        return "each constraint’s arcs, in the constraints’ order"

    def has_alldiff(self) -> bool:
        return any(map(is_alldiff, self.expressions))

    def statement(self) -> Iterator[Block]:
        yield from self._domains_in_words()
        yield Paragraph(self._constraints_in_words())
        for table, number in self.tables.items():
            yield table.printed(number, self.variables)

    def describe_after(self, above: Instance) -> list[Block] | None:
        if not isinstance(above, Csp) or not self._extends(above):
            return None
        old = above.variables
        changed = {
            v: values for v, values in self.variables.items() if old.get(v, values) != values
        }
        new = {v: values for v, values in self.variables.items() if v not in old}
        rules = self.constraints[len(above.constraints) :]
        sentences = [f"Now {_listed_domains(changed)}."] if changed else []
        if new:
            sentences.append(
                f"New {agree(len(new), 'variable', 'variables')}: {_listed_domains(new)}."
            )
        if rules:
            noun = agree(len(rules), "constraint", "constraints")
            sentences.append(f"New {noun}: {self._listed(rules)}.")
        sentences += [remark for remark in self._remarks() if remark not in above._remarks()]
        if not sentences:
            return None
        tables = [t.printed(number, self.variables) for t, number in self.tables.items()]
        fixed = self.what_is_fixed() if self.assigned != above.assigned else ()
        return [Paragraph(" ".join(sentences)), *tables[len(above.tables) :], *fixed]

    def _extends(self, above: Csp) -> bool:
        """Whether it starts with the variables and constraints above, and frees nothing."""
        rules = self.constraints[: len(above.constraints)]
        tuples = [table.allowed for table in self.tables][: len(above.tables)]
        return (
            list(self.variables)[: len(above.variables)] == list(above.variables)
            and self._listed(rules) == above._listed(above.constraints)
            and tuples == [table.allowed for table in above.tables]
            and bool(self.assigned or not above.assigned)
        )

    def _listed(self, rules: Iterable[Expression | Allowed]) -> str:
        texts = (
            rule.in_words(self.tables[rule]) if isinstance(rule, Allowed) else str(rule)
            for rule in rules
        )
        return "; ".join(map(unbroken_if_short, texts))

    def _domains_in_words(self) -> Iterator[Block]:
        """A sentence, or a table if that is long."""
        listed = _listed_domains(self.variables)
        if len(listed) <= _LONGEST_SENTENCE_OF_DOMAINS:
            yield Paragraph(f"Variables: {listed}.")
            return
        yield Paragraph(f"The problem has {count(len(self.variables), 'variable')}.")
        rows = tuple((names, as_list(values)) for names, values in _runs(self.variables))
        yield Table(("Variables", "Values"), rows, "ll")

    def _constraints_in_words(self) -> str:
        if not self.constraints:
            return "There are no constraints."
        return " ".join([f"Constraints: {self._listed(self.constraints)}.", *self._remarks()])

    def _remarks(self) -> Iterator[str]:
        """How the constraints are to be read."""
        if self.has_alldiff():
            yield "An alldiff stands for ≠ between each pair."
        orders = (tuple(self.compiler.ordered_symbols(rule)) for rule in self.expressions)
        for order in dict.fromkeys(orders):
            if len(order) > 1:
                yield f"Names are ordered as they are listed: {' < '.join(order)}."

    def placeholders(self) -> dict[str, str]:
        return {
            "variables": ", ".join(self.variables),
            "domains": _listed_domains(self.variables),
            "constraints": self._listed(self.constraints),
        }

    def _as_original(self) -> csp_variants.OriginalCsp:
        return csp_variants.OriginalCsp(
            self.variables, self.constraints, self.assigned, self.compiler
        )

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return csp_variants.vary(self._as_original(), dice, settled, thorough)

    def identity(self) -> Hashable:
        tuples = tuple(frozenset(table.allowed) for table in self.tables)
        return tuple(self.variables.items()), self._listed(self.constraints), tuples

    def contents(self, key: str) -> Mapping[Hashable, Any]:
        if key == "variables":
            return {name: frozenset(values) for name, values in self.variables.items()}
        return {frozenset(rule.scope) if rule.differs else rule.text: 1 for rule in self.rules}

    def why_fixed(self) -> str:
        if self.constraints:
            return ""
        return "a problem with no constraints has none to change; add some, or remove `vary`"

    def quoted_in(self, text: str) -> str | None:
        return csp_variants.quoted_in(self._as_original(), text)
