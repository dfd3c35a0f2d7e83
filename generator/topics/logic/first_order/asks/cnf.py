"""The ask `cnf`, for first-order formulas."""

from __future__ import annotations

from itertools import accumulate

from generator.answers.shape import RIGHT, Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working, table, unbroken
from generator.core.words import agree, count, strong
from generator.document.formula import row
from generator.document.prose import sentence, strong_formula
from generator.reading.sentences.tree import parts_of, subsentences
from generator.topics.logic.asks.cnf import MOST_PRINTED, ConjunctiveNormalForm
from generator.topics.logic.first_order.asks.conversion import conversion_steps, size_in_names
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.clauses import open_sentence
from generator.topics.logic.first_order.judges.cnf import ClausesJudge
from generator.topics.logic.first_order.refutations import FirstOrderRefutation, refutation_for
from generator.topics.logic.first_order.typed_clauses import OpenClauseList, TypedClauses
from generator.topics.logic.sentences.printing import (
    EMPTY_CLAUSE,
    as_maths,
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
        labels = [kb.label(index) for index in range(len(kb.sentences))]
        if not kb.clauses:
            yield Answer(f"No clause is left, so the CNF is {strong('True')}.")
            yield from conversion_steps(kb.conversions, labels)
            return
        skolems = [symbol_maths(each.term.name) for one in kb.conversions for each in one.skolems]
        noun = agree(len(skolems), "symbol", "symbols")
        new = sentence(f", with the Skolem {noun} ", listed(skolems)) if skolems else ""
        yield Answer(
            sentence(f"The CNF has the {_counted(len(kb.clauses))} listed below", new, ".")
        )
        yield from conversion_steps(kb.conversions, labels)
        sizes = accumulate(size_in_names(open_sentence(clause)) for clause in kb.clauses)
        printed = kb.clauses[: sum(size <= MOST_PRINTED for size in sizes)]
        rows = [
            (
                number,
                strong_formula(as_maths(open_sentence(clause)) if clause else row(EMPTY_CLAUSE)),
                unbroken(labels[kb.sources[clause]]),
            )
            for number, clause in enumerate(printed, 1)
        ]
        columns = 3 if len(labels) > 1 else 2
        if rows:
            header = ("No.", "Clause", "From")[:columns]
            yield table(header, [each[:columns] for each in rows], "rll"[:columns], True)
        if left_out := len(kb.clauses) - len(printed):
            yield Working(f"To save space, the list leaves out the last {_counted(left_out)}.")

    def shape(self, case: FirstOrderCase) -> OpenClauseList:
        return OpenClauseList(case.problem.signature, case.problem.is_variable).called("kb")

    def judge(self, case: FirstOrderCase, theirs: TypedClauses, right: TypedClauses) -> Judgement:
        if theirs == right:
            return RIGHT
        return ClausesJudge(case, _of_kb(case).conversions).judge(theirs)

    def other_answers(self, case: FirstOrderCase) -> None:
        return None

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        """By the length of the question, which tells nothing of the answer."""
        parts = (part for each in case.problem.kb for part in subsentences(each))
        return RoomNeeded("table", 2 + sum(1 for part in parts if parts_of(part)))

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        return Difficulty(work=sum(map(len, _of_kb(case).clauses)))


def _counted(clauses: int) -> str:
    return count(clauses, "clause") if clauses > 1 else "clause"
