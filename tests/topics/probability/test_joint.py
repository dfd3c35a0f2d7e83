"""Reading, printing and varying a joint table."""

import random
from fractions import Fraction
from itertools import permutations
from math import prod

import pytest

from generator.core.dice import Dice
from generator.document.blocks import Table
from generator.topics.probability.tabulating import joint_over
from tests.helpers import ROOT, document, instance, read, refusal, source, words
from tests.topics.probability.random_nets import as_variables, random_net
from tests.topics.probability.test_expression import question
from tests.topics.probability.test_net_variants import variants

TWO = "kind: joint\nvariables: [A, B]\nbetween: [A, B]\n"
FERRY = [0.168, 0.042, 0.072, 0.018, 0.028, 0.042, 0.252, 0.378]


def full_table(net):
    """Each event with its chance."""
    events = [dict(zip(net.names, each, strict=True)) for each in net.settings(net.names)]
    return [(event, prod(net.chance(name, event) for name in net.names)) for event in events]


def as_joint(net):
    values = {variable.name: list(variable.values) for variable in net.variables}
    return {"kind": "joint", "variables": values, "p": [str(p) for _, p in full_table(net)]}


def case_of(given):
    return read(source(given)).problems[0].case


@pytest.mark.parametrize(
    "cells",
    [
        "[0.1, 0.2, 0.3, 0.4]",
        "0.1 0.2 0.3 0.4",
        "[[10%, 1/5], [.3, 0.4]]",
        "{F F: 0.4, T T: 0.1, T F: 0.2, F T: 0.3}",
        "{TT: 0.1, TF: 0.2, FT: 0.3, FF: 0.4}",
        "{+b +a: 0.1, -b +a: 0.2, -a +b: 0.3, -a -b: 0.4}",
        "{A=T B=T: 0.1, B=F A=T: 0.2, A=F B=T: 0.3, A=F B=F: 0.4}",
        "{'P(a, b)': 0.1, 'P(a, ~b)': 0.2, 'P(~a, b)': 0.3, 'P(~a, ~b)': 0.4}",
        "{F: [0.3, 0.4], T: [0.1, 0.2]}",
        "{a: {~b: 0.2, b: 0.1}, ~a: {b: 0.3, ~b: 0.4}}",
        "[T T: 0.1, T F: 0.2, F F: 0.4, F T: 0.3]",
    ],
)
def test_each_spelling_gives_the_same_cells(cells):
    assert [10 * p for p in instance(f"{TWO}p: {cells}").cells.values()] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("[0.1, 0.2, 0.3, 0.3]", "add up to 0.9, not 1"),
        ("[0.33, 0.33, 0.33, 0]", "`1/3` for 0.33"),
        ("[0.1, 0.2, 0.7]", "needs 4 chances and has 3"),
        ("[0.1, 0.2, 0.3, 0.4, 0]", "needs 4 chances and has 5"),
        ("[[0.1, 0.2, 0.3], [0.4, 0]]", "needs 2 chances and has 3"),
        ("[[0.1, 0.2], [0.3, 0.4], [0, 0]]", "has 3 rows"),
        ("{T T: 0.5, T F: 0.2, F F: 0.3}", "lacks the cell `F T`"),
        ("{T T: 0.1, TT: 0.2, F T: 0.3, F F: 0.4}", "`TT` appears twice"),
        ("{T T T: 1}", "has 3 values"),
        ("{'P(a | b)': 1}", "has a bar"),
        ("{T, T: 1}", "no commas"),
        ("[0,25, 0,25, 0,25, 0,25]", "decimal point"),
    ],
)
def test_faulty_cells_are_reported_on_their_line(cells, message):
    line, said = refusal(f"{TWO}p: {cells}", ask="independent")
    assert line == 4 and message in said


def test_a_large_table_is_refused_before_its_cells_are_read():
    given = f"kind: joint\nvariables: {list('ABCDEFGHIJK')}\np: [1]"
    assert "limit of 1,024 cells" in refusal(given, ask="independent")[1]


def test_impossible_evidence_is_refused():
    given = f"{TWO}p: [0.5, 0, 0.5, 0]\nquery: A | ~B"
    assert "has probability 0" in refusal(given, ask="probability")[1]


@pytest.mark.parametrize("seed", range(10))
def test_a_net_and_its_joint_table_give_the_sums_of_the_full_table(seed):
    rng = random.Random(seed)
    net = random_net(rng, 5)
    names = rng.sample(net.names, 2)
    fixed = {name: rng.choice(net[name].values) for name in rng.sample(net.names, 2)}
    due = dict.fromkeys(net.settings(names), 0)
    for event, chance in full_table(net):
        due[tuple(event[name] for name in names)] += chance * (fixed.items() <= event.items())
    for given in as_joint(net), {"kind": "bayes-net", "variables": as_variables(net)}:
        assert list(joint_over(case_of(given), names, fixed).items()) == list(due.items())


