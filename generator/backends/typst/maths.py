"""A formula into Typst. Every function comes from a table here, and all else is in strings.

Typst would set scripts below 8 pt, so each part that TeX sets as a script is given its size.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal

from generator.backends.metrics import shared_metrics
from generator.backends.typst.escape import BREAK, in_styles, joined, span_expressions, string
from generator.backends.typst.symbols import CLASSES, DOTS, FUNCTIONS_WITH_LIMITS, GLYPHS, SYMBOLS
from generator.core.words import Style, spans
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
    is_operator,
    is_relation,
    items_of,
    unwrapped,
)
from generator.document.one_line import one_line
from generator.layout.formula_breaks import unbroken_stretches
from generator.layout.formulas import breakable_items, formula_height, formula_width, is_comma

Size = Literal["display", "inline", "script"]

_CLASSES = {
    "ordinary": "normal",
    "opening": "opening",
    "closing": "closing",
    "punctuation": "punctuation",
    "operation": "binary",
    "connective": "relation",
}
_WORDS: dict[str, tuple[Style, ...]] = {
    "plain": (),
    "upright": (),
    "bold": ("bold",),
    "italic": ("italic",),
    "monospace": ("code",),
}
_SPACES = {
    "negative": "h(-1em/6)",
    "thin": "h(1em/6)",
    "medium": "h(2em/9)",
    "thick": "h(5em/18)",
    "word": "h(1em/3)",
    "unbreakable": "h(1em/3)",
    "quad": "h(1em)",
    "double quad": "h(2em)",
}
_ACCENTS = {
    "hat": "math.accent({}, math.hat, size: 0em)",
    "wide hat": "math.accent({}, math.hat)",
    "tilde": "math.accent({}, math.tilde, size: 0em)",
    "wide tilde": "math.accent({}, math.tilde)",
    "bar": "math.accent({}, math.macron, size: 0em)",
    "overline": "math.overline({})",
    "underline": "math.underline({})",
    "arrow": "math.accent({}, math.arrow, size: 0em)",
    "dot": "math.accent({}, math.dot)",
    "double dot": "math.accent({}, math.dot.double)",
    "slash": "slashed({})",
}
_ALPHABETS = {
    "upright": "math.upright({})",
    "bold": "math.bold(math.upright({}))",
    "italic": "math.italic({})",
    "bold italic": '{{show box: set text(weight: "bold"); math.bold({})}}',  # words are in boxes
    "sans serif": "math.sans(math.upright({}))",
    "monospace": "math.mono({})",
    "calligraphic": "math.cal({})",
    "double-struck": "math.bb({})",
}
_QUOTIENT_SIZES: dict[str, Size] = {"large": "display", "small": "inline"}
_SIZES = {"display": "math.display", "inline": "math.inline", "script": "as-script"}
_ROUND_CONNECTIVE = "h(5em/9)"
_ROOM_FOR_SLANT = "box(width: 0.1em)"
_BIG_BRACKETS = {1: "1.1em", 2: "1.7em"}

_SURELY_FITS = 160  # a width from the metrics that no line of prose is too narrow for
_LONGEST_EXCERPT = 60


def _has_operator(formula: Formula) -> bool:
    if isinstance(formula, Row):
        return any(map(_has_operator, formula.items))
    return is_operator(formula)


def formula_expressions(formula: Formula, displayed: bool = False) -> list[str]:
    """A formula that may break over lines. A part that fits no line stops the build."""
    whole = unwrapped(formula)
    if (
        isinstance(whole, Alphabet) and whole.name == "bold italic"
    ):  # as one item it could not break
        items = breakable_items(whole.body)
        around = _ALPHABETS[whole.name]
    else:
        items = breakable_items(formula)
        around = "{}"
    size: Size = "display" if displayed else "inline"

    def equation(part: Row) -> str:
        body = around.format(_sized(part, size) if displayed else _row(part, size))
        function = "tall-formula" if formula_height(part, displayed) else "formula"
        if _has_operator(part):  # after which Typst would end a line
            return f"box({function}({body}))"
        return f"{function}({body})"

    expressions = []
    for part in _parts(items):
        if _may_be_too_wide(part):
            excerpt = string(one_line(formula)[:_LONGEST_EXCERPT])
            expressions.append(f"within-margins({equation(part)}, {excerpt})")
        else:
            expressions.append(equation(part))
        expressions.append(BREAK)
    return expressions[:-1]


def _may_be_too_wide(formula: Formula) -> bool:
    return formula_width(formula, shared_metrics()) > _SURELY_FITS


def _parts(items: Sequence[Formula]) -> list[Row]:
    """A formula is set as several, so that each can be checked and a line can end after it.

    An empty row at a cut keeps the sign before it spaced.
    """
    *others, last = unbroken_stretches(items, shared_metrics())
    return [*(Row((*stretch, NOTHING)) for stretch in others), Row(tuple(last))]


def _row(formula: Formula, size: Size) -> str:
    """A formula's items side by side. Neighbours that need nothing special share a string."""
    expressions: list[str] = []
    for are_plain, items in groupby(_with_commas_spaced(items_of(formula)), _plain_character):
        if are_plain:
            expressions.append(
                _signs("".join(item.text for item in items if isinstance(item, MathSymbol)))
            )
        else:
            expressions += (_item(item, size) for item in items)
    return joined(expressions)


