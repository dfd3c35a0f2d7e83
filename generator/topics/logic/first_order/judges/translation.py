"""Whether a translation means what the sheet's does, and if not, where the two differ."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from generator.answers import credit
from generator.answers.shape import RIGHT, WRONG, Judgement
from generator.answers.unreadable import Doubtful
from generator.core.limits import Budget
from generator.core.words import quote
from generator.reading.sentences.tree import (
    EXISTS,
    FOR_ALL,
    And,
    Iff,
    Implies,
    Not,
    Quantified,
    Sentence,
    conjunction,
    replaced,
    subsentences,
)
from generator.reading.sentences.variables import closed, free_variables
from generator.topics.logic.asks.translation import MOST_TRIES
from generator.topics.logic.first_order.asks.countermodel import world_in_words
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.solvers.prover import Unsettled
from generator.topics.logic.first_order.typed_translations import ReachReadings, how_read
from generator.topics.logic.first_order.worlds import World, is_true
from generator.topics.logic.languages.formulas import Formulas

_MOST_MENDS = 8  # that are tried on a wrong answer, to name its slip
_REACH = "it turns on how far a quantifier reaches; put brackets round all that it covers"


def judge_translation(case: FirstOrderCase, theirs: ReachReadings) -> Judgement:
    """Raises `Doubtful` if the verdict is unsettled, or turns on how the answer is read."""
    try:
        found = _judged(case, theirs.by_rule, FOR_ALL)
        if found.credit and theirs.near != theirs.by_rule:
            raise Doubtful("a variable is used after the bracket of its quantifier has closed")
        if _judged(case, theirs.bare_far, FOR_ALL).credit != found.credit:
            raise Doubtful(_REACH)
        for other in () if found.is_right else (theirs.far, theirs.least):
            if _judged(case, other, FOR_ALL).credit > found.credit:
                raise Doubtful(_REACH)
        notes = [how_read(theirs)]
        free = free_variables(conjunction(theirs.by_rule))
        # A sheet that leaves out its own quantifiers has shown what that means.
        if free and case.problem.kb == case.problem.closed_kb:
            unbound = f"no quantifier binds {quote(free[0])}"
            if _judged(case, theirs.by_rule, EXISTS).credit != found.credit:
                raise Doubtful(f"{unbound}, which could mean all or some")
            notes.append(f"{unbound}, so it is read as universal")
    except Unsettled:
        raise Doubtful("the prover could not settle whether it means the same") from None
    if found.is_right:
        return found
    return found._replace(reason="; ".join(filter(None, [*notes, found.reason])))


def _judged(case: FirstOrderCase, formulas: Formulas, sign: str) -> Judgement:
    """With this quantifier for free variables. A class often repeats an answer."""
    theirs = tuple(closed(each, sign) for each in formulas)
    return case.remember((Judgement, theirs), lambda: _compared(case, theirs))


def _compared(case: FirstOrderCase, theirs: Formulas) -> Judgement:
    """Of several sentences, each earns its share. Offering two for one costs that share."""
    right = case.problem.closed_kb
    whole, due = conjunction(theirs), conjunction(right)
    world = _difference(case, whole, due)
    if world is None:
        return RIGHT
    is_yours = is_true(whole, world, {}, Budget(case.limits, "use a shorter formula"))
    yours, other = ("true", "false") if is_yours else ("false", "true")
    fault = f"in {world_in_words(world)}, yours is {yours} but what it should say is {other}"
    if slip := _slip(case, whole, due):
        fault = f"{fault}; {slip}"
    wrong = WRONG._replace(reason=fault, is_slip=True)
    if len(right) == 1 or len(theirs) > MOST_TRIES * len(right):
        return wrong
    found = sum(any(not _difference(case, mine, each) for mine in theirs) for each in right)
    surplus = max(0, len(theirs) - len(right))
    return wrong._replace(credit=credit.of_table(max(0, found - surplus), len(right), spoilt=0))


def _difference(case: FirstOrderCase, one: Sentence, other: Sentence) -> World | None:
    """A smallest world in which just one of them is true."""
    return None if one == other else case.world_of([Not(Iff(one, other))])


def _slip(case: FirstOrderCase, theirs: Sentence, right: Sentence) -> str:
    """A usual one, if to undo it once makes the answer right."""
    mends = ((part, *mend) for part in subsentences(theirs) for mend in _mends(part))
    try:
        for part, mended, slip in islice(mends, _MOST_MENDS):
            if not _difference(case, replaced(theirs, {part: mended}), right):
                return slip
    except Unsettled:
        return ""
    return ""


def _mends(part: Sentence) -> Iterator[tuple[Sentence, str]]:
    """What may have been meant, each with the slip that would turn it into this."""
    if not isinstance(part, Quantified):
        return
    sign, variables, body = part.sign, part.variables, part.body
    if sign == FOR_ALL and isinstance(body, And):
        for cut in range(1, len(body.operands)):
            rule = Implies(conjunction(body.operands[:cut]), conjunction(body.operands[cut:]))
            yield Quantified(sign, variables, rule), "∧ under ∀ claims both sides of every object"
    if sign == EXISTS and isinstance(body, Implies):
        both = Quantified(sign, variables, And((body.premise, body.conclusion)))
        yield both, "⇒ under ∃ is true of any object that fails its premise"
    if isinstance(body, Quantified) and body.sign != sign:
        swapped = Quantified(body.sign, body.variables, Quantified(sign, variables, body.body))
        yield swapped, "the order of quantifiers matters"
