"""Sentences as maths for the page, and as plain Unicode for figures, messages and sheets.

Every part that has a binary connective is in brackets, so no reader needs a rule of precedence.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_letters

from generator.contract.separating import separated_maths
from generator.core.words import subscript
from generator.document import formula, prose
from generator.document.formula import Formula, Row, Words, row, scripts
from generator.document.prose import Prose, Text
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import (
    EQUALS,
    And,
    Atom,
    Constant,
    Iff,
    Implies,
    Not,
    Or,
    Quantified,
    Sentence,
    Symbol,
    atom_of,
    parts_of,
)
from generator.reading.sentences.variables import variable
from generator.topics.logic.sentences.clauses import Clause, Literal, clause_sentence
from generator.topics.logic.sentences.names import stem_and_indices

EMPTY_CLAUSE = "□"
_LETTERS = frozenset(ascii_letters + "αβγδεζηθικλμνξπρστυφχψω")
_SIGNS = {And: "∧", Or: "∨", Implies: "⇒", Iff: "⇔"}
_AS_TYPED = str.maketrans(
    {"¬": "~", "∧": "&", "∨": "|", "⇒": "=>", "⇔": "<=>", "≠": "!=", "∀": "forall ", "∃": "exists "}
)
_GAP = " "  # after a quantifier's variables


def _pieces(sentence: Sentence, is_part: bool = False) -> Iterator[Symbol | Constant | str]:
    """Its atoms, signs and brackets, from left to right."""
    if isinstance(sentence, Symbol | Constant):
        yield sentence
    elif isinstance(sentence, Not) and _is_equation(sentence.operand):
        assert isinstance(sentence.operand, Atom)
        left, right = sentence.operand.term.arguments
        yield from (atom_of(left), " ≠ ", atom_of(right))
    elif isinstance(sentence, Not):
        yield "¬"
        yield from _operand(sentence.operand, is_part)
    elif is_part:
        yield "("
        yield from _pieces(sentence)
        yield ")"
    elif isinstance(sentence, Quantified):
        yield sentence.sign
        for index, name in enumerate(sentence.variables):
            yield from (", " if index else "", atom_of(variable(name)))
        yield _GAP
        yield from _operand(sentence.body, is_part=False)
    else:
        for index, part in enumerate(parts_of(sentence)):
            if index:
                yield f" {_SIGNS[type(sentence)]} "
            # Nothing comes after the last part, so a quantifier there can reach no further.
            is_open = index == len(parts_of(sentence)) - 1 and isinstance(part, Quantified | Not)
            yield from _pieces(part, is_part=not is_open)


def _operand(sentence: Sentence, is_part: bool) -> Iterator[Symbol | Constant | str]:
    """What follows ¬ or a quantifier. `¬∃x P(x)` needs brackets only beside a connective."""
    if _is_equation(sentence.operand if isinstance(sentence, Not) else sentence):
        return iter(["(", *_pieces(sentence), ")"])
    return _pieces(sentence, is_part or not isinstance(sentence, Quantified | Not))


def _is_equation(sentence: Sentence) -> bool:
    return isinstance(sentence, Atom) and sentence.term.name == EQUALS


def as_plain(sentence: Sentence) -> str:
    """Such as `¬A ∨ (B_1 ∧ C)`, which parses to the same tree."""
    return "".join(map(_piece_plain, _pieces(sentence)))


def as_typed(sentence: Sentence) -> str:
    """With the signs of a keyboard, for JSON and for sheets."""
    return as_plain(sentence).replace("∃!", "exists! ").translate(_AS_TYPED)


def _piece_plain(piece: Symbol | Constant | str) -> str:
    if isinstance(piece, Symbol):
        return piece.name
    return str(piece.value) if isinstance(piece, Constant) else piece


def as_maths(sentence: Sentence) -> Row:
    """One flat row, so that a line may break at any connective."""
    return row(*map(_piece_maths, _pieces(sentence)))


def maths_pieces(sentence: Sentence) -> list[Row]:
    """Its atoms, signs and brackets, which side by side are `as_maths`."""
    return [row(_piece_maths(piece)) for piece in _pieces(sentence)]


def _piece_maths(piece: Symbol | Constant | str) -> Formula | str:
    if isinstance(piece, Atom):
        maths = term_maths(piece.term)  # no line breaks in a row within a row
        return Row((maths,)) if piece.term.arguments and not _is_equation(piece) else maths
    if piece == ", ":
        return row(formula.MathSymbol(",", "ordinary"), formula.MathSpace("thin"))
    if piece == _GAP:
        return formula.MathSpace("thin")
    if isinstance(piece, Symbol):
        return symbol_maths(piece.name)
    return Words(str(piece.value), "upright") if isinstance(piece, Constant) else piece


def term_maths(term: Term) -> Row:
    """An atom, an equation, or a term within one."""
    arguments = [term_maths(argument) for argument in term.arguments]
    if term.name == EQUALS:
        return separated_maths(arguments, "=")
    if not arguments:
        return row(symbol_maths(term.name))
    return row(symbol_maths(term.name), "(", separated_maths(arguments, ","), ")")


def symbol_maths(name: str) -> Formula:
    """A letter or a word, with its indices as a subscript."""
    if name.endswith("'"):
        return row(symbol_maths(name[:-1]), "'")
    if name.replace(".", "").isdecimal():
        return Words(name, "upright")
    stem, indices = stem_and_indices(name)
    if not indices:
        return _word(stem)
    subscript: list[Formula | str] = []
    for index in indices:
        subscript += (",", index if index.isdigit() else _word(index))
    return scripts(_word(stem), row(*subscript[1:]))


def _word(text: str) -> Formula:
    if text in _LETTERS:
        return formula.MathSymbol(text)
    return Words(text, "italic")


def literal_maths(literal: Literal) -> Row:
    return as_maths(literal.as_sentence())


def clause_plain(clause: Clause) -> str:
    return as_plain(clause_sentence(clause)) if clause else EMPTY_CLAUSE


def clause_maths(clause: Clause) -> Row:
    return as_maths(clause_sentence(clause)) if clause else row(EMPTY_CLAUSE)


def name_in_figure(name: str) -> str:
    """A figure holds no maths, and Unicode has no lowered comma, so it is `P₁` but `P[1,2]`."""
    stem, indices = stem_and_indices(name)
    if len(indices) > 1:
        return f"{stem}[{','.join(indices)}]"
    return stem + subscript(indices[0]) if indices and indices[0].isdigit() else name


def clause_in_figure(clause: Clause) -> str:
    renamed = (literal._replace(symbol=name_in_figure(literal.symbol)) for literal in clause)
    return clause_plain(tuple(renamed))


def listed(items: Sequence[Formula | Text], last: str = " and ") -> Prose:
    """`a, b and c`, where each may be maths."""
    pieces = [piece for item in items for piece in (", ", item)]
    if len(items) > 1:
        pieces[-2] = last
    return prose.sentence(*pieces[1:])


def strong_series(formulas: Iterable[Formula]) -> Prose:
    """`a, b, c`, as an answer has them."""
    return listed([prose.strong_formula(each) for each in formulas], ", ")
