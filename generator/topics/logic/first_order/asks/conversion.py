"""The working by which first-order sentences become clauses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import accumulate

from generator.contract.working import Once, Step, Working, table, unbroken
from generator.core.words import count, ordinal, strong
from generator.document.blocks import Table
from generator.document.formula import Alphabet, Row, is_operator, row
from generator.document.prose import Text, sentence, strong_formula
from generator.reading.sentences.terms import subterms
from generator.reading.sentences.tree import Quantified, Sentence, parts_of, subsentences
from generator.reading.sentences.variables import atoms_in, variable
from generator.topics.logic.asks.cnf import MOST_PRINTED
from generator.topics.logic.asks.conversion import MOST_ROWS
from generator.topics.logic.first_order.clauses import OpenClause, open_sentence
from generator.topics.logic.first_order.refutations import FirstOrderRefutation
from generator.topics.logic.first_order.solvers.clausal import Conversion, ConversionStep
from generator.topics.logic.sentences.printing import (
    EMPTY_CLAUSE,
    as_maths,
    listed,
    maths_pieces,
    term_maths,
)

_LONGEST_SHOWN = 150  # names in a row
_NAMES_IN_A_WRITTEN_LINE = 12
_MOST_STEPS = 6
_BRACKETS = (row("("), row(")"))
_HEADER = ("Step to CNF", "Result, with what is new in bold")


def conversion_steps(attempt: FirstOrderRefutation) -> Iterator[Once[Step]]:
    """Two tables, which the page joins, since an earlier part may have printed the first."""
    labels = [attempt.label(index) for index in range(len(attempt.sentences))]
    for part in (slice(len(attempt.given)), slice(len(attempt.given), None)):
        about = ("conversion", part.start, attempt.sentences[part])
        working = partial(_working, attempt.conversions[part], labels[part])
        yield Once(about, *attempt.case.remember((about, attempt.given), working))


def clause_steps(attempt: FirstOrderRefutation, is_answer: bool) -> Iterator[Step]:
    """The clauses, each with the sentence that it comes from if there are several."""
    sizes = accumulate(size_in_names(open_sentence(clause)) for clause in attempt.clauses)
    printed = attempt.clauses[: sum(size <= MOST_PRINTED for size in sizes)]
    rows = [
        (
            number,
            (strong_formula if is_answer else sentence)(open_maths(clause)),
            unbroken(attempt.label(attempt.sources[clause])) * (len(attempt.sentences) > 1),
        )
        for number, clause in enumerate(printed, 1)
    ]
    shown = table(("No.", "Clause of the CNF", "From"), rows, "rll", is_answer)
    yield shown._replace(worth_a_pointer=False)
    if left_out := len(attempt.clauses) - len(printed):
        yield Working(f"To save space, the list leaves out {count(left_out, 'more clause')}.")


def open_maths(clause: OpenClause) -> Row:
    return as_maths(open_sentence(clause)) if clause else row(EMPTY_CLAUSE)


def lines_to_convert(formula: Sentence) -> int:
    """By hand, as judged by its length, which tells nothing of the answer."""
    steps = sum(1 for part in subsentences(formula) if parts_of(part))
    return min(steps, _MOST_STEPS) * (1 + size_in_names(formula) // _NAMES_IN_A_WRITTEN_LINE)


def size_in_names(formula: Sentence) -> int:
    return sum(1 for atom in atoms_in([formula]) for _ in subterms(atom))


def _working(found: Sequence[Conversion], labels: Sequence[str]) -> list[Step]:
    """Of a long table, the first sentences and the last are kept."""
    groups = [(each, label) for each, label in zip(found, labels, strict=True) if each.steps]
    rows: list[tuple[Text, ...]] = []
    left_out = 0
    for number, (each, label) in enumerate(groups, 1):
        if len(rows) < MOST_ROWS or number == len(groups):
            rows += _rows(each, label)
        else:
            left_out += 1
    shown = Table(_HEADER, tuple(rows), "ll", "shared", worth_a_pointer=False)
    note = Working(f"To save space, the steps for {count(left_out, 'sentence')} are left out.")
    return [shown, note] if left_out else [shown] if rows else []


def _rows(conversion: Conversion, label: str) -> Iterator[tuple[Text, ...]]:
    before = conversion.sentence
    yield strong(unbroken(label)), _too_long(before) or sentence(as_maths(before))
    for step in conversion.steps:
        result = _too_long(step.result) or sentence(
            _marked(before, step.result), _note(before, step)
        )
        yield unbroken(step.rule), result
        before = step.result


def _too_long(formula: Sentence) -> str:
    size = size_in_names(formula)
    return f"({count(size, 'name')}: too long to show)" if size > _LONGEST_SHOWN else ""


def _note(before: Sentence, step: ConversionStep) -> Text:
    """Where several quantifiers have one variable, it says which is renamed."""
    old, new = _quantified(before), _quantified(step.result)
    changes = []
    for name, term in step.changes:
        which = ""
        if old.count(name) > 1 and term.name in new:
            which = f"the {ordinal(old[: new.index(term.name) + 1].count(name))} quantified "
        changes.append(sentence(which, term_maths(variable(name)), " becomes ", term_maths(term)))
    return sentence(", where ", listed(changes)) if changes else ""


def _quantified(formula: Sentence) -> list[str]:
    """The variables of its quantifiers, from left to right."""
    own = formula.variables if isinstance(formula, Quantified) else ()
    return [*own, *(name for part in parts_of(formula) for name in _quantified(part))]


def _marked(before: Sentence, after: Sentence) -> Row:
    """The literals and quantifiers that `before` does not have in that place are bold."""
    if _too_long(before):
        return as_maths(after)
    old = [piece for piece in _pieces(before) if not _is_sign(piece)]
    pieces = _pieces(after)
    places = [at for at, piece in enumerate(pieces) if not _is_sign(piece)]
    matcher = SequenceMatcher(None, old, [pieces[at] for at in places], autojunk=False)
    new = set(places).difference(
        *(places[start : start + size] for _, start, size in matcher.get_matching_blocks())
    )
    return row(*(Alphabet(p, "bold italic") if at in new else p for at, p in enumerate(pieces)))


def _pieces(formula: Sentence) -> list[Row]:
    """A negation is one with what follows it, since a bold sign alone would not be noticed."""
    pieces: list[Row] = []
    for piece in maths_pieces(formula):
        if pieces and pieces[-1] == row("¬") and piece not in _BRACKETS:
            pieces[-1] = row(pieces[-1], piece)
        elif piece.items:
            pieces.append(piece)
    return pieces


def _is_sign(piece: Row) -> bool:
    return piece in _BRACKETS or (len(piece.items) == 1 and is_operator(piece.items[0]))
