"""The working for a query: the formula, its numbers, and the normalisation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.contract.aligning import aligned
from generator.contract.arithmetic import Side, chain
from generator.contract.terms import ArithmeticTerm, Operand, numbers_in, over, plus, times, vector
from generator.contract.working import Argument, Fallback, Once, Step, Working, once
from generator.core.rounding import Printer
from generator.core.words import agree, count, some
from generator.document.formula import Formula, Row, row
from generator.document.prose import Text, sentence
from generator.topics.probability import inference, printing
from generator.topics.probability.asks.elimination_working import (
    MOST_FACTORS,
    MOST_NUMBERS_WORKED,
    factor_maths,
    multiplied,
    shows_numbers,
    steps_working,
    sum_sign,
    table_maths,
)
from generator.topics.probability.case import NetCase, QueriedCase
from generator.topics.probability.inference import MOST_ROWS, Run, printer_for
from generator.topics.probability.net import Event
from generator.topics.probability.printing import chance_maths, listed_variables, term_maths
from generator.topics.probability.solvers.elimination import Elimination
from generator.topics.probability.solvers.enumeration import Branch, Enumeration

NESTED_SUMS = "nested sums"  # what an enumeration tells, so that `expression` need not

_MOST_IN_A_LINE = 4
_MOST_NUMBERS_IN_A_CHAIN = 16  # a longer nest of sums is worked out term by term
_MOST_TERMS_SPELT = 10**9

Blocks = Iterator[Step | Once[Step]]


def query_maths(case: QueriedCase, event: Event) -> Row:
    """With the values that `event` gives to the variables left of the bar."""
    return printing.query_maths(case.problem.net, case.problem.query._replace(event=event))


def _joint_maths(run: Run, setting: Sequence[str] = ()) -> Row:
    """What a run finds: `P(B, j, m)`, or for one setting `P(b, j, m)`."""
    event = {**dict(zip(run.kept, setting, strict=False)), **run.fixed}
    return _chance_of(run, [*run.kept, *run.fixed], event)


def _chance_of(run: Run, names: Sequence[str], event: Event) -> Row:
    """A decision has no chance, so it stands right of the bar."""
    chosen = [name for name in names if run.net[name].is_decision]
    return chance_maths(run.net, [name for name in names if name not in chosen], chosen, event)


def _needs_dividing(case: NetCase) -> bool:
    return any(not case.problem.net[name].is_decision for name in case.problem.query.evidence)


def equation(printer: Printer, *sides: Side) -> Row:
    """A lone number before the result would only repeat it."""
    *first, working, result = sides
    if isinstance(working, Fraction | int):
        return chain(printer, *first, result)
    numbers = result.operands if isinstance(result, ArithmeticTerm) else [result]
    printer = printer.rounding_like(each for each in numbers if isinstance(each, Fraction))
    return chain(printer, *sides)


def branch_arithmetic(branch: Branch) -> Operand:
    if not branch.below:
        return times(*branch.entries)
    return times(*branch.entries, plus(*map(branch_arithmetic, branch.below)))


def nested_sums(run: Enumeration) -> Row:
    pieces: list[Formula] = []
    for hidden, tables in run.levels:
        factors = multiplied(table_maths(run.net, name, run.fixed) for name in tables)
        if tables:
            pieces.append(factors if hidden is None else row(sum_sign(hidden), factors))
    return multiplied(pieces)


def _enumerated(case: NetCase, run: Enumeration) -> Blocks:
    yield Once(NESTED_SUMS)
    formula = nested_sums(run)
    barren = [name for name in run.net.chances if name not in run.tables]
    why = agree(len(barren), "drops out, as its table sums", "drop out, as their tables sum")
    named = listed_variables(barren) if len(barren) <= _MOST_IN_A_LINE else some(barren)
    left_out = sentence(named, f" {why} to 1.") if barren else ""
    general, printer = row(_joint_maths(run), "=", formula), printer_for(case).among(run.weights)
    names = [_joint_maths(run, setting) for setting in run.net.settings(run.kept)]
    sums = list(zip(names, run.sums, strict=True))
    numbers = len(list(numbers_in(branch_arithmetic(run.sums[0]))))
    if len(run.hidden) < 2 or numbers <= _MOST_NUMBERS_IN_A_CHAIN:
        yield from aligned([general, *(_in_one_chain(printer, *each) for each in sums)], left_out)
        return
    yield from aligned([general], left_out)
    for name, branch in sums:
        yield from _term_by_term(printer, run, name, branch)


def _subtotals(branch: Branch) -> Operand:
    return times(*branch.entries, plus(*(term.value for term in branch.below)))


def _in_one_chain(printer: Printer, name: Row, branch: Branch) -> Row:
    has_steps = any(len(term.entries) > 1 or term.below for term in branch.below)
    subtotals = [_subtotals(branch)] if has_steps else []
    return equation(printer, name, branch_arithmetic(branch), *subtotals, branch.value)


def _term_by_term(printer: Printer, run: Enumeration, name: Row, branch: Branch) -> Blocks:
    """The terms of the outermost sum hold sums, and have lines of their own."""
    hidden = run.hidden[0]
    terms = (
        sentence(
            "For ", term_maths(run.net, hidden, {hidden: value}), ": ",
            equation(printer, branch_arithmetic(term), term.value),
        )
        for value, term in zip(run.net[hidden].values, branch.below, strict=True)
    )  # fmt: skip
    total = equation(printer, name, _subtotals(branch), branch.value)
    yield Working(sentence(total, ", from these terms:"))
    yield Argument(*terms)


def _results(case: NetCase, run: Elimination, with_numbers: bool) -> Iterator[Row]:
    """The rows of the last product. With no evidence and no working, they are just the answer."""
    is_the_answer = not case.problem.query.evidence
    if len(run.weights) > MOST_ROWS or (is_the_answer and not with_numbers):
        return
    printer = printer_for(case).among(run.weights)
    for setting, weight in zip(run.net.settings(run.kept), run.weights, strict=True):
        event = dict(zip(run.kept, setting, strict=True))
        working = times(*run.entries(run.plan.last, event)) if with_numbers else weight
        yield equation(printer, _joint_maths(run, setting), working, weight)


def _eliminated(case: NetCase, run: Elimination) -> Blocks:
    yield steps_working(case, run)
    last = run.plan.last
    lines: list[Row] = []
    lead = ""
    if len(last) > MOST_NUMBERS_WORKED:
        product = f" is the product of the {count(len(last), 'factor')} left."
        yield Working(sentence(_joint_maths(run), product))
    elif len(last) > 1 or run.plan.steps:
        factors = multiplied(factor_maths(run, position) for position in last)
        lead = "Multiply what is left:" if len(last) > 1 else ""
        lines.append(row(_joint_maths(run), "=", factors))
    is_in_a_table = len(last) == 1 and bool(run.plan.steps) and shows_numbers(run)
    if not is_in_a_table:
        lines += _results(case, run, shows_numbers(run) and 1 < len(last) <= MOST_NUMBERS_WORKED)
    if len(lines) == 1 and not lead:
        yield Working(sentence("So ", lines[0], "."))
    else:
        yield from aligned(lines, lead)


def _stood_in_for(case: NetCase, run: Elimination) -> Blocks:
    """What was done in place of an enumeration that is too long."""
    terms = run.net.size(run.order)
    size = count(terms, "term") if terms < _MOST_TERMS_SPELT else "over a billion terms"
    formula: Formula = _joint_maths(run)
    if len(run.tables) <= MOST_FACTORS:
        formula = row(formula, "=", nested_sums(Enumeration(run.net, run.kept, run.fixed)))
    each = f" in each of its {count(len(run.weights), 'row')}" if run.kept else ""
    yield Working(
        sentence(formula, f" has {size}{each}."),
        once("That is too long to write out, so it was worked out by variable elimination."),
    )
    yield from aligned(_results(case, run, with_numbers=False))


def _run_working(case: NetCase, run: Run) -> Blocks:
    if isinstance(run, Enumeration):
        return _enumerated(case, run)
    if inference.eliminates(case):
        return _eliminated(case, run)
    return _stood_in_for(case, run)


def _is_a_table_entry(case: NetCase) -> bool:
    """Whether the query is of one variable, given all its parents and nothing below it."""
    net, query = case.problem.net, case.problem.query
    name, *others = query.variables
    if others or inference.eliminates(case) or name in net.with_ancestors(query.evidence):
        return False
    return all(parent in query.evidence for parent in net[name].parents)


def _from_the_table(case: NetCase) -> Working:
    net, query = case.problem.net, case.problem.query
    (name,) = query.variables
    parents = net[name].parents
    idle = [other for other in query.evidence if other not in parents]
    if not idle:
        return Working(once(f"This is read from the table of {name}."))
    reason = f"Given its parents, {name} is" if parents else f"{name} has no parents, so it is"
    return Working(
        once(f"{reason} independent of its non-descendants, here {some(idle)}."),
        once(f"So this is read from the table of {name}."),
    )


def _total(case: NetCase, run: Run) -> Once[Text]:
    """The chance of the evidence, by which the weights are divided."""
    evidence = _chance_of(run, list(run.fixed), run.fixed)
    total = sum(run.weights, Fraction(0))
    terms = plus(*run.weights) if len(run.weights) <= MOST_ROWS else total
    printer = printer_for(case).among(run.weights)
    return once(sentence("The rows add up to ", equation(printer, evidence, terms, total), "."))


def _shared_working(case: NetCase, run: Run) -> Blocks:
    """Each block is a `Once` of its own, since the steps of an elimination are one already."""
    for position, block in enumerate(_run_working(case, run)):
        yield block if isinstance(block, Once) else Once((run, position), block)


def table_working(case: NetCase, run: Run) -> Blocks:
    """How a net gives a table that is only a step. Of a long one, just the formula is shown."""
    if isinstance(run, Enumeration) and len(run.weights) > _MOST_IN_A_LINE:
        yield Once(run, *aligned([row(_joint_maths(run), "=", nested_sums(run))]))
    else:
        yield from _shared_working(case, run)


def is_a_table(case: QueriedCase) -> bool:
    """Whether the distribution is too long for a line."""
    variables = case.problem.query.variables
    return len(variables) > 1 or case.problem.net.size(variables) > _MOST_IN_A_LINE


def distribution_working(case: NetCase) -> Blocks:
    if _is_a_table_entry(case):
        yield _from_the_table(case)
        return
    run = inference.distribution_run(case)
    yield from _shared_working(case, run)
    if not _needs_dividing(case):
        return
    name = query_maths(case, {})
    division = sentence("Dividing each by that gives ", name, ".")
    if not is_a_table(case):
        quotient = over(vector(*run.weights), sum(run.weights))
        result = vector(*inference.distribution(case))
        division = sentence("So ", equation(printer_for(case), name, quotient, result), ".")
    yield Working(_total(case, run), Once("normalising", division))


def probability_working(case: NetCase) -> Blocks:
    if _is_a_table_entry(case):
        yield _from_the_table(case)
        return
    runs = inference.probability_runs(case)
    yield from _shared_working(case, runs[0])
    if not _needs_dividing(case):
        return
    if inference.goes_by_distribution(case):
        weights = runs[0].weights
        division = _division(case, weights[inference.event_row(case)], sum(weights, Fraction(0)))
        yield Working(_total(case, runs[0]), Fallback("normalising", division))
    else:
        yield from _shared_working(case, runs[1])
        yield Working(_division(case, runs[0].weights[0], runs[1].weights[0]))


def _division(case: NetCase, joint: Fraction, evidence: Fraction) -> Text:
    name = query_maths(case, case.problem.query.event)
    line = equation(printer_for(case), name, over(joint, evidence), joint / evidence)
    return sentence("So ", line, ".")