def _with_commas_spaced(items: Sequence[Formula]) -> Iterator[Formula]:
    """Typst drops a comma's own space where another follows it, and TeX does not."""
    for item, following in pairwise([*items, NOTHING]):
        yield item
        if is_comma(item) and isinstance(following, MathSpace):
            yield MathSpace("thin")


def _plain_character(formula: Formula) -> bool:
    match formula:
        case MathSymbol(text, "usual"):
            return text in SYMBOLS and text not in CLASSES and text not in DOTS
    return False


def _is_plain(formula: Formula) -> bool:
    return all(map(_plain_character, items_of(formula)))


def _signs(characters: str) -> str:
    return f"signs({string(characters.translate(GLYPHS))})"


def _sized(formula: Formula, size: Size) -> str:
    """A formula in a size other than the one that Typst would give it."""
    return f"{_SIZES[size]}({_row(formula, size)})"


def _classed(name: str, expression: str) -> str:
    return f'math.class("{name}", {expression})'


def _item(formula: Formula, size: Size) -> str:
    """A formula as one item of a row."""
    match formula:
        case MathSymbol():
            return _symbol(formula, size)
        case Words(text, style):
            return _words(text, _WORDS[style])
        case MathSpace(width):
            return _SPACES[width]
        case Row(()):
            return "nothing"
        case Row():
            return _classed("normal", _row(formula, size))
        case Scripts():
            return _scripts(formula, size)
        case Quotient():
            return _quotient(formula, size)
        case Root(body, None):
            return f"math.sqrt({_row(body, size)})"
        case Root(body, degree):
            return f"math.root({_sized(degree or NOTHING, 'script')}, {_row(body, size)})"
        case Stack():
            return _stack(formula, size)
        case Accent(body, "box"):
            return f"boxed({_sized(body, 'script' if size == 'script' else 'display')})"
        case Accent(body, name):
            return _ACCENTS[name].format(_row(body, size))
        case Alphabet(body, "function"):
            return f"math.op(math.upright({_row(body, size)}))"
        case Alphabet(body, "italic") if one_line(body).isalpha() and _is_plain(body):
            return _words(one_line(body), ["italic"])  # spaced as a word, not as a product
        case Alphabet(body, name):
            return _classed("normal", _ALPHABETS[name].format(_row(body, size)))
        case Fence(opening, body, closing):
            return f"fenced({_bracket(opening)}, {_row(body, size)}, {_bracket(closing)})"
        case BigBracket(text, steps, usage):
            grown = f"math.stretch({_bracket(text)}, size: {_BIG_BRACKETS[steps]})"
            return _classed(_CLASSES[usage], grown)
        case Modulus(divisor):
            return f"modulus({_row(divisor, size)}, {'1em' if size == 'display' else '4em/9'})"
        case Array():
            return _array(formula, size)


def _bracket(bracket: str) -> str:
    if not bracket:
        return "nothing"
    return _signs(bracket.replace("<", "⟨").replace(">", "⟩"))


