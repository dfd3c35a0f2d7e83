"""The ask `proof`, for first-order formulas."""

from __future__ import annotations

from generator.answers.shape import Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Fallback, Once, Steps, Working
from generator.core.words import strong
from generator.document.prose import Text
from generator.reading.sentences.terms import typed
from generator.reading.sentences.tree import (
    EQUALS,
    FOR_ALL,
    Not,
    Or,
    Quantified,
    Sentence,
    parts_of,
)
from generator.reading.sentences.variables import atoms_in
from generator.topics.logic.asks.proof import ResolutionProof, proof_question, room_for_proof
from generator.topics.logic.first_order.asks import resolving
from generator.topics.logic.first_order.asks.conversion import (
    clause_steps,
    conversion_steps,
    lines_to_convert,
)
from generator.topics.logic.first_order.asks.countermodel import world_steps
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.judges.proof import judge_proof
from generator.topics.logic.first_order.refutations import refutation_of
from generator.topics.logic.first_order.typed_proofs import FirstOrderProofLines
from generator.topics.logic.languages.numbered_lines import TypedProof
from generator.topics.logic.sentences.printing import as_typed

_LINES_IN_A_SHARE = 6  # of the room to work
_MOST_SHARES = 3
# The longer title claims the wider column.
_BLANK_HEADER = (
    "Line",
    "Clause (given, or a resolvent or factor of lines above)",
    "From",
    "Unifier",
)


def _is_clause(formula: Sentence) -> bool:
    """Under any `∀`, it has only literals joined by `∨`."""
    while isinstance(formula, Quantified) and formula.sign == FOR_ALL:
        formula = formula.body
    literals = formula.operands if isinstance(formula, Or) else (formula,)
    return not any(parts_of(each.operand if isinstance(each, Not) else each) for each in literals)


class FirstOrderProof(Ask[FirstOrderCase]):
    """It is by resolution, whichever algorithm gives the verdicts."""

    name = "proof"
    spellings = ResolutionProof.spellings

    def question(self, case: FirstOrderCase) -> str:
        return proof_question(case.problem.query)

    def premises(self, case: FirstOrderCase, has_figures: bool) -> list[Text]:
        has_equality = any(atom.name == EQUALS for atom in atoms_in(refutation_of(case).sentences))
        return ["The axioms of equality may be added as clauses."] if has_equality else []

    def value(self, case: FirstOrderCase) -> Json:
        proof = refutation_of(case).proof
        if proof is None:
            return None
        return [
            {
                "clause": [as_typed(literal.as_sentence()) for literal in line.clause],
                "from": list(line.parents),
                "unifier": {name: typed(term, ", ") for name, term in line.unifier.items()},
            }
            for line in proof.lines
        ]

    def figure(self, case: FirstOrderCase) -> Drawn | None:
        attempt = refutation_of(case)
        figure = resolving.proof_figure(attempt, attempt.proof) if attempt.proof else None
        return Drawn(figure, reuse=True) if figure else None

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        attempt = refutation_of(case)
        proof = attempt.proof
        if proof is None:
            assert attempt.world
            given = "the knowledge base and the negated query" if attempt.goal else "the clauses"
            yield Answer(f"There is {strong('no proof')}, since {given} have a model.")
            yield from conversion_steps(attempt)
            if attempt.clauses:
                lead = Working("Resolution cannot reach the empty clause from these clauses.")
                yield Fallback(("clauses", attempt.sentences), lead, *clause_steps(attempt, False))
            noun = "countermodel" if attempt.goal else "model"
            for step in world_steps(attempt.world, f"Here is a smallest {noun}."):
                # A verdict in the same part shows this world, and then no more need be said.
                yield Fallback(step.about, *step.content) if isinstance(step, Once) else step
            return
        if proof.steps:
            drawn = f", and is drawn in {figure.name}" if figure.name else ""
            start = ", with the negated query," if attempt.goal else ""
            said = f"The refutation below{start} takes {resolving.length(proof)}{drawn}."
        else:
            said = "One of the clauses is empty, so the refutation has no steps."
        yield Answer(said, covers=[resolving.about(attempt)])
        yield resolving.proof_table(attempt, proof, is_answer=True)
        yield Working(*resolving.remarks(attempt, proof))
        yield from conversion_steps(attempt)

    def conventions(self, case: FirstOrderCase) -> list[Convention]:
        return resolving.renaming(refutation_of(case).proof)

    def shape(self, case: FirstOrderCase) -> FirstOrderProofLines:
        return FirstOrderProofLines(case.problem.signature, case.problem.is_variable)

    def judge(self, case: FirstOrderCase, theirs: TypedProof, right: TypedProof) -> Judgement:
        return judge_proof(refutation_of(case), theirs)

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        """Under the table is room to convert the sentences that are not clauses as they stand."""
        sentences = refutation_of(case).sentences
        room = room_for_proof(sentences, _BLANK_HEADER)
        lines = sum(lines_to_convert(each) for each in sentences if not _is_clause(each))
        shares = min(1 + lines // _LINES_IN_A_SHARE, _MOST_SHARES)
        return room._replace(working="below", shares=shares) if lines else room

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        proof = refutation_of(case).proof
        if proof is None:
            return Difficulty(same=(False,))
        return Difficulty(work=proof.steps, same=(True,), operations=proof.operations)
