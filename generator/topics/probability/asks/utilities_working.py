"""The working for a decision: where the chances come from, and each expected utility."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.aligning import aligned
from generator.contract.arithmetic import chain
from generator.contract.eliding import Ends
from generator.contract.terms import ArithmeticTerm, Operand, numbers_in, over, plus, times
from generator.contract.working import Once, Step, Working, once, table
from generator.core.numbers import Exact
from generator.core.rounding import Printer
from generator.core.words import agree, some
from generator.document.formula import Formula, Row, row
from generator.document.prose import Text, sentence
from generator.topics.probability.asks.elimination_working import setting_cells, sum_sign
from generator.topics.probability.asks.query_working import branch_arithmetic, nested_sums
from generator.topics.probability.asks.utilities_run import (
    applied,
    dilemma_of,
    eu_maths,
    meu_maths,
    utility_printer,
)
from generator.topics.probability.case import NetCase
from generator.topics.probability.inference import MOST_ENTRIES, printer_for
from generator.topics.probability.printing import (
    chance_maths,
    listed_variables,
    terms_maths,
    variable_maths,
)
from generator.topics.probability.solvers.enumeration import Enumeration
from generator.topics.probability.solvers.factors import Scope
from generator.topics.probability.solvers.utilities import Dilemma, Outlook

MOST_TERMS = 12  # of a sum that is written out
_MOST_NUMBERS_IN_A_CELL = 12
_MOST_ROWS, _KEPT_AT_EACH_END = 24, 5


def ends_of(length: int) -> Ends:
    return Ends.of(length, _MOST_ROWS, _KEPT_AT_EACH_END)


def equation(printer: Printer, name: Formula | None, working: Operand, result: Exact) -> Row:
    """A lone number before the result would only repeat it."""
    steps = [working] if isinstance(working, ArithmeticTerm) else []
    printer = printer.rounding_like(numbers_in(working))
    return chain(printer, *([name] if name else []), *steps, result)


def short_sum(terms: Sequence[Operand], total: Exact) -> Operand:
    return plus(*terms) if len(terms) <= MOST_TERMS else total


def _posterior(dilemma: Dilemma, observe: Scope = ()) -> Row:
    given = [*dilemma.causes, *observe, *dilemma.evidence]
    return chance_maths(dilemma.net, dilemma.unknown(observe), given, dilemma.evidence)


def is_in_the_tables(dilemma: Dilemma, observe: Scope = ()) -> bool:
    """Whether what is observed, and then what is unknown, is at most one variable.

    Each must have all its parents known, and nothing below it.
    """
    net, known = dilemma.net, {dilemma.decision.name, *dilemma.evidence}
    for names in (observe, dilemma.unknown(observe)):
        parents = {parent for name in names for parent in net[name].parents}
        if len(names) > 1 or parents - known or net.with_ancestors(known).intersection(names):
            return False
        known.update(names)
    return True


def _divisor(case: NetCase, observe: Scope, outlook: Outlook) -> Text:
    """What turns a joint chance into a conditional one."""
    dilemma = dilemma_of(case)
    name = chance_maths(dilemma.net, [*observe, *dilemma.evidence], [], dilemma.evidence)
    if observe:
        same = listed_variables([*observe, *dilemma.causes])
        return sentence(name, ", the sum of the rows with the same ", same)
    terms = short_sum(outlook.weights, outlook.weight)
    return sentence(equation(printer_for(case), name, terms, outlook.weight))


def chances_working(
    case: NetCase, observe: Scope, outlooks: Sequence[Outlook], lead: Sequence[Text]
) -> Iterator[Step]:
    """The joint chances, and from them those of the utility's parents given what is known."""
    dilemma, printer = dilemma_of(case), printer_for(case)
    net, evidence, scope = dilemma.net, dilemma.evidence, dilemma.scope(observe)
    asked = [*observe, *dilemma.unknown(observe)]
    if is_in_the_tables(dilemma, observe):
        where = f"The chances are in the {agree(len(asked), 'table', 'tables')} of "
        yield Working(*lead, sentence(where, listed_variables(asked), "."))
        return
    joint = chance_maths(net, [*asked, *evidence], dilemma.causes, evidence)
    run, sums = Enumeration(net, scope, evidence), {}
    if run.entry_count <= MOST_ENTRIES:
        arithmetic = list(map(branch_arithmetic, run.sums))
        source = sentence("From the tables, ", row(joint, "=", nested_sums(run)), ".")
        if len(run.tables) == 1:
            source = sentence(joint, " is read from its table.")
        if len(list(numbers_in(arithmetic[0]))) <= _MOST_NUMBERS_IN_A_CELL:
            sums = dict(zip(net.settings(scope), arithmetic, strict=True))
    else:
        source = sentence(joint, " is found by variable elimination.")
    if observe and len(run.tables) == 1:
        yield Working(*lead, source)
        return
    divides = bool(dilemma.unknown(observe) and (observe or evidence))
    posterior = _posterior(dilemma, observe)
    divisor = _divisor(case, observe, outlooks[0])
    rule = sentence("By Bayes' rule, ", posterior, " is that divided by ", divisor, ".")
    choices = dilemma.decision.values if dilemma.causes else dilemma.decision.values[:1]
    rows = [(each, x) for each in outlooks for choice in choices for x in each.prospects[choice]]
    ends = ends_of(len(rows))
    shown = [(each.weight, x.weight) for each, x in map(rows.__getitem__, ends.shown)]
    printer = printer.rounding_like(x for total, weight in shown for x in (weight, weight / total))

    def cells(index: int) -> list[list[Text]]:
        outlook, (event, weight, _) = rows[index]
        setting = tuple(event[name] for name in scope)
        product = equation(printer, None, sums.get(setting, weight), weight)
        quotient = equation(printer, None, over(weight, outlook.weight), weight / outlook.weight)
        numbers = [sentence(product), sentence(quotient) if divides else ""]
        return [[*setting_cells(net, scope, setting), *numbers]]

    yield Working(*lead, source, rule if divides else "", ends.remark("Rows"))
    header = [sentence(each) for each in (*map(variable_maths, scope), joint, posterior)]
    yield table(header, ends.rows(cells), "c" * len(scope) + "ll")


