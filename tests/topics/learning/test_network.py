"""The kind `network`: its numbers against finite differences, its messages and its pages."""

import copy
import math
from fractions import Fraction
from itertools import chain, pairwise
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.dice import Dice
from generator.document.blocks import Table
from tests.helpers import answer, document, figures, mistakes, read, source, words
from tests.topics.samples import grade

RECTIFIERS = {
    "kind": "network",
    "input": [2, 1],
    "layers": [
        {"weights": [[1, 0.5], [-1, 0.5]], "bias": [0.5, 1], "activation": "relu"},
        {"weights": [[1, 2]]},
    ],
    "target": [2],
}
ALL_ASKS = ["activations", "output", "loss", "gradients", "new-weights"]
CROSS_ENTROPY = {"loss": "cross-entropy"}
PLAIN = {
    "linear": lambda sums: sums,
    "relu": lambda sums: [max(z, 0) for z in sums],
    "sigmoid": lambda sums: [1 / (1 + math.exp(-z)) for z in sums],
    "tanh": lambda sums: [math.tanh(z) for z in sums],
    "softmax": lambda sums: [math.exp(z) / sum(map(math.exp, sums)) for z in sums],
}
ENDINGS = [(last, loss) for last in PLAIN for loss in ("half-squared", "squared")]
ENDINGS += [("sigmoid", "cross-entropy"), ("softmax", "cross-entropy")]


def one_layer(activation, weights, input, target=None):
    layers = [{"weights": weights, "activation": activation}]
    given = {"kind": "network", "input": input, "layers": layers}
    return {**given, "target": target} if target else given


def random_network(random, last):
    def numbers(size):
        return [round(random.uniform(-1, 1), 3) for _ in range(size)]

    sizes = [random.randint(1, 3) for _ in range(random.randint(1, 3))] + [random.randint(2, 3)]
    layers = []
    for before, size in pairwise(sizes):
        layer = {"weights": [numbers(before) for _ in range(size)]}
        layer["activation"] = random.choice(["linear", "relu", "sigmoid", "tanh"])
        if random.random() < 0.7:
            layer["bias"] = numbers(size)
        layers.append(layer)
    layers[-1]["activation"] = last
    inputs = [numbers(sizes[0]) for _ in range(random.randint(1, 3))]
    targets = [random.sample([0.25, 0.75, 0][: sizes[-1]], sizes[-1]) for _ in inputs]
    return {"kind": "network", "input": inputs, "layers": layers, "target": targets}


def float_loss(given, loss):
    total = 0
    for values, target in zip(given["input"], given["target"], strict=True):
        for layer in given["layers"]:
            biases = layer.get("bias", [0] * len(layer["weights"]))
            sums = [
                bias + sum(w * x for w, x in zip(row, values, strict=True))
                for row, bias in zip(layer["weights"], biases, strict=True)
            ]
            values = PLAIN[layer["activation"]](sums)
        for y, t in zip(values, target, strict=True):
            if loss != "cross-entropy":
                total += (y - t) ** 2 / (2 if loss == "half-squared" else 1)
            else:
                total -= t * math.log(y)
                total -= (1 - t) * math.log(1 - y) if layer["activation"] == "sigmoid" else 0
    return total


def rows_of(layers):
    return [row for layer in layers for row in (*layer["weights"], layer.get("bias", []))]


def number(value):
    return float(Fraction(value))


@pytest.mark.parametrize(("last", "loss"), ENDINGS)
@pytest.mark.parametrize("seed", range(3))
def test_gradients_agree_with_finite_differences(last, loss, seed):
    given = random_network(Random(f"{last} {loss} {seed}"), last)
    found = answer(given, {"loss": loss, "rate": 0.5}, ["loss", "gradients", "new-weights"])
    assert number(found["loss"]) == pytest.approx(float_loss(given, loss))
    moved = copy.deepcopy(given)
    each = map(rows_of, (moved["layers"], found["gradients"], found["new-weights"]))
    for row, slopes, new in zip(*each, strict=True):
        for place, old in enumerate(list(row)):
            losses = []
            for nudge in (1e-6, -1e-6):
                row[place] = old + nudge
                losses.append(float_loss(moved, loss))
            row[place] = old
            slope = (losses[0] - losses[1]) / 2e-6
            assert number(slopes[place]) == pytest.approx(slope, abs=1e-6)
            assert number(new[place]) == pytest.approx(old - slope / 2, abs=1e-6)


@pytest.mark.parametrize(("last", "loss"), ENDINGS)
def test_the_key_has_each_pass_once(last, loss):
    key = words(source(random_network(Random(last), last), {"loss": loss}, ALL_ASKS))
    assert key.count("Forward:") == key.count("Backward:") == key.count("Gradient, layer 1") == 1


def test_rectifiers_stay_exact():
    assert answer(RECTIFIERS, {"rate": 0.1}, ALL_ASKS[:4]) == {
        "activations": [[3, 0], [3]],
        "output": [3],
        "loss": "1/2",
        "gradients": [{"weights": [[2, 1], [0, 0]], "bias": [1, 0]}, {"weights": [[3, 0]]}],
    }


def test_several_examples_have_an_entry_each_and_their_losses_add_up():
    given = {**RECTIFIERS, "input": [[2, 1], [0, 2]], "target": [2, 5]}
    assert answer(given, None, ALL_ASKS[:3]) == {
        "activations": [[[3, 0], [3]], [["3/2", 2], ["11/2"]]],
        "output": [[3], ["11/2"]],
        "loss": "5/8",
    }


