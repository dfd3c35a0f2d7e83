"""Whether the numbers make two variables independent."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from generator.answers.verdicts import Verdict
from generator.contract.arithmetic import cell, chain, rounding
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.terms import over, times
from generator.contract.working import Answer, Steps, Working, table
from generator.core.rounding import Printer
from generator.core.words import quote, strong
from generator.document.formula import Row, row
from generator.document.prose import Text, sentence
from generator.reading.lists import names as listed_in
from generator.topics.probability import shapes
from generator.topics.probability.asks.separation import given_text, pair_text
from generator.topics.probability.case import QueriedCase
from generator.topics.probability.kinds.net_questions import terms_in
from generator.topics.probability.kinds.queried import Queried
from generator.topics.probability.net import Event
from generator.topics.probability.printing import (
    chance_maths,
    listed_variables,
    value_cell,
    variable_maths,
)
from generator.topics.probability.solvers.independence import ProductCheck, product_checks
from generator.topics.probability.tabulating import joint_over

_MOST_ROWS = 18
_ROWS_AT_AN_END = 4
_MOST_DIGITS_ADDED = 12  # to show that two numbers differ
_LINES_OF_WORKING = 5


class Independent(Ask[QueriedCase]):
    """For all values of what is observed that have a positive chance."""

    name = "independent"
    spellings = ("independence", "conditionally-independent")
    same_in_variants = True

    def needs(self, case: QueriedCase) -> str:
        problem = case.problem
        if need := problem.need_pair() or _need_bare_names(problem):
            return need
        graph_alone = "ask for `d-separated`, which goes by the graph alone"
        for name in problem.net.with_ancestors(_names(case)).difference(problem.net.chances):
            fault = f"variables that the decision {quote(name)} has no bearing on"
            return f"{fault}; choose others, or {graph_alone}"
        need = problem.need_numbers()
        return need and f"{need}, or {graph_alone}"

    def question(self, case: QueriedCase) -> Text:
        return sentence("Are ", *_claim(case, " independent"), "?")

    def value(self, case: QueriedCase) -> bool:
        return _failure(case) is None

    def conventions(self, case: QueriedCase) -> list[Convention]:
        """Only the working has numbers, so a worksheet says nothing of them."""
        failure = _failure(case)
        checks = [failure] if failure else _shown(_checks(case))
        numbers = [number for check in checks for number in _numbers(check)]
        return [rounding(_printer(case), numbers)._replace(defines=True)]

    def explain(self, case: QueriedCase, figure: Placed) -> Steps:
        if failure := _failure(case):
            yield Answer(sentence(strong("No"), ": ", *_claim(case, " are not independent"), "."))
            yield _one_that_differs(case, failure)
        else:
            yield Answer(sentence(strong("Yes"), ": ", *_claim(case, " are independent"), "."))
            yield from _all_that_agree(case)

    def shape(self, case: QueriedCase) -> Verdict:
        return shapes.independence_verdict(case.problem.net, case.problem.separation)

    def room(self, case: QueriedCase) -> RoomNeeded:
        return RoomNeeded("table", _LINES_OF_WORKING)

    def difficulty(self, case: QueriedCase) -> Difficulty:
        """A yes takes every product, and a no just one, so a variant keeps the verdict."""
        return Difficulty(len(_checks(case)), same=(self.value(case),))


def _need_bare_names(problem: Queried) -> str:
    """With a value, it would be a question about events, whose answer may differ."""
    net, observed = problem.net, problem.observed_
    sides = listed_in(problem.between_, lambda text: text in net) if problem.between_ else []
    typed = {"between": sides, "observed": [] if observed is None else [observed]}
    for key, nodes in typed.items():
        terms = (term for node in nodes for term in terms_in(node, net).items())
        for name in (name for name, value in terms if value is not None):
            fault = f"no value for {quote(name)} in `{problem.spelling(key)}`, since it tries all"
            return f"{fault}; write just {quote(name)}, or ask for each `probability` to compare"
    return ""


def _claim(case: QueriedCase, predicate: str) -> tuple[Text, ...]:
    separation = case.problem.separation
    return pair_text(separation), predicate, given_text(separation) if separation.observed else ""


def _observed(case: QueriedCase) -> tuple[str, ...]:
    return case.problem.net.in_order(case.problem.observed)


def _names(case: QueriedCase) -> tuple[str, ...]:
    """In the order of a check's setting."""
    separation = case.problem.separation
    return *_observed(case), *separation.first, *separation.second