def _symbol(symbol: MathSymbol, size: Size) -> str:
    text, usage = symbol
    if usage == "function":
        limits = "true" if text in FUNCTIONS_WITH_LIMITS and size == "display" else "false"
        return f"math.op({_words(text, ())}, limits: {limits})"
    if symbol == MathSymbol("mod", "operation"):
        return _classed("relation", _words(text, ()))  # TeX gives it that much space
    if text in DOTS:
        return joined([f"math.op({_signs(text)})", "nothing"])
    characters = joined([_character(character) for character in text])
    if usage == "usual":
        return _classed(CLASSES[text], characters) if text in CLASSES else characters
    classed = _classed(_CLASSES[usage], characters)
    if usage == "connective":
        return joined([_ROUND_CONNECTIVE, classed, _ROUND_CONNECTIVE])
    if symbol == MathSymbol(":", "punctuation"):
        return joined(["h(1em/9)", classed, _SPACES["thin"]])
    return classed


def _character(character: str) -> str:
    if character in SYMBOLS:
        return _signs(character)
    return _words(character, ())


def _words(text: str, styles: Sequence[Style]) -> str:
    """They stand in a box, which would drop a space at its end."""
    end = _ROOM_FOR_SLANT if "italic" in styles else "box()"
    words = in_styles(joined([*span_expressions(spans(names_isolated(text))), end]), styles)
    return f"words({words})"


def _scripts(scripts: Scripts, size: Size) -> str:
    base, subscript, superscript, primes = scripts
    expression = _item(base, size)
    if isinstance(base, Scripts):  # Typst would merge the two sets
        expression = _classed("normal", expression)
    has_limits = size == "display" and _takes_limits(base)
    arguments = [f"math.{'limits' if has_limits else 'scripts'}({expression})"]
    if subscript is not None:
        arguments.append("b: " + _sized(subscript, "script"))
    if primes or superscript is not None:
        raised = [f"math.primes({primes})"] if primes else []
        if superscript is not None:
            raised.append(_row(superscript, "script"))
        arguments.append(f"t: as-script({joined(raised)})")
    return _call("math.attach", arguments)


def _takes_limits(base: Formula) -> bool:
    match base:
        case MathSymbol(text, "function"):
            return text in FUNCTIONS_WITH_LIMITS
        case MathSymbol(text):
            return text in LARGE_OPERATORS and text != "∫"
    return False


def _quotient(quotient: Quotient, size: Size) -> str:
    upper, lower, style = quotient
    if size != "script":
        size = _QUOTIENT_SIZES.get(style, size)
    inner: Size = "inline" if size == "display" else "script"
    function = "math.binom" if style == "binomial" else "math.frac"
    if function == "math.frac" and size == "inline":
        function = "small-fraction"
    expression = _call(function, [_sized(upper, inner), _sized(lower, inner)])
    if size == "script":
        return expression
    return f"math.{size}({expression})"


def _stack(stack: Stack, size: Size) -> str:
    side = "b" if stack.kind == "under" else "t"
    note = _sized(stack.note, "script")
    expression = f"math.attach(math.limits({_row(stack.base, size)}), {side}: {note})"
    if stack.kind == "over a relation" or is_relation(stack):
        return _classed("relation", expression)
    return expression


def _array(array: Array, size: Size) -> str:
    """The cells of a derivation are displayed, and those of cases or a matrix are not."""
    inner: Size = "display" if array.kind in ("aligned", "gathered") else "inline"
    if size == "script":
        inner = size
    columns = max(map(len, array.rows))
    rows = []
    for cells in array.rows:
        padded = [*cells, *[NOTHING] * (columns - len(cells))]
        if array.kind == "aligned":  # a sign that starts a right half is spaced as an operator
            padded[1::2] = (Row((NOTHING, *items_of(cell))) for cell in padded[1::2])
        rows.append("(" + "".join(_sized(cell, inner) + ", " for cell in padded) + ")")
    return _call(f"{array.kind}-array", rows)


def _call(function: str, arguments: Iterable[str]) -> str:
    return f"{function}({', '.join(arguments)})"