def test_at_0_a_step_is_1_and_a_rectifier_has_no_slope():
    assert answer(one_layer("step", [1, -1], [2, 2]), None, "output") == [1]
    given = one_layer("relu", [1, -1], [2, 2], [1])
    assert answer(given, None, "gradients") == [{"weights": [[0, 0]]}]
    assert "The slope of a ReLU at 0 is 0." in words(source(given, None, "gradients"))


def test_a_saturated_sigmoid_has_a_finite_cross_entropy():
    given = one_layer("sigmoid", [1], [900], [0])
    assert number(answer(given, CROSS_ENTROPY, "loss")) == pytest.approx(900)
    assert "900.000" in words(source(given, CROSS_ENTROPY, ALL_ASKS))


def test_a_softmax_takes_huge_sums_that_are_near_each_other():
    given = one_layer("softmax", [[1, 0], [0, 1]], [10**30, 10**30 + 1])
    assert number(answer(given, None, "output")[1]) == pytest.approx(1 / (1 + math.exp(-1)))
    assert "0.731" in words(source(given, None, "output"))


@pytest.mark.parametrize(
    ("given", "solve", "ask", "message"),
    [
        ({**RECTIFIERS, "input": [1, 2, 3]}, None, "output", "but `input` has 3 numbers"),
        (one_layer("relu", [[1], [2]], [1, 2]), None, "output", "exchanging rows and columns"),
        (one_layer("relu", [[1, 2], [2]], [1, 2]), None, "output", "equally long"),
        (one_layer("softmax", [1], [1]), None, "output", "always 1"),
        ({**RECTIFIERS, "target": [1, 2]}, None, "loss", "the last layer has 1 unit"),
        ({**RECTIFIERS, "target": [[1], [2]]}, None, "loss", "`input` has 1 example"),
        (RECTIFIERS, CROSS_ENTROPY, "loss", "cross-entropy needs chances"),
        (RECTIFIERS, {"rate": 0}, "new-weights", "above 0"),
        (one_layer("sigmoid", [1], [1], [-1]), CROSS_ENTROPY, "loss", "from 0 to 1"),
        (one_layer("softmax", [[1], [2]], [1], [1, 1]), CROSS_ENTROPY, "loss", "a total of 2"),
        (one_layer("step", [1], [1], [1]), None, "gradients", "`step` has none"),
        (one_layer("relu", [1], [1]), None, "loss", "add `target`"),
        (one_layer("tanh", [1], [10**40]), None, "output", "the limit of 1,000"),
        (one_layer("relu", [1] * 65, [1] * 65), None, "output", "limit of 64"),
        (one_layer("relu", [[1] * 50] * 50, [1] * 50), None, "output", "limit of 2,000"),
        (one_layer("relu", [[1] * 20] * 20, [[1] * 20] * 51), None, "output", "at most 50"),
    ],
)
def test_a_mistake_is_told(given, solve, ask, message):
    assert message in mistakes(source(given, solve, ask))[0].message


def test_the_net_is_drawn_once_with_its_values():
    (figure,) = figures(source(RECTIFIERS, None, ALL_ASKS))
    values = [[unit.value for unit in layer.units] for layer in figure.picture.layers]
    assert values == [["2", "1"], ["3", "0"], ["3"]]


def test_a_worksheet_states_the_loss_and_the_rate():
    page = words(source(RECTIFIERS, {"rate": 0.1}, "new-weights"), WorksheetComposer)
    assert "half the squared error" in page
    assert "The learning rate is 0.1." in page


def test_outputs_are_typed_for_each_example():
    sheet = read(
        source({**RECTIFIERS, "input": [[2, 1], [0, 2]], "target": [2, 5]}, None, "output")
    )
    assert grade(sheet, "q", "output", "[[3], [5.5]]").verdict == "right"
    assert grade(sheet, "q", "output", "3, 5.5").verdict == "right"


@pytest.mark.parametrize("ask", ["gradients", "new-weights"])
@pytest.mark.parametrize(("last", "loss"), ENDINGS[-4:])
def test_the_printed_tables_are_a_right_answer(ask, last, loss):
    text = source(random_network(Random(last), last), {"loss": loss}, ask)
    blocks = document(text).blocks
    tables = [block for block in blocks if isinstance(block, Table) and block.role == "answer"]
    lines = []
    for layer, table in enumerate(tables, 1):
        rows = [list(map(str, row[1:])) for row in table.rows]
        if table.header[-1] == "Bias":
            lines.append(f"b{layer} = [{', '.join(row.pop() for row in rows)}]")
        lines.append(f"W{layer} = [" + ", ".join(f"[{', '.join(row)}]" for row in rows) + "]")
    assert grade(read(text), "q", ask, "|" + "".join(f"\n    {line}" for line in lines)).is_right


def test_a_variant_keeps_signs_and_halves():
    network = read(source(RECTIFIERS, None, "output")).problems[0].case.problem
    for seed in range(20):
        drawn = network.vary(Dice(str(seed)), {}, False)["layers"][0]["weights"]
        for old, new in zip(chain(*RECTIFIERS["layers"][0]["weights"]), chain(*drawn), strict=True):
            assert old * Fraction(new) > 0
            assert Fraction(new).denominator <= 2
