"""The ask `proof`, for first-order formulas."""

from __future__ import annotations

from generator.answers.shape import Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Fallback, Once, Steps
from generator.core.words import strong
from generator.document.prose import Text
from generator.reading.sentences.terms import typed
from generator.reading.sentences.tree import EQUALS
from generator.reading.sentences.variables import atoms_in
from generator.topics.logic.asks.proof import ResolutionProof, proof_question, room_for_proof
from generator.topics.logic.first_order.asks import resolving
from generator.topics.logic.first_order.asks.countermodel import world_steps
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.judges.proof import judge_proof
from generator.topics.logic.first_order.refutations import refutation_of
from generator.topics.logic.first_order.typed_proofs import FirstOrderProofLines
from generator.topics.logic.languages.numbered_lines import TypedProof
from generator.topics.logic.sentences.printing import as_typed

# The longer title claims the wider column.
_BLANK_HEADER = (
    "Line",
    "Clause (given, or a resolvent or factor of lines above)",
    "From",
    "Unifier",
)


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
            noun = "countermodel" if attempt.goal else "model"
            for step in world_steps(attempt.world, f"Here is a smallest {noun}."):
                # A verdict in the same part shows this world, and then no more need be said.
                yield Fallback(step.about, *step.content) if isinstance(step, Once) else step
            return
        if proof.steps:
            drawn = f", and is drawn in {figure.name}" if figure.name else ""
            start = ", with the negated query," if attempt.goal else ""
            yield Answer(f"The refutation below{start} takes {resolving.length(proof)}{drawn}.")
        else:
            yield Answer("One of the clauses is empty, so the refutation has no steps.")
        yield from resolving.conversion(attempt)
        yield Once(resolving.about(attempt), *resolving.proof_working(attempt, proof, True))

    def shape(self, case: FirstOrderCase) -> FirstOrderProofLines:
        return FirstOrderProofLines(case.problem.signature, case.problem.is_variable)

    def judge(self, case: FirstOrderCase, theirs: TypedProof, right: TypedProof) -> Judgement:
        return judge_proof(refutation_of(case), theirs)

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        return room_for_proof(refutation_of(case).sentences, _BLANK_HEADER)

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        proof = refutation_of(case).proof
        if proof is None:
            return Difficulty(same=(False,))
        return Difficulty(work=proof.steps, same=(True,), operations=proof.operations)
