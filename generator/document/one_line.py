"""A formula as one line of plain Unicode, as a terminal shows it."""

from __future__ import annotations

import re
import unicodedata

from generator.document.formula import (
    LARGE_OPERATORS,
    Accent,
    Alphabet,
    Array,
    BigBracket,
    Fence,
    Formula,
    MathSpace,
    MathSymbol,
    Modulus,
    Quotient,
    Root,
    Row,
    Scripts,
    Stack,
    Words,
    ends_operand,
    follows_operand,
    is_operator,
    is_relation,
    unwrapped,
)

_RAISED = dict(zip("0123456789+−*∗′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻**′", strict=True))
_LOWERED = dict(zip("0123456789+−", "₀₁₂₃₄₅₆₇₈₉₊₋", strict=True))
_DOUBLE_STRUCK = str.maketrans("CNQRZ", "ℂℕℚℝℤ")
_COMBINING = {
    "hat": "\u0302",
    "wide hat": "\u0302",
    "tilde": "\u0303",
    "wide tilde": "\u0303",
    "bar": "\u0304",
    "overline": "\u0305",
    "underline": "\u0332",
    "arrow": "\u20d7",
    "dot": "\u0307",
    "double dot": "\u0308",
    "slash": "\u0338",
}
_TAKING_LIMITS = [MathSymbol(character) for character in LARGE_OPERATORS]
_SPACE_BY_A_SIGN = re.compile(r"\B | \B")
_NUMBER = re.compile(r"[0-9.]+")


def one_line(formula: Formula) -> str:
    """Brackets and spaces stand in for what the page shows by position."""
    match formula:
        case MathSymbol() | Words() | BigBracket():
            return formula.text
        case MathSpace("negative"):
            return ""
        case MathSpace():
            return " "
        case Row(items):
            return _row(items)
        case Scripts():
            return _scripts(formula)
        case Quotient(upper, lower, "binomial"):
            return f"C({one_line(upper)}, {one_line(lower)})"
        case Quotient(numerator, denominator):
            return f"{_operand(numerator)}/{_operand(denominator)}"
        case Root(body, degree):
            return f"{_script(degree, '^', _RAISED)}√{_operand(body)}"
        case Stack(base, note, "under"):
            return one_line(base) + _script(note, "_", _LOWERED)
        case Stack(base, note):
            return one_line(base) + _script(note, "^", _RAISED)
        case Accent():
            return _accent(formula)
        case Alphabet(body, "double-struck"):
            return one_line(body).translate(_DOUBLE_STRUCK)
        case Alphabet(body):
            return one_line(body)
        case Fence(opening, body, closing):
            return opening + one_line(body) + closing
        case Modulus(divisor):
            return f" (mod {one_line(divisor)})"
        case Array(rows, "cases"):
            return "{" + _rows(rows, " ") + "}"
        case Array(rows, kind):
            return _rows(rows, ", " if kind == "matrix" else " ")


def _rows(rows: tuple[tuple[Formula, ...], ...], between_cells: str) -> str:
    return "; ".join(between_cells.join(map(one_line, cells)).strip() for cells in rows)


def _row(items: tuple[Formula, ...]) -> str:
    pieces: list[str] = []
    for index, item in enumerate(items):
        text = one_line(item)
        if _is_infix(items, index):
            text = f" {text} "
        elif item in (MathSymbol(","), MathSymbol(";")):
            text += " "
        elif _is_factor(items, index):
            text = f"({text})"
        elif index and _would_run_together(items[index - 1], item):
            text = " " + text
        pieces.append(text)
    return re.sub(" +", " ", "".join(pieces)).strip()


def _is_infix(items: tuple[Formula, ...], index: int) -> bool:
    """Whether an item stands between two others, as the minus of a − b does and that of −b not."""
    if is_relation(items[index]):
        return True
    return is_operator(items[index]) and follows_operand(items, index)


def _is_factor(items: tuple[Formula, ...], index: int) -> bool:
    """Whether an item is a fraction that touches an operand: 1/2x would mislead."""
    item = items[index]
    if not isinstance(item, Quotient) or item.style == "binomial":
        return False
    if follows_operand(items, index):
        return True
    return index + 1 < len(items) and not _ends_term(items[index + 1])


def _ends_term(item: Formula) -> bool:
    if isinstance(item, MathSymbol) and item.text in tuple(")]}⟩⌉⌋,;."):
        return True
    return isinstance(item, MathSpace) or is_operator(item)


def _would_run_together(before: Formula, after: Formula) -> bool:
    """Whether two neighbours would read as one word, as in `logx`, `2max` or `x_iy`."""
    if _has_limits(before):
        return True
    if _is_function(after) or _has_limits(after):
        return ends_operand(before)
    if _is_function(before) or _has_written_script(before):
        return one_line(after)[:1].isalnum()
    return False


def _is_function(item: Formula) -> bool:
    if isinstance(item, Scripts):
        return _is_function(item.base)
    if isinstance(item, Alphabet):
        return item.name == "function"
    return isinstance(item, MathSymbol) and item.usage == "function"


def _has_limits(item: Formula) -> bool:
    return isinstance(item, Scripts) and item.base in _TAKING_LIMITS


def _has_written_script(item: Formula) -> bool:
    """Whether a script of this item shows after _ or ^, for lack of small characters."""
    return isinstance(item, Scripts) and bool(re.search(r"[_^]", _script_text(item)))


def _scripts(formula: Scripts) -> str:
    return _operand(formula.base) + _script_text(formula)


def _script_text(formula: Scripts) -> str:
    subscript = _script(formula.subscript, "_", _LOWERED)
    superscript = _script(formula.superscript, "^", _RAISED)
    return "′" * formula.primes + subscript + superscript


def _script(script: Formula | None, sign: str, small: dict[str, str]) -> str:
    """In small characters if Unicode has them all, and otherwise after `sign`."""
    if script is None:
        return ""
    text = _SPACE_BY_A_SIGN.sub("", one_line(script))
    if all(character in small for character in text):
        return "".join(small[character] for character in text)
    if len(text) == 1:
        return sign + text
    return f"{sign}({text})"


def _operand(formula: Formula) -> str:
    """In brackets, unless it is a single thing already."""
    text = one_line(formula)
    if not text or _NUMBER.fullmatch(text):
        return text
    if isinstance(unwrapped(formula), Row | Quotient):
        return f"({text})"
    return text


def _accent(accent: Accent) -> str:
    text = one_line(accent.body)
    if accent.name == "box":
        return f"[{text}]"
    if accent.name == "underline" and re.fullmatch(r"−?[0-9./]+", text):
        return f"_{text}_"
    if len(text) == 1:
        return unicodedata.normalize("NFC", text + _COMBINING[accent.name])
    return f"{accent.name.removeprefix('wide ')}({text})"
