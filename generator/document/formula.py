"""A formula is a small tree, whose leaves are Unicode symbols and words.

`row`, `quotient` and `scripts` build the usual ones from strings:

    row("P(", Words("rain"), ") =", quotient(3, 10))
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from generator.core.records import NamedTuple

RELATIONS = frozenset("=<>:≤≥≠⩽⩾≰≱≪≫≈∼≃≅≡∝≺≻⪯⪰∈∉∋⊂⊆⊊⊃⊇∣∤∥⊥⊢⊨⊭∴∵→←↦↔⇐⇒⇔⟵⟶⟸⟹⟺↑↓")
OPERATIONS = frozenset("+−*±∓×÷·∗⋆∘•⊕⊗†∧∨∪∩∖")
LARGE_OPERATORS = frozenset("∑∏∫⋃⋂⋁⋀")

Usage = Literal[
    "usual",
    "ordinary",  # neither spaced nor moved to suit its neighbours
    "opening",
    "closing",
    "punctuation",
    "operation",
    "connective",  # a relation between whole statements, with more space round it
    "function",  # a name such as max, set upright
]
WordStyle = Literal["plain", "upright", "bold", "italic", "monospace"]
SpaceWidth = Literal[
    "negative", "thin", "medium", "thick", "word", "unbreakable", "quad", "double quad"
]
QuotientStyle = Literal["usual", "large", "small", "binomial"]
StackKind = Literal["over", "under", "over a relation"]
ArrayKind = Literal["aligned", "gathered", "cases", "matrix"]
AccentName = Literal[
    "hat",
    "wide hat",
    "tilde",
    "wide tilde",
    "bar",
    "overline",
    "underline",
    "arrow",
    "dot",
    "double dot",
    "slash",
    "box",
]
AlphabetName = Literal[
    "upright",
    "bold",
    "italic",
    "bold italic",
    "sans serif",
    "monospace",
    "calligraphic",
    "double-struck",
    "function",
]


class MathSymbol(NamedTuple):
    """One character, or a function's name. `usage` tells apart those that are spaced two ways."""

    text: str
    usage: Usage = "usual"


class Words(NamedTuple):
    """Text inside a formula, which prints as typed."""

    text: str
    style: WordStyle = "plain"


class MathSpace(NamedTuple):
    """Space beyond what the symbols bring with them."""

    width: SpaceWidth


class Row(NamedTuple):
    """Formulas side by side. Inside another row, it counts as one symbol."""

    items: tuple[Formula, ...]


class Scripts(NamedTuple):
    """A base with a subscript, primes or a superscript."""

    base: Formula
    subscript: Formula | None = None
    superscript: Formula | None = None
    primes: int = 0


class Quotient(NamedTuple):
    """A fraction. A binomial coefficient is one with brackets in place of the bar."""

    numerator: Formula
    denominator: Formula
    style: QuotientStyle = "usual"


class Root(NamedTuple):
    """A square root, unless it has a degree."""

    body: Formula
    degree: Formula | None = None


class Stack(NamedTuple):
    """A base with a small note straight over or under it."""

    base: Formula
    note: Formula
    kind: StackKind


class Accent(NamedTuple):
    """A formula with something drawn over, under, through or round it."""

    body: Formula
    name: AccentName


class Alphabet(NamedTuple):
    """A formula whose letters come from another alphabet than the usual italics."""

    body: Formula
    name: AlphabetName


class Fence(NamedTuple):
    """Brackets that grow with what they hold. Either may be "", for none."""

    opening: str
    body: Formula
    closing: str


class BigBracket(NamedTuple):
    """A lone bracket, one or two steps larger than the text."""

    text: str
    steps: Literal[1, 2]
    usage: Literal["ordinary", "opening", "closing"]


class Modulus(NamedTuple):
    """The "(mod n)" that follows a congruence."""

    divisor: Formula


class Array(NamedTuple):
    """Formulas in rows and columns: the lines of a derivation, cases with a brace, or a matrix."""

    rows: tuple[tuple[Formula, ...], ...]
    kind: ArrayKind


Formula = (
    MathSymbol
    | Words
    | MathSpace
    | Row
    | Scripts
    | Quotient
    | Root
    | Stack
    | Accent
    | Alphabet
    | Fence
    | BigBracket
    | Modulus
    | Array
)

NOTHING = Row(())


def symbol(character: str) -> MathSymbol:
    """The symbol that a typed character stands for: a hyphen is a minus sign."""
    return MathSymbol(character.replace("-", "−"))


def row(*parts: Formula | str | int) -> Row:
    """The parts side by side, as one flat row.

    Each character of a string is a symbol, except that spaces are dropped and ' is a prime.
    """
    items: list[Formula] = []
    for part in parts:
        if isinstance(part, str | int):
            _add_characters(items, str(part))
        else:
            items += items_of(part)
    return Row(tuple(items))


def _add_characters(items: list[Formula], text: str) -> None:
    for character in text:
        if character == "'" and items:
            items[-1] = _primed(items[-1])
        elif not character.isspace():
            items.append(symbol(character))


def _primed(base: Formula) -> Scripts:
    if isinstance(base, Scripts) and base.superscript is None:
        return base._replace(primes=base.primes + 1)
    return Scripts(base, primes=1)


def quotient(numerator: Formula | str | int, denominator: Formula | str | int) -> Quotient:
    """A fraction, whose parts are read as by `row`."""
    return Quotient(row(numerator), row(denominator))


def scripts(
    base: Formula | str | int,
    subscript: Formula | str | int | None = None,
    superscript: Formula | str | int | None = None,
) -> Scripts:
    """A base with its scripts, each read as by `row`."""
    found = Scripts(unwrapped(row(base)))
    if subscript is not None:
        found = found._replace(subscript=row(subscript))
    if superscript is not None:
        found = found._replace(superscript=row(superscript))
    return found


def items_of(formula: Formula) -> tuple[Formula, ...]:
    """A row's items. Any other formula is its own only item."""
    if isinstance(formula, Row):
        return formula.items
    return (formula,)


def unwrapped(formula: Formula) -> Formula:
    """The item of a row of one, or else the formula itself."""
    items = items_of(formula)
    if len(items) == 1:
        return items[0]
    return formula


def is_relation(formula: Formula) -> bool:
    """Whether it is a sign such as = or ∈, perhaps struck through or with a note."""
    match formula:
        case MathSymbol(text, "usual" | "connective"):
            return text in RELATIONS
        case Accent(body, "slash") | Stack(body, _, _):
            return is_relation(unwrapped(body))
    return False


def is_operator(formula: Formula) -> bool:
    """Whether it is a relation, or a sign such as + that stands between two operands."""
    match formula:
        case MathSymbol(_, "operation"):
            return True
        case MathSymbol(text, "usual") if text in OPERATIONS:
            return True
    return is_relation(formula)


def ends_operand(formula: Formula) -> bool:
    """Whether a minus sign after this would subtract, rather than negate."""
    if isinstance(formula, MathSymbol):
        if formula.usage in ("opening", "punctuation", "function"):
            return False
        if formula.text in tuple("([{⟨⌈⌊,;"):
            return False
    return not is_operator(formula)


def item_before(items: Sequence[Formula], position: int) -> Formula | None:
    """The nearest item before this position that is not mere space."""
    earlier = (items[index] for index in reversed(range(position)))
    return next((item for item in earlier if not isinstance(item, MathSpace)), None)


def follows_operand(items: Sequence[Formula], position: int) -> bool:
    """Whether a minus sign at this position would subtract."""
    before = item_before(items, position)
    return before is not None and ends_operand(before)