def test_a_problem_prints_its_grid_once():
    sheet = ROOT / "problems" / "examples" / "joint.yaml"
    tables = [block for block in document(sheet).blocks if isinstance(block, Table)]
    assert [len(table.rows) for table in tables if table.role == "shared"] == [2, 2]


def test_five_variables_have_a_row_for_each_cell():
    given = {"kind": "joint", "variables": list("ABCDE"), "p": ["1/32"] * 32, "between": "A, B"}
    assert "T | F | T | F | F | 0.03125" in words(source(given, ask="independent"))


@pytest.mark.parametrize("thorough", [False, True])
def test_new_cells_are_as_short_and_keep_zeros(thorough):
    given = {
        "kind": "joint",
        "variables": {"A": None, "B": 3},
        "p": [0.15, 0.35, 0.1, 0.25, 0, 0.15],
    }
    problem = case_of(given).problem
    for seed in range(20):
        cells = [Fraction(p) for p in problem.vary(Dice(str(seed)), {}, thorough)["p"]]
        assert sum(cells) == 1 and all(100 % p.denominator == 0 for p in cells)
        assert [p == 0 for p in cells] == [p == 0 for p in given["p"]]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_new_cells_keep_an_independence_in_any_order_of_the_variables(order):
    old = case_of({"kind": "joint", "variables": list("WLF"), "p": FERRY}).problem
    names = ["WLF"[place] for place in order]
    given = {"kind": "joint", "variables": names, "p": list(old.summed(names).values())}
    for seed in range(10):
        drawn = case_of(given).problem.vary(Dice(str(seed)), {}, False)
        new = case_of(given | drawn).problem.summed(list("WLF"))
        cells = list(new.values())
        assert new != old.cells and all(1000 % p.denominator == 0 for p in cells)
        assert all(a * d == b * c for a, b, c, d in (cells[:4], cells[4:]))


@pytest.mark.parametrize("observed", [[], ["W"]])
def test_variants_keep_the_verdict_on_independence(cli, observed):
    given = {"kind": "joint", "variables": list("WLF"), "p": FERRY, "between": ["L", "F"]}
    given |= {"observed": observed, "query": "W | L"}
    sheets = variants(cli, source(given, ask=["independent", "probability"], vary=True))
    assert len({sheet.answers()["q"]["probability"] for sheet in sheets}) == 4
    assert [sheet.answers()["q"]["independent"] for sheet in sheets] == [bool(observed)] * 4


def test_a_text_that_spells_out_a_cell_is_noticed():
    problem = instance(f"{TWO}p: [0.1, 0.2, 0.3, 0.4]")
    assert problem.quoted_in("Both hold 10% of the time.") == "numbers"
    assert problem.quoted_in("Are A and B independent?") is None
    assert problem.placeholders()["numbers"].startswith("P(a, b) = 0.1; P(a, ¬b) = 0.2")


TRIP = {
    "kind": "joint",
    "variables": {
        "Weather": ["sun", "rain", "snow"],
        "Traffic": ["yes", "no"],
        "Late": ["yes", "no"],
    },
    "p": [0.2, 0.2, *[0.06] * 10],
}


def test_the_working_marks_the_cells_in_the_layout_of_the_given_table():
    text = source({**TRIP, "query": "Late | Weather=rain or Weather=snow"}, ask="probability")
    given, marked = (block for block in document(text).blocks if isinstance(block, Table))
    assert marked.header == given.header
    assert [row[0] for row in marked.rows] == [row[0] for row in given.rows]
    assert ", (" not in words(text)


def test_the_working_names_each_setting_that_ties():
    said = words(source({**TRIP, "query": "Traffic, Late"}, ask="likeliest"))
    assert said.partition("The greatest chance is")[2].count("P(") == 2


@pytest.mark.parametrize(
    ("query", "text", "deserved"),
    [
        ("Traffic, Late", "(yes, yes) and (yes, no) tie", "right"),
        ("Traffic, Late", "(yes, yes) and (no, no) tie", "wrong"),
        ("Weather", "sun: 0.52", "right"),
        ("Weather", "sun: 0.9", "unreadable"),
        ("Weather", "rain: 0.24", "wrong"),
    ],
)
def test_the_likeliest_may_be_said_to_tie_or_have_its_chance(query, text, deserved):
    assert question({**TRIP, "query": query}, "likeliest").verdict(text) == deserved


@pytest.mark.parametrize(("typed", "meant"), [("N >= 1", "N=1 or N=2"), ("N<2", "N=0 or N=1")])
def test_a_comparison_is_offered_its_values(typed, meant):
    given = (
        "kind: joint\nvariables: {N: [0, 1, 2], B: [yes, no]}\np: [0.5, 0.1, 0.1, 0.1, 0.1, 0.1]"
    )
    assert f"write `{meant}`" in refusal(f"{given}\nquery: B | {typed}", ask="probability")[1]
