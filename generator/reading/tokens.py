"""The symbols of expressions: finding them in a text, and showing them on the page."""

import re
from itertools import pairwise

from generator.core.numbers import MINUSES

# The two bars of `|A - B|` look alike, so the first gets a token of its own.
OPEN_BAR, CLOSE_BAR = "|(", "|"
# The words of `a if c else b`. Their spaces tell them from variables of the same names.
IF, ELSE = " if ", " else "
# Likewise those of `A in {1, 2}`, since IN may be Indiana.
IN, NOT_IN = " in ", " not in "
SET_BRACKETS = {"{": "}", "[": "]", "(": ")"}
QUOTES = ("'", '"')
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

# How tightly operators bind. The order is Python's.
CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, POWER = range(1, 10)
INFIX = {
    "or": OR,
    "and": AND,
    **dict.fromkeys((*COMPARISONS, IN, NOT_IN), COMPARISON),
    **dict.fromkeys(("+", "-"), SUM),
    **dict.fromkeys(("*", "/", "//", "%"), PRODUCT),
    "**": POWER,
}

_NUMBER = r"[0-9]+\.?[0-9]*|\.[0-9]+"
NAME = r"[^\W\d]\w*"
_QUOTED = r"""'[^']*'|"[^"]*\""""
_DOUBLE_SIGN = r"\*\*|//|<>|[<>=!]="
_TOKEN = re.compile(rf"\s*({_NUMBER}|{NAME}|{_QUOTED}|{_DOUBLE_SIGN}|\S)")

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
    "∈": IN,
    "∉": NOT_IN,
}
_SHOWN = {
    "!=": "≠",
    "<=": "≤",
    ">=": "≥",
    "==": "=",
    "*": "×",
    "-": "−",
    "%": "mod",
    "**": "^",
    IN: "∈",
    NOT_IN: "∉",
    OPEN_BAR: "|",
}


def tokens(text: str) -> list[str]:
    """An expression's symbols, with each operator in its one standard spelling."""
    typed = [_keyboard_spelling(token) for token in _TOKEN.findall(text)]
    typed.append(")")  # the ends of the text behave like brackets
    previous = "("
    found = []
    for token, following in pairwise(typed):
        if previous == NOT_IN and token.lower() == "in":
            continue
        previous = _in_context(token, previous, following)
        found.append(previous)
    return found


def _keyboard_spelling(token: str) -> str:
    if token.startswith(QUOTES):
        return token
    token = token.translate(MINUSES)
    return _PASTED.get(token, token)


def _in_context(token: str, previous: str, following: str) -> str:
    """Tell the bars apart. Words such as AND are operators only where no name could stand."""
    if token == "|":
        return CLOSE_BAR if _ends_operand(previous) else OPEN_BAR
    word = token.lower()
    if word in ("and", "or") and _ends_operand(previous):  # elsewhere, OR may be Oregon
        return word
    if f" {word} " in (IF, ELSE, IN) and _ends_operand(previous):
        return f" {word} "
    if (word, following.lower()) == ("not", "in") and _ends_operand(previous):
        return NOT_IN
    if word == "not" and following not in INFIX and following not in (*SET_BRACKETS.values(), ","):
        return word
    return token


def _ends_operand(token: str) -> bool:
    return token not in INFIX and token not in (*SET_BRACKETS, ",", "not", OPEN_BAR, IF, ELSE)


def shown(text: str) -> str:
    """An expression in mathematical signs, evenly spaced."""
    pieces = []
    for previous, token in pairwise(["(", *tokens(text)]):
        if token in INFIX and token != "**" and _ends_operand(previous):
            pieces.append(f" {_SHOWN.get(token, token)} ")
        elif token in (",", "not"):
            pieces.append(f"{token} ")
        else:
            pieces.append(_SHOWN.get(token, token.strip("'\"")))
    return "".join(pieces)
