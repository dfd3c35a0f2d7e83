"""How answers about what is learned are typed, and what they earn."""

import json
from fractions import Fraction

import pytest

from generator.answers.leads import OwnWords
from generator.answers.reader import read
from generator.answers.unreadable import Unreadable
from generator.core.rounding import Printer
from generator.topics.learning import shapes
from generator.topics.learning.dataset import Dataset, Example

PRINTER = Printer(3)
NAMES = ["bias", "x", "y"]


def rows_called(*names):
    examples = tuple(Example(at, name, (), ()) for at, name in enumerate(names, 1))
    return Dataset(("x", "y"), "", "", examples, (), {})


def tree_shape(values, classes=("go", "stay"), numeric=()):
    data = Dataset(tuple(values), "", "", (), classes, values, frozenset(numeric))
    return shapes.tree_shape(data)


def node(branch, label, *children):
    return {"branch": branch, "label": label, "children": list(children)}


LETTERED = rows_called("A1", "A2", "B1", "B2", "C1")
QUESTIONS = {
    "weights": (shapes.weights_shape(NAMES, None, PRINTER), [1, -2, "1/2"]),
    "classes": (
        shapes.weights_shape(NAMES[1:], ["0", "1", "2"], PRINTER),
        {"0": [1, 2], "1": [-1, 0], "2": [0, -2]},
    ),
    "updates": (
        shapes.updates_shape(NAMES, None, PRINTER, None, [0, 0, 0]),
        [[0, 0, 0], [-1, -3, 1], [0, 2, 5]],
    ),
    "class updates": (
        shapes.updates_shape(NAMES[1:], ["a", "b", "c"], PRINTER, 2),
        [{"a": [1, 2], "b": [-1, -2], "c": [0, 0]}, {"a": [0, 1], "b": [-1, -2], "c": [1, 1]}],
    ),
    "neighbors": (shapes.neighbors_shape(LETTERED, 3), [4, 1, 3]),
    "from zero": (shapes.neighbors_shape(rows_called("0", "1", "2"), 2), [3, 1]),
    "clusters": (shapes.clusters_shape(LETTERED, 3, 1), [[[1, 3], [], [2, 4, 5]]]),
    "run": (
        shapes.clusters_shape(rows_called(*"1234"), 2, None),
        [[[1], [2, 3, 4]], [[1, 2], [3, 4]]],
    ),
    "centers": (shapes.centers_shape(LETTERED, 2, 1, PRINTER), [[["11/3", 9], [2, "7/2"]]]),
    "moves": (
        shapes.centers_shape(LETTERED, 2, None, PRINTER),
        [[[1, 1], [5, 4]], [[2, 2], [7, 6]]],
    ),
    "tables": (
        shapes.tables_shape(["a", "b"], {"Sky": ["sun", "fog"]}, Printer(3, chances=True), "Go"),
        {
            "prior": {"a": "1/4", "b": "3/4"},
            "likelihoods": {"Sky": {"a": {"sun": 1, "fog": 0}, "b": {"sun": "1/3", "fog": "2/3"}}},
        },
    ),
    "tree": (
        tree_shape({"Sky": ("sun", "fog", "hail"), "Wind": ("calm", "gale")}),
        node(
            "",
            "Sky",
            node("sun", "Wind", node("calm", "go"), node("gale", "stay")),
            node("fog", "stay"),
            node("hail", "go"),
        ),
    ),
    "thresholds": (
        tree_shape({"Age": ()}, ("+", "-"), ["Age"]),
        node(
            "",
            "Age",
            node("<= 10.5", "Age", node("<= -2", "+"), node("> -2", "-")),
            node("> 10.5", "+"),
        ),
    ),
    "flags": (
        tree_shape({"P": ("0", "1"), "Q": ("0", "1")}, ("0", "1")),
        node("", "P", node("0", "Q", node("0", "0"), node("1", "1")), node("1", "1")),
    ),
    "activations": (
        shapes.activations_shape([["h1", "h2"], ["o"]], PRINTER),
        [["1/3", 2], [-4]],
    ),
    "layers": (
        shapes.layers_shape(
            [(["h1", "h2"], ["x1", "x2"], True), (["o"], ["h1", "h2"], False)], PRINTER
        ),
        [{"weights": [[1, 2], [3, 4]], "bias": [5, 6]}, {"weights": [[7, 8]]}],
    ),
}

