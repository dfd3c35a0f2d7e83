"""How answers about a network are read and marked, and what its pages and variants keep."""

from fractions import Fraction

import pytest

from generator.answers.numbers import Rounded
from generator.compose.worksheet import WorksheetComposer
from generator.core.rounding import Printer
from tests.helpers import mistakes, read, source, words
from tests.topics.samples import grade


def network(input, *layers, **more):
    keys = ("activation", "weights", "bias")
    typed = [dict(zip(keys, layer, strict=False)) for layer in layers]
    return {"kind": "network", "input": input, "layers": typed, **more}


BITS = [[0, 0], [0, 1], [1, 0], [1, 1]]
XOR = network(BITS, ("step", [[1, 1], [1, 1]], [-0.5, -1.5]), ("step", [[1, -1]], [-0.5]))
# Its output is 0.03, and its derivatives are 0.0004 and 0.0008, and then 0.003.
SLOW = network([0.1, 0.2], ("linear", [[0.5, 0.5]]), ("linear", [[0.2]]), target=[0.01])
SOFTMAX = network([1, 2], ("softmax", [[1, 0], [0, 1], [1, -1]]), target=[0, 1, 0])
BIASED = network([1, 2], ("linear", [[1, 1], [1, 0]], [1, 1]), ("linear", [[1, 1]]), target=[5])


def graded(given, ask, typed):
    lines = "".join(f"\n    {line}" for line in typed.split("\n"))
    return grade(read(source(given, None, ask)), "q", ask, f"|{lines}")


@pytest.mark.parametrize(
    ("given", "ask", "typed"),
    [
        (SLOW, "gradients", "W1 = [[0.0004, 0.0008]], W2 = [[0.003]]"),
        (SLOW, "new-weights", "W1 = [[0.4996, 0.499]], W2 = [[0.197]]"),
        (SLOW, "loss", "L = 0.0002"),
        (SOFTMAX, "loss", "L ≈ 0.0777"),
        (SOFTMAX, "output", "y = (0.259, 0.705, 0.0351)"),
        (BIASED, "activations", "h = (4, 2), y = 6"),
        (BIASED, "activations", "4, 2, 6"),
        (BIASED, "gradients", "h1: 1 2 1\nh2: 1 2 1\ny: 4 2"),
        (network([1, 2], ("linear", [[1, 1]]), target=[1]), "gradients", "dL/dW = [[2, 4]]"),
        (XOR, "output", "0, 1, 1, 0"),
        (XOR, "output", "(0,1): 1\n(0,0): 0\n(1,0): 1\n(1,1): 0"),
        (XOR, "activations", "0 0 0\n1 0 1\n1 0 1\n1 1 0"),
        (XOR, "activations", "1 0 0 0\n2 1 0 1\n3 1 0 1\n4 1 1 0"),
    ],
)
def test_a_right_answer_is_read(given, ask, typed):
    assert graded(given, ask, typed).is_right


@pytest.mark.parametrize(
    ("given", "ask", "typed", "share", "reason"),
    [
        (SLOW, "gradients", "W1 = [[0, 0]], W2 = [[0.003]]", Fraction(1, 3), "layer 1"),
        (SOFTMAX, "output", "0.26, 0.71, 0.04", Fraction(2, 3), "if you rounded"),
        (SLOW, "new-weights", "W1 = [[0.5, 0.5]], W2 = [[0.2]]", 0, "its change"),
        (SLOW, "new-weights", "W1 = [[0.500, 0.499]], W2 = [[0.197]]", Fraction(2, 3), "x1 to h1"),
        (XOR, "output", "1, 1, 1, 0", Fraction(3, 4), "in example 1"),
        (XOR, "output", "1, 1, 1, 1", 0, "in example 1"),
    ],
)
def test_a_wrong_answer_earns_its_share(given, ask, typed, share, reason):
    case = read(source(given, None, ask)).problems[0]
    (asked,) = case.asks
    shape = asked.shape(case.case)
    judged = shape.compare(shape.of(typed), shape.of(asked.value(case.case)))
    assert judged.credit == share
    assert reason in judged.reason


@pytest.mark.parametrize("typed", ["0110", "1001"])
def test_outputs_that_run_together_are_not_marked(typed):
    assert graded(XOR, "output", typed).verdict == "unreadable"


def test_both_pages_have_the_digits_to_show_each_change():
    text = source(SLOW, None, "new-weights")
    assert "0.4996" in words(text)
    assert "enough digits to show each change" in words(text, WorksheetComposer)


def test_a_softmax_shows_its_denominator():
    assert "10.475" in words(source(SOFTMAX, None, "output"))


def test_equal_units_or_constant_outputs_make_a_variant_unfair():
    def kept(given):
        return read(source(given, None, "output")).problems[0].case.difficulty().kept

    hidden, last = XOR["layers"]
    assert all(kept(XOR))
    assert not all(kept({**XOR, "layers": [hidden, {**last, "bias": [-1.5]}]}))
    twins = [{**hidden, "bias": [-0.5, -0.25]}, {**last, "weights": [[2, -1]]}]
    assert not all(kept({**XOR, "layers": twins}))


def test_a_network_needs_no_algorithm():
    (found,) = mistakes(source(SLOW, {"algorithm": "backprop"}, "gradients"))
    assert "a network needs no algorithm" in found.message


def test_a_tenth_is_no_rounding_of_a_loss_below_it():
    shape = Rounded(Printer(3, small_matters=True))
    right = shape.of("0.0963")
    verdicts = [shape.compare(shape.of(text), right).is_right for text in ("0.1", "0.096")]
    assert verdicts == [False, True]
