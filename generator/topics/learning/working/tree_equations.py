"""An impurity, and the merit of one split, written out."""

from __future__ import annotations

from collections.abc import Iterator

from generator.contract.aligning import aligned
from generator.contract.arithmetic import chain
from generator.contract.terms import minus, over, plus, times
from generator.contract.working import Once, Step
from generator.core.rounding import Printer
from generator.core.words import count
from generator.document.formula import Fence, MathSymbol, Row, Words, quotient, row, scripts
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.solvers import impurity as measures
from generator.topics.learning.solvers.impurity import Counts
from generator.topics.learning.solvers.splits import Split
from generator.topics.learning.working.tree_words import (
    MEASURES,
    condition,
    counts_text,
    counts_title,
)

_MOST_TERMS = 6
_LOG = scripts(MathSymbol("log", "function"), 2)


def called(symbol: str, argument: str) -> Row:
    """`H(Play)`, or `Gain(Wind)`."""
    return row(symbol if len(symbol) == 1 else Words(symbol, "upright"), "(", Words(argument), ")")


def table_impurity(data: Dataset, counts: Counts, measure: str, printer: Printer) -> Once[Step]:
    """That of all the rows."""
    name = called(MEASURES[measure].impurity_symbol, data.target)
    lead = (
        f"Counting {count(sum(counts), 'row')} by class, as {counts_title(data.classes)}, "
        f"gives {counts_text(data.classes, counts)}."
    )
    return Once("impurity", *aligned([_impurity(name, counts, measure, printer)], lead))


def split_equations(data: Dataset, split: Split, measure: str, printer: Printer) -> Iterator[Row]:
    """From the impurity of each branch to the split's merit."""
    words, name, parts = MEASURES[measure], data.attributes[split.column], split.parts
    filled = [branch for branch, part in enumerate(parts) if any(part)]
    for branch in filled[:_MOST_TERMS]:
        own = called(words.impurity_symbol, condition(data, split, branch))
        yield _impurity(own, parts[branch], measure, printer)

    whole = measures.merged(parts)
    left, gained = measures.remainder(parts, measure), measures.gain(parts, measure)
    terms = [
        times(over(sum(parts[branch]), sum(whole)), measures.impurity(parts[branch], measure))
        for branch in filled[:_MOST_TERMS]
    ]
    mean = [plus(*terms)] if len(filled) <= _MOST_TERMS else []
    yield chain(printer, called("Remainder", name), *mean, left)

    gain_name = called("Fall" if measure == "gini" else "Gain", name)
    yield chain(printer, gain_name, minus(measures.impurity(whole, measure), left), gained)
    if measure == "gain-ratio":
        yield _impurity(called("SplitInfo", name), tuple(map(sum, parts)), measure, printer)
        ratio = over(gained, measures.split_information(parts))
        yield chain(
            printer, called(words.merit_symbol, name), ratio, measures.merit(parts, measure)
        )


def _impurity(name: Row, counts: Counts, measure: str, printer: Printer) -> Row:
    shares = [quotient(each, sum(counts))._replace(style="small") for each in counts if each]
    if measure == "gini":
        terms = [row("−", scripts(Fence("(", share, ")"), superscript=2)) for share in shares]
    else:
        terms = [row("−", share, _LOG, share) for share in shares]
    if len(terms) > _MOST_TERMS:
        terms = [*terms[:2], row("− …"), *terms[-2:]]
    written = row("1" if measure == "gini" else "", *terms)
    return chain(printer, name, written, measures.impurity(counts, measure))
