"""The value of perfect information."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from generator.answers.arithmetic import Written
from generator.answers.conditioned import ConditionedNumber
from generator.answers.names import Names, scan
from generator.answers.shape import Json
from generator.answers.tokens import Tokens
from generator.answers.unreadable import attempt
from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain, rounding, stated
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.terms import minus, over, plus, times
from generator.contract.working import Answer, Step, Steps, Working, table
from generator.core.words import agree, count, some
from generator.document.formula import Row, Words, row
from generator.document.prose import Text, sentence
from generator.topics.probability import inference
from generator.topics.probability.asks import utilities_working as working
from generator.topics.probability.asks.elimination_working import setting_cells, sum_sign
from generator.topics.probability.asks.utilities import PRIOR, DecisionNetAsk, known_values, slip_in
from generator.topics.probability.asks.utilities_run import (
    applied,
    appraisal_of,
    dilemma_of,
    numbers_of,
    run_of,
    utility_printer,
    without_evidence,
)
from generator.topics.probability.case import NetCase
from generator.topics.probability.net import Event
from generator.topics.probability.printing import (
    chance_maths,
    listed_variables,
    terms_maths,
    terms_plain,
    variable_maths,
)
from generator.topics.probability.solvers.utilities import Appraisal, Outlook

_MOST_WORKED = 4  # observations; of more, only the first is worked out, and a table has the rest
_MOST_CHOICES_IN_COLUMNS = 5
_LINES_OF_WORKING = 10


def _appraisal(case: NetCase) -> Appraisal:
    return appraisal_of(case, case.problem.observe)


def _observed(case: NetCase) -> Text:
    names = case.problem.observe
    return sentence(listed_variables(names), " together" if len(names) > 1 else "")


def _vpi_maths(case: NetCase) -> Row:
    return applied(case, "VPI", terms_maths(case.problem.net, case.problem.observe, {}))


def _chance_maths(case: NetCase, seen: Event) -> Row:
    net, evidence = case.problem.net, case.problem.query.evidence
    return chance_maths(net, case.problem.observe, list(evidence), {**seen, **evidence})


def _left_out(case: NetCase) -> str:
    """The observations that cannot happen."""
    net, names = case.problem.net, case.problem.observe
    possible = {tuple(each.seen.values()) for each in _appraisal(case).after}
    others = [each for each in net.settings(names) if each not in possible]
    if not others:
        return ""
    terms = [terms_plain(net, names, dict(zip(names, each, strict=True))) for each in others]
    which = count(len(terms), "observation")
    if len(terms) <= _MOST_WORKED:
        which = f"The {agree(len(terms), 'observation', 'observations')} {some(terms)}"
    return (
        f"{which} {agree(len(terms), 'has chance 0, and is', 'have chance 0, and are')} left out."
    )


def _after_seeing(case: NetCase, outlook: Outlook) -> list[Working]:
    appraisal = _appraisal(case)
    total = working.short_sum(outlook.weights, outlook.weight)
    if case.problem.query.evidence:
        total = over(total, appraisal.before.weight)
    if working.is_in_the_tables(dilemma_of(case), case.problem.observe):
        total = appraisal.chance(outlook)
    name = _chance_maths(case, outlook.seen)
    chance = working.equation(inference.printer_for(case), name, total, appraisal.chance(outlook))
    lines, remark = working.all_utilities(case, outlook)
    seen = terms_maths(case.problem.net, outlook.seen, outlook.seen)
    lead = sentence("On seeing ", seen, f", {working.best_is(outlook)}. {remark}".rstrip())
    return aligned([chance, *lines], lead)


def _in_a_table(case: NetCase) -> Iterator[Step]:
    appraisal, names = _appraisal(case), case.problem.observe
    choices = dilemma_of(case).decision.values
    choices = choices if len(choices) <= _MOST_CHOICES_IN_COLUMNS else ()
    ends = working.ends_of(len(appraisal.after))
    shown = [appraisal.after[index] for index in ends.shown]
    chances = inference.printer_for(case).among(map(appraisal.chance, shown))
    printer = utility_printer(case).among(eu for each in shown for eu in each.expected.values())

    def cells(index: int) -> list[list[Text]]:
        outlook = appraisal.after[index]
        values = setting_cells(case.problem.net, names, list(outlook.seen.values()))
        chance = cell(chances, appraisal.chance(outlook))
        utilities = [cell(printer, outlook.expected[choice]) for choice in choices]
        best = some(outlook.best, _MOST_CHOICES_IN_COLUMNS)
        return [[*values, chance, *utilities, best, cell(printer, outlook.meu)]]

    header = [sentence(each) for each in (*map(variable_maths, names), _chance_maths(case, {}))]
    columns = [*(f"EU({choice})" for choice in choices), "Best", "MEU"]
    yield Working("The table has the same for each observation.", ends.remark("Rows"))
    align = "c" * len(names) + "r" * (1 + len(choices)) + "lr"
    yield table([*header, *columns], ends.rows(cells), align)._replace(naming=len(names))


def _difference(case: NetCase) -> Iterator[Step]:
    appraisal, printer, names = _appraisal(case), utility_printer(case), case.problem.observe
    evidence, informed = case.problem.query.evidence, appraisal.informed
    known = terms_maths(case.problem.net, [*names, *evidence], evidence)
    meu = row(Words("MEU"), "(", known, ")")
    mean = row(*map(sum_sign, names), _chance_maths(case, {}), "·", meu)
    terms = [times(appraisal.chance(each), each.meu) for each in appraisal.after]
    steps = [plus(*terms)] if len(terms) <= working.MOST_TERMS else []
    weighted = chain(printer, mean, *steps, informed)
    gain = minus(informed, appraisal.before.meu)
    lead = "Weight each best expected utility by the chance of its observation, and subtract:"
    yield from aligned(
        [weighted, working.equation(printer, _vpi_maths(case), gain, appraisal.vpi)], lead
    )
    if not appraisal.vpi:
        always = (
            x for x in appraisal.before.best if all(x in each.best for each in appraisal.after)
        )
        yield Working(
            f"Whatever is seen, no choice beats {next(always)}, so seeing it is worth nothing."
        )


def _slips(case: NetCase) -> Iterator[tuple[str, Fraction]]:
    appraisal = _appraisal(case)
    meu, after = appraisal.before.meu, appraisal.after
    yield "that is the MEU with the observation; subtract the MEU without it", appraisal.informed
    yield "the subtraction is the wrong way round; information never hurts", -appraisal.vpi
    yield from ((PRIOR, each.vpi) for each in without_evidence(case, case.problem.observe))
    mean = sum((each.meu for each in after), Fraction(0)) / len(after)
    yield "that is a plain average; weight each observation by its chance", mean - meu
    if appraisal.vpi:
        yield "that is what one gets if the choice stays the same whatever is seen", Fraction(0)


class Vpi(DecisionNetAsk):
    """Of learning all the variables of `observe` before deciding."""

    name = "vpi"
    spellings = ("value-of-information", "value-of-perfect-information", "voi", "evpi")
    title = "Value of perfect information"

    def needs(self, case: NetCase) -> str:
        return case.problem.need_decision() or case.problem.need_observe()

    def worded(self, case: NetCase, given: Text) -> Text:
        return sentence("Find the value of perfect information about ", _observed(case), given, ".")

    def left_unsaid(self, case: NetCase, text: str) -> list[Text]:
        found = (
            re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for name in case.problem.observe
        )
        if "{observe}" in text or all(found):
            return []
        return [sentence("The information is about ", _observed(case), ".")]

    def conventions(self, case: NetCase) -> list[Convention]:
        appraisal = _appraisal(case)
        numbers = [appraisal.vpi, appraisal.informed, *map(appraisal.chance, appraisal.after)]
        numbers += (x for each in (appraisal.before, *appraisal.after) for x in numbers_of(each))
        return [rounding(utility_printer(case), numbers)]

    def value(self, case: NetCase) -> Json:
        return inference.as_json([_appraisal(case).vpi])[0]

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        appraisal, names = _appraisal(case), case.problem.observe
        yield Answer(sentence(stated(utility_printer(case), _vpi_maths(case), appraisal.vpi), "."))
        yield from working.utilities_working(case, appraisal.before)
        yield working.greatest_of(case, appraisal.before)
        verb = agree(len(names), "is", "are")
        supposing = sentence("Now suppose that ", listed_variables(names), f" {verb} seen first.")
        yield from working.chances_working(
            case, names, appraisal.after, [supposing, _left_out(case)]
        )
        is_long = len(appraisal.after) > _MOST_WORKED
        for outlook in appraisal.after[: 1 if is_long else None]:
            yield from _after_seeing(case, outlook)
        if is_long:
            yield from _in_a_table(case)
        yield from _difference(case)

    def shape(self, case: NetCase) -> ConditionedNumber:
        known, observe = known_values(case), case.problem.observe
        others = Names(name for name in case.problem.net.chances if name not in observe)

        def names_in(tokens: Tokens) -> list[str]:
            return sorted(scan(tokens.unbracketed(), known.variables.names.at, (",", "&", "and")))

        def is_observed(tokens: Tokens) -> bool:
            return attempt(names_in, tokens) == [sorted(observe)]

        return ConditionedNumber(utility_printer(case), "vpi voi evpi", is_observed, known, others)

    def room(self, case: NetCase) -> RoomNeeded:
        return RoomNeeded("table", _LINES_OF_WORKING)

    def difficulty(self, case: NetCase) -> Difficulty:
        """A variant has no new tie, and its value is 0 just if this one is."""
        appraisal = _appraisal(case)
        has_no_tie = all(len(each.best) == 1 for each in appraisal.after)
        difficulty = inference.difficulty_of([run_of(case, case.problem.observe)])
        return difficulty._replace(
            kept=(
                appraisal.vpi > 0,
                appraisal.vpi == 0,
                len(appraisal.before.best) == 1,
                has_no_tie,
            )
        )

    def fault(self, case: NetCase, theirs: Written, right: Written) -> str:
        number = self.shape(case)
        return slip_in(number, theirs, _slips(case)) or number.compare(theirs, right).reason
