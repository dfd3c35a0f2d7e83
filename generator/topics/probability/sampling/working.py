"""The working of a sampler: what each number drew, the weights, and the estimate's quotient."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain
from generator.contract.eliding import Ends
from generator.contract.separating import separated
from generator.contract.terms import Operand, formula_of, over, plus, times, vector
from generator.contract.working import Once, Step, Working, table
from generator.core.numbers import Exact
from generator.core.rounding import Printer, as_given, given_together
from generator.core.words import agree, some
from generator.document.formula import Accent, Row, row
from generator.document.prose import Text, sentence
from generator.topics.probability.net import Event
from generator.topics.probability.printing import chance_maths, term_maths, terms_maths, terms_plain
from generator.topics.probability.sampling.premises import sample_maths
from generator.topics.probability.sampling.run import SamplingRun
from generator.topics.probability.solvers.lots import Lot
from generator.topics.probability.solvers.sampling import (
    NetSample,
    ValueDraw,
    blanket_entries,
    entries,
)

_MOST_ROWS, _ROWS_AT_EACH_END = 60, 15
_MOST_IN_A_ROW = 6  # values of a variable whose chances are printed
_LONGEST_IN_A_CELL = 26  # characters of a sample
_MOST_TERMS = 12  # of a sum of weights

Numbered = tuple[int, NetSample, ValueDraw]


def ends_of(rows: int) -> Ends:
    return Ends.of(rows, _MOST_ROWS, _ROWS_AT_EACH_END)


def _all_draws(run: SamplingRun) -> list[Numbered]:
    numbered = enumerate(run.samples, 1)
    return [(number, sample, draw) for number, sample in numbered for draw in sample.draws]


def _shares(draw: ValueDraw) -> list[Fraction]:
    return [Fraction(weight, sum(draw.weights)) for weight in draw.weights]


def numbers_shown(run: SamplingRun) -> list[Exact]:
    """Those that the draws may print, for the convention on rounding."""
    draws = _all_draws(run)
    shown = (draws[index][2] for index in ends_of(len(draws)).shown)
    return [each for draw in shown for each in (*_shares(draw), draw.lot.start, draw.lot.end)]


def sampling_working(run: SamplingRun, printer: Printer) -> Once[Step]:
    """How the samples came about."""
    return Once("draws", *(_rejections(run) if run.handed_out else _draws(run, printer)))


def _rejections(run: SamplingRun) -> Iterator[Step]:
    def cells(index: int) -> list[list[Text]]:
        values = run.handed_out[index]
        against = terms_maths(run.net, run.against(values), values)
        fate = "kept" if index + 1 in run.kept else sentence("rejected for ", against)
        return [[str(index + 1), sentence(sample_maths(run, values)), fate]]

    if run.required:
        ends = ends_of(len(run.samples))
        yield table(["Sample", "Values", "Outcome"], ends.rows(cells), "rll")
        if ends.last:
            yield Working(ends.remark("Samples"))


def _draws(run: SamplingRun, printer: Printer) -> Iterator[Step]:
    draws = _all_draws(run)
    ends = ends_of(len(draws))
    numbers = given_together(run.method.random)

    def cells(index: int) -> list[list[Text]]:
        number, sample, draw = draws[index]
        return [
            [
                str(number) if draw is sample.draws[0] or index == ends.last.start else "",
                numbers[draw.lot.number],
                sentence(_source(run, draw, sample.values, printer)),
                _interval(draw.lot, run.method.takes_end, printer),
                sentence(term_maths(run.net, draw.name, sample.values)),
                _outcome(run, sample) if draw is sample.draws[-1] else "",
            ]
        ]

    if run.is_gibbs:
        shown = (draws[index] for index in ends.shown)
        equations = (_redrawing(run, draw, sample.values, printer) for _, sample, draw in shown)
        lead = "A variable is redrawn given its Markov blanket, where α normalises."
        yield from aligned(dict.fromkeys(equations), lead)
    yield Working("Each number falls in the interval of the value it draws.", ends.remark("Draws"))
    header: list[Text] = ["Sample", sentence(row("r")), "Drawn from", "Interval", "Value"]
    yield table([*header, "Outcome"], ends.rows(cells), "rlllll")


def _outcome(run: SamplingRun, sample: NetSample) -> Text:
    """A whole sample, if those of this net are short."""
    longest = {name: max(run.net[name].values, key=len) for name in run.names}
    is_short = len(terms_plain(run.net, run.names, longest)) <= _LONGEST_IN_A_CELL
    if sample.fate == "kept" and is_short:
        return sentence(sample_maths(run, sample.values))
    return "" if sample.fate == "kept" and not run.required else sample.fate


def _table_maths(run: SamplingRun, name: str, values: Event) -> Row:
    return chance_maths(run.net, [name], run.net[name].parents, values)


def _without(name: str, values: Event) -> Event:
    return {other: value for other, value in values.items() if other != name}


def _distribution_maths(run: SamplingRun, name: str, values: Event) -> Row:
    """That from which a variable is drawn: given its parents, or under Gibbs its blanket."""
    net = run.net
    given: Sequence[str] = net[name].parents
    if run.is_gibbs:
        spouses = (parent for child in net.children[name] for parent in net[child].parents)
        given = net.in_order({*given, *net.children[name], *spouses} - {name})
    return chance_maths(net, [name], given, _without(name, values))


def _source(run: SamplingRun, draw: ValueDraw, values: Event, printer: Printer) -> Row:
    """Under Gibbs, the chances stand above the table."""
    name = _distribution_maths(run, draw.name, values)
    if run.is_gibbs or len(draw.weights) > _MOST_IN_A_ROW:
        return name
    return chain(printer, name, vector(*draw.weights))


def _interval(lot: Lot, takes_end: bool, printer: Printer) -> str:
    """In decimals if the number is one, with the digits to show on which side it falls."""
    printer = printer._replace(given=printer.given | {lot.number})
    if not as_given(lot.number).is_fraction:
        printer = printer.in_decimals()
    printer = printer.telling_apart([lot.start, lot.number, lot.end])
    opening = "(" if takes_end and lot.start else "["
    return f"{opening}{printer.text(lot.start)}, {printer.text(lot.end)}{']' if takes_end else ')'}"


def _redrawing(run: SamplingRun, draw: ValueDraw, values: Event, printer: Printer) -> Row:
    name, others = draw.name, _without(draw.name, values)
    result = chain(printer, _distribution_maths(run, name, values), vector(*_shares(draw)))
    if not run.net.children[name]:
        return result
    tables = (_table_maths(run, each, others) for each in (name, *run.net.children[name]))
    products = vector(*(times(*each) for each in blanket_entries(run.net, name, values)))
    return chain(
        printer,
        _distribution_maths(run, name, values),
        row("α", *tables),
        row("α", formula_of(products, printer.for_operands())),
        vector(*_shares(draw)),
    )


def weights_working(run: SamplingRun, printer: Printer) -> Once[Step]:
    if not run.is_weighted or not run.kept:
        return Once("weights")
    if not run.weighing:
        return Once("weights", Working("No evidence has a table to weigh by, so each weight is 1."))
    numbers = list(run.kept)
    ends = ends_of(len(numbers))
    printer = printer.rounding_like(run.weights.values())

    def cells(index: int) -> list[list[Text]]:
        number = numbers[index]
        values, factors = run.kept[number], entries(run.net, run.weighing, run.kept[number])
        product = chain(printer, times(*factors), run.weights[number])
        weight = sentence(product) if len(factors) > 1 else cell(printer, run.weights[number])
        return [[str(number), sentence(sample_maths(run, values)), weight]]

    tables = separated((_table_maths(run, name, run.fixed) for name in run.weighing), " × ")
    return Once(
        "weights",
        Working(sentence("A sample's weight is ", tables, "."), ends.remark("Samples")),
        table(["Sample", "Values", "Weight"], ends.rows(cells), "rll"),
    )


def which(numbers: Sequence[int]) -> str:
    """Such as `samples 1 and 3`."""
    if not numbers:
        return "no sample"
    return f"{agree(len(numbers), 'sample', 'samples')} {some([str(each) for each in numbers])}"


def why_none(run: SamplingRun) -> str:
    """Why no sample is kept."""
    fates = {sample.fate for sample in run.samples}
    if fates == {"unfinished"}:
        return "the numbers run out before a sample is finished"
    return f"every sample is rejected{' or unfinished' * ('unfinished' in fates)}"


def why_undefined(run: SamplingRun) -> str:
    if not run.kept:
        return why_none(run)
    return "every sample weighs 0" if run.agreeing else "no sample agrees with the evidence"


def estimate_maths(asked: Row) -> Row:
    """With a hat on its P."""
    first, *rest = asked.items
    return row(Accent(first, "hat"), *rest)


def estimate_working(run: SamplingRun, printer: Printer, name: Row) -> Iterator[Working]:
    if run.estimate is None:
        return
    counted = f"The event holds in {which(run.hits)}."
    if run.required or len(run.agreeing) < len(run.kept):
        hits = which(run.hits) if run.hits else "none"
        counted = f"The evidence holds in {which(run.agreeing)}. "
        counted += f"Of those, the event holds in {hits}."
    if not run.is_weighted:
        yield Working(counted, f"So the estimate is {len(run.hits)}/{len(run.agreeing)}.")
        return
    sides: list[Operand] = [over(run.total(run.hits), run.total(run.agreeing))]
    if 1 < len(run.agreeing) <= _MOST_TERMS:
        sums = (plus(*(run.weights[each] for each in part)) for part in (run.hits, run.agreeing))
        sides.insert(0, over(*sums))
    lead = f"{counted} The estimate is the event's share of all the weight."
    yield from aligned([chain(printer, name, *sides, run.estimate)], lead)