def utility_lines(case: NetCase, outlook: Outlook, choices: Sequence[str]) -> Iterator[Row]:
    """Each is a sum of chances times utilities, without the outcomes that cannot happen."""
    printer = utility_printer(case)
    printer = printer._replace(digits=printer.telling_apart(outlook.expected.values()).digits)
    for choice in choices:
        possible = [each for each in outlook.prospects[choice] if each.weight]
        terms = [times(each.weight / outlook.weight, each.utility) for each in possible]
        expected = outlook.expected[choice]
        working = short_sum(terms, expected) if len(terms) > 1 else expected
        yield equation(printer, eu_maths(case, choice, outlook.seen), working, expected)


def _definition(case: NetCase) -> Row:
    dilemma = dilemma_of(case)
    name = applied(case, "EU", variable_maths(dilemma.decision.name))
    parents = terms_maths(dilemma.net, dilemma.utility.parents, dilemma.evidence)
    sums = map(sum_sign, dilemma.unknown())
    return row(name, "=", *sums, _posterior(dilemma), "·", "U(", parents, ")")


def all_utilities(case: NetCase, outlook: Outlook) -> tuple[list[Row], str]:
    """The lines for the choices that are shown, and a sentence on any others."""
    choices = list(outlook.prospects)
    ends = ends_of(len(choices))
    shown = [choices[index] for index in ends.shown]
    return list(utility_lines(case, outlook, shown)), ends.remark("Choices")


def _before_the_lines(case: NetCase, outlook: Outlook) -> Iterator[Step]:
    dilemma = dilemma_of(case)
    if not dilemma.unknown():
        yield Working("Nothing that the utility depends on is left to chance.")
        return
    definition = sentence("For each choice, ", _definition(case), ".")
    if len(outlook.weights) > MOST_TERMS:
        definition = sentence(definition, f" Sums of over {MOST_TERMS} terms are not written out.")
    yield from chances_working(case, (), [outlook], [definition])


def utilities_working(
    case: NetCase, outlook: Outlook, only: Sequence[str] = ()
) -> Iterator[Once[Step]]:
    """Before any observation, for all the choices or `only` some."""
    yield Once("the chances of a decision", *_before_the_lines(case, outlook))
    lines, remark = (
        (utility_lines(case, outlook, only), "") if only else all_utilities(case, outlook)
    )
    yield Once(("expected utilities", *only), *aligned(lines, remark))


def best_is(outlook: Outlook) -> str:
    if len(outlook.best) == 1:
        return f"the best choice is {outlook.best[0]}"
    return f"{some(outlook.best)} tie for best"


def greatest_of(case: NetCase, outlook: Outlook) -> Working:
    """The conclusion from the expected utilities."""
    meu = chain(utility_printer(case), meu_maths(case), outlook.meu)
    return Working(once(sentence(f"So {best_is(outlook)}, with ", meu, ".")))
