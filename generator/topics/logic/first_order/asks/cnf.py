"""The ask `cnf`, for first-order formulas."""

from __future__ import annotations

from generator.answers.shape import RIGHT, Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps
from generator.core.words import agree, count, strong
from generator.document.prose import sentence
from generator.topics.logic.asks.cnf import ConjunctiveNormalForm
from generator.topics.logic.first_order.asks.conversion import (
    clause_steps,
    conversion_steps,
    lines_to_convert,
)
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.judges.cnf import ClausesJudge
from generator.topics.logic.first_order.refutations import FirstOrderRefutation, refutation_for
from generator.topics.logic.first_order.typed_clauses import OpenClauseList, TypedClauses
from generator.topics.logic.sentences.printing import (
    as_typed,
    listed,
    symbol_maths,
)


def _of_kb(case: FirstOrderCase) -> FirstOrderRefutation:
    return refutation_for(case, case.problem.closed_kb, None)


class ClausalForm(Ask[FirstOrderCase]):
    name = "cnf"
    title = "CNF"
    spellings = ConjunctiveNormalForm.spellings

    def question(self, case: FirstOrderCase) -> str:
        return (
            f"Convert {case.problem.called} to conjunctive normal form (CNF), and list the clauses."
        )

    def value(self, case: FirstOrderCase) -> Json:
        return [
            [as_typed(each.as_sentence()) for each in clause] for clause in _of_kb(case).clauses
        ]

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        kb = _of_kb(case)
        skolems = [symbol_maths(each.term.name) for one in kb.conversions for each in one.skolems]
        noun = agree(len(skolems), "symbol", "symbols")
        new = sentence(f", with the Skolem {noun} ", listed(skolems)) if skolems else ""
        if kb.clauses:
            counted = count(len(kb.clauses), "clause") if len(kb.clauses) > 1 else "clause"
            said = sentence(f"The CNF has the {counted} listed below", new, ".")
            yield Answer(said, covers=[("clauses", kb.sentences)])
            yield from clause_steps(kb, is_answer=True)
        else:
            yield Answer(f"No clause is left, so the CNF is {strong('True')}.")
        yield from conversion_steps(kb)

    def shape(self, case: FirstOrderCase) -> OpenClauseList:
        return OpenClauseList(case.problem.signature, case.problem.is_variable).called("kb")

    def judge(self, case: FirstOrderCase, theirs: TypedClauses, right: TypedClauses) -> Judgement:
        if theirs == right:
            return RIGHT
        return ClausesJudge(case, _of_kb(case).conversions).judge(theirs)

    def other_answers(self, case: FirstOrderCase) -> None:
        return None

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        return RoomNeeded("table", 2 + sum(1 + lines_to_convert(each) for each in case.problem.kb))

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        return Difficulty(work=sum(map(len, _of_kb(case).clauses)))
