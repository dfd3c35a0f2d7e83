"""A formula as MathML, of the core that every browser sets.

Browsers space a sign by a table of their own, and in scripts too. So each is told TeX's spaces.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from generator.backends.html.alphabets import in_alphabet
from generator.backends.html.spacing import SPACES, spaces_round
from generator.backends.html.spans import unmarked
from generator.backends.typst.symbols import FUNCTIONS_WITH_LIMITS
from generator.core.records import NamedTuple
from generator.document.direction import names_isolated
from generator.document.formula import (
    LARGE_OPERATORS,
    NOTHING,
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
    is_relation,
    items_of,
    row,
    unwrapped,
)
from generator.document.one_line import one_line

_ACCENTS = {
    "hat": "ˆ",
    "wide hat": "\u0302",
    "tilde": "˜",
    "wide tilde": "\u0303",
    "bar": "¯",
    "arrow": "\u20d7",
    "dot": "˙",
    "double dot": "¨",
}
_STRETCHING = ("wide hat", "wide tilde")
_GLYPHS = str.maketrans("-*·", "−∗⋅")
_ANGLES = str.maketrans("<>", "⟨⟩")
_BIG_BRACKETS = {1: "1.2em", 2: "1.8em"}
_QUOTIENT_STYLES = {"large": ' displaystyle="true"', "small": ' displaystyle="false"'}
_BOLD_ALPHABETS = ("bold", "bold italic")
_NUMBER_OR_POINT = re.compile(r"[0-9]+(?:\.[0-9]+)*|\.")


def math_element(formula: Formula, is_displayed: bool = False, alphabet: str = "") -> str:
    """A `<math>` that stands in a line, even if it has the style of a display."""
    style = ' displaystyle="true"' if is_displayed else ""
    return f"<math{style}>{_Setter(alphabet).row(formula)}</math>"


def named_math_element(formula: Formula) -> str:
    """One with its plain reading as its name, which a table's header needs if it has no words."""
    name = escape(unmarked(one_line(formula)))
    return f'<math aria-label="{name}">{_Setter().row(formula)}</math>'