RIGHT = {
    "weights": [
        "[1, -2, 0.5]",
        "w = (1, -2, 1/2)",
        "1 -2 0.5",
        "w = [1, -2, .5]^T",
        "<1, -2, 0.5>",
        "y = 0.5, x = -2, bias = 1",
    ],
    "classes": ["0: (1, 2)\n1: (-1, 0)\n2: (0, -2)", "w_2 = [0, -2], w_0 = [1, 2], w_1 = [-1, 0]"],
    "updates": [
        "(0, 0, 0), (-1, -3, 1), (0, 2, 5)",
        "[0,0,0] -> [-1,-3,1] -> [0,2,5]",
        "0 0 0\n-1 -3 1\n0 2 5",
        "1. (0, 0, 0)\n2. (-1, -3, 1)\n3. (0, 2, 5)",
        "1: w = (0, 0, 0)\n2: w = (-1, -3, 1)\n3: w = (0, 2, 5)",
        "w0 = (0, 0, 0), w1 = (0, 0, 0), w2 = (-1, -3, 1), w3 = (0, 2, 5)",
    ],
    "class updates": [
        "1: a = (1, 2), b = (-1, -2), c = (0, 0)\n2: c = (1, 1), a = (0, 1), b = (-1, -2)"
    ],
    "neighbors": ["B2, A1, B1", "rows 4, 1 and 3", "b2 a1 b1", "[B2, A1, B1]"],
    "from zero": ["id 2, id 0", "2, 0", "rows 2, 0", "ids 2 and 0"],
    "clusters": [
        "{A1, B1}, {}, {A2, B2, C1}",
        "{3, 1}, none, {2, 4, 5}",
        "cluster 3: A2, B2, C1; cluster 1: A1, B1; cluster 2: none",
        "iteration 1: {A1, B1} {} {A2, B2, C1}",
    ],
    "run": [
        "{1}, {2, 3, 4}\n{1, 2}, {3, 4}",
        "1: C1 = {1}, C2 = {2, 3, 4}\n2: C1 = {1, 2}, C2 = {3, 4}",
    ],
    "centers": ["(11/3, 9), (2, 3.5)", "c2 = (2, 3.5), c1 = (3.67, 9)", "(3.667, 9)\n(2, 3.5)"],
    "moves": ["(1, 1), (5, 4)\n(2, 2), (7, 6)", "1: (1, 1), (5, 4); 2: (2, 2), (7, 6)"],
    "tables": [
        "P(a) = 1/4, P(Go = b) = .75, P(sun|a) = 1, P(fog|a) = 0\n"
        "P(Sky=sun | b) = 0.33, P(Sky = fog | Go = b) = 2/3",
        "Chance | b | a\nprior | 3/4 | 1/4\nsun | 1/3 | 1\nSky = fog | 2/3 | 0",
    ],
    "tree": [
        "Sky(hail: go, fog: stay, sun: Wind(gale: stay, calm: go))",
        "Sky\n  sun: Wind\n    calm: go\n    gale: stay\n  fog: stay\n  hail: go",
        "Sky = sun\n|  Wind = calm: go\n|  Wind = gale: stay\nSky = fog: stay\nSky = hail: go",
        "Sky?\n├─ fog → stay\n├─ sun → Wind?\n│  ├─ calm → go\n│  └─ gale → stay\n└─ hail → go",
        "Sky\n- sun\n  - Wind\n    - calm: go\n    - gale: stay\n- fog: stay\n- hail: go",
        "if Sky = sun and Wind = calm then go\nif Sky = sun and Wind = gale then stay\n"
        "if Sky = fog then stay\nif Sky = hail then go",
    ],
    "thresholds": [
        "Age(> 21/2: +, ≤ 10.50: Age(<= -2: +, > -2: -))",
        "Age <= 10.5\n  Age <= -2: +\n  Age > -2: -\nAge > 10.5: +",
    ],
    "flags": ["P\n 0: Q\n  0: 0\n  1: 1\n 1: 1"],
    "activations": ["(0.33, 2), (-4)", "h1 = 1/3, h2 = 2, o = -4", "layer 1: 1/3, 2\nlayer 2: -4"],
    "layers": [
        "W1 = [[1, 2], [3, 4]], b1 = [5, 6], W2 = [[7, 8]]",
        "W1 = [1 2; 3 4]\nW2 = [7, 8]\nb1 = (5, 6)",
    ],
}
PARTLY = [
    ("weights", "(1, -2, 3)", Fraction(2, 3), "your weight for y is wrong"),
    ("weights", "(1, 1, 1)", 0, "your weight for x is wrong"),
    ("updates", "(0, 0, 0), (0, 0, 0), (0, 0, 0)", 0, "your weight for bias is wrong"),
    ("updates", "(0, 0, 0), (-1, -3, 1)", Fraction(1, 2), "you stop here"),
    ("neighbors", "B2, A1, C1", Fraction(2, 3), ""),
    ("clusters", "{}, {}, {1, 2, 3, 4, 5}", 0, "your set for cluster 1 is wrong"),
    ("clusters", "{1}, {3}, {2, 4, 5}", Fraction(1, 2), "something is missing"),
    ("clusters", "{2, 4, 5}, {}, {1, 3}", Fraction(1, 2), "not in the right order"),
    ("centers", "(11/3, 9), (2, 4)", Fraction(3, 4), "centre 2"),
    ("tree", "go", 0, "at the root"),
    ("tree", "Sky(sun: go, fog: stay, hail: go)", Fraction(1, 2), "under Sky = sun is wrong"),
    ("tree", "Sky(sun: go, fog: go, hail: go)", Fraction(1, 6), "under Sky = fog is wrong"),
    ("thresholds", "Age(<= 10: -, > 10: +)", Fraction(1, 5), "your threshold at the root"),
    ("layers", "W1 = [[1, 2], [3, 4]]", Fraction(1, 2), "no answer for the bias of layer 1"),
]
UNREADABLE = [
    ("weights", "(1, -2)"),
    ("weights", "1 -2 0,5"),
    ("from zero", "3, 1"),
    ("from zero", "row 3, row 1"),
    ("from zero", "[2, 1]"),
    ("from zero", "[2, 0]"),
    ("clusters", "{A1, B1}, {A2, B2, C1}"),
    ("tree", "Sky(sun: go, sun: stay)"),
    ("tree", "Sky(sun: Wind, fog: stay)"),
    ("tree", "Sky(sun: go"),
    ("flags", "P\n 0: Q\n  0: 0\n 1: 1"),
]


