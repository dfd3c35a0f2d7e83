"""Translating English into logic. Whatever is equivalent to the sheet's formula is right."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from generator.answers import credit
from generator.answers.shape import Judgement, wrong_because
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Placed
from generator.contract.separating import separated
from generator.contract.working import Answer, Steps
from generator.core.words import quote
from generator.document.prose import sentence, strong_formula
from generator.reading.sentences.tree import (
    conjunction,
    holds,
    symbols_in,
)
from generator.topics.logic.case import LogicCase
from generator.topics.logic.judges.wording import row_in_words
from generator.topics.logic.kinds.logic_describing import Translated
from generator.topics.logic.languages.formulas import FormulaList, Formulas
from generator.topics.logic.sentences.printing import as_maths, as_typed
from generator.topics.logic.solvers.sat import difference

# A translation with more formulas than this for each that is asked for earns no partial credit.
MOST_TRIES = 3
ANY_EQUIVALENT = Convention("translations", "Any equivalent formula is right.", defines=True)


def as_data(formulas: Formulas) -> str | list[str]:
    first, *others = map(as_typed, formulas)
    return [first, *others] if others else first


def as_answer(formulas: Formulas) -> Answer:
    bold = (strong_formula(as_maths(each)) for each in formulas)
    return Answer(sentence(separated(bold, "; "), "."))


def _fault(case: LogicCase, theirs: Formulas, right: Formulas) -> str:
    """Empty if the two are equivalent."""
    symbols = case.problem.symbols
    if strangers := [name for name in symbols_in(theirs) if name not in symbols]:
        return f"{quote(strangers[0])} is not one of the symbols"
    row = difference(conjunction(theirs), conjunction(right), symbols, case.limits)
    if row is None:
        return ""
    yours, due = ("true", "false") if holds(conjunction(theirs), row) else ("false", "true")
    where = f"where {row_in_words(row)}, " if row else ""
    return f"{where}yours is {yours} but what it should say is {due}"


class Translation(Ask[LogicCase]):
    name = "formula"
    spellings = ("translation", "translate", "sentence", "formulas", "sentences")
    needs_text = "the sentence to translate"
    why_fixed = "a variant would change the formula and not the sentence that it translates"

    def question(self, case: LogicCase) -> str:
        return "Translate this into propositional logic."

    def conventions(self, case: LogicCase) -> list[Convention]:
        return [ANY_EQUIVALENT]

    def value(self, case: LogicCase) -> str | list[str]:
        return as_data(case.problem.kb)

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        yield as_answer(case.problem.kb)

    def shape(self, case: LogicCase) -> FormulaList:
        return FormulaList(case.problem.symbols)

    def judge(self, case: LogicCase, theirs: Formulas, right: Formulas) -> Judgement:
        """Of several sentences, each earns its share. Offering two for one costs that share."""
        fault = _fault(case, theirs, right)
        if not fault or len(right) == 1 or len(theirs) > MOST_TRIES * len(right):
            return wrong_because(fault)
        found = sum(any(not _fault(case, (mine,), (due,)) for mine in theirs) for due in right)
        surplus = max(0, len(theirs) - len(right))
        return Judgement(credit.of_table(max(0, found - surplus), len(right), spoilt=0), fault)

    def withholds(self, case: LogicCase) -> Iterable[Hashable]:
        return [Translated(case.problem.kb)]

    def room(self, case: LogicCase) -> RoomNeeded:
        return RoomNeeded("line" if len(case.problem.kb) == 1 else "argument")