class _Setter(NamedTuple):
    """Sets formulas in one alphabet, as a script or not."""

    alphabet: str = ""
    is_script: bool = False

    def row(self, formula: Formula) -> str:
        """Always one element."""
        items = list(_with_numbers_whole(items_of(formula)))
        # A browser takes a row of words and one sign for a sign, and puts its spaces outside.
        has_words = any(isinstance(item, Words) for item in items)
        elements = []
        for position, item in enumerate(items):
            before, after = (0, 0) if self.is_script else spaces_round(items, position)
            if isinstance(item, MathSymbol) and _is_sign(item) and not has_words:
                elements.append(self.sign(item.text, before, after))
            else:
                elements += filter(None, (_space(before), self.item(item), _space(after)))
        if len(elements) == 1:
            return elements[0]
        return f"<mrow>{''.join(elements)}</mrow>"

    def script(self, formula: Formula) -> str:
        return self._replace(is_script=True).row(formula)

    def item(self, formula: Formula) -> str:
        match formula:
            case MathSymbol():
                return self.symbol(formula)
            case Words(text, style):
                words = names_isolated(unmarked(text)).replace(" ", "\N{NO-BREAK SPACE}")
                weight = " bold" if self.alphabet in _BOLD_ALPHABETS else ""
                return f'<mtext class="{style}{weight}">{escape(words)}</mtext>'
            case MathSpace(width):
                return _space(SPACES[width])
            case Row():
                return self.row(formula)
            case Scripts():
                return self.scripts(formula)
            case Quotient(upper, lower, "binomial"):
                parts = self.row(upper) + self.row(lower)
                return _fenced("(", f'<mfrac linethickness="0">{parts}</mfrac>', ")")
            case Quotient(upper, lower, style):
                parts = self.row(upper) + self.row(lower)
                return f"<mfrac{_QUOTIENT_STYLES.get(style, '')}>{parts}</mfrac>"
            case Root(body, None):
                return f"<msqrt>{self.row(body)}</msqrt>"
            case Root(body, degree):
                return f"<mroot>{self.row(body)}{self.script(degree or NOTHING)}</mroot>"
            case Stack(base, note, kind):
                tag = "munder" if kind == "under" else "mover"
                return f"<{tag}>{self.script(base)}{self.script(note)}</{tag}>"
            case Accent():
                return self.accent(formula)
            case Alphabet(body, name):
                return self._replace(alphabet=name).row(body)
            case Fence(opening, body, closing):
                return _fenced(opening, self.row(body), closing)
            case BigBracket(text, steps):
                size = _BIG_BRACKETS[steps]
                return _bracket(text, f' minsize="{size}" maxsize="{size}"')
            case Modulus(divisor):
                mod = MathSymbol("mod", "function")
                return self.row(row(MathSpace("word"), "(", mod, MathSpace("thin"), divisor, ")"))
            case Array():
                return self.array(formula)

    def token(self, tag: str, text: str, settings: str = "") -> str:
        if self.alphabet in _BOLD_ALPHABETS:
            settings += ' class="bold"'
        return f"<{tag}{settings}>{escape(text)}</{tag}>"

    def symbol(self, symbol: MathSymbol) -> str:
        text = symbol.text
        if _is_sign(symbol):
            return self.sign(text, 0, 0)
        if symbol.usage == "function":
            return self.token("mi", text, ' mathvariant="normal"')
        if text[0].isdigit():
            digits = text if self.alphabet in _BOLD_ALPHABETS else in_alphabet(text, self.alphabet)
            return self.token("mn", digits)
        is_upright = self.alphabet in ("upright", "function") or "Α" <= text <= "Ω"
        settings = ' mathvariant="normal"' if is_upright else ""
        return f"<mi{settings}>{escape(in_alphabet(text, self.alphabet))}</mi>"

    def sign(self, text: str, before: int, after: int) -> str:
        settings = f' lspace="{_ems(before)}" rspace="{_ems(after)}" stretchy="false"'
        return self.token("mo", text.translate(_GLYPHS), settings)

    def scripts(self, scripts: Scripts) -> str:
        """A font's prime is raised already, so it stands beside the base."""
        base, subscript, superscript, primes = scripts
        nucleus = self.item(base) or "<mrow></mrow>"
        lower, upper, both = "msub", "msup", "msubsup"
        if isinstance(base, MathSymbol) and _takes_limits(base):
            nucleus = self.token("mo", base.text, ' lspace="0" rspace="0" movablelimits="true"')
            lower, upper, both = "munder", "mover", "munderover"
        if primes:
            nucleus = f"<mrow>{nucleus}{self.sign('′' * primes, 0, 0)}</mrow>"
        parts = [self.script(part) for part in (subscript, superscript) if part is not None]
        if not parts:
            return nucleus
        tag = upper if subscript is None else lower
        if subscript is not None and superscript is not None:
            tag = both
        return f"<{tag}>{nucleus}{''.join(parts)}</{tag}>"

    def accent(self, accent: Accent) -> str:
        """Lines are drawn by the style sheet, where a browser does not know `menclose`."""
        body, name = accent
        lone = unwrapped(body)
        if name == "slash" and isinstance(lone, MathSymbol) and is_relation(lone):
            return self.sign(unicodedata.normalize("NFC", lone.text + "\u0338"), 0, 0)
        if name in _ACCENTS:
            stretchy = "true" if name in _STRETCHING else "false"
            mark = f'<mo stretchy="{stretchy}">{_ACCENTS[name]}</mo>'
            return f'<mover accent="true">{self.row(body)}{mark}</mover>'
        notations = {"overline": "top", "underline": "bottom", "slash": "updiagonalstrike"}
        return f'<menclose notation="{notations.get(name, name)}">{self.row(body)}</menclose>'

    def array(self, array: Array) -> str:
        rows = "".join(
            "<mtr>" + "".join(f"<mtd>{self.row(cell)}</mtd>" for cell in cells) + "</mtr>"
            for cells in map(_after_left_halves if array.kind == "aligned" else tuple, array.rows)
        )
        style = ' displaystyle="true"' if array.kind in ("aligned", "gathered") else ""
        table = f'<mtable class="{array.kind}"{style}>{rows}</mtable>'
        return _fenced("{", table, "") if array.kind == "cases" else table


def _after_left_halves(cells: Sequence[Formula]) -> tuple[Formula, ...]:
    """A sign that starts the right half of a line is spaced as if it followed the left."""
    return tuple(
        Row((NOTHING, *items_of(cell))) if column % 2 else cell for column, cell in enumerate(cells)
    )


def _with_numbers_whole(items: Sequence[Formula]) -> Iterator[Formula]:
    """Each digit is a symbol, but a screen reader should say a number."""
    for are_digits, run in groupby(items, _is_digit_or_point):
        if are_digits:
            digits = "".join(item.text for item in run if isinstance(item, MathSymbol))
            yield from map(MathSymbol, _NUMBER_OR_POINT.findall(digits))
        else:
            yield from run


def _is_digit_or_point(item: Formula) -> bool:
    return isinstance(item, MathSymbol) and item.text in tuple("0123456789.")


def _is_sign(symbol: MathSymbol) -> bool:
    if symbol.usage == "function":
        return False
    return symbol.usage == "operation" or not symbol.text[:1].isalnum()


def _takes_limits(symbol: MathSymbol) -> bool:
    if symbol.usage == "function":
        return symbol.text in FUNCTIONS_WITH_LIMITS
    return symbol.text in LARGE_OPERATORS and symbol.text != "∫"


def _fenced(opening: str, body: str, closing: str) -> str:
    return f"<mrow>{_bracket(opening)}{body}{_bracket(closing)}</mrow>"


def _bracket(text: str, settings: str = "") -> str:
    """One that grows."""
    if not text:
        return ""
    growing = 'stretchy="true" symmetric="true" lspace="0" rspace="0"'
    return f"<mo {growing}{settings}>{escape(text.translate(_ANGLES))}</mo>"


def _space(eighteenths: int) -> str:
    return f'<mspace width="{_ems(eighteenths)}"></mspace>' if eighteenths else ""


def _ems(eighteenths: int) -> str:
    return f"{eighteenths / 18:.2f}em" if eighteenths else "0"
