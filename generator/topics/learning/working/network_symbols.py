"""What the working on a network calls things, and its general formulas."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from generator.contract.arithmetic import cell
from generator.contract.eliding import Ends
from generator.contract.working import Step, Working, table
from generator.core.inexact import Real
from generator.core.rounding import Printer
from generator.document.blocks import Table
from generator.document.formula import Formula, MathSymbol, Row, quotient, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.learning.learners.network import NetworkRun
from generator.topics.learning.solvers.backpropagation import DenseLayer

# A longer sum is not written out.
MOST_TERMS = 6
_MOST_ROWS, _KEPT_ROWS = 24, 8

LN = MathSymbol("ln", "function")
Y, T = scripts("y", "k"), scripts("t", "k")
SUM_OVER_OUTPUTS = scripts("∑", "k")


def unit(name: str) -> Formula:
    return scripts(name[0], name[1:]) if name[1:] else row(name)


def of_unit(letter: str, name: str) -> Row:
    """Such as `z(h₁)`."""
    return row(letter, "(", unit(name), ")")


def weight(source: str, name: str) -> Row:
    return row("w(", unit(source), "→", unit(name), ")")


def partial(top: Formula | str, bottom: Formula | str) -> Row:
    return row("∂", top, "/∂", bottom)


def activation_rule(activation: str) -> Text:
    """What a unit of a layer gives, after "gives"."""
    power = scripts("e", superscript="z")
    formulas = {
        "linear": row("z"),
        "relu": row(MathSymbol("max", "function"), "(0, z)"),
        "sigmoid": row("σ(z) = 1/(1 +", scripts("e", superscript="−z"), ")"),
        "tanh": row(MathSymbol("tanh", "function"), "(z)"),
    }
    if activation == "softmax":
        return sentence(power, " over the total of ", power, " in the layer")
    if activation == "step":
        return sentence("1 if ", row("z ≥ 0"), ", and else 0")
    return sentence(formulas[activation])


def loss_formula(run: NetworkRun) -> Row:
    """For one example. One output needs no sum."""
    is_lone = len(run.network.names[-1]) == 1
    y, t = (row("y"), row("t")) if is_lone else (Y, T)
    total = row() if is_lone else row(SUM_OVER_OUTPUTS)
    if run.method.loss != "cross-entropy":
        half = quotient(1, 2)._replace(style="small") if run.method.loss == "half-squared" else ""
        return row(half, total, "(", y, "−", t, scripts(")", superscript=2))
    if run.last_activation == "softmax":
        return row("−", total, t, LN, y)
    return row("−", total, "[", t, LN, y, "+ (1 −", t, ")", LN, "(1 −", y, ")]")


def cells(run: NetworkRun, numbers: Sequence[Real]) -> list[Text]:
    """In one notation."""
    printer = run.printer.among(numbers)
    return [cell(printer, number) for number in numbers]


def unit_table(
    run: NetworkRun,
    index: int,
    header: Sequence[Text],
    align: str,
    cells_of: Callable[[int, int], Sequence[Text]],
    part_of: str = "",
) -> Iterator[Step]:
    """A row for each example and each unit of a layer, by their indices."""
    names = run.network.names[index + 1]

    def rows_of(position: int) -> list[list[Text]]:
        example, own = divmod(position, len(names))
        number = str(example + 1) if run.has_several else ""
        return [[number, sentence(unit(names[own])), *cells_of(example, own)]]

    ends = Ends.of(len(run.passes) * len(names), _MOST_ROWS, _KEPT_ROWS)
    found = table(["Example", "Unit", *header], ends.rows(rows_of), "cl" + align)
    yield found._replace(naming=2 if run.has_several else 1, part_of=part_of)
    if ends.last:
        yield Working(ends.remark("Rows"))


def weights_header(run: NetworkRun, index: int, title: str) -> list[Text]:
    sources = [sentence("From ", unit(name)) for name in run.network.names[index]]
    return [f"{title}, layer {index + 1}", *sources, *(["Bias"] if run.layers[index].bias else [])]


def weights_tables(
    run: NetworkRun,
    layers: Sequence[DenseLayer],
    title: str,
    is_answer: bool,
    own: Printer | None = None,
) -> Iterator[Table]:
    """One for each layer, with a row for each unit. They may have their `own` printer."""
    for index, layer in enumerate(layers):
        printer = (own or run.printer).among(layer.numbers)
        rows = (
            [sentence(unit(name)), *(cell(printer, number) for number in numbers)]
            for name, numbers in zip(run.network.names[index + 1], layer.rows, strict=True)
        )
        header = weights_header(run, index, title)
        yield table(header, rows, "l" + "r" * (len(header) - 1), is_answer)
