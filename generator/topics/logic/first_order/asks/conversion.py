"""The working by which first-order sentences become clauses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from generator.contract.working import Once, Step, Working, unbroken
from generator.core.words import count, strong
from generator.document.blocks import Table
from generator.document.formula import Accent, Formula, MathSpace, Row, is_operator, row
from generator.document.prose import Text, sentence
from generator.reading.sentences.terms import subterms
from generator.reading.sentences.tree import Sentence
from generator.reading.sentences.variables import atoms_in, variable
from generator.topics.logic.asks.conversion import MOST_ROWS
from generator.topics.logic.first_order.solvers.clausal import Conversion, ConversionStep
from generator.topics.logic.sentences.printing import as_maths, listed, maths_pieces, term_maths

_LONGEST_SHOWN = 150  # names in a row
_MOST_SIGNS_UNDERLINED = 4  # a line cannot break at one
_BRACKETS = (row("("), row(")"))


def conversion_steps(found: Sequence[Conversion], labels: Sequence[str]) -> Iterator[Once[Step]]:
    """One table, with a label such as `Sentence 2` for each. Give a negated query its own call."""
    yield Once(("conversion", *(each.sentence for each in found)), *_working(found, labels))


def size_in_names(formula: Sentence) -> int:
    return sum(1 for atom in atoms_in([formula]) for _ in subterms(atom))


def _working(found: Sequence[Conversion], labels: Sequence[str]) -> Iterator[Step]:
    """Of a long table, the first sentences and the last are kept."""
    groups = [(each, label) for each, label in zip(found, labels, strict=True) if each.steps]
    rows: list[tuple[Text, ...]] = []
    left_out = 0
    for number, (each, label) in enumerate(groups, 1):
        if len(rows) < MOST_ROWS or number == len(groups):
            rows += _rows(each, label)
        else:
            left_out += 1
    if rows:
        yield Table(
            ("Step to CNF", "Result, with what is new underlined"), tuple(rows), "ll", "shared"
        )
    if left_out:
        yield Working(f"To save space, the steps for {count(left_out, 'sentence')} are left out.")


def _rows(conversion: Conversion, label: str) -> Iterator[tuple[Text, ...]]:
    before = conversion.sentence
    yield strong(unbroken(label)), _too_long(before) or sentence(as_maths(before))
    for step in conversion.steps:
        result = _too_long(step.result) or sentence(_underlined(before, step.result), _note(step))
        yield unbroken(step.rule), result
        before = step.result


def _too_long(formula: Sentence) -> str:
    size = size_in_names(formula)
    return f"({count(size, 'name')}: too long to show)" if size > _LONGEST_SHOWN else ""


def _note(step: ConversionStep) -> Text:
    changes = [
        sentence(term_maths(variable(name)), " becomes ", term_maths(term))
        for name, term in step.changes
    ]
    return sentence(", where ", listed(changes)) if changes else ""


def _underlined(before: Sentence, after: Sentence) -> Row:
    """The atoms and signs that `before` does not have in that place. Brackets are not compared."""
    if _too_long(before):
        return as_maths(after)
    old = [piece for piece in maths_pieces(before) if piece.items and piece not in _BRACKETS]
    pieces = [piece for piece in maths_pieces(after) if piece.items]
    places = [at for at, piece in enumerate(pieces) if piece not in _BRACKETS]
    matcher = SequenceMatcher(None, old, [pieces[at] for at in places], autojunk=False)
    new = set(places).difference(
        *(places[start : start + size] for _, start, size in matcher.get_matching_blocks())
    )
    signs = {at for at in new if _is_sign(pieces[at])}
    if len(signs) > _MOST_SIGNS_UNDERLINED:
        new -= signs
    parts: list[Formula] = []
    for (is_new, is_sign), run in groupby(range(len(pieces)), lambda at: (at in new, at in signs)):
        joined = row(*(pieces[at] for at in run))
        gap = [MathSpace("medium")] * is_sign
        parts += [*gap, Accent(joined, "underline"), *gap] if is_new else [joined]
    return row(*parts)


def _is_sign(piece: Row) -> bool:
    return len(piece.items) == 1 and is_operator(piece.items[0])
