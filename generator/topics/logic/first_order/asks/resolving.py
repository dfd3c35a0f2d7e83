"""How a first-order refutation is shown, for `proof` and for the verdicts."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from generator.contract.case import Convention
from generator.contract.working import NO_BREAK, Fallback, Steps, Working, table, unbroken
from generator.core.words import agree, count, listing
from generator.document.blocks import Figure, Table
from generator.document.formula import row
from generator.document.prose import Text, sentence
from generator.reading.sentences.terms import Substitution, typed
from generator.reading.sentences.tree import Sentence
from generator.reading.sentences.variables import variable
from generator.topics.logic.asks.resolving import (
    HEADER,
    MOST_STEPS_UNASKED,
    STEPS_DRAWN,
    DrawnLine,
    lines_figure,
    unused,
)
from generator.topics.logic.first_order.asks.conversion import conversion_steps, open_maths
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.clauses import open_sentence
from generator.topics.logic.first_order.refutations import FirstOrderRefutation, refutation_for
from generator.topics.logic.first_order.solvers.resolution import FOR_A_VERDICT
from generator.topics.logic.first_order.solvers.resolution_lines import UnifiedLine, UnifiedProof
from generator.topics.logic.sentences.names import with_subscripts
from generator.topics.logic.sentences.printing import (
    EMPTY_CLAUSE,
    as_plain,
    listed,
    term_maths,
)

_HEADER = (HEADER[0], "Clause of the refutation", HEADER[2], "Unifier")
_LONGEST_DRAWN = 100  # characters in a clause


def steps(case: FirstOrderCase, given: tuple[Sentence, ...], goal: Sentence | None) -> Steps:
    """Why these have no model. Where the part asks for the proof too, that is printed instead."""
    attempt = refutation_for(case, given, goal)
    proof = proof_for_verdict(attempt)
    if not proof:
        note = "A theorem prover settled this. No proof short enough to show was found."
        yield Fallback(about(attempt), Working(note))
        return
    yield from conversion_steps(attempt)
    said = remarks(attempt, proof)
    lead = Working(f"The refutation takes {length(proof)}.", *said, "Its lines are:")
    yield Fallback(about(attempt), lead, proof_table(attempt, proof))


def proof_for_verdict(attempt: FirstOrderRefutation) -> UnifiedProof | None:
    proof = attempt.proof_within(FOR_A_VERDICT)
    return proof if proof and proof.steps <= MOST_STEPS_UNASKED else None


def renaming(proof: UnifiedProof | None) -> list[Convention]:
    lines = proof.lines if proof else ()
    matters = any(line.premise not in (None, line.clause) for line in lines)
    said = "In a refutation, variables are renamed so that no two given clauses share one."
    return [Convention("renaming", said, matters, defines=True)]


def about(attempt: FirstOrderRefutation) -> Hashable:
    """Equal for the asks of a part that show one refutation."""
    return "refutation", attempt.sentences


def length(proof: UnifiedProof) -> str:
    resolutions = count(proof.steps - proof.factorings, "resolution")
    if proof.factorings:
        return f"{resolutions} and {count(proof.factorings, 'factoring')}"
    return resolutions


def proof_table(
    attempt: FirstOrderRefutation, proof: UnifiedProof, is_answer: bool = False
) -> Table:
    rows = [
        (
            number,
            sentence(open_maths(line.clause)),
            unbroken(_origin(attempt, line)),
            _unifier(line.unifier) if line.unifier else "",
        )
        for number, line in enumerate(proof.lines, 1)
    ]
    return table(_HEADER, rows, "rlll", is_answer)._replace(part_of="The refutation")


def _origin(attempt: FirstOrderRefutation, line: UnifiedLine) -> str:
    if line.premise is None:
        numbers = ", ".join(map(str, line.parents))
        return numbers if len(line.parents) > 1 else f"Factor of {numbers}"
    if line.premise in attempt.sources:
        return attempt.label(attempt.sources[line.premise])
    return attempt.axioms[line.premise].capitalize()


def _unifier(unifier: Substitution) -> Text:
    """A line may break between bindings."""
    bindings = [row(term_maths(variable(name)), "/", term_maths(unifier[name])) for name in unifier]
    return sentence("{", listed(bindings, ", "), "}")


def remarks(attempt: FirstOrderRefutation, proof: UnifiedProof) -> Iterator[Text]:
    premises = [line for line in proof.lines if line.premise is not None]
    if numbers := [str(number) for number, line in enumerate(proof.lines, 1) if line.renames]:
        yield (
            f"In {_lines(numbers)} the unifier also renames, "
            "to keep the clause apart from one that it meets later."
        )
    if numbers := [
        str(number)
        for number, line in enumerate(premises, 1)
        if line.premise not in attempt.sources
    ]:
        yield f"The axioms of equality that the proof needs are added in {_lines(numbers)}."
    if answer := attempt.answer(proof):
        bound = [
            sentence(term_maths(variable(name)), " to ", term_maths(term))
            for name, term in answer.items()
        ]
        yield sentence("The proof binds the query's ", listed(bound), ".")
    used = {source for clause, source in attempt.sources.items() if clause in proof.premises}
    yield from unused(attempt, used)


def _lines(numbers: list[str]) -> str:
    return f"{agree(len(numbers), 'line', 'lines')} {listing(numbers)}"


def proof_figure(attempt: FirstOrderRefutation, proof: UnifiedProof) -> Figure | None:
    """None if it would add nothing to the table, or be too large to follow."""
    if proof.steps not in STEPS_DRAWN:
        return None
    drawn = [
        DrawnLine(
            _in_figure(line),
            line.parents,
            line.premise is not None and attempt.sources.get(line.premise) == len(attempt.given),
        )
        for line in proof.lines
    ]
    if any(len(text) > _LONGEST_DRAWN for line in drawn for text in line.texts):
        return None
    more = " A lone arrow leads to a factor." if proof.factorings else ""
    if any(line.unifier for line in proof.lines):
        more += " Under a clause is the unifier that gave it."
    return lines_figure(drawn, more, NO_BREAK)


def _in_figure(line: UnifiedLine) -> tuple[str, ...]:
    """A box breaks a line at a space, so there is one only before each ∨."""
    clause = as_plain(open_sentence(line.clause)) if line.clause else EMPTY_CLAUSE
    texts = [unbroken(clause.replace(", ", ",")).replace(f"{NO_BREAK}∨", " ∨")]
    if line.unifier:
        bindings = (f"{name}/{typed(term)}" for name, term in line.unifier.items())
        texts.append(f"{{{', '.join(bindings)}}}")
    return tuple(map(with_subscripts, texts))
