"""The layers of a network and its examples, as they are typed."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.errors import Mistake, each, mistake
from generator.core.numbers import Exact
from generator.core.words import count
from generator.reading.fields import EXACT, Field, choice, list_of
from generator.reading.model import Key, Model
from generator.reading.nodes import Items, Node

MOST_LAYERS, MOST_UNITS, MOST_EXAMPLES = 10, 64, 200
# Biases count as weights. Each example makes a product with each weight.
MOST_WEIGHTS, MOST_PRODUCTS = 2_000, 20_000

NumberRows = tuple[tuple[Exact, ...], ...]

_ACTIVATION = choice(
    *("linear", "relu", "sigmoid", "tanh", "step", "softmax"),
    also={"identity": "linear", "none": "linear", "logistic": "sigmoid", "threshold": "step"},
    what="an activation",
)


def number_rows(most_rows: int, longest: int = MOST_UNITS) -> Field[NumberRows]:
    """Lists of numbers, all as long. A plain list of numbers is one such row."""
    one_row = list_of(EXACT, most=longest)

    def read(node: Node) -> NumberRows:
        if not isinstance(node, Items) or not any(isinstance(item, Items) for item in node.items):
            return (one_row.read(node),)
        if len(node.items) > most_rows:
            raise mistake(
                node.place, f"this list is past its limit of {most_rows} rows; shorten it"
            )
        rows = each(one_row.read, node.items)
        for row, item in zip(rows, node.items, strict=True):
            if len(row) != len(rows[0]):
                fault = f"this row has {count(len(row), 'number')}, and the first {len(rows[0])}"
                raise mistake(item.place, f"{fault}; make them equally long")
        return rows

    several = {"type": "array", "items": one_row.schema, "minItems": 1, "maxItems": most_rows}
    return Field(read, {"anyOf": [one_row.schema, several]})


class TypedLayer(Model):
    noun = "a layer"

    weights = Key(number_rows(MOST_UNITS), "A row for each unit, with a weight for each input.")
    bias = Key(list_of(EXACT, most=MOST_UNITS), "One for each unit.", (), also=["biases"])
    activation = Key(_ACTIVATION, "What each unit makes of its sum.", "linear")

    def check(self) -> Iterator[Mistake]:
        units = len(self.weights)
        if self.bias and len(self.bias) != units:
            fault = f"`bias` has {count(len(self.bias), 'number')} for {count(units, 'unit')}"
            yield self.wrong("bias", f"{fault}; give one for each row of `weights`")
        if self.activation == "softmax" and units == 1:
            fault = "a softmax of one unit is always 1"
            yield self.wrong("activation", f"{fault}; write `sigmoid`, or add a row of `weights`")
