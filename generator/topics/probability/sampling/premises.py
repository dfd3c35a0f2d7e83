"""What a question about sampling must say, so that it has just one answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.contract.case import Convention
from generator.contract.separating import separated
from generator.core.words import agree, listing
from generator.document.formula import Row, row
from generator.document.prose import Text, sentence
from generator.topics.probability.net import Event
from generator.topics.probability.printing import terms_maths, value_cell, variable_maths
from generator.topics.probability.random_numbers import numbers_set_apart, picking_rule
from generator.topics.probability.sampling.run import SamplingRun

_MOST_DOMAINS_SPELT = 4


def sample_maths(run: SamplingRun, values: Event) -> Row:
    return row("(", terms_maths(run.net, run.names, values), ")")


def header_of(run: SamplingRun, first: str = "Sample") -> list[Text]:
    return [first, *(sentence(variable_maths(name)) for name in run.names)]


def rows_of(run: SamplingRun, samples: Iterable[tuple[int, Event]]) -> Iterator[list[Text]]:
    for number, values in samples:
        yield [str(number), *(value_cell(run.net, name, values[name]) for name in run.names)]


def premises_of(run: SamplingRun) -> Iterator[Text]:
    sampler = "Gibbs sampling" if run.is_gibbs else run.method.algorithm.replace("-", " ")
    if evidence := run.required or run.fixed:
        terms = terms_maths(run.net, evidence, evidence)
        yield sentence(f"Use {sampler}, with the evidence ", terms, ".")
    else:
        yield f"Use {sampler}."
    if run.handed_out:
        yield f"The table gives {agree(len(run.handed_out), 'the sample', 'the samples')} drawn."
        return
    yield from _procedure(run)
    yield numbers_set_apart("Use these numbers in order, one for each draw:", run.method.random)


def _procedure(run: SamplingRun) -> Iterator[Text]:
    order = separated(map(variable_maths, run.order), ", ")
    if run.is_gibbs:
        start = sample_maths(run, run.start)
        yield sentence("Start from ", start, ", and do not count that as a sample.")
        turns = agree(len(run.order), " each time", " in turn, and repeat")
        yield sentence("Redraw ", order, f"{turns}; each draw gives a sample.")
        return
    lead = agree(len(run.order), "For each sample, draw ", "For each sample, draw in the order ")
    yield sentence(lead, order, ".")
    if run.required:
        yield "Reject a sample at its first value against the evidence, and start the next."
    if run.required or len(run.method.random) % len(run.order):
        yield "Drop a sample that the numbers do not finish."


def picking(run: SamplingRun) -> list[Convention]:
    """It is worded for the whole net, so that a problem states it once."""
    if run.handed_out:
        return []
    rule = picking_rule(run.method.takes_end, "value", _order_of_values(run))
    rows = (each for name in run.net.chances for each in run.net[name].rows)
    if run.method.takes_end and not all(map(all, rows)):
        rule += " A value of chance 0 is never picked."
    return [Convention("picking", rule)]


def _order_of_values(run: SamplingRun) -> str:
    domains = dict.fromkeys(run.net[name].values for name in run.net.chances)
    if len(domains) > _MOST_DOMAINS_SPELT:
        return "with values in the order of their tables, and true before false"
    return f"with {listing(map(' before '.join, domains))}"
