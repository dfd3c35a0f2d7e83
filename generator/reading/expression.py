"""Evaluating expressions exactly, in bounded time."""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any

from generator.core.errors import Mistake, Place, SheetError, mistake
from generator.core.numbers import MOST_DIGITS, Exact, Value, simplest
from generator.core.words import fold, quote, suggest
from generator.reading.fields import SCALAR, Field, scalar
from generator.reading.lists import phrases
from generator.reading.source import Node
from generator.reading.syntax import Parser, Term, shown

Function = Callable[[Sequence[Any]], Any]  # of the variables' values, in order

_LARGEST: int = 10**MOST_DIGITS
_TRUTHS = {"true": True, "false": False}
_CALLS: dict[str, Callable[..., Any]] = {"min": min, "max": max, "abs": abs}


def bounded(number: Exact) -> Exact:
    if -_LARGEST < number.numerator < _LARGEST and number.denominator < _LARGEST:
        return number
    raise OverflowError


def _divide(a: Exact, b: Exact) -> Exact:
    return bounded(simplest(Fraction(a, b)))


def _raise(base: Exact, exponent: Exact) -> Exact:
    if exponent.denominator != 1:
        raise ValueError
    if abs(int(exponent)) > 4 * MOST_DIGITS and base not in (-1, 0, 1):
        raise OverflowError
    return bounded(simplest(Fraction(base) ** int(exponent)))


_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda a, b: bounded(a * b),
    "/": _divide,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": _raise,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_FAULTS = {
    ZeroDivisionError: "divides by zero; guard the division in the same expression, as in `B != 0 and A / B == 2`",
    OverflowError: f"gives a number past the limit of {MOST_DIGITS} digits; keep it smaller, or stop the search sooner",
    ValueError: "has a power that is not whole, which cannot be exact; compare squares instead",
    TypeError: "orders a name against a number; compare them with == or != only",
}


def _is_true_or_false(term: Term, is_flag: Callable[[str], bool], alone: bool) -> bool:
    if term.operator in ("compare", "%"):
        return True
    names = [str(leaf.value) for leaf in term.walk() if leaf.operator == "name"]
    if not names:
        return alone and term.value in (0, 1)
    return all(name.lower() in _TRUTHS or is_flag(name) for name in names)


class Expression:
    def __init__(self, text: str, place: Place) -> None:
        self.text = " ".join(text.split())
        self.place = place
        self.term = Parser(self.text, place).parse()

    def __str__(self) -> str:
        return shown(self.text)

    @property
    def effort(self) -> int:
        """Operations in one evaluation. Division makes fractions, which are far slower than whole numbers."""
        terms = list(self.term.walk())
        slow = any(
            term.operator in ("/", "**") or isinstance(term.value, Fraction) for term in terms
        )
        return sum(5 if slow and term.operands else 1 for term in terms)

    def names(self) -> list[str]:
        return list(
            dict.fromkeys(str(term.value) for term in self.term.walk() if term.operator == "name")
        )

    def refuse_unless_condition(self, is_flag: Callable[[str], bool]) -> None:
        """A number counts as true, so `A == 1 or 2` would always hold. `is_flag` says which names may stand alone."""
        waiting = [self.term]
        while waiting:
            term = waiting.pop()
            if term.operator in ("and", "or", "not"):
                waiting += term.operands
            elif not _is_true_or_false(term, is_flag, alone=term is self.term):
                what = f"{quote(str(term.value))} alone" if not term.operands else "a number"
                remedy = "write each comparison in full, as in `A == 1 or A == 2`"
                raise mistake(self.place, f"{what} is not a condition; {remedy}")

    def bind(
        self, variables: Sequence[str], symbols: Sequence[str] = (), symbolic: Collection[str] = ()
    ) -> Function:
        """A function of the `variables`. Those in `symbolic` hold names; `symbols` are those names, lowest first."""
        function = _Compiler(self, variables, symbols, symbolic).compile(self.term)
        return self._guarded(function, variables)

    def bind_number(self, variables: Sequence[str]) -> Function:
        """As `bind`, for a result that is stored: a bounded number, with true as 1."""
        function = _Compiler(self, variables, (), ()).compile(self.term)
        return self._guarded(lambda values: simplest(bounded(function(values))), variables)

    def of_features(self, features: Mapping[str, Callable[[Any], Exact]]) -> Callable[[Any], Exact]:
        """A function of a state that works out only the features that this expression names."""
        spelt = {fold(name): name for name in features}
        used: dict[str, None] = {}

        def resolve(term: Term) -> Term:
            typed = str(term.value)
            if term.operator == "call" and typed not in _CALLS:
                typed += f"({', '.join(str(operand.value) for operand in term.operands)})"
            elif term.operator != "name":
                return term._replace(operands=tuple(map(resolve, term.operands)))
            if (name := typed if typed in features else spelt.get(fold(typed))) is None:
                raise mistake(
                    self.place, f"{quote(typed)} means nothing here; {suggest(typed, features)}"
                )
            used[name] = None
            return Term("name", value=name)

        resolved = Expression(self.text, self.place)
        resolved.term = resolve(self.term)
        function, measures = resolved.bind_number(list(used)), [features[name] for name in used]
        known: dict[tuple[Exact, ...], Exact] = {}

        def evaluate(state: Any) -> Exact:
            values = tuple([measure(state) for measure in measures])
            if values not in known:
                known[values] = function(values)
            return known[values]

        return evaluate

    def _guarded(self, function: Function, variables: Sequence[str]) -> Function:
        def evaluate(values: Sequence[Any]) -> Any:
            try:
                return function(values)
            except (ZeroDivisionError, OverflowError, ValueError, TypeError) as error:
                named = self.names()
                where = ", ".join(
                    f"{n} = {v}"[:40] for n, v in zip(variables, values, strict=True) if n in named
                )
                when = f"when {where}, " if where else ""
                raise mistake(
                    self.place, f"{when}{quote(self.text)} {_FAULTS[type(error)]}"
                ) from None

        return evaluate


