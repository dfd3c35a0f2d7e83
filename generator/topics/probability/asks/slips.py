"""The classic ways to get a query wrong, to be recognised in an answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from fractions import Fraction

from generator.core.errors import LimitError
from generator.topics.probability.case import QueriedCase
from generator.topics.probability.cells import Cells, cells_of, plain_net, probability_of
from generator.topics.probability.net import Event
from generator.topics.probability.statements import OR, Compound, Statement, names_in
from generator.topics.probability.tabulating import joint_over

_NOT_NORMALISED = "it is not normalised; divide by the chance of the evidence"
_PRIOR = "that is the prior, which takes no account of the evidence"
_REVERSED = "that is the reversed conditional, with the two sides of the bar swapped"
_COMPLEMENT = "that is the chance of the opposite event"
_OVERLAP = "that adds the chances of events that overlap; count each outcome once"
_BY_PRIOR = "that is the likeliest before the evidence is known"
_BY_LIKELIHOOD = "that makes the evidence likeliest, but takes no account of the prior"

Slip = tuple[str, list[Fraction]]  # what to say, and the numbers that it gives


def _chances(case: QueriedCase, fixed: Event, is_one: bool) -> list[Fraction]:
    """Of `fixed` with the query's event if it `is_one`, or else with each of its settings."""
    query = case.problem.query
    if not is_one:
        return list(joint_over(case, query.variables, fixed).values())
    names = names_in(query.wanted)
    table = joint_over(case, names, {**query.event, **fixed})
    settings = ((dict(zip(names, key, strict=True), **query.event), table[key]) for key in table)
    return [sum((chance for each, chance in settings if query.is_wanted(each)), Fraction(0))]


def _with_evidence(case: QueriedCase, is_one: bool) -> Iterator[Slip]:
    """None, if working them out would pass a limit. A decision stays made in the prior."""
    net, query = case.problem.net, case.problem.query
    if not query.is_conditional:
        return
    decided = {name: value for name, value in query.evidence.items() if net[name].is_decision}
    try:
        priors = _chances(case, decided, is_one)
        if plain_net(case):
            joints = _chances(case, query.evidence, is_one)
        else:
            groups = [cells_of(case).wanted] if is_one else cells_of(case).by_value
            joints = [sum(group, Fraction(0)) for group in groups]
    except LimitError:
        return
    yield _NOT_NORMALISED, joints
    yield _PRIOR, priors
    if all(priors):
        yield _REVERSED, [joint / prior for joint, prior in zip(joints, priors, strict=True)]


def _cases(statement: Statement | None) -> Sequence[Statement]:
    """What it joins by `or`."""
    return statement.parts if isinstance(statement, Compound) and statement.connective == OR else ()


def _overlaps(cells: Cells) -> Iterator[Slip]:
    """The sides of an `or` are added as if they could not both happen."""
    query = cells.query
    if parts := _cases(query.wanted):
        added = sum(sum(cells.where(part.holds, query.is_met)) for part in parts)
        yield _OVERLAP, [added / cells.total]
    if parts := _cases(query.condition):
        below = sum(sum(cells.where(part.holds, query.is_met), Fraction(0)) for part in parts)
        above = sum(sum(cells.where(part.holds, query.is_met, query.is_wanted)) for part in parts)
        yield from ((_OVERLAP, [Fraction(each) / below]) for each in (above, sum(cells.wanted)))


def probability_slips(case: QueriedCase) -> Iterator[Slip]:
    yield from _with_evidence(case, is_one=True)
    if not case.problem.query.is_plain:
        yield from _overlaps(cells_of(case))
    yield _COMPLEMENT, [1 - probability_of(case)]


def distribution_slips(case: QueriedCase) -> Iterator[Slip]:
    return _with_evidence(case, is_one=False)


def likeliest_slip(case: QueriedCase, keys: Sequence[str], theirs: Set[str]) -> str:
    """For an answer that is wrong."""
    known = dict(distribution_slips(case))
    for slip, remark in ((_REVERSED, _BY_LIKELIHOOD), (_PRIOR, _BY_PRIOR)):
        numbers = known.get(slip, [])
        greatest = max(numbers, default=0)
        best = {key for key, each in zip(keys, numbers, strict=False) if each == greatest}
        if len(best) == 1 and theirs == best:
            return remark
    return ""
