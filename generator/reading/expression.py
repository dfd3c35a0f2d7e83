"""An expression in a sheet, and the functions that evaluate it exactly, in bounded time."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from fractions import Fraction
from typing import Any

from generator.core.errors import Mistake, Place, SheetError, mistake
from generator.core.numbers import Exact, simplest
from generator.core.words import fold, quote, suggest
from generator.reading.arithmetic import CALLS, FAULTS, bounded
from generator.reading.compiler import TRUTHS, Closure, ExpressionCompiler
from generator.reading.fields import SCALAR, Field, scalar
from generator.reading.lists import phrases
from generator.reading.nodes import Node
from generator.reading.syntax import ExpressionTerm, Parser
from generator.reading.tokens import shown

# It takes the variables' values in order, and raises `SheetError` if it cannot be worked out.
Function = Callable[[Sequence[Any]], Any]

_FRACTION_EFFORT = 5  # an operation on fractions takes as long as so many on whole numbers
_LONGEST_SHOWN_VALUE = 40  # characters of `name = value` in a message


class Expression:
    """A parsed expression. Its names get their meaning when it is bound."""

    def __init__(self, text: str, place: Place) -> None:
        self.text = " ".join(text.split())
        self.place = place
        self.term = Parser(self.text, place).parse()

    def __str__(self) -> str:
        return shown(self.text)

    @property
    def effort(self) -> int:
        """Operations in one evaluation, to be counted against the limits."""
        terms = list(self.term.walk())
        if not any(_makes_fractions(term) for term in terms):
            return len(terms)
        return sum(_FRACTION_EFFORT if term.operands else 1 for term in terms)

    def names(self) -> list[str]:
        """Each once, in the order of first use."""
        return list(dict.fromkeys(_names_in(self.term)))

    def refuse_unless_condition(self, is_flag: Callable[[str], bool]) -> None:
        """A number counts as true, so `A == 1 or 2` would always hold.

        `is_flag` says which names may stand alone.
        """
        if self.term.value in (0, 1):
            return  # all by itself, this plainly means false or true
        waiting = [self.term]
        while waiting:
            term = waiting.pop()
            if term.operator in ("and", "or", "not"):
                waiting += term.operands
            elif term.operator == "if":
                waiting += [operand for operand in term.operands if operand.value not in (0, 1)]
            elif not _is_condition(term, is_flag):
                what = "a number" if term.operands else f"{quote(str(term.value))} alone"
                remedy = "write each comparison in full, as in `A == 1 or A == 2`"
                raise mistake(self.place, f"{what} is not a condition; {remedy}")

    def bind(
        self, variables: Sequence[str], symbols: Sequence[str] = (), symbolic: Collection[str] = ()
    ) -> Function:
        """A function of the `variables`.

        Those in `symbolic` hold names, and `symbols` are those names, lowest first.
        """
        return self._guarded(self._compiled(variables, symbols, symbolic), variables)

    def bind_number(self, variables: Sequence[str]) -> Function:
        """As `bind`, for a result that is stored: a bounded number, with true as 1."""
        closure = self._compiled(variables, symbols=(), symbolic=())
        return self._guarded(lambda values: simplest(bounded(closure(values))), variables)

    def of_features(self, features: Mapping[str, Callable[[Any], Exact]]) -> Callable[[Any], Exact]:
        """A function of a state that works out only the features that this expression names."""
        resolved = copy(self)
        resolved.term = self._with_features_as_names(self.term, features)
        used = resolved.names()
        function = resolved.bind_number(used)
        measures = [features[name] for name in used]
        known: dict[tuple[Exact, ...], Exact] = {}

        def evaluate(state: Any) -> Exact:
            values = tuple([measure(state) for measure in measures])
            if values not in known:
                known[values] = function(values)
            return known[values]

        return evaluate

    def _with_features_as_names(
        self, term: ExpressionTerm, features: Collection[str]
    ) -> ExpressionTerm:
        """Each feature becomes one name in our spelling, even one typed as `positions(W)`."""
        if term.operator == "name":
            return self._feature(str(term.value), features)
        if term.operator == "call" and term.value not in CALLS:
            arguments = ", ".join(str(operand.value) for operand in term.operands)
            return self._feature(f"{term.value}({arguments})", features)
        operands = [self._with_features_as_names(operand, features) for operand in term.operands]
        return term._replace(operands=tuple(operands))

    def _feature(self, typed: str, features: Collection[str]) -> ExpressionTerm:
        if typed in features:
            return ExpressionTerm("name", value=typed)
        by_fold = {fold(name): name for name in features}
        if fold(typed) not in by_fold:
            raise SheetError([self._meaningless(typed, features)])
        return ExpressionTerm("name", value=by_fold[fold(typed)])

    def _meaningless(self, name: str, known: Collection[str]) -> Mistake:
        return Mistake(self.place, f"{quote(name)} means nothing here; {suggest(name, known)}")

    def _compiled(
        self, variables: Sequence[str], symbols: Sequence[str], symbolic: Collection[str]
    ) -> Closure:
        known = [*variables, *symbols]
        unknown = [
            name for name in self.names() if name not in known and name.lower() not in TRUTHS
        ]
        if unknown:
            raise SheetError(self._meaningless(name, known) for name in unknown)
        return ExpressionCompiler(self.place, variables, symbols, symbolic).compile(self.term)

    def _guarded(self, closure: Closure, variables: Sequence[str]) -> Function:
        """Turn a failure such as a division by zero into a mistake in the sheet."""

        def evaluate(values: Sequence[Any]) -> Any:
            try:
                return closure(values)
            except tuple(FAULTS) as error:
                fault = f"{quote(self.text)} {FAULTS[type(error)]}"
                raise mistake(self.place, self._when(variables, values) + fault) from None

        return evaluate

    def _when(self, variables: Sequence[str], values: Sequence[Any]) -> str:
        """The opening of a message, such as `when A = 1, B = 0, `."""
        named = self.names()
        settings = [
            f"{name} = {value}"[:_LONGEST_SHOWN_VALUE]
            for name, value in zip(variables, values, strict=True)
            if name in named
        ]
        if not settings:
            return ""
        return f"when {', '.join(settings)}, "


def _names_in(term: ExpressionTerm) -> list[str]:
    return [str(leaf.value) for leaf in term.walk() if leaf.operator == "name"]


def _makes_fractions(term: ExpressionTerm) -> bool:
    return term.operator in ("/", "**") or isinstance(term.value, Fraction)


def _is_condition(term: ExpressionTerm, is_flag: Callable[[str], bool]) -> bool:
    """Whether a term may be meant as true or false: a comparison, a remainder, or only flags."""
    if term.operator in ("compare", "in", "%"):
        return True
    names = _names_in(term)
    return bool(names) and all(name.lower() in TRUTHS or is_flag(name) for name in names)


def _read(node: Node) -> Expression:
    return Expression(scalar(node, "an expression").text, node.place)


EXPRESSION = Field(_read, SCALAR, phrases)
