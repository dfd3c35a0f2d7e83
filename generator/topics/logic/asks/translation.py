"""Translating English into logic. Whatever is equivalent to the sheet's formula is right."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from fractions import Fraction

from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.forms import Plain, credit
from generator.contract.marks import Placed
from generator.contract.separating import separated
from generator.contract.working import Answer, Steps
from generator.core.words import quote
from generator.document.prose import sentence, strong_formula
from generator.topics.logic.answers.clauses import row_in_words
from generator.topics.logic.answers.translations import read_formulas
from generator.topics.logic.case import LogicCase
from generator.topics.logic.kinds.logic_describing import Translated
from generator.topics.logic.sentences.printing import as_maths, as_typed
from generator.topics.logic.sentences.tree import (
    Assignment,
    Sentence,
    conjunction,
    holds,
    symbols_in,
)
from generator.topics.logic.solvers.sat import difference

Formulas = tuple[Sentence, ...]

# A translation with more formulas than this for each that is asked for earns no partial credit.
_MOST_TRIES = 3


def _strangers(case: LogicCase, formulas: Formulas) -> list[str]:
    return [name for name in symbols_in(formulas) if name not in case.problem.symbols]


def _difference(case: LogicCase, theirs: Formulas, right: Formulas) -> Assignment | None:
    return difference(conjunction(theirs), conjunction(right), case.problem.symbols, case.limits)


class Translation(Ask[LogicCase]):
    name = "formula"
    spellings = ("translation", "translate", "sentence", "formulas", "sentences")
    example = "a formula with the signs ~ & | => <=>, or several with one on each line"
    needs_text = "the sentence to translate"
    why_fixed = "a variant would change the formula and not the sentence that it translates"

    def question(self, case: LogicCase) -> str:
        return "Translate this into propositional logic."

    def conventions(self, case: LogicCase) -> list[Convention]:
        return [Convention("translations", "Any equivalent formula is right.")]

    def value(self, case: LogicCase) -> str | list[str]:
        first, *others = map(as_typed, case.problem.kb)
        return [first, *others] if others else first

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        formulas = (strong_formula(as_maths(each)) for each in case.problem.kb)
        yield Answer(sentence(separated(formulas, "; "), "."))

    def form(self, case: LogicCase) -> Plain[Formulas]:
        return Plain(lambda node: read_formulas(node, case.problem.symbols))

    def accepts(self, case: LogicCase, theirs: Formulas, right: Formulas) -> bool:
        return not _strangers(case, theirs) and _difference(case, theirs, right) is None

    def fault(self, case: LogicCase, theirs: Formulas, right: Formulas) -> str:
        if strangers := _strangers(case, theirs):
            return f"{quote(strangers[0])} is not one of the symbols"
        row = _difference(case, theirs, right) or {}
        yours, due = ("true", "false") if holds(conjunction(theirs), row) else ("false", "true")
        where = f"where {row_in_words(row)}, " if row else ""
        return f"{where}yours is {yours} but what it should say is {due}"

    def credit(self, case: LogicCase, theirs: Formulas, right: Formulas) -> Fraction:
        """Of several sentences, each earns its share. Offering two for one costs that share."""
        if len(right) == 1 or len(theirs) > _MOST_TRIES * len(right):
            return credit.NO_CREDIT
        found = [
            due for due in right if any(self.accepts(case, (mine,), (due,)) for mine in theirs)
        ]
        surplus = max(0, len(theirs) - len(right))
        return credit.of_table(max(0, len(found) - surplus), len(right), spoilt=0)

    def withholds(self, case: LogicCase) -> Iterable[Hashable]:
        return [Translated(case.problem.kb)]

    def room(self, case: LogicCase) -> RoomNeeded:
        return RoomNeeded("line" if len(case.problem.kb) == 1 else "argument")