def judged(name, text):
    shape, right = QUESTIONS[name]
    return shape.compare(read(shape, text, OwnWords([shape.words])), shape.of(right))


@pytest.mark.parametrize(("name", "text"), [(n, text) for n in RIGHT for text in RIGHT[n]])
def test_the_usual_notations_are_read(name, text):
    assert judged(name, text).is_right


@pytest.mark.parametrize(("name", "text", "credit", "reason"), PARTLY)
def test_a_wrong_answer_earns_its_share_and_is_told_where(name, text, credit, reason):
    judgement = judged(name, text)
    assert judgement.credit == credit
    assert reason in judgement.reason


@pytest.mark.parametrize(("name", "text"), UNREADABLE)
def test_what_is_unclear_goes_to_a_person(name, text):
    with pytest.raises(Unreadable):
        judged(name, text)


@pytest.mark.parametrize("name", QUESTIONS)
def test_json_text_and_filling_mean_the_same(name):
    shape, data = QUESTIONS[name]
    right = shape.of(data)
    assert judged(name, json.dumps(data)).is_right
    assert judged(name, shape.write(right)).is_right
    assert shape.compare(shape.of_filling(shape.filling(right)), right).is_right
    wrong = shape.samples(right).wrong
    assert wrong
    assert not any(judged(name, text).is_right for text in wrong)


def test_an_input_does_not_tell_how_many_updates_there_are():
    assert QUESTIONS["updates"][0].input().steps == ()
