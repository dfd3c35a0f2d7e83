"""The shape of a factor: its variables, and perhaps its numbers."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from generator.answers.arithmetic import Written
from generator.answers.events import EventLabels, Variables
from generator.answers.lists import InOrder
from generator.answers.names import OneName, scan
from generator.answers.numbers import Rounded
from generator.answers.shape import RIGHT, WRONG, Json, Judgement, Shape, apart, as_list, as_record
from generator.answers.steps import with_index
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import LINE_END, LINE_ENDS, SEPARATORS, Token, Tokens, token
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.records import NamedTuple
from generator.document.inputs import Fields, Filling, Growing, Input, Slot, Ticks, options_of

_SYMBOLS = ("f", "g", "m", "τ", "tau", "φ", "phi", "ψ", "psi")


class TypedFactor(NamedTuple):
    """`scope` is in the net's order, and so are the values in the keys of `numbers`."""

    scope: tuple[str, ...]
    numbers: Entries[Written] = frozenset()
    eliminated: str = ""


class FactorShape(Shape[TypedFactor]):
    """`f1(B, E)` or `B, E`. The `evidence` may stand among its variables, and is left out."""

    noun = "factor"

    def __init__(
        self, variables: Variables, evidence: Mapping[str, str], number: Rounded, has_numbers: bool
    ) -> None:
        self.variables = variables
        self.evidence = evidence
        self.number = number
        self.has_numbers = has_numbers
        self.form = "f(X, Y) = <p, p, p, p>" if has_numbers else "f(X, Y)"

    def parse(self, tokens: Tokens) -> TypedFactor:
        if not self._is_head(tokens, 0):
            return TypedFactor(self._listed(self._scope_in(tokens.unbracketed())))
        return first_fitting([self._after_head, self._by_rows], tokens)

    def _by_rows(self, tokens: Tokens) -> TypedFactor:
        """`f1(+b) = 0.2, f1(-b) = 0.7`."""
        scope = list(self.variables.event_in(tokens[2 : tokens.group_end(1) - 1]) or ())
        if not scope:
            raise Unreadable
        return self._with_numbers(scope, self.table(scope, tokens[0].word).parse(tokens))

    def _after_head(self, tokens: Tokens) -> TypedFactor:
        end = tokens.group_end(1)
        scope = self._scope_in(tokens[2 : end - 1])
        rest = tokens[end:].trimmed((*SEPARATORS, "=", ":", "≈"))
        if not rest:
            return TypedFactor(self._listed(scope))
        if not scope:
            return TypedFactor((), frozenset([(("",), self.number.parse(rest))]))
        return self._with_numbers(scope, self.table(scope, tokens[0].word).parse(rest))

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[TypedFactor]:
        """A symbol with a number that comes again, as in `f1(+b) = 0.2`, labels a row."""
        if not self._is_head(tokens, 0):
            return self._under_headings(tokens) or [self.parse(piece) for piece in apart(tokens)]
        starts: list[int] = []
        for index in tokens.outermost():
            if self._is_head(tokens, index):
                is_numbered = with_index(tokens[index].word)[1] is not None
                if not (starts and is_numbered and tokens[index].word == tokens[starts[-1]].word):
                    starts.append(index)
        numbers = [with_index(tokens[start].word)[1] or 0 for start in starts]
        if numbers != sorted(numbers):
            raise Unreadable("its factors are not in the order of their numbers")
        factors = tokens.starting_at(starts)
        return [self.parse(each.trimmed((*SEPARATORS, "and", "then", "→"))) for each in factors]

    def _under_headings(self, tokens: Tokens) -> list[TypedFactor]:
        """Tables as the key has them, each under a heading such as `E | B | f1(B, E)`."""
        tables: list[tuple[list[str], list[Token]]] = []
        for line in tokens.pieces(LINE_ENDS):
            head = next((index for index in line.outermost() if self._is_head(line, index)), 0)
            if head and line.group_end(head + 1) == len(line):
                columns = self._scope_in(line[:head].trimmed(("|",)))
                if self.parse(line[head:]).scope != self._listed(columns):
                    raise Unreadable("a table's columns are not its factor's variables")
                tables.append((columns, []))
            elif tables:
                tables[-1][1].extend([*line, token(LINE_END)])
            else:
                return []
        return [
            self._with_numbers(columns, self.table(columns).parse(Tokens(rows).trimmed()))
            for columns, rows in tables
        ]

    def _is_head(self, tokens: Tokens, index: int) -> bool:
        is_symbol = with_index(tokens.word(index))[0] in _SYMBOLS
        return is_symbol and tokens.word(index + 1) == "(" and bool(tokens.group_end(index + 1))

    def _scope_in(self, tokens: Tokens) -> list[str]:
        if not tokens:
            return []
        names = scan(self.variables.names.spelt_out(tokens), self._variable_at, (",", "|", "and"))
        scope = [name for name in names if name not in self.evidence]
        if len(set(scope)) < len(scope):
            raise Unreadable("a factor has a variable twice")
        return scope

    def _variable_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        term = self.variables.term_at(tokens, index)
        if term and self.evidence.get(term[0][0]) == term[0][1]:
            return term[0][0], term[1]
        return self.variables.names.at(tokens, index)

    def _listed(self, scope: Collection[str]) -> tuple[str, ...]:
        return tuple(name for name in self.variables.values if name in scope)

    def table(self, scope: Sequence[str], symbol: str = "f") -> ByName[Written]:
        labels = EventLabels(self.variables, scope, {}, with_index(symbol)[0])
        return ByName(labels, self.number, keys_of(labels.settings()), ("row", "number"))

    def _with_numbers(self, scope: Sequence[str], entries: Entries[Written]) -> TypedFactor:
        """With the values in each key put in the net's order."""
        places = [scope.index(name) for name in self._listed(scope)]
        settings = ((key[0].split(","), number) for key, number in entries)
        in_order = (
            ((",".join(values[place] for place in places),), number) for values, number in settings
        )
        is_in_order = places == sorted(places)
        return TypedFactor(self._listed(scope), entries if is_in_order else frozenset(in_order))

    def of_data(self, data: Json) -> TypedFactor:
        record = as_record(data, "eliminated", "variables", "values")
        variable = OneName(self.variables.names)
        scope = InOrder(variable).of(record.get("variables"))
        if not all(map(self.variables.names.is_own, scope)) or len(set(scope)) < len(scope):
            raise Unreadable
        numbers = self.table(scope).of(record["values"]) if "values" in record else frozenset()
        eliminated = variable.of(record["eliminated"]) if "eliminated" in record else ""
        return self._with_numbers(scope, numbers)._replace(eliminated=eliminated)

    def mentions(self, tokens: Tokens) -> bool:
        return self.variables.mentions(tokens) or self.number.mentions(tokens)

    def has_the_scope(self, theirs: TypedFactor, right: TypedFactor) -> bool:
        return theirs.scope == right.scope and theirs.eliminated in ("", right.eliminated)

    def compare(self, theirs: TypedFactor, right: TypedFactor) -> Judgement:
        """Numbers are compared where both have them."""
        if not self.has_the_scope(theirs, right):
            return WRONG
        if not theirs.numbers or not right.numbers:
            return RIGHT
        return self.table(right.scope).compare(theirs.numbers, right.numbers)

    def write(self, value: TypedFactor) -> str:
        head = f"f({', '.join(value.scope)})"
        if not value.numbers:
            return head
        numbers = dict(value.numbers)
        listed = (self.number.write(numbers[key]) for key in self.table(value.scope).keys)
        return f"{head} = [{', '.join(listed)}]"

    def others(self, value: TypedFactor) -> Iterator[TypedFactor]:
        if value.scope:
            yield TypedFactor(value.scope[1:])

    def input(self) -> Input:
        hidden = (name for name in self.variables.values if name not in self.evidence)
        scope = Slot("variables", "Its variables", Ticks(options_of(hidden)))
        if not self.has_numbers:
            return Fields((scope,))
        note = "Go row by row: the first variable changes slowest, and true comes before false."
        numbers = Growing(self.number.input(), "number", none="", note=note)
        return Fields((scope, Slot("values", "Its numbers", numbers, is_optional=True)))

    def of_filling(self, filling: Filling) -> TypedFactor:
        """Its numbers go by the variables in the net's order, however they were ticked."""
        record = as_record(filling, "variables", "values")
        ticked = as_list(record.get("variables"))
        factor = self.of_data({"variables": ticked})
        if "values" not in record:
            return factor
        numbers = InOrder(self.number).of_filling(record["values"])
        keys = self.table(factor.scope).keys
        if len(numbers) != len(keys):
            raise Unreadable(f"a factor has {len(numbers)} numbers, for {len(keys)} rows")
        return factor._replace(numbers=frozenset(zip(keys, numbers, strict=True)))

    def filling(self, value: TypedFactor) -> Filling:
        found: dict[str, Filling] = {"variables": list(value.scope)}
        if numbers := dict(value.numbers):
            keys = self.table(value.scope).keys
            found["values"] = [self.number.filling(numbers[key]) for key in keys]
        return found