def _checks(case: QueriedCase) -> list[ProductCheck]:
    sizes = len(case.problem.observed), len(case.problem.separation.first)
    return case.remember(
        "product checks", lambda: list(product_checks(joint_over(case, _names(case)), *sizes))
    )


def _failure(case: QueriedCase) -> ProductCheck | None:
    return next((check for check in _checks(case) if not check.agrees), None)


def _shown(checks: Sequence[ProductCheck]) -> Sequence[ProductCheck]:
    if len(checks) <= _MOST_ROWS:
        return checks
    return [*checks[:_ROWS_AT_AN_END], *checks[-_ROWS_AT_AN_END:]]


def _printer(case: QueriedCase) -> Printer:
    return case.method.printer((), chances=True)


def _numbers(check: ProductCheck) -> tuple[Fraction, Fraction, Fraction, Fraction]:
    """P(x | z), P(y | z), their product, and P(x, y | z)."""
    first, second = check.first / check.given, check.second / check.given
    return first, second, first * second, check.both / check.given


def _labels(case: QueriedCase, event: Event) -> list[Row]:
    """The names of those numbers."""
    net, first, second = case.problem.net, *_sides(case)
    x, y, both = (
        chance_maths(net, side, _observed(case), event) for side in (first, second, first + second)
    )
    return [x, y, row(x, y), both]


def _sides(case: QueriedCase) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return case.problem.separation.first, case.problem.separation.second


def _one_that_differs(case: QueriedCase, check: ProductCheck) -> Working:
    x, y, product, both = _numbers(check)
    printer = _printer(case)
    finer = (printer.finer(added) for added in range(_MOST_DIGITS_ADDED))
    apart = (one for one in finer if one.rounded(product).value != one.rounded(both).value)
    printer = next(apart, printer)
    *labels, of_product, of_both = _labels(
        case, dict(zip(_names(case), check.setting, strict=True))
    )

    def worked(label: Row, joint: Fraction) -> Row:
        quotient = [over(joint, check.given)] if check.given != 1 else []
        return chain(printer, label, *quotient, joint / check.given)

    first, second = worked(labels[0], check.first), worked(labels[1], check.second)
    multiplied = chain(printer, of_product, times(x, y), product)
    return Working(
        "One product that differs is enough.",
        sentence("Here ", first, " and ", second, "."),
        sentence("So ", multiplied, ", but ", worked(of_both, check.both), "."),
    )


def _all_that_agree(case: QueriedCase) -> Steps:
    net, names, checks = case.problem.net, _names(case), _checks(case)
    *factors, product, both = _labels(case, {})
    shown = _shown(checks)
    left_out = sentence(
        "Values of ", listed_variables(_observed(case)), " that have probability 0 are left out."
    )
    yield Working(
        sentence("In every row, ", row(product, "=", both), "."),
        left_out if len(checks) < net.size(names) else "",
        f"The table has the two ends of the {len(checks):,} rows." if shown is not checks else "",
    )
    printer = _printer(case).among(number for check in shown for number in _numbers(check))
    rows: list[list[Text]] = [
        [
            *(value_cell(net, *pair) for pair in zip(names, check.setting, strict=True)),
            *(cell(printer, number) for number in _numbers(check)),
        ]
        for check in shown
    ]
    if shown is not checks:
        rows.insert(_ROWS_AT_AN_END, ["…"] * len(rows[0]))
    header = [*map(variable_maths, names), *factors, "Product", both]
    headed = [each if isinstance(each, str) else sentence(each) for each in header]
    yield table(headed, rows, "c" * len(header))._replace(naming=len(names))