class _Compiler:
    """Turns a term into nested closures."""

    def __init__(
        self,
        expression: Expression,
        variables: Sequence[str],
        symbols: Sequence[str],
        symbolic: Collection[str],
    ) -> None:
        self.place = expression.place
        self.index = {name: i for i, name in enumerate(variables)}
        # A rank is a tuple, so that ordering a name against a number still fails.
        self.symbols: dict[Value, tuple[int]] = {
            symbol: (rank,) for rank, symbol in enumerate(symbols)
        }
        self.symbolic = symbolic
        known = [*variables, *symbols]
        unknown = [
            name for name in expression.names() if name not in known and name.lower() not in _TRUTHS
        ]
        if unknown:
            raise SheetError(
                Mistake(self.place, f"{quote(n)} means nothing here; {suggest(n, known)}")
                for n in unknown
            )

    def leaf(self, term: Term, compared: bool) -> Function:
        value: Value = term.value
        variable = term.operator == "name" and value in self.index
        if term.operator == "name" and not variable and value not in self.symbols:
            value = _TRUTHS[str(value).lower()]
        if value in self.symbolic if variable else isinstance(value, str):
            if not variable and value not in self.symbols:
                raise mistake(
                    self.place, f"no variable has the value {quote(str(value))}; check its spelling"
                )
            if not compared:
                raise mistake(
                    self.place,
                    f"{quote(str(value))} is not always a number; only compare it, with == or !=",
                )
        return operator.itemgetter(self.index[str(value)]) if variable else lambda values: value

    def ranked(self, operand: Function) -> Function:
        def rank(values: Sequence[Any]) -> Any:
            value = operand(values)
            return self.symbols.get(value, value)

        return rank

    def compile(self, term: Term, compared: bool = False) -> Function:
        if not term.operands:
            return self.leaf(term, compared)
        if term.operator == "call" and term.value not in _CALLS:
            raise mistake(
                self.place,
                f"{quote(str(term.value))} is not a function here; use `min`, `max` or `abs`",
            )
        operands = [self.compile(operand, term.operator == "compare") for operand in term.operands]
        first, last = operands[0], operands[-1]
        if term.operator == "call":
            if (term.value == "abs") != (len(operands) == 1):
                raise mistake(
                    self.place, "`abs` takes one number, `min` and `max` two or more; fix the call"
                )
            call = _CALLS[str(term.value)]
            return lambda values: call(*[operand(values) for operand in operands])
        if term.operator == "not":
            return lambda values: not first(values)
        if term.operator == "negate":
            return lambda values: -first(values)
        if term.operator == "and":
            return lambda values: first(values) and last(values)
        if term.operator == "or":
            return lambda values: first(values) or last(values)
        symbols = str(term.value).split() if term.operator == "compare" else [term.operator]
        if self.symbols and term.operator == "compare" and set("".join(symbols)) & set("<>"):
            operands = [self.ranked(operand) for operand in operands]
            first, last = operands[0], operands[-1]
        if len(symbols) == 1:
            apply = _OPERATORS[symbols[0]]
            return lambda values: apply(first(values), last(values))
        chain = list(
            zip([_OPERATORS[symbol] for symbol in symbols], operands, operands[1:], strict=False)
        )
        return lambda values: all(test(left(values), right(values)) for test, left, right in chain)


def _read(node: Node) -> Expression:
    return Expression(scalar(node, "an expression").text, node.place)


EXPRESSION = Field(_read, SCALAR, phrases)
