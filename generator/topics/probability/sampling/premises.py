"""What a question about sampling must say, so that it has just one answer."""

from __future__ import annotations

from collections.abc import Iterator

from generator.contract.separating import separated
from generator.core.words import agree, listing
from generator.document.formula import Row, row
from generator.document.prose import Text, sentence
from generator.topics.probability.net import Event
from generator.topics.probability.printing import terms_maths, variable_maths
from generator.topics.probability.random_numbers import numbers_in_words, picking_rule
from generator.topics.probability.sampling.run import SamplingRun

_MOST_DOMAINS_SPELT = 4


def sample_maths(run: SamplingRun, values: Event) -> Row:
    return row("(", terms_maths(run.net, run.names, values), ")")


def premises_of(run: SamplingRun) -> Iterator[Text]:
    if evidence := run.required or run.fixed:
        yield sentence("The evidence is ", terms_maths(run.net, evidence, evidence), ".")
    if run.handed_out:
        samples = separated((sample_maths(run, each) for each in run.handed_out), "; ")
        lead = agree(len(run.handed_out), "The sample is ", "The samples are, in order: ")
        yield sentence(lead, samples, ".")
        return
    yield from _procedure(run)
    yield f"Use these numbers in order, one for each draw: {numbers_in_words(run.method.random)}."
    yield picking_rule(run.method.takes_end, "value", _order_of_values(run))


def _procedure(run: SamplingRun) -> Iterator[Text]:
    order = separated(map(variable_maths, run.order), ", ")
    if run.is_gibbs:
        yield sentence("Start from ", sample_maths(run, run.start), ", which is no sample.")
        turns = agree(len(run.order), " each time", " in turn, round and round")
        yield sentence("Redraw ", order, f"{turns}; each draw gives a sample.")
        return
    lead = agree(len(run.order), "For each sample, draw ", "For each sample, draw in the order ")
    yield sentence(lead, order, ".")
    if run.required:
        yield "Reject a sample at its first value against the evidence, and start the next."
    yield "Drop a sample that the numbers do not finish."


def _order_of_values(run: SamplingRun) -> str:
    domains = dict.fromkeys(run.net[name].values for name in run.order)
    if len(domains) > _MOST_DOMAINS_SPELT:
        return "with values in the order of their tables, and true before false"
    return f"with {listing(map(' before '.join, domains))}"
