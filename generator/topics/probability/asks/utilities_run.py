"""What the asks of a decision network share: one run of inference, and their notation."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from generator.core.errors import LimitError
from generator.core.rounding import Printer
from generator.document.formula import Formula, Row, Words, row
from generator.topics.probability import inference
from generator.topics.probability.case import NetCase
from generator.topics.probability.printing import term_maths, terms_maths
from generator.topics.probability.solvers.factors import Scope
from generator.topics.probability.solvers.utilities import Appraisal, Dilemma, Outlook


def dilemma_of(case: NetCase, uses_evidence: bool = True) -> Dilemma:
    def make() -> Dilemma:
        problem = case.problem
        assert problem.decision and problem.utility
        evidence = problem.query.evidence if uses_evidence else {}
        return Dilemma(problem.net, problem.decision, problem.utility, evidence)

    return case.remember((Dilemma, uses_evidence), make)


def run_of(case: NetCase, observe: Scope, uses_evidence: bool = True) -> inference.Run:
    """Raises `LimitError` before any number is worked out."""
    dilemma = dilemma_of(case, uses_evidence)
    if dilemma.net.size({dilemma.decision.name, *dilemma.scope(observe)}) > case.limits.tree:
        remedy = "observe fewer variables" if observe else "give the utility fewer parents"
        raise case.limits.past_tree(remedy, "table of choices and outcomes", "rows")
    return inference.quickest_run(case, dilemma.scope(observe), dilemma.evidence)


def appraisal_of(case: NetCase, observe: Scope, uses_evidence: bool = True) -> Appraisal:
    def make() -> Appraisal:
        run = inference.possible(case, run_of(case, observe, uses_evidence))
        return dilemma_of(case, uses_evidence).appraisal(observe, run.weights)

    return case.remember((Appraisal, observe, uses_evidence), make)


def outlook_of(case: NetCase) -> Outlook:
    """Given the evidence, and no more."""
    return appraisal_of(case, ()).before


def without_evidence(case: NetCase, observe: Scope = ()) -> Iterator[Appraisal]:
    """What one gets who overlooks the evidence, if there is any and the limits allow."""
    with suppress(LimitError):
        if case.problem.query.evidence:
            yield appraisal_of(case, observe, uses_evidence=False)


def utility_printer(case: NetCase) -> Printer:
    """A small value of information is never taken for 0."""
    given = [*inference.printer_for(case).given, *dilemma_of(case).utility.values]
    return case.method.printer(given)._replace(small_matters=True)


def numbers_of(outlook: Outlook) -> Iterator[Fraction]:
    """Those that its working may print."""
    yield from (outlook.weight, *outlook.expected.values())
    for prospects in outlook.prospects.values():
        for each in prospects:
            yield from (each.weight, each.weight / outlook.weight)


def applied(
    case: NetCase, symbol: str, subject: Formula | None, seen: Mapping[str, str] = {}
) -> Row:
    """Such as `EU(go | w)` or `MEU(w)`, with the evidence and what is `seen`."""
    known = {**seen, **case.problem.query.evidence}
    given = terms_maths(case.problem.net, known, known)
    if subject is None:
        return row(Words(symbol), "(", given, ")") if known else row(Words(symbol))
    return row(Words(symbol), "(", subject, row("∣", given) if known else "", ")")


def eu_maths(case: NetCase, choice: str, seen: Mapping[str, str] = {}) -> Row:
    decision = dilemma_of(case).decision
    term = term_maths(case.problem.net, decision.name, {decision.name: choice})
    return applied(case, "EU", term if decision.is_boolean else Words(choice), seen)


def meu_maths(case: NetCase, seen: Mapping[str, str] = {}) -> Row:
    return applied(case, "MEU", None, seen)
