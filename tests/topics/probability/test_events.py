"""Queries with `or`, `not` and counts, and those that are answered from a table of cells."""

import random
from contextlib import suppress
from fractions import Fraction
from math import prod

import pytest

from generator.document.blocks import Table
from generator.document.prose import formulas_in
from generator.topics.probability.net import Net, Variable
from generator.topics.probability.printing import query_plain
from generator.topics.probability.queries import Misread
from generator.topics.probability.query_reading import read_query
from tests.helpers import answer, document, mistakes, read, source, words
from tests.topics.probability.random_nets import as_variables, mutated, random_net
from tests.topics.samples import grade

NET = Net(
    [
        *map(Variable, ["A", "B", "C", "or", "not", "v", "exactly"]),
        Variable("W", ("sun", "rain", "snow")),
        Variable("Size", ("(0,10]", "very high", "this or that")),
        Variable("T1", ("0", "1")),
    ]
)
CELLS = [0.168, 0.042, 0.072, 0.018, 0.028, 0.042, 0.252, 0.378]
FERRY = {"kind": "joint", "variables": ["Wind", "Late", "Full"], "p": CELLS}


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("A or B and not C", "P(a ∨ (b ∧ ¬c))"),
        ("A or B, C", "P(a ∨ b, c)"),
        ("P(+a ∪ -b | ¬(B ∩ C))", "P(a ∨ ¬b | ¬(b ∧ c))"),
        ("a | a v b", "P(a | a ∨ b)"),
        ("A | W != rain, B", "P(a | b, W≠rain)"),
        ("rain or W=snow", "P(W=rain ∨ W=snow)"),
        ("Size=(0, 10] or (very high)", "P(Size=(0,10] ∨ Size=very high)"),
        ("this or that or A", "P(Size=this or that ∨ a)"),
        ("or or not not", "P(or=true ∨ not=false)"),
        ("exactly 1 of (exactly, v)", "P(exactly 1 of (exactly=true, v=true))"),
        ("At least two of (A, B and C, T1=0)", "P(at least 2 of (a, b ∧ c, T1=0))"),
        ("at most 1 of (exactly 1 of (A, B, C), A)", "P(at most 1 of (exactly 1 of (a, b, c), a))"),
    ],
)
def test_an_event_is_read(text, printed):
    assert query_plain(NET, read_query(text, NET)) == printed


def test_a_conjunction_of_values_stays_plain():
    query = read_query("(A and not (B)) | T1 != 0 ∧ (C, not not rain)", NET)
    assert query.is_plain
    assert query.event == {"A": "true", "B": "false"}
    assert query.evidence == {"T1": "1", "C": "true", "W": "rain"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A or", "an event is missing after `or`"),
        ("(A or B", "`(` is never closed"),
        ("A or B)", "closes no bracket"),
        ("(A) B", "nothing joins `B`"),
        ("A or W", "`W` is not true or false"),
        ("A or Q", "`Q` is not a variable"),
        ("W, Q", "`Q` is not a variable"),
        ("B^c or A", "write `~B`"),
        ("at least 3 of (A, B)", "has only 2 events"),
        ("at least 2 of A, B", "needs a list in brackets"),
        ("(" * 60 + "A" + ")" * 59, "nested past the limit"),
        ("A or " * 300 + "B", "1,000 characters"),
    ],
)
def test_a_bad_event_is_refused(text, said):
    with pytest.raises(Misread) as caught:
        read_query(text, NET)
    assert said in str(caught.value)


def test_any_text_is_read_or_refused():
    rng = random.Random(0)
    pieces = ["", *"|,=~()[]!&∨", " not ", " or ", "!=", "exactly 1 of ", "rain", "\n"]
    text = "A or not (B, W=sun) | at least 1 of (C, T1=0)"
    for _ in range(1000):
        with suppress(Misread):
            assert set(read_query(mutated(rng, text, pieces), NET).named) <= set(NET.names)


def test_events_of_too_many_variables_are_refused():
    net = Net(Variable(f"X{index}") for index in range(13))
    assert len(read_query(" or ".join(net.names[:12]) + " | X12", net).named) == 13
    with pytest.raises(Misread, match="4,096 settings"):
        read_query(" or ".join(net.names), net)


def random_event(rng, net, depth):
    """As typed, and as a test of a setting."""
    if not depth:
        name = rng.choice(net.names)
        value, sign = rng.choice(net[name].values), rng.choice(["=", "=", "!="])
        return f"{name}{sign}{value}", lambda setting: (setting[name] == value) == (sign == "=")
    texts, tests = zip(*(random_event(rng, net, rng.randrange(depth)) for _ in "123"), strict=True)
    text, counts = rng.choice(
        [
            ("({} or {} or {})", {1, 2, 3}),
            ("not ({} and {}, {})", {0, 1, 2}),
            ("at least 2 of ({}, {}, {})", {2, 3}),
            ("at most 1 of ({}, {}, {})", {0, 1}),
            ("exactly 2 of ({}, {}, {})", {2}),
        ]
    )
    return text.format(*texts), lambda setting: sum(test(setting) for test in tests) in counts


