"""The ask `proof`."""

from __future__ import annotations

from collections.abc import Sequence

from generator.answers.shape import Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Once, Steps, Working, blank_table, rows_to_offer
from generator.core.words import count, strong
from generator.reading.sentences.tree import Sentence, symbol_occurrences
from generator.topics.logic.asks.conversion import conversion
from generator.topics.logic.asks.evidence import when
from generator.topics.logic.asks.resolving import (
    HEADER,
    about,
    failure_working,
    lines_table,
    proof_figure,
    remarks,
)
from generator.topics.logic.case import LogicCase
from generator.topics.logic.judges.proof import ProofJudge
from generator.topics.logic.languages.numbered_lines import TypedProof
from generator.topics.logic.languages.proofs import ProofLines
from generator.topics.logic.refutations import of_query

_BLANK_ROWS = (9, 29)  # the least and the most to allow for
# The longer title claims the wider column.
_BLANK_HEADER = (HEADER[0], "Clause (given, or the resolvent of two lines above)", *HEADER[2:])


def proof_question(query: Sentence | None) -> str:
    if query:
        return "Prove the query by resolution refutation, or say that there is no proof."
    return "Derive the empty clause by resolution, or say that there is no proof."


def room_for_proof(sentences: Sequence[Sentence], header: Sequence[str]) -> RoomNeeded:
    """By the length of the question, which tells nothing of the proof or the verdict."""
    least, most = _BLANK_ROWS
    lines = min(max(least, sum(map(symbol_occurrences, sentences)) + 2), most)
    rows = [[number] for number in range(1, rows_to_offer(lines) + 1)]
    blank = blank_table(header, rows, "rlll")
    return RoomNeeded("table", len(rows), blank, bare_blank=blank)


class ResolutionProof(Ask[LogicCase]):
    """It is by resolution, whichever algorithm gives the verdicts."""

    name = "proof"
    spellings = ("refutation", "resolution", "resolution-proof", "prove")

    def question(self, case: LogicCase) -> str:
        return proof_question(case.problem.query)

    def value(self, case: LogicCase) -> Json:
        proof = of_query(case).proof
        if proof is None:
            return None
        return [
            {"clause": [literal.as_json() for literal in line.clause], "from": list(line.parents)}
            for line in proof.lines
        ]

    def figure(self, case: LogicCase) -> Drawn | None:
        attempt = of_query(case)
        figure = proof_figure(attempt, attempt.proof) if attempt.proof else None
        return Drawn(figure, reuse=True) if figure else None

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        attempt = of_query(case)
        proof = attempt.proof
        if proof is None:
            yield Answer(f"There is {strong('no proof')}.")
            yield from failure_working(attempt, when(attempt.model or {}), names_model=True)
            return
        if proof.steps:
            drawn = f", and is drawn in {figure.name}" if figure.name else ""
            start = ", with the negated query," if case.problem.query else ""
            yield Answer(f"The refutation below{start} takes {count(proof.steps, 'step')}{drawn}.")
        else:
            yield Answer("One of the clauses is empty, so the refutation has no steps.")
        yield from conversion(attempt)
        shown = lines_table(attempt, proof.lines, is_answer=True)
        yield Once(about(attempt), shown, Working(*remarks(attempt, proof)))

    def conventions(self, case: LogicCase) -> list[Convention]:
        return []

    def shape(self, case: LogicCase) -> ProofLines:
        return ProofLines(case.problem.symbols)

    def judge(self, case: LogicCase, theirs: TypedProof, right: TypedProof) -> Judgement:
        return case.remember(ProofJudge, lambda: ProofJudge(of_query(case))).judge(theirs)

    def room(self, case: LogicCase) -> RoomNeeded:
        return room_for_proof(case.problem.with_negated_query, _BLANK_HEADER)

    def difficulty(self, case: LogicCase) -> Difficulty:
        proof = of_query(case).proof
        if proof is None:
            return Difficulty(same=(False,))
        return Difficulty(work=proof.steps, same=(True,), operations=proof.operations)
