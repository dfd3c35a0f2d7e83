"""Turning a parsed expression into nested closures, which a search can call millions of times."""

from collections.abc import Callable, Collection, Sequence
from operator import itemgetter
from typing import Any

from generator.core.errors import Place, mistake
from generator.core.numbers import Value
from generator.core.words import quote
from generator.reading.arithmetic import CALLS, OPERATORS
from generator.reading.syntax import ExpressionTerm

# It takes the variables' values in order, and may raise any of `arithmetic.FAULTS`.
Closure = Callable[[Sequence[Any]], Any]

TRUTHS = {"true": True, "false": False}
_ORDERINGS = ("<", "<=", ">", ">=")


class ExpressionCompiler:
    """Compiles terms in which every name is a variable, a symbol, `true` or `false`.

    A symbol is a value that is a name, such as `red`. `symbols` has them lowest first, and
    `symbolic` has the variables that may hold one.
    """

    def __init__(
        self,
        place: Place,
        variables: Sequence[str],
        symbols: Sequence[str],
        symbolic: Collection[str],
    ) -> None:
        self.place = place
        self.positions = {name: position for position, name in enumerate(variables)}
        # A rank is a tuple, so that ordering a name against a number still fails.
        self.ranks = {symbol: (rank,) for rank, symbol in enumerate(symbols)}
        self.symbolic = symbolic

    def compile(self, term: ExpressionTerm, compared: bool = False) -> Closure:
        """`compared` says that the term is a side of a comparison, where a symbol may stand."""
        if not term.operands:
            if not compared:
                self.refuse_symbolic(term)
            return self.leaf(term)
        if term.operator == "if":
            return self.conditional(term, compared)
        if term.operator == "call" and term.value not in CALLS:
            fault = f"{quote(str(term.value))} is not a function here"
            raise mistake(self.place, f"{fault}; use `min`, `max` or `abs`")
        compares = term.operator in ("compare", "in")
        operands = [self.compile(operand, compares) for operand in term.operands]
        if term.operator == "in":
            return _membership(operands[0], operands[1:])
        if term.operator == "call":
            return self.call(str(term.value), operands)
        if term.operator == "compare":
            return self.comparison(str(term.value).split(), operands)
        if len(operands) == 1:
            return _prefix(term.operator, operands[0])
        return _infix(term.operator, *operands)

    def leaf(self, term: ExpressionTerm) -> Closure:
        if self.is_variable(term):
            return itemgetter(self.positions[str(term.value)])
        value = self.constant(term)
        return lambda values: value

    def is_variable(self, leaf: ExpressionTerm) -> bool:
        return leaf.operator == "name" and leaf.value in self.positions

    def constant(self, leaf: ExpressionTerm) -> Value:
        """The number, symbol or truth value of a leaf that is no variable."""
        if not isinstance(leaf.value, str) or leaf.value in self.ranks:
            return leaf.value
        if leaf.operator == "name":
            return TRUTHS[leaf.value.lower()]
        fault = f"no variable has the value {quote(leaf.value)}"
        raise mistake(self.place, f"{fault}; check its spelling")

    def refuse_symbolic(self, leaf: ExpressionTerm) -> None:
        """Arithmetic and logic need a leaf that is always a number."""
        if self.is_variable(leaf):
            is_symbolic = leaf.value in self.symbolic
        else:
            is_symbolic = isinstance(self.constant(leaf), str)
        if is_symbolic:
            fault = f"{quote(str(leaf.value))} is not always a number"
            raise mistake(self.place, f"{fault}; only compare it, with == or !=")

    def conditional(self, term: ExpressionTerm, compared: bool) -> Closure:
        """Only the side that is chosen is worked out, so the condition can guard a division."""
        first, condition, second = term.operands
        holds = self.compile(condition)
        if_so, if_not = self.compile(first, compared), self.compile(second, compared)
        return lambda values: if_so(values) if holds(values) else if_not(values)

    def call(self, name: str, arguments: list[Closure]) -> Closure:
        fits = len(arguments) == 1 if name == "abs" else len(arguments) > 1
        if not fits:
            fault = "`abs` takes one number, `min` and `max` two or more"
            raise mistake(self.place, f"{fault}; fix the call")
        function = CALLS[name]
        return lambda values: function(*[argument(values) for argument in arguments])

    def comparison(self, signs: list[str], sides: list[Closure]) -> Closure:
        """A chain such as `A < B <= C` holds if each of its links does."""
        if self.ranks and any(sign in _ORDERINGS for sign in signs):
            sides = [self.ranked(side) for side in sides]
        if len(signs) == 1:
            return _infix(signs[0], *sides)
        links = [(OPERATORS[sign], sides[i], sides[i + 1]) for i, sign in enumerate(signs)]
        return lambda values: all(test(left(values), right(values)) for test, left, right in links)

    def ranked(self, side: Closure) -> Closure:
        """Symbols are ordered as they were listed, not by the alphabet."""

        def rank(values: Sequence[Any]) -> Any:
            value = side(values)
            return self.ranks.get(value, value)

        return rank


def _prefix(operator: str, operand: Closure) -> Closure:
    if operator == "not":
        return lambda values: not operand(values)
    return lambda values: -operand(values)


def _membership(element: Closure, members: list[Closure]) -> Closure:
    return lambda values: element(values) in [member(values) for member in members]


def _infix(operator: str, left: Closure, right: Closure) -> Closure:
    """`and` and `or` stop early, so that their left side can guard a division."""
    if operator == "and":
        return lambda values: left(values) and right(values)
    if operator == "or":
        return lambda values: left(values) or right(values)
    apply = OPERATORS[operator]
    return lambda values: apply(left(values), right(values))