@pytest.mark.parametrize("seed", range(40))
def test_answers_agree_with_the_full_joint_table(seed):
    rng = random.Random(seed)
    net = random_net(rng, rng.randint(2, 5))
    settings = [dict(zip(net.names, each, strict=True)) for each in net.settings(net.names)]
    joint = [(each, prod(net.chance(name, each) for name in net.names)) for each in settings]
    (left, is_wanted), (right, is_met) = (random_event(rng, net, depth) for depth in (2, 1))
    seen, asked = rng.choice(net.names), rng.choice(net.names)
    fixed = {seen: net[seen].values[0]} if seed % 2 else {}
    met = [(each, p) for each, p in joint if is_met(each) and fixed.items() <= each.items()]
    total = sum(p for _, p in met)
    values = {name: list(net[name].values) for name in net.names}
    for kind, solve in [
        ({"kind": "bayes-net", "variables": as_variables(net)}, None),
        (
            {"kind": "bayes-net", "variables": as_variables(net)},
            {"algorithm": "variable-elimination"},
        ),
        ({"kind": "joint", "variables": values, "p": [p for _, p in joint]}, None),
    ]:
        given = {**kind, "query": f"{left} | {right}", "evidence": fixed}
        if not total:
            assert "has probability 0" in mistakes(source(given, solve, "probability"))[0].message
            continue
        due = sum(p for each, p in met if is_wanted(each)) / total
        assert Fraction(answer(given, solve, "probability")) == due
        assert "Find P(" in words(source(given, solve, "probability"))
        given["query"], asks = f"{asked} | {right}", ["distribution", "likeliest"]
        found = answer(given, solve, asks)
        chances = {v: sum(p for each, p in met if each[asked] == v) / total for v in values[asked]}
        assert {key: Fraction(p) for key, p in found["distribution"].items()} == chances
        assert found["likeliest"] == [v for v in chances if chances[v] == max(chances.values())]
        assert "The greatest chance" in words(source(given, solve, asks))


@pytest.mark.parametrize(
    ("query", "ask", "said"),
    [
        ("Wind | Late and not (Late or Full)", "probability", "has probability 0"),
        ("Wind or Late", "distribution", "variables left of the bar"),
        ("Wind or Late", "likeliest", "variables left of the bar"),
    ],
)
def test_what_cannot_be_answered_is_located(query, ask, said):
    (found,) = mistakes(source({**FERRY, "query": query}, None, ask))
    assert said in found.message and found.place.line


@pytest.mark.parametrize(
    ("query", "ask", "text", "due"),
    [
        ("Wind | Late or Full", "probability", "P(wind | late or full) = 0.47", True),
        ("Wind | Late or Full", "probability", "P(Wind|Full ∨ Late) = 0.282/0.604 = 0.467", True),
        ("Wind | Late or Full", "probability", r"$P(+w \mid +l \lor +f) \approx 0.467$", True),
        ("Wind | Late or Full", "probability", "P(wind) = 0.47", None),
        ("Wind | Late or Full", "probability", "P(wind | late, full) = 0.47", None),
        ("Wind | Late or Full", "probability", "0.282", "not normalised"),
        ("Wind | Late or Full", "probability", "0.94", "reversed"),
        ("Wind | Late or Full", "probability", "0.3", "prior"),
        ("Wind | Late or Full", "probability", "0.5625", "overlap"),
        ("Wind or Late", "probability", "P(late or wind) = 37%", True),
        ("Wind or Late", "probability", "P(late and wind) = 0.37", None),
        ("Wind or Late", "probability", "0.58", "overlap"),
        ("Full | Late", "probability", "P(F|L) = 0.7", True),
        ("~Full | Late", "probability", "P(F|L) = 0.3", None),
        ("Wind | Late or Full", "distribution", "P(Wind | late or full) = <0.47, 0.53>", True),
        ("Wind | Late or Full", "distribution", "P(Wind) = <0.47, 0.53>", None),
        ("Wind | Late", "likeliest", "true", True),
        ("Wind | Late", "likeliest", "+w", True),
        ("Wind | Late", "likeliest", "Wind is true", True),
        ("Wind | Late", "likeliest", "Wind = T (0.75)", True),
        ("Wind | Late", "likeliest", "true, with probability 0.9", None),
        ("Wind | Late", "likeliest", "¬wind", "before the evidence"),
        ("Wind | Late", "likeliest", "not wind", "before the evidence"),
        ("Wind | Late", "likeliest", "true or false", ""),
        ("Wind, Late | Full", "likeliest", "(F, F)", True),
        ("Wind, Late | Full", "likeliest", "~late, ~wind", True),
        ("Wind, Late | Full", "likeliest", "Wind=false and Late=false", True),
    ],
)
def test_an_answer_is_marked(query, ask, text, due):
    """What is due is True if it is right, None if it goes to a person, and else the reason."""
    found = grade(read(source({**FERRY, "query": query}, None, ask)), "q", ask, f"'{text}'")
    assert found.verdict == {True: "right", None: "unreadable"}.get(due, "wrong"), found.reason
    assert not isinstance(due, str) or due in found.reason


def test_the_key_marks_the_cells_and_adds_them_up_once():
    sheet = source({**FERRY, "query": "Wind | Late or Full"}, None, ["probability", "distribution"])
    key = words(sheet)
    assert key.count("in brackets") == key.count("0.168 + 0.042 + 0.072") == 1
    grid = next(block for block in document(sheet).blocks[::-1] if isinstance(block, Table))
    cells = [formulas_in(cell)[0] for row in grid.rows for cell in row[1:]]
    assert ["'['" in repr(cell) for cell in cells] == [True] * 4 + [False] * 4
    assert ["underline" in repr(cell) for cell in cells] == [True, True, True, False] * 2
