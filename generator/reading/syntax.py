"""The grammar of expressions. The text is never handed to Python."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.core.errors import Place, SheetError, mistake
from generator.core.numbers import Value, parse_number
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.tokens import (
    CLOSE_BAR,
    COMPARISON,
    COMPARISONS,
    CONDITIONAL,
    ELSE,
    IF,
    IN,
    INFIX,
    NAME,
    NOT,
    NOT_IN,
    OPEN_BAR,
    POWER,
    QUOTES,
    SET_BRACKETS,
    SIGN,
    tokens,
)

_MOST_CHARACTERS = 1000
_MOST_TOKENS = 300
_DEEPEST = 40
_LOOSEST = 0  # every operator binds more tightly than this

_NOTHING_ELSE = (
    "expressions have arithmetic, comparisons, in, and, or, not, if and else, min, max and abs, "
    "and nothing else"
)
_CONDITIONAL = "write a choice as `a if condition else b`"
_MEMBERSHIP = "list every value, as in `A in {1, 2, 3}`, or write `1 <= A <= 3`"
_IMPLICATION = "write `not P or Q` if you mean that P implies Q"
# For the symbols that people bring from other languages.
_REMEDIES = {
    "^": "write `**` for a power",
    "&": "write `and`",
    "|": "write `or`, or a pair of bars as in `|A - B|`",
    "!": "write `not` or `!=`",
    **dict.fromkeys((">", "→", "⇒", "implies", "then"), _IMPLICATION),
    **dict.fromkeys(("?", "else"), _CONDITIONAL),
    **dict.fromkeys((".", "[", ":", ";"), _NOTHING_ELSE),
}


class ExpressionTerm(NamedTuple):
    """A node of a parsed expression.

    `operator` is an infix symbol, `not`, `negate`, `compare`, `in`, `if` or `call`, or for a leaf
    `name` or `constant`. `value` is a leaf's value, a call's function, or a comparison's symbols
    with spaces between them. The operands of `a if c else b` and `a in {b, c}` are as typed.
    """

    operator: str
    operands: tuple[ExpressionTerm, ...] = ()
    value: Value = ""

    def walk(self) -> Iterator[ExpressionTerm]:
        """This term and all within it, each before its operands."""
        stack = [self]
        while stack:
            term = stack.pop()
            yield term
            stack += reversed(term.operands)


def _is_like_a_range(term: ExpressionTerm) -> bool:
    """Such as `1-3` or `-2-2`, which in a list is one."""
    ends = (end.operands[0] if end.operator == "negate" else end for end in term.operands)
    return term.operator == "-" and all(end.operator == "constant" for end in ends)


class Parser:
    """Reads one expression, by precedence climbing. `depth` is always the nesting so far."""

    def __init__(self, text: str, place: Place) -> None:
        self.place = place
        self.unread = tokens(text[:_MOST_CHARACTERS])
        self.unread.reverse()
        if len(text) > _MOST_CHARACTERS or len(self.unread) > _MOST_TOKENS:
            limit = f"{_MOST_CHARACTERS:,} characters and {_MOST_TOKENS} symbols"
            raise mistake(place, f"this expression is past the limit of {limit}; shorten it")

    def parse(self) -> ExpressionTerm:
        """The whole text as one term."""
        term = self.expression(_LOOSEST, depth=0)
        if self.unread:
            raise self.unexpected(self.peek(), "an operator")
        return term

    def expression(self, looser: int, depth: int) -> ExpressionTerm:
        """Read an operand, then every operator that binds more tightly than `looser`."""
        if depth > _DEEPEST:
            fault = f"this expression is nested past the limit of {_DEEPEST} levels"
            raise mistake(self.place, f"{fault}; simplify it")
        term = self.operand(depth + 1)
        while INFIX.get(self.peek(), _LOOSEST) > looser:
            if self.peek() in COMPARISONS:
                term = self.comparison(term, depth + 1)
            elif self.peek() in (IN, NOT_IN):
                term = self.membership(term, depth + 1)
            else:
                term = self.operation(term, depth + 1)
        if looser == _LOOSEST and self.skip(IF):
            return self.conditional(term, depth + 1)
        return term

    def conditional(self, first: ExpressionTerm, depth: int) -> ExpressionTerm:
        """Read the rest of `a if c else b`, from after its `if`."""
        condition = self.expression(CONDITIONAL, depth)
        if not self.peek() or self.peek() in (")", ",", IF):
            raise mistake(self.place, f"this `if` has no `else`; {_CONDITIONAL}")
        self.expect(ELSE)
        return ExpressionTerm("if", (first, condition, self.expression(_LOOSEST, depth)))

    def operation(self, first: ExpressionTerm, depth: int) -> ExpressionTerm:
        """Read an operator and its second operand."""
        symbol = self.take()
        binding = INFIX[symbol]
        if binding == POWER:  # `2 ** 3 ** 2` groups from the right
            binding = SIGN
        return ExpressionTerm(symbol, (first, self.expression(binding, depth)))

    def comparison(self, first: ExpressionTerm, depth: int) -> ExpressionTerm:
        """Read the rest of a chain such as `A < B <= C`."""
        symbols, operands = [], [first]
        while self.peek() in COMPARISONS:
            symbols.append(self.take())
            operands.append(self.expression(COMPARISON, depth))
        if self.peek() in (IN, NOT_IN):
            raise self.chained_membership()
        if symbols.count("!=") > 1:
            remedy = "write `alldiff(A, B, C)` if all must differ, or `A != B and B != C`"
            raise mistake(self.place, f"a chain of `!=` lets its two ends be equal; {remedy}")
        return ExpressionTerm("compare", tuple(operands), " ".join(symbols))

    def membership(self, first: ExpressionTerm, depth: int) -> ExpressionTerm:
        """Read the rest of `A in {1, 2}` or `A not in {1, 2}`."""
        symbol = self.take()
        closing = SET_BRACKETS.get(self.take())
        if not closing or self.peek() == closing or self.has_dots_before(closing):
            raise mistake(self.place, f"`{symbol.strip()}` needs a set of values; {_MEMBERSHIP}")
        members = self.arguments(depth, closing)
        if any(map(_is_like_a_range, members)):
            fault = "two numbers joined by a dash could be a range or a difference"
            raise mistake(self.place, f"{fault}; {_MEMBERSHIP}")
        term = ExpressionTerm("in", (first, *members))
        if INFIX.get(self.peek(), _LOOSEST) >= COMPARISON:
            raise self.chained_membership()
        return ExpressionTerm("not", (term,)) if symbol == NOT_IN else term

    def has_dots_before(self, closing: str) -> bool:
        """Whether a range comes next, as in `{1..3}`."""
        inside = "".join(reversed(self.unread)).partition(closing)[0]
        return ".." in inside or "…" in inside

    def chained_membership(self) -> SheetError:
        remedy = "join two conditions with `and`, or put round brackets around it"
        return mistake(self.place, f"`in` cannot be chained with another operator; {remedy}")

    def operand(self, depth: int) -> ExpressionTerm:
        """Read what may stand before an infix operator."""
        token = self.take()
        if token == "not":
            return ExpressionTerm("not", (self.expression(NOT, depth),))
        if token == "-":
            return ExpressionTerm("negate", (self.expression(SIGN, depth),))
        if token == "+":
            return self.expression(SIGN, depth)
        if token == "(":
            return self.enclosed(")", depth)
        if token == OPEN_BAR:
            return ExpressionTerm("call", (self.enclosed(CLOSE_BAR, depth),), "abs")
        if not re.match(NAME, token) or token in ("and", "or"):
            return self.constant(token)
        if self.skip("("):
            return ExpressionTerm("call", self.arguments(depth), token.lower())
        return ExpressionTerm("name", value=token)

    def constant(self, token: str) -> ExpressionTerm:
        """A number, or a name in quotes."""
        if len(token) > 1 and token.startswith(QUOTES):
            return ExpressionTerm("constant", value=token[1:-1])
        number = parse_number(token)
        if number is None or isinstance(number, float):
            raise self.unexpected(token, "a finite number or a name")
        return ExpressionTerm("constant", value=number)

    def enclosed(self, closing: str, depth: int) -> ExpressionTerm:
        """Read an expression and the bracket that closes it."""
        term = self.expression(_LOOSEST, depth)
        self.expect(closing)
        return term

    def arguments(self, depth: int, closing: str = ")") -> tuple[ExpressionTerm, ...]:
        """Read a call or a set from after its opening bracket."""
        arguments = [self.expression(_LOOSEST, depth)]
        while self.skip(","):
            arguments.append(self.expression(_LOOSEST, depth))
        self.expect(closing)
        return tuple(arguments)

    def peek(self) -> str:
        """The next token, which is empty at the end."""
        return self.unread[-1] if self.unread else ""

    def take(self) -> str:
        """As `peek`, and move past it."""
        return self.unread.pop() if self.unread else ""

    def skip(self, token: str) -> bool:
        """Move past the next token if it is this one, and say whether it was."""
        if self.peek() != token:
            return False
        self.take()
        return True

    def expect(self, token: str) -> None:
        if not self.skip(token):
            raise self.unexpected(self.peek(), f"`{token.strip()}`")

    def unexpected(self, token: str, wanted: str) -> SheetError:
        """The mistake of finding `token`, or the end, in place of what is `wanted`."""
        token = token.replace(OPEN_BAR, "|").strip()
        fault = f"has a stray {quote(token)}" if token else "stops short"
        remedy = _REMEDIES.get(token, f"{wanted} should come here")
        return mistake(self.place, f"the expression {fault}; {remedy}")
