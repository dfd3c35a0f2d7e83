"""Translating English into first-order logic. Whatever means the same as the sheet's is right."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from generator.answers.shape import Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Placed
from generator.contract.working import Steps
from generator.reading.sentences.variables import Signature
from generator.topics.logic.asks import translation
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.judges.translation import judge_translation
from generator.topics.logic.first_order.typed_translations import QuantifiedFormulas, ReachReadings
from generator.topics.logic.kinds.logic_describing import Translated

_MOST_ARGUMENTS = 5  # of a symbol that is listed without any


class FirstOrderTranslation(Ask[FirstOrderCase]):
    name = "formula"
    spellings = translation.Translation.spellings
    needs_text = translation.Translation.needs_text
    why_fixed = translation.Translation.why_fixed

    def question(self, case: FirstOrderCase) -> str:
        return "Translate this into first-order logic."

    def conventions(self, case: FirstOrderCase) -> list[Convention]:
        return [translation.ANY_EQUIVALENT]

    def value(self, case: FirstOrderCase) -> str | list[str]:
        return translation.as_data(case.problem.closed_kb)

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        yield translation.as_answer(case.problem.closed_kb)

    def shape(self, case: FirstOrderCase) -> QuantifiedFormulas:
        """A listed symbol that no formula uses may stand anywhere."""
        predicates, functions = case.problem.signature
        spare = tuple(
            (name, size)
            for name, arity in case.problem.symbols.items()
            if name not in dict(predicates + functions)
            for size in (range(_MOST_ARGUMENTS + 1) if arity is None else [arity])
        )
        signature = Signature(predicates + spare, functions + spare)
        return QuantifiedFormulas(signature, case.problem.is_variable)

    def judge(self, case: FirstOrderCase, theirs: ReachReadings, right: ReachReadings) -> Judgement:
        return judge_translation(case, theirs)

    def withholds(self, case: FirstOrderCase) -> Iterable[Hashable]:
        return [Translated(case.problem.kb)]

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        return RoomNeeded("line" if len(case.problem.kb) == 1 else "argument")
