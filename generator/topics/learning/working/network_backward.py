"""The chain rule for each layer of a network, with one weight written out."""

from __future__ import annotations

from collections.abc import Iterator

from generator.contract.aligning import aligned
from generator.contract.arithmetic import chain
from generator.contract.terms import Operand, is_result, minus, plus, times
from generator.contract.working import Once, Step, Working
from generator.core.inexact import Real, bounded
from generator.document.formula import Row, quotient, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.learning.learners.network import NetworkRun
from generator.topics.learning.solvers.whole_numbers import dot
from generator.topics.learning.working.network_forward import miss
from generator.topics.learning.working.network_symbols import (
    MOST_TERMS,
    SUM_OVER_OUTPUTS,
    Y,
    cells,
    of_unit,
    partial,
    unit,
    unit_table,
    weight,
)


def backward_working(run: NetworkRun) -> Once[Step]:
    steps: list[Step] = [_general_rule(run)]
    for index in reversed(range(len(run.layers))):
        steps += (_layer_rule(run, index), *_deltas(run, index))
    return Once("backward pass", *steps)


def chain_rule_working(run: NetworkRun) -> Iterator[Step]:
    """For one weight of each layer."""
    layers = reversed(range(len(run.layers)))
    lead = "For one weight of each layer," if len(run.layers) > 1 else "For one weight,"
    yield from aligned([_one_weight(run, index) for index in layers], lead)


def _general_rule(run: NetworkRun) -> Working:
    delta, lead = row("δ"), "The derivative with respect to"
    has_bias = any(layer.bias for layer in run.layers)
    return Working(
        sentence("Backward: each unit has an error ", row("δ =", partial("L", "z")), "."),
        sentence(f"{lead} a weight is its unit’s ", delta, " times the value that it weighs."),
        sentence(f"{lead} a bias is its unit’s ", delta, ".") if has_bias else "",
        "Each derivative is added up over the examples." if run.has_several else "",
    )


def _letter(run: NetworkRun, index: int) -> str:
    """`h` or `y`, for any unit of a layer."""
    return run.network.names[index + 1][0][0]


def _layer_rule(run: NetworkRun, index: int) -> Working:
    letter, activation = _letter(run, index), run.layers[index].activation
    by_value, lead = partial("L", letter), f"In layer {index + 1}, "
    if index < len(run.layers) - 1:
        over = f" over the arcs from the unit to layer {index + 2}"
        first = sentence(lead, row(by_value, "= ∑ w δ"), over, ".")
    elif run.method.loss == "cross-entropy":
        reason = f"the slopes of cross-entropy and the {activation} cancel to "
        return Working(sentence(lead, reason, row("δ = y − t"), "."))
    else:
        derivative = "2(y − t)" if run.method.loss == "squared" else "y − t"
        first = sentence(lead, row(by_value, "=", derivative), ".")
    if activation == "softmax":
        mean = row("m =", SUM_OVER_OUTPUTS, Y, "×", partial("L", Y))
        rule = row("δ = y × (", by_value, "− m)")
        return Working(
            first, sentence("Each output depends on every sum, so ", rule, ", where ", mean, ".")
        )
    slope = _slope_rule(activation, letter)
    return Working(
        first, sentence("Its ", row("δ"), " is that times the slope, which is ", slope, ".")
    )


def _slope_rule(activation: str, letter: str) -> Text:
    match activation:
        case "relu":
            return sentence("1 if ", row("z > 0"), ", and else 0")
        case "sigmoid":
            return sentence(row(letter, "(1 −", letter, ")"))
        case "tanh":
            return sentence(row("1 −", scripts(letter, superscript=2)))
    return "1"


def _deltas(run: NetworkRun, index: int) -> Iterator[Step]:
    def worked(operand: Operand, result: Real) -> Text:
        sides = [result] if is_result(operand) else [operand, result]
        return sentence(chain(run.printer, *sides))

    def cells_of(example: int, own: int) -> list[Text]:
        errors = run.errors[example][index]
        if not errors.by_outputs:
            return ["", "", "", worked(miss(run, example, own), errors.deltas[own])]
        by_value = worked(_by_value(run, index, example, own), errors.by_outputs[own])
        if errors.slopes:
            return [by_value, cells(run, errors.slopes)[own], "", cells(run, errors.deltas)[own]]
        outputs = run.passes[example][index].outputs
        mean = bounded(dot(outputs, errors.by_outputs))
        delta = times(outputs[own], minus(errors.by_outputs[own], mean))
        return [by_value, "", *cells(run, [mean]), worked(delta, errors.deltas[own])]

    by_value = sentence(partial("L", _letter(run, index)))
    header: list[Text] = [by_value, "Slope", sentence(row("m")), sentence(row("δ"))]
    return unit_table(run, index, header, "rrrr", cells_of, "The backward pass")


def _by_value(run: NetworkRun, index: int, example: int, own: int) -> Operand:
    """The derivative of the loss by one unit's value."""
    if index == len(run.layers) - 1:
        missed = miss(run, example, own)
        return times(2, missed) if run.method.loss == "squared" else missed
    deltas = run.errors[example][index + 1].deltas
    if len(deltas) > MOST_TERMS:
        return run.errors[example][index].by_outputs[own]
    return plus(*map(times, (weights[own] for weights in run.layers[index + 1].weights), deltas))


def telling_weight(run: NetworkRun, index: int) -> tuple[int, int]:
    """The unit and the source of a layer's first weight whose derivative is not 0, if any."""
    rows = enumerate(run.gradients[index].weights)
    moving = ((own, source) for own, each in rows for source, slope in enumerate(each) if slope)
    return next(moving, (0, 0))


def _stacked(top: Row | str, bottom: Row) -> Row:
    return row(quotient(row("∂", top), row("∂", bottom)))


def _one_weight(run: NetworkRun, index: int) -> Row:
    own, source = telling_weight(run, index)
    name, source_name = run.network.names[index + 1][own], run.network.names[index][source]
    arc, z = weight(source_name, name), of_unit("z", name)
    product = row(of_unit("δ", name), "×", unit(source_name))
    sides: list[Row | Operand] = [_stacked("L", arc)]
    if run.has_several:
        sides.append(row("∑", product))
    else:
        sides += (row(_stacked("L", z), "×", _stacked(z, arc)), product)
    if len(run.passes) <= MOST_TERMS:
        deltas = (errors[index].deltas[own] for errors in run.errors)
        values = (passed[index].inputs[source] for passed in run.passes)
        sides.append(plus(*map(times, deltas, values)))
    return chain(run.printer, *sides, run.gradients[index].weights[own][source])
