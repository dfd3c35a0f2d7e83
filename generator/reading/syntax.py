"""The grammar of expressions. The text is never handed to Python."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.core.errors import Place, SheetError, mistake
from generator.core.numbers import MINUSES, Value, parse_number
from generator.core.words import quote

LONGEST = 1000
MOST_TOKENS = 300
DEEPEST = 40

_PASTED = {
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
    "×": "*",
    "·": "*",
    "⋅": "*",
    "÷": "/",
    "=": "==",
    "<>": "!=",
}
_TOKEN = re.compile(
    r"""\s*([0-9]+\.?[0-9]*|\.[0-9]+|[^\W\d]\w*|'[^']*'|"[^"]*"|\*\*|//|<>|[<>=!]=|\S)"""
)
_WORDS = ("and", "or", "not")
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_BINDING = {
    "or": 1,
    "and": 2,
    **dict.fromkeys(COMPARISONS, 4),
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "//": 6,
    "%": 6,
    "**": 8,
}
_NOT, _SIGN = 3, 7
OPEN_BAR, CLOSE_BAR = "|(", "|"
_SHOWN = {
    "!=": "≠",
    "<=": "≤",
    ">=": "≥",
    "==": "=",
    "*": "×",
    "-": "−",
    "%": "mod",
    "**": "^",
    OPEN_BAR: "|",
}


class Term(NamedTuple):
    """`operator` is a symbol, `not`, `negate`, `compare`, `call`, or for a leaf `name` or `constant`."""

    operator: str
    operands: tuple[Term, ...] = ()
    value: Value = (
        ""  # a leaf's value, a call's function, or a comparison's symbols with spaces between
    )

    def walk(self) -> Iterator[Term]:
        stack = [self]
        while stack:
            yield (term := stack.pop())
            stack += reversed(term.operands)


def tokens(text: str) -> list[str]:
    """The bars of `|A - B|` become OPEN_BAR and CLOSE_BAR."""
    found = (t if t[0] in "'\"" else t.translate(MINUSES) for t in _TOKEN.findall(text))
    typed, spelt = [_PASTED.get(t, t) for t in found], ["("]
    for token, following in zip(typed, [*typed[1:], ")"], strict=False):
        # AND, OR and NOT are operators only where no name could stand: OR may be Oregon.
        between = token.lower() in ("and", "or") and _ends_operand(spelt[-1])
        before = (
            token.lower() == "not" and following not in _BINDING and following not in (")", ",")
        )
        if token == "|":
            token = CLOSE_BAR if _ends_operand(spelt[-1]) else OPEN_BAR
        spelt.append(token.lower() if between or before else token)
    return spelt[1:]


def _ends_operand(token: str) -> bool:
    return token not in _BINDING and token not in ("(", ",", "not", OPEN_BAR)


def shown(text: str) -> str:
    """An expression in mathematical signs, evenly spaced."""
    out, previous = "", "("
    for token in tokens(text):
        if token in _BINDING and _ends_operand(previous) and token != "**":
            out += f" {_SHOWN.get(token, token)} "
        elif token in (",", "not"):
            out += f"{token} "
        else:
            out += _SHOWN.get(token, token.strip("'\""))
        previous = token
    return out


class Parser:
    def __init__(self, text: str, place: Place) -> None:
        self.place = place
        self.tokens = tokens(text[: LONGEST + 1])[::-1]
        if len(text) > LONGEST or len(self.tokens) > MOST_TOKENS:
            limit = f"{LONGEST:,} characters and {MOST_TOKENS} symbols"
            raise mistake(place, f"this expression is past the limit of {limit}; shorten it")

    def parse(self) -> Term:
        term = self.expression(0, 0)
        if self.tokens:
            raise self.unexpected(self.tokens[-1], "an operator")
        return term

    def unexpected(self, token: str, wanted: str) -> SheetError:
        token = token.replace(OPEN_BAR, "|")
        hints = {
            "^": "`**` for a power",
            "&": "`and`",
            "|": "`or`, or a pair of bars as in `|A - B|`",
            "!": "`not` or `!=`",
            "in": "each choice in full, as in `A == 1 or A == 2`",
            **dict.fromkeys(
                (">", "→", "⇒", "implies", "then"), "`not P or Q` if you mean that P implies Q"
            ),
        }
        remedy = "write " + hints[token] if token in hints else f"{wanted} should come here"
        if token in (".", "[", ":", ";"):
            remedy = "expressions have arithmetic, comparisons, and, or, not, min, max and abs, and nothing else"
        return mistake(
            self.place,
            f"the expression {f'has a stray {quote(token)}' if token else 'stops short'}; {remedy}",
        )

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self, token: str) -> bool:
        return self.peek() == token and bool(self.tokens.pop())

    def close(self) -> None:
        if not self.take(")"):
            raise self.unexpected(self.peek(), "`)`")

    def expression(self, least: int, depth: int) -> Term:
        """Read an operand, then every operator that binds more tightly than `least`."""
        if depth > DEEPEST:
            raise mistake(
                self.place,
                f"this expression is nested past the limit of {DEEPEST} levels; simplify it",
            )
        left = self.operand(depth + 1)
        while (binding := _BINDING.get(self.peek(), 0)) > least:
            if self.peek() in COMPARISONS:
                symbols, operands = [], [left]
                while self.peek() in COMPARISONS:
                    symbols.append(self.tokens.pop())
                    operands.append(self.expression(binding, depth + 1))
                if symbols.count("!=") > 1:
                    remedy = "write `alldiff(A, B, C)` if all must differ, or `A != B and B != C`"
                    raise mistake(
                        self.place, f"a chain of `!=` lets its two ends be equal; {remedy}"
                    )
                left = Term("compare", tuple(operands), " ".join(symbols))
            else:
                symbol = self.tokens.pop()
                left = Term(symbol, (left, self.expression(binding - (symbol == "**"), depth + 1)))
        return left

    def operand(self, depth: int) -> Term:
        token = self.tokens.pop() if self.tokens else ""
        if token == "not":
            return Term("not", (self.expression(_NOT, depth),))
        if token in ("+", "-"):
            term = self.expression(_SIGN, depth)
            return Term("negate", (term,)) if token == "-" else term
        if token == "(":
            term = self.expression(0, depth)
            self.close()
            return term
        if token == OPEN_BAR:
            term = self.expression(0, depth)
            if not self.take(CLOSE_BAR):
                raise self.unexpected(self.peek(), "`|`")
            return Term("call", (term,), "abs")
        if len(token) > 1 and token[0] in "'\"":
            return Term("constant", value=token[1:-1])
        if re.match(r"[^\W\d]", token) and token not in _WORDS:
            if not self.take("("):
                return Term("name", value=token)
            arguments = [self.expression(0, depth)]
            while self.take(","):
                arguments.append(self.expression(0, depth))
            self.close()
            return Term("call", tuple(arguments), token.lower())
        if (number := parse_number(token)) is None or isinstance(number, float):
            raise self.unexpected(token, "a finite number or a name")
        return Term("constant", value=number)
