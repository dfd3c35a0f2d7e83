"""The room that a formula takes. The engine sets it, so these are estimates, on the ample side."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise, zip_longest
from typing import Literal

from generator.core.words import marked, strong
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
    follows_operand,
    is_operator,
    is_relation,
    item_before,
    items_of,
    row,
    unwrapped,
)
from generator.document.one_line import one_line
from generator.document.prose import Runs, Text, formulas_in
from generator.layout.metrics import SIZE, Metrics

# Widths, in points for type of SIZE. Space in maths is reckoned in eighteenths of an em.
_MU = SIZE / 18
_SPACES = {
    "negative": -3 * _MU,
    "thin": 3 * _MU,
    "medium": 4 * _MU,
    "thick": 5 * _MU,
    "word": 7 * _MU,
    "unbreakable": 7 * _MU,
    "quad": 18 * _MU,
    "double quad": 36 * _MU,
}
_THINLY_SPACED = LARGE_OPERATORS | frozenset(",;…⋯⋱")
_AFTER_SCRIPT = 0.5
_AFTER_ITALICS = 1
_ROUND_QUOTIENT = 2
_BRACKET = 6  # one that has grown
_RADICAL = 8
_ROUND_BOX = 6
_MODULUS = 30  # "(mod )", with the space before it
_BETWEEN_COLUMNS = 8

# In characters.
_LONGEST_UNBROKEN_GROUP = 30
_LONGEST_UNBROKEN_TALL_GROUP = 90
_LONGEST_SHORT_FORMULA = 60
_LONGEST_SEAMLESS_BRACKETS = 40

_IN_A_NUMBER = frozenset("0123456789.−")

_SCRIPT_SCALE = 0.85  # scripts are never below 8 pt, and so are large beside 10 pt text
_ALPHABET_SCALE = 1.2  # bold or calligraphic letters beside the usual ones

# What a formula adds to the height of its line, in points.
_STACKED = 3
_LARGE_QUOTIENT = 12
_LIMIT = 4
_ARRAY_ROW = 15


def text_width(text: Text, metrics: Metrics) -> float:
    """The width of a text and its formulas, with each paragraph on one line."""
    if isinstance(text, str):
        return metrics.width(text)
    return max(runs_width(runs, metrics) for runs in text.paragraphs)


def runs_width(runs: Runs, metrics: Metrics) -> float:
    """The width of strings and formulas on one line."""
    total = 0.0
    for run in runs:
        if isinstance(run, str):
            total += metrics.width(run)
        else:
            total += formula_width(run, metrics)
    return total


def formula_width(formula: Formula, metrics: Metrics) -> float:
    """In points for type of `SIZE`, like any width from the metrics."""

    def full(part: Formula) -> float:
        return formula_width(part, metrics)

    def small(*parts: Formula | None) -> float:
        """The widest of parts that are set as scripts."""
        return _SCRIPT_SCALE * max(full(part or NOTHING) for part in parts)

    match formula:
        case MathSymbol():
            return _symbol_width(formula, metrics) + _space_round(formula)
        case Words(text, "plain" | "upright"):
            return metrics.width(text)
        case Words(text, "italic"):
            return metrics.width(marked(text, ["italic"])) + _AFTER_ITALICS
        case Words(text):
            return metrics.width(strong(text))
        case MathSpace(width):
            return _SPACES[width]
        case Row(items):
            return sum(map(full, items))
        case Scripts(base, subscript, superscript, primes):
            raised = Row((MathSymbol("′" * primes), superscript or NOTHING))
            return full(base) + small(subscript, raised) + _AFTER_SCRIPT
        case Quotient(upper, lower, "binomial"):
            return small(upper, lower) + 2 * _BRACKET
        case Quotient(numerator, denominator, "large"):
            return max(full(numerator), full(denominator)) + _ROUND_QUOTIENT
        case Quotient(numerator, denominator):
            return small(numerator, denominator) + _ROUND_QUOTIENT
        case Root(body, degree):
            return small(degree) + _RADICAL + full(body)
        case Stack(base, note):
            return max(full(base), small(note))
        case Accent(body, "box"):
            return full(body) + _ROUND_BOX
        case Accent(body, "slash") if not is_relation(formula):  # it is spaced as one even so
            return full(body) + 2 * _SPACES["thick"]
        case Accent(body):
            return full(body)
        case Alphabet(body):
            return full(body) * _ALPHABET_SCALE
        case Fence(_, body):
            return full(body) + 2 * _BRACKET
        case BigBracket():
            return _BRACKET
        case Modulus(divisor):
            return full(divisor) + _MODULUS
        case Array(rows):
            columns = zip_longest(*rows, fillvalue=NOTHING)
            return sum(max(map(full, column)) + _BETWEEN_COLUMNS for column in columns)


def _symbol_width(symbol: MathSymbol, metrics: Metrics) -> float:
    if symbol.usage == "function":
        return metrics.width(symbol.text)
    return sum(map(metrics.symbol_width, symbol.text))


def _space_round(symbol: MathSymbol) -> float:
    """The most space that a symbol brings with it, on both sides together."""
    if symbol.usage == "connective":
        return 4 * _SPACES["thick"]
    if is_relation(symbol):
        return 2 * _SPACES["thick"]
    if is_operator(symbol):
        return 2 * _SPACES["medium"]
    if symbol.usage in ("function", "punctuation") or symbol.text in _THINLY_SPACED:
        return 2 * _SPACES["thin"]
    return 0


def extra_height(text: Text) -> float:
    """What its tallest formula adds to the height of a line of text."""
    return max(map(formula_height, formulas_in(text)), default=0)


def formula_height(formula: Formula | None, displayed: bool = False) -> float:
    """What a formula adds to the height of its line. A display has large fractions and limits."""

    def full(part: Formula | None) -> float:
        return formula_height(part, displayed)

    match formula:
        case Row(items):
            return max(map(full, items), default=0)
        case Quotient(upper, lower, style) if displayed or style == "large":
            return _LARGE_QUOTIENT + formula_height(upper) + formula_height(lower)
        case Quotient(upper, lower) | Stack(upper, lower):
            return _STACKED + full(upper) + full(lower)
        case Scripts(MathSymbol(text), lower, upper) if displayed and text in LARGE_OPERATORS:
            return _LARGE_QUOTIENT + _LIMIT * ((lower is not None) + (upper is not None))
        case Scripts(MathSymbol(text), lower, _) if lower and text in LARGE_OPERATORS:
            return _STACKED
        case Scripts(base, subscript, superscript):
            return full(base) + formula_height(subscript) + formula_height(superscript)
        case Accent(body, "box"):
            return _STACKED + full(body)
        case Root(body) | Accent(body) | Alphabet(body) | Fence(_, body) | Modulus(body):
            return full(body)
        case Array(rows):
            tallest = (formula_height(Row(cells), displayed=True) for cells in rows)
            return _ARRAY_ROW * (len(rows) - 1) + sum(tallest) + _STACKED
    return 0


def breakable_items(formula: Formula) -> tuple[Formula, ...]:
    """Its items, with each long group opened up, since no line can end inside one.

    Brackets round something tall have to grow, and so stay as they are unless it is very long.
    """
    items: list[Formula] = []
    for item in items_of(formula):
        if not _is_long_group(item):
            items.append(item)
        elif isinstance(item, Fence):
            is_tall = formula_height(item) > 0
            items += _bracket(item.opening, "opening", is_tall)
            items += breakable_items(item.body)
            items += _bracket(item.closing, "closing", is_tall)
        else:
            items += breakable_items(item)
    return tuple(items)


def _is_long_group(item: Formula) -> bool:
    if not isinstance(item, Row | Fence):
        return False
    height = formula_height(item)
    if height >= _ARRAY_ROW:
        return False
    longest = _LONGEST_UNBROKEN_TALL_GROUP if height else _LONGEST_UNBROKEN_GROUP
    return len(one_line(item)) > longest


def _bracket(text: str, usage: Literal["opening", "closing"], is_tall: bool) -> list[Formula]:
    if not text:
        return []
    if is_tall:
        return [BigBracket(text, 1, usage)]
    return [MathSymbol(text.replace("<", "⟨").replace(">", "⟩"), usage)]


def _seams(items: Sequence[Formula]) -> set[int]:
    """Where a long formula may break with no operator: after a comma, and between two factors.

    These are the positions of the items that may start a line.
    """
    if not is_long(items):
        return set()
    found: set[int] = set()
    openings: list[int] = []  # the positions of the brackets that are open
    for position, (before, item) in enumerate(pairwise([*items, NOTHING]), 1):
        opened = brackets_opened(before)
        openings += [position - 1] * opened
        if opened < 0 and openings:
            start = openings.pop()
            if len(one_line(Row(tuple(items[start:position])))) <= _LONGEST_SEAMLESS_BRACKETS:
                found.difference_update(range(start + 1, position))
        if position == len(items) or isinstance(item, MathSpace):
            continue
        if follows_comma(items, position) or is_between_factors(before, item):
            found.add(position)
    return found


def is_long(items: Sequence[Formula]) -> bool:
    """Whether a formula is likely to meet the end of a line."""
    return len(one_line(Row(tuple(items)))) > _LONGEST_SHORT_FORMULA


def follows_comma(items: Sequence[Formula], position: int) -> bool:
    return is_comma(item_before(items, position) or NOTHING)


def is_between_factors(before: Formula, item: Formula) -> bool:
    """Whether two neighbours are multiplied with no sign, as in P(a)P(b)."""
    if not (isinstance(before, MathSymbol) and before.text == ")") or is_operator(item):
        return False
    start = one_line(item)[:1]
    return start.isalpha() or start in LARGE_OPERATORS


def is_comma(item: Formula) -> bool:
    return isinstance(item, MathSymbol) and item.text in (",", ";")


def splits_number(before: Formula, item: Formula) -> bool:
    """Whether a break between these would part two digits, or a sign or a point from a digit."""
    if not (isinstance(before, MathSymbol) and isinstance(item, MathSymbol)):
        return False
    return before.text in _IN_A_NUMBER and item.text in _IN_A_NUMBER


def phrases(formula: Formula, room: float, metrics: Metrics) -> list[Formula]:
    """A formula cut into stretches that fit the room, within as few brackets as can be.

    Among equally few, a cut before an equals sign comes first, and then one after a comma.
    """
    if formula_width(formula, metrics) <= room:
        return [formula]
    parts = terms(formula)
    widths = [formula_width(part, metrics) for part in parts]
    depths = [0, *accumulate(map(brackets_opened, parts))]  # before each part
    after_comma = [False, *(follows_comma(part.items, len(part.items)) for part in parts)]
    bonds = [
        (depth, MathSymbol("=") not in part.items, not is_after_comma)
        for depth, part, is_after_comma in zip(depths, parts, after_comma, strict=False)
    ]
    found: list[Formula] = []
    waiting = [(0, len(parts))]
    while waiting:
        start, end = waiting.pop()
        if end - start == 1 or sum(widths[start:end]) <= room:
            found.append(row(*parts[start:end]))
            continue
        loosest = min(bonds[start + 1 : end])
        cuts = [cut for cut in range(start + 1, end) if bonds[cut] == loosest]
        waiting += reversed(list(pairwise([start, *cuts, end])))
    return found


def brackets_opened(formula: Formula) -> int:
    """Less those that it closes."""
    text = one_line(formula)
    return sum(map(text.count, "([{⟨")) - sum(map(text.count, ")]}⟩"))


def terms(formula: Formula) -> list[Row]:
    """A formula cut before each operator that follows an operand, and at its seams.

    An empty row goes before such an operator, which keeps it spaced as one.
    """
    whole = unwrapped(formula)
    if isinstance(whole, Alphabet) and whole.name == "bold italic":
        return [Row((whole._replace(body=term),)) for term in terms(whole.body)]
    items = breakable_items(formula)
    found = [list(items[:1])]
    cuts = _seams(items)
    for position, item in enumerate(items[1:], 1):
        if is_operator(item) and follows_operand(items, position):
            found.append([NOTHING])
        elif position in cuts:
            found.append([])
        found[-1].append(item)
    return [Row(tuple(term)) for term in found]
