"""The working by which sentences become clauses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.case import Convention
from generator.contract.working import Once, Step, Working, unbroken
from generator.core.errors import LimitError
from generator.core.words import count, strong
from generator.document.blocks import Table
from generator.document.prose import Text, sentence
from generator.reading.sentences.tree import Sentence, symbol_occurrences
from generator.topics.logic.case import LogicCase
from generator.topics.logic.refutations import Refutation
from generator.topics.logic.sentences.printing import as_maths
from generator.topics.logic.solvers.cnf import clauses_of, is_tautology, steps_of

MOST_ROWS = 80
LONGEST_LINE = 80  # symbols

_TAUTOLOGIES = {
    "drop": "Clauses that are always true are dropped.",
    "keep": "Clauses that are always true are kept.",
}


def tautologies_convention(case: LogicCase, sentences: Sequence[Sentence]) -> Convention:
    """It matters if these sentences have such a clause."""
    try:
        matters = any(map(is_tautology, clauses_of(sentences, keep_tautologies=True)))
    except LimitError:
        matters = True
    return Convention("tautologies", _TAUTOLOGIES[case.method.tautologies], matters)


def conversion(attempt: Refutation) -> Iterator[Once[Step]]:
    """Two tables, which the page joins, since an earlier part may have printed the first."""
    given = range(len(attempt.given))
    for indices in (given, range(len(given), len(attempt.sentences))):
        about = ("conversion", *(attempt.sentences[index] for index in indices))
        yield Once(about, *_working(attempt, indices))


def _working(attempt: Refutation, indices: Sequence[int]) -> Iterator[Step]:
    rows: list[tuple[Text, ...]] = []
    for index in indices:
        if len(rows) >= MOST_ROWS:
            yield _table(rows)
            rest = count(indices[-1] - index + 1, "sentence")
            yield Working(f"To save space, any steps for the last {rest} are left out.")
            return
        rows += _rows(attempt, index)
    if rows:
        yield _table(rows)


def _table(rows: Sequence[tuple[Text, ...]]) -> Table:
    return Table(("Step to CNF", "Result"), tuple(rows), "ll", "shared")


def _rows(attempt: Refutation, index: int) -> list[tuple[Text, ...]]:
    """None for a sentence that is in CNF as it stands."""
    start = attempt.sentences[index]
    steps = steps_of(start, attempt.clauses_of_each[index])
    rows = [(unbroken(rule), _shown(result)) for rule, result in steps]
    if not rows:
        return []
    return [(strong(unbroken(attempt.label(index))), _shown(start)), *rows]


def _shown(formula: Sentence) -> Text:
    length = symbol_occurrences(formula)
    if length > LONGEST_LINE:
        return f"({count(length, 'literal')}: too long to show)"
    return sentence(as_maths(formula))
