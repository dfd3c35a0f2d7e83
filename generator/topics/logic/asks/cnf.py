"""The ask `cnf`."""

from __future__ import annotations

from itertools import accumulate

from generator.answers.shape import Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps
from generator.core.words import count, strong
from generator.document.prose import sentence, strong_formula
from generator.reading.sentences.tree import parts_of, subsentences
from generator.topics.logic.asks.conversion import conversion, tautologies_convention
from generator.topics.logic.case import LogicCase
from generator.topics.logic.judges.cnf import CnfJudge
from generator.topics.logic.languages.formulas import ClauseList, TypedCnf
from generator.topics.logic.refutations import of_kb
from generator.topics.logic.sentences.printing import as_maths
from generator.topics.logic.solvers.cnf import cnf_sentence

MOST_PRINTED = 1000  # literals


class ConjunctiveNormalForm(Ask[LogicCase]):
    name = "cnf"
    title = "CNF"
    spellings = ("clauses", "conjunctive-normal-form", "clausal-form", "clause-form", "to-cnf")

    def question(self, case: LogicCase) -> str:
        return f"Convert {case.problem.called} to conjunctive normal form (CNF)."

    def value(self, case: LogicCase) -> Json:
        return [[literal.as_json() for literal in clause] for clause in of_kb(case).clauses]

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        clauses = of_kb(case).clauses
        printed = sum(length <= MOST_PRINTED for length in accumulate(map(len, clauses)))
        formula = as_maths(cnf_sentence(clauses[:printed]))
        if not clauses:
            yield Answer(f"No clause is left, so the CNF is {strong('True')}.")
        elif printed < len(clauses):
            lead = f"The CNF has {count(len(clauses), 'clause')}, too many to print. It starts "
            yield Answer(sentence(lead, formula, "."))
        else:
            lead = f"The CNF has {count(len(clauses), 'clause')}: "
            yield Answer(sentence(lead, strong_formula(formula), "."))
        yield from conversion(of_kb(case))

    def conventions(self, case: LogicCase) -> list[Convention]:
        return [tautologies_convention(case, case.problem.kb)]

    def shape(self, case: LogicCase) -> ClauseList:
        return ClauseList(case.problem.symbols).called("kb")

    def judge(self, case: LogicCase, theirs: TypedCnf, right: TypedCnf) -> Judgement:
        return CnfJudge(of_kb(case)).judge(theirs)

    def room(self, case: LogicCase) -> RoomNeeded:
        """By the length of the question, which tells nothing of the answer."""
        parts = (part for each in case.problem.kb for part in subsentences(each))
        return RoomNeeded("table", 2 + sum(1 for part in parts if parts_of(part)))

    def difficulty(self, case: LogicCase) -> Difficulty:
        return Difficulty(work=sum(map(len, of_kb(case).clauses)))
