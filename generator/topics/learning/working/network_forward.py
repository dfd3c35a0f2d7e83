"""A network's forward pass and its loss, worked out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain
from generator.contract.terms import Operand, formula_of, minus, plus, power, times
from generator.contract.working import Once, Step, Working
from generator.core.inexact import exponential
from generator.document.formula import Row, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.learning.learners.network import NetworkRun
from generator.topics.learning.solvers.backpropagation import HALF, MOST_EXPONENT, sigmoid
from generator.topics.learning.working.network_symbols import (
    LN,
    MOST_TERMS,
    activation_rule,
    cells,
    unit_table,
)


def forward_working(run: NetworkRun) -> Once[Step]:
    steps = (step for index in range(len(run.layers)) for step in _layer_working(run, index))
    return Once("forward pass", *steps)


def _layer_working(run: NetworkRun, index: int) -> Iterator[Step]:
    layer = run.layers[index]
    is_softmax = layer.activation == "softmax"

    def cells_of(example: int, own: int) -> list[Text]:
        values = run.passes[example][index]
        z, value = values.sums[own], cells(run, values.outputs)[own]
        written = cells(run, values.sums)[own]
        if len(values.inputs) <= MOST_TERMS:
            products = map(times, layer.weights[own], values.inputs)
            written = sentence(chain(run.printer, plus(*products, *layer.bias[own : own + 1]), z))
        if not (is_softmax and fits):
            return [written, "", "", value]
        return [written, cell(run.printer, exponential(z)), total(example), value]

    @cache
    def total(example: int) -> Text:
        return cell(run.printer, sum(map(exponential, run.passes[example][index].sums)))

    # A softmax takes sums of any size, so long as they are near each other.
    fits = all(
        -MOST_EXPONENT <= z <= MOST_EXPONENT for passed in run.passes for z in passed[index].sums
    )
    what = "its weighted inputs and its bias" if layer.bias else "its weighted inputs"
    yield Working(
        sentence(
            f"{'In' if index else 'Forward: in'} layer {index + 1}, a unit adds up {what} to ",
            row("z"),
            ", and gives ",
            activation_rule(layer.activation),
            ".",
        )
    )
    header: list[Text] = [
        sentence("Sum ", row("z")),
        sentence(scripts("e", superscript="z")),
        sentence("Total of ", scripts("e", superscript="z")),
        "Value",
    ]
    yield from unit_table(run, index, header, "rrrr", cells_of, "The forward pass")


def loss_working(run: NetworkRun) -> Iterator[Step]:
    terms = [term for own in run.loss_terms for term in own]
    if len(terms) == 1:
        yield from aligned([row("L =", _loss_term(run, 0, 0))], "So the loss is")
        return

    def cells_of(example: int, own: int) -> list[Text]:
        return [sentence(_loss_term(run, example, own))]

    yield Working("Each output adds a term to the loss.")
    yield from unit_table(run, len(run.layers) - 1, ["Term"], "r", cells_of)
    if 1 < len(counted := [term for term in terms if term]) <= MOST_TERMS:
        yield from aligned([chain(run.printer, "L", plus(*counted), run.loss)], "Together,")


def miss(run: NetworkRun, example: int, own: int) -> Operand:
    """An output less its target."""
    return minus(run.passes[example][-1].outputs[own], run.network.targets[example][own])


def _loss_term(run: NetworkRun, example: int, own: int) -> Row:
    printer, term = run.printer, run.loss_terms[example][own]
    if run.method.loss != "cross-entropy":
        square = power(miss(run, example, own), 2)
        return chain(printer, square if run.method.loss == "squared" else times(HALF, square), term)
    y, t = run.passes[example][-1].outputs[own], run.network.targets[example][own]
    # With more digits, since a logarithm near 0 loses some. Neither chance is ever 0 or 1.
    finer = printer._replace(chances=True).finer(1).for_operands()
    chance = formula_of(y, finer)
    logarithms = [(t, row(LN, "(", chance, ")"))]
    if run.last_activation == "sigmoid":
        rest = sigmoid(-run.passes[example][-1].sums[own])
        logarithms.append((1 - t, row(LN, "(", formula_of(rest, finer), ")")))
    written = [
        row("−", "" if share == 1 else row(formula_of(share, finer), "×"), logarithm)
        for share, logarithm in logarithms
        if share
    ]
    return chain(printer, row(*written), term) if written else row(0)
