"""The classic ways to get a query wrong, to be recognised in an answer."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from generator.core.errors import LimitError
from generator.topics.probability import inference
from generator.topics.probability.case import NetCase
from generator.topics.probability.net import Event
from generator.topics.probability.solvers.factors import Scope

_NOT_NORMALISED = "it is not normalised; divide by the chance of the evidence"
_PRIOR = "that is the prior, which takes no account of the evidence"
_REVERSED = "that is the reversed conditional, with the two sides of the bar swapped"
_COMPLEMENT = "that is the chance of the opposite event"

Slip = tuple[str, list[Fraction]]  # what to say, and the numbers that it gives


def _with_evidence(case: NetCase, kept: Scope, event: Event) -> Iterator[Slip]:
    """None, if working them out would pass a limit."""
    evidence = case.problem.query.evidence
    if not evidence:
        return
    try:
        joints = inference.quickest_run(case, kept, {**event, **evidence}).weights
        priors = inference.quickest_run(case, kept, event).weights
    except LimitError:
        return
    yield _NOT_NORMALISED, joints
    yield _PRIOR, priors
    if all(priors):
        yield _REVERSED, [joint / prior for joint, prior in zip(joints, priors, strict=True)]


def probability_slips(case: NetCase) -> Iterator[Slip]:
    yield from _with_evidence(case, (), case.problem.query.event)
    yield _COMPLEMENT, [1 - inference.probability(case)]


def distribution_slips(case: NetCase) -> Iterator[Slip]:
    yield from _with_evidence(case, case.problem.query.variables, {})
