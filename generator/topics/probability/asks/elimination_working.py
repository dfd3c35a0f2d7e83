"""Variable elimination on the page: its factors, its steps and its conventions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain
from generator.contract.case import Convention
from generator.contract.separating import separated, separated_maths
from generator.contract.terms import Operand, plus, times
from generator.contract.working import Fallback, Once, Step, Working, table
from generator.core.words import count, listing, some
from generator.document.blocks import Table
from generator.document.formula import Formula, MathSpace, Row, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.probability.case import NetCase
from generator.topics.probability.inference import MOST_ROWS, printer_for
from generator.topics.probability.net import Event, Net
from generator.topics.probability.printing import (
    chance_maths,
    chance_plain,
    terms_maths,
    value_cell,
    variable_maths,
)
from generator.topics.probability.solvers.elimination import Elimination

# A longer run is one table, with a row for each step and no numbers.
MOST_STEPS = 10
# Longer lists of factors are counted instead.
MOST_FACTORS = 12
# The longest arithmetic that is shown for each row of a new factor, and for just its first.
_MOST_NUMBERS_IN_EACH, _MOST_NUMBERS_IN_FIRST = 9, 16
# Longer arithmetic than that is displayed over several lines, up to so many numbers.
MOST_NUMBERS_WORKED = 120
_LONGEST_UNBROKEN = 32  # characters of a factor's name, inside which no line breaks


def table_maths(net: Net, name: str, event: Event) -> Row:
    """A variable's table as a factor, such as `P(j | A)`."""
    maths = chance_maths(net, [name], net[name].parents, event)
    is_short = len(chance_plain(net, [name], net[name].parents, event)) <= _LONGEST_UNBROKEN
    return Row((maths,)) if is_short else maths


def new_factor_maths(run: Elimination, index: int) -> Row:
    """The factor that a step makes, such as `f₁(B, E)`."""
    scope = run.plan.steps[index].scope
    return row(scripts("f", index + 1), "(", terms_maths(run.net, scope, {}), ")")


def factor_maths(run: Elimination, position: int) -> Row:
    if position < len(run.tables):
        return table_maths(run.net, run.tables[position], run.fixed)
    return new_factor_maths(run, position - len(run.tables))


def multiplied(factors: Iterable[Formula]) -> Row:
    """With a dot between them, at which a line can break."""
    return separated_maths(factors, "·")


def sum_sign(name: str) -> Row:
    return row(scripts("∑", variable_maths(name)), MathSpace("thin"))


def _listed(run: Elimination, positions: Sequence[int]) -> Text:
    if len(positions) > MOST_FACTORS:
        return count(len(positions), "factor")
    return separated([factor_maths(run, position) for position in positions], ", ")


def _inputs(run: Elimination, index: int) -> Row:
    return multiplied(factor_maths(run, position) for position in run.plan.steps[index].inputs)


def _step_formula(run: Elimination, index: int) -> Row:
    step = run.plan.steps[index]
    return row(new_factor_maths(run, index), "=", sum_sign(step.eliminated), _inputs(run, index))


def counted_rows(case: NetCase, run: Elimination) -> list[int]:
    """The size of each step's factor, as the sheet counts it."""
    is_before = case.method.size == "before"
    return [run.net.size(step.joined if is_before else step.scope) for step in run.plan.steps]


def shows_numbers(run: Elimination) -> bool:
    return run.net.has_numbers and len(run.plan.steps) <= MOST_STEPS


def is_tabulated(run: Elimination, index: int) -> bool:
    """Whether the key has the numbers of a step's factor."""
    return shows_numbers(run) and run.net.size(run.plan.steps[index].scope) <= MOST_ROWS


def _opening(run: Elimination) -> Working:
    dropped = [name for name in run.net.chances if name not in run.tables]
    start = _listed(run, range(len(run.tables)))
    return Working(
        f"Pruning drops {some(dropped)}." if dropped else "",
        sentence("Start with ", start, "."),
        "" if run.plan.steps else "No variable is left to sum out.",
    )


def _numbers_in_a_row(run: Elimination, index: int) -> int:
    step = run.plan.steps[index]
    return run.sizes[step.eliminated] * len(step.inputs)


def _sum_of_products(run: Elimination, index: int, setting: Sequence[str]) -> Operand:
    """The arithmetic of one row of a step's factor."""
    step = run.plan.steps[index]
    values = run.net[step.eliminated].values
    events = (dict(zip(step.joined, (*setting, value), strict=True)) for value in values)
    return plus(*(times(*run.entries(step.inputs, event)) for event in events))


