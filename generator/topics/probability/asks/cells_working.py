"""The working for a query from cells: the table with its marks, their sums, and the quotient."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import cast

from generator.contract.aligning import aligned
from generator.contract.terms import formula_of, over, plus, vector
from generator.contract.working import Fallback, Once, Working, table
from generator.core.words import count
from generator.document.blocks import Table
from generator.document.formula import Accent, Formula, Row, row
from generator.document.prose import Text, sentence
from generator.topics.probability import inference, printing
from generator.topics.probability.asks.query_working import (
    Blocks,
    equation,
    is_a_table,
    query_maths,
    table_working,
)
from generator.topics.probability.case import NetCase, QueriedCase
from generator.topics.probability.cells import MOST_CELLS_SHOWN, Cells, cells_of, distribution_of
from generator.topics.probability.inference import MOST_ROWS, printer_for
from generator.topics.probability.kinds.joint import Joint
from generator.topics.probability.kinds.joint_describing import as_the_given_table
from generator.topics.probability.net import Event, Query
from generator.topics.probability.statements import HasValue, all_of, conjuncts_of

_MOST_COLUMNS = 4
_MOST_TERMS = 16  # a longer sum is given by its total


def _origin(case: QueriedCase, cells: Cells) -> Blocks:
    """Where the cells come from, unless they are given."""
    if cells.is_given:
        return
    name = printing.chance_maths(cells.net, [*cells.names, *cells.fixed], [], cells.fixed)
    size = count(len(cells.table), "cell")
    if isinstance(case.problem, Joint):
        if len(cells.names) < len(cells.net.names):
            said = sentence("The joint table gives that of ", name, f", which has {size}.")
            yield Once("origin", Working(said))
        return
    net_case = cast(NetCase, case)
    yield Once("origin", Working(sentence("First find ", name, f", a table of {size}.")))
    yield from table_working(net_case, inference.run_for(net_case, cells.names, cells.fixed))


def _grid(case: QueriedCase, cells: Cells, with_event: bool) -> Table:
    """As it is given, or else with the last variables across and the others down."""
    net, query, names = cells.net, cells.query, cells.names
    cut = next(at for at in range(len(names) + 1) if net.size(names[at:]) <= _MOST_COLUMNS)
    down, across = names[:cut], names[cut:]
    printer = printer_for(case).among([chance for _, chance in cells.table])
    width = net.size(across)

    def marked(setting: Event, chance: Fraction) -> Text:
        number: Formula = formula_of(chance, printer)
        if query.is_met(setting) and len(cells.met) < len(cells.table):
            number = Accent(number, "underline")
        return sentence(
            row("[", number, "]") if with_event and query.is_wanted(setting) else number
        )

    if cells.is_given:
        given = {tuple(each[name] for name in names): chance for each, chance in cells.table}
        texts = {key: marked(*each) for key, each in zip(given, cells.table, strict=True)}
        return as_the_given_table(net, given, texts)

    def label(some: Sequence[str], at: int) -> Text:
        return sentence(printing.terms_maths(net, some, cells.table[at][0])) if some else ""

    header = ["", *(label(across, at) or "Chance" for at in range(width))]
    rows = (
        [label(down, at), *(marked(*each) for each in cells.table[at : at + width])]
        for at in range(0, len(cells.table), width)
    )
    return table(header, rows, "l" + "c" * width)


def _marked(case: QueriedCase, cells: Cells, with_event: bool) -> Blocks:
    """Nothing if the table is long, or if no cell would stand out."""
    said = []
    if with_event and cells.where(cells.query.is_wanted):
        said.append("The cells of the event are in brackets.")
    if len(cells.met) < len(cells.table):
        said.append(f"{'Those' if said else 'The cells'} of the evidence are underlined.")
    if said and 1 < len(cells.table) <= MOST_CELLS_SHOWN:
        yield Once("marked cells", Working(*said), _grid(case, cells, with_event))


def _chance_of(cells: Cells, event: Event, with_wanted: bool = False) -> Row:
    """That of these values, and perhaps the query's event, together with all the evidence."""
    query = cells.query
    parts = [
        *(HasValue(*each) for each in event.items()),
        *conjuncts_of(query.wanted if with_wanted else None),
        *(HasValue(*each) for each in query.evidence.items()),
        *conjuncts_of(query.condition),
    ]
    together = all_of(list(dict.fromkeys(parts)))
    return printing.query_maths(cells.net, Query((), {}, {}, wanted=together))


def _sum(case: QueriedCase, name: Row, terms: Sequence[Fraction]) -> Row:
    total = sum(terms, Fraction(0))
    working = plus(*terms) if 0 < len(terms) <= _MOST_TERMS else total
    return equation(printer_for(case).among([*terms, total]), name, working, total)


def cells_probability_working(case: QueriedCase) -> Blocks:
    """Its sums give way to those of the distribution, which has them too."""
    cells = cells_of(case)
    query, wanted = cells.query, cells.wanted
    yield from _origin(case, cells)
    if query.is_conditional or query.wanted:
        yield from _marked(case, cells, with_event=True)
    together = _sum(case, _chance_of(cells, query.event, with_wanted=True), wanted)
    if not query.is_conditional:
        if cells.is_given and len(wanted) == 1:
            yield Working("This is one cell of the table.")
        else:
            lead = f"The event has {count(len(wanted), 'cell')}, so "
            yield Fallback("sums of cells", Working(sentence(lead, together, ".")))
        return
    joint = sum(wanted, Fraction(0))
    name, quotient = query_maths(case, query.event), over(joint, cells.total)
    lines = [
        together,
        _sum(case, _chance_of(cells, {}), cells.met),
        equation(printer_for(case), name, quotient, joint / cells.total),
    ]
    lead = ""
    if not wanted or len(cells.table) > MOST_CELLS_SHOWN:
        lead = f"The evidence has {count(len(cells.met), 'cell')}, and the event"
        lead += f" has {len(wanted):,} of them." if wanted else " has none of them."
    yield Fallback("sums of cells", *aligned(lines, lead))


def cells_distribution_working(case: QueriedCase) -> Blocks:
    cells = cells_of(case)
    query, groups = cells.query, cells.by_value
    yield from _origin(case, cells)
    yield from _marked(case, cells, with_event=False)
    weights = [sum(group, Fraction(0)) for group in groups]
    is_in_sight = cells.is_given and max(map(len, groups)) == 1
    lines = []
    if len(groups) <= MOST_ROWS and not is_in_sight:
        for setting, group in zip(cells.net.settings(query.variables), groups, strict=True):
            event = dict(zip(query.variables, setting, strict=True))
            lines.append(_sum(case, _chance_of(cells, event), group))
    about = "sums of cells" if lines else "their total"
    name, after = query_maths(case, {}), []
    if query.is_conditional:
        lines.append(_sum(case, _chance_of(cells, {}), weights))
        if is_a_table(case):
            after = [Working(sentence("Dividing each by that gives ", name, "."))]
        else:
            quotient, result = over(vector(*weights), cells.total), vector(*distribution_of(case))
            lines.append(equation(printer_for(case), name, quotient, result))
    elif is_in_sight:
        after = [Working("These are the cells of the table.")]
    yield Once(about, *aligned(lines), *after)