def _factor_table(case: NetCase, run: Elimination, index: int) -> Table:
    """With the arithmetic of each row if that is short, and else of the first."""
    factor = run.new_factors[index]
    printer = printer_for(case).among(factor.values)
    numbers = _numbers_in_a_row(run, index)
    rows: list[list[Text]] = []
    for setting, value in zip(run.net.settings(factor.scope), factor.values, strict=True):
        text = cell(printer, value)
        if numbers <= (_MOST_NUMBERS_IN_EACH if rows else _MOST_NUMBERS_IN_FIRST):
            text = sentence(chain(printer, _sum_of_products(run, index, setting), value))
        rows.append([*setting_cells(run.net, factor.scope, setting), text])
    header = [sentence(variable_maths(name)) for name in factor.scope]
    return table([*header, sentence(new_factor_maths(run, index))], rows, "c" * len(header) + "l")


def _long_first_row(case: NetCase, run: Elimination, index: int) -> list[Working]:
    """Its arithmetic, if that is too long for the table."""
    if not _MOST_NUMBERS_IN_FIRST < _numbers_in_a_row(run, index) <= MOST_NUMBERS_WORKED:
        return []
    factor = run.new_factors[index]
    setting = next(iter(run.net.settings(factor.scope)))
    event = dict(zip(factor.scope, setting, strict=True))
    name = row(scripts("f", index + 1), "(", terms_maths(run.net, factor.scope, event), ")")
    printer = printer_for(case).among(factor.values)
    line = chain(printer, name, _sum_of_products(run, index, setting), factor.values[0])
    return aligned([line], "For example:")


def setting_cells(net: Net, names: Sequence[str], setting: Sequence[str]) -> list[str]:
    return [value_cell(net, name, value) for name, value in zip(names, setting, strict=True)]


def _steps_with_numbers(case: NetCase, run: Elimination) -> Iterator[Step]:
    yield _opening(run)
    for index, step in enumerate(run.plan.steps):
        lead = sentence("Sum out ", variable_maths(step.eliminated), ": ")
        formula = sentence(lead, _step_formula(run, index))
        left = sentence("That leaves ", _listed(run, run.plan.left_after(index + 1)), ".")
        if not is_tabulated(run, index):
            size = f", a table of {count(run.net.size(step.scope), 'row')}."
            yield Working(sentence(formula, size), left)
        elif step.scope:
            yield Working(sentence(formula, "."), left)
            yield _factor_table(case, run, index)
            yield from _long_first_row(case, run, index)
        else:
            (value,) = run.new_factors[index].values
            is_short = _numbers_in_a_row(run, index) <= MOST_NUMBERS_WORKED
            arithmetic = [_sum_of_products(run, index, ())] if is_short else []
            line = chain(printer_for(case), _step_formula(run, index), *arithmetic, value)
            yield from aligned([line], lead)
            yield Working(left)


def _steps_as_scopes(case: NetCase, run: Elimination) -> Iterator[Step]:
    """A large net has only the new factors and their sizes."""
    yield _opening(run)
    is_small = len(run.tables) <= MOST_FACTORS
    rows = (
        [
            sentence(variable_maths(run.order[index])),
            sentence(_inputs(run, index)) if is_small else "",
            sentence(new_factor_maths(run, index)),
            f"{size:,}",
            _listed(run, run.plan.left_after(index + 1)) if is_small else "",
        ]
        for index, size in enumerate(counted_rows(case, run))
    )
    counted = "Rows before" if case.method.size == "before" else "Rows"
    yield table(["Sum out", "From", "New factor", counted, "Factors left"], rows, "lllrl")


def steps_working(case: NetCase, run: Elimination) -> Once[Step]:
    """With numbers, if the net has them and the run is short."""
    steps = _steps_with_numbers if shows_numbers(run) else _steps_as_scopes
    return Once(run, *steps(case, run))


def sizes_working(case: NetCase, run: Elimination) -> Once[Step]:
    """It needs no numbers. Where another ask shows them, it adds only sizes that they do not."""
    sizes = counted_rows(case, run)
    otherwise = []
    if shows_numbers(run) and len(sizes) > 1 and case.method.size == "before":
        listed = listing(f"{size:,}" for size in sizes)
        otherwise.append(Working(f"Before the sums, the products have {listed} rows."))
    return Fallback(run, *_steps_as_scopes(case, run), otherwise=otherwise)


def elimination_conventions(case: NetCase, run: Elimination) -> list[Convention]:
    """A worksheet's order has the variables that pruning drops, so as not to tell which."""
    whole = Elimination(run.net, run.kept, run.fixed, case.method.order, prune=False)
    rule = "No variable is pruned before elimination."
    few_words = "No variable is pruned."
    if run.prune:
        rule = "Variables that are no ancestor of the query or the evidence are pruned first."
        few_words = "Non-ancestors of the query and evidence are pruned."
    can_prune = len(run.net.with_ancestors([*run.kept, *run.fixed])) < len(run.net.names)
    conventions = [Convention("prune", rule, matters=can_prune, in_full=few_words)]
    if len(whole.order) > 1:
        order = f"The order of elimination is {', '.join(whole.order)}."
        conventions.insert(0, Convention("order", order))
    return conventions


def size_convention(case: NetCase) -> Convention:
    rule = f"A factor’s rows are counted {case.method.size} summing out, with the evidence fixed."
    return Convention("size", rule)
