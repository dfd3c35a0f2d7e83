"""Decision trees, held against a plain recursive ID3 and against scikit-learn."""

import json
import math
import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest
from sklearn.tree import DecisionTreeClassifier

from generator.compose.worksheet import WorksheetComposer
from generator.document.figures import TreeNode
from generator.document.plots import Plot, PlotRegion
from generator.topics.learning.solvers.impurity import gain, impurity, merit
from tests.helpers import answer, figures, mistakes, nodes, source, words

ID3 = {"algorithm": "id3"}
MEASURES = ["gain", "gain-ratio", "gini"]


def data(lines, **keys):
    return {"kind": "data", "table": [line.split() for line in lines.split("/")], **keys}


KITES = data(
    "Wind Sky Flies/calm clear no/calm wet no/brisk clear yes/brisk wet no/brisk clear yes"
    "/calm haze no/calm clear no",
    query={"Wind": "brisk", "Sky": "clear"},
)
POINTS = data("x y c/1 1 a/2 5 a/6 1 b/7 2 b/6 6 a/1 2 a", numeric=["x", "y"], query=[5, 1])


def mixed(labels, measure):
    shares = [count / len(labels) for count in Counter(labels).values()]
    if measure == "gini":
        return 1 - sum(share**2 for share in shares)
    return -sum(share * math.log2(share) for share in shares)


def score(rows, branches, measure):
    parts = [part for part in branches.values() if part]
    left = sum(len(part) * mixed([row[-1] for row in part], measure) for part in parts)
    gained = mixed([row[-1] for row in rows], measure) - left / len(rows)
    if measure == "gain-ratio":
        gained /= mixed([index for index, part in enumerate(parts) for _ in part], "gain")
    return round(gained, 10)


def options(table, rows, column, is_numeric):
    present = sorted({row[column] for row in rows})
    if is_numeric:
        for low, high in pairwise(present):
            at = (low + high) / 2
            yield {
                f"<= {at:g}": [row for row in rows if row[column] <= at],
                f"> {at:g}": [row for row in rows if row[column] > at],
            }
    elif len(present) > 1:
        values = dict.fromkeys(row[column] for row in table)
        yield {str(value): [row for row in rows if row[column] == value] for value in values}


def plain_id3(table, rows, numeric, measure, depth, fallback=None):
    labels = [row[-1] for row in rows]
    majority = max((row[-1] for row in table), key=labels.count) if rows else fallback
    tried = [
        (name, branches)
        for column, name in enumerate("ABC")
        for branches in options(table, rows, column, name in numeric)
    ]
    if len(set(labels)) < 2 or depth == 0 or not tried:
        return {"label": majority, "children": []}
    name, branches = max(tried, key=lambda each: score(rows, each[1], measure))
    children = [
        {"branch": branch, **plain_id3(table, part, numeric, measure, depth - 1, majority)}
        for branch, part in branches.items()
    ]
    return {"label": name, "children": children}


def random_table(seed):
    dice = random.Random(seed)
    classes = "pqr"[: dice.randint(1, 3)]
    table = [
        [*(dice.randint(-2, 1) for _ in "ABC"), dice.choice(classes)]
        for _ in range(dice.randint(1, 16))
    ]
    numeric = dice.sample("ABC", dice.randint(0, 3))
    given = {"kind": "data", "table": [[*"ABC", "class"], *table], "attributes": [*"ABC"]}
    given |= {"numeric": numeric} if numeric else {}
    return table, numeric, given, dice.choice([0, 1, 2, 50, 50, 50])


@pytest.mark.parametrize("measure", MEASURES)
def test_trees_and_gains_are_those_of_a_plain_id3(measure):
    for seed in range(60):
        table, numeric, given, depth = random_table(seed)
        found = answer(given, {**ID3, "measure": measure, "depth": depth}, ["tree", "gains"])
        assert found["tree"] == plain_id3(table, table, numeric, measure, depth), seed
        for column, name in enumerate("ABC"):
            tried = options(table, table, column, name in numeric)
            best = max((score(table, each, measure) for each in tried), default=0)
            assert float(Fraction(found["gains"][name])) == pytest.approx(best, abs=1e-9)


@pytest.mark.parametrize("measure", MEASURES)
def test_any_small_table_has_a_key_that_tells_the_root_once(measure):
    asks = ["entropy", "gains", "remainders", "tree", "prediction", "accuracy"]
    for seed in range(20):
        _, _, given, depth = random_table(seed)
        solve = {**ID3, "measure": measure, "depth": depth}
        sheet = source({**given, "query": [0, 7, -1]}, solve, asks)
        assert words(sheet).count("by class, as") == 1
        assert len(figures(sheet)) == 1


@pytest.mark.parametrize(("measure", "criterion"), [("gain", "entropy"), ("gini", "gini")])
@pytest.mark.parametrize("seed", range(4))
def test_numeric_trees_split_as_scikit_learns_do(measure, criterion, seed):
    dice = random.Random(seed)
    points = [[dice.randrange(10_000) for _ in "ABC"] for _ in range(300)]
    labels = ["pq"[a + b + dice.randrange(8000) > 14_000] for a, b, _ in points]
    table = [[*"ABC", "class"], *([*p, label] for p, label in zip(points, labels, strict=True))]
    given = {"kind": "data", "table": table, "numeric": [*"ABC"]}
    found = answer(given, {**ID3, "measure": measure, "depth": 2}, ["tree", "entropy", "accuracy"])
    model = DecisionTreeClassifier(criterion=criterion, max_depth=2, random_state=0)
    theirs = model.fit(points, labels).tree_
    splits = zip(theirs.feature, theirs.threshold, strict=True)
    assert [
        (node["label"], float(node["children"][0]["branch"][3:]))
        for node in nodes(found["tree"])
        if node["children"]
    ] == [("ABC"[column], at) for column, at in splits if column >= 0]
    assert float(Fraction(found["entropy"])) == pytest.approx(theirs.impurity[0])
    assert float(Fraction(found["accuracy"])) == pytest.approx(model.score(points, labels))


def test_a_rational_entropy_is_exact():
    assert impurity((6, 3, 3), "gain") == Fraction(3, 2)
    assert isinstance(impurity((6, 3, 3), "gain"), Fraction)
    assert isinstance(gain(((1, 2), (2, 4)), "gain"), Fraction)


def test_unlike_splits_can_tie_exactly():
    assert merit(((1, 2), (2, 4), (3, 0)), "gain") == merit(((3, 6), (3, 0)), "gain")


def test_entropy_needs_no_algorithm():
    assert answer(data("A c/u p/u q"), {}, "entropy") == 1
    assert answer(data("A c/u p/u q"), {"measure": "gini"}, "entropy") == "1/2"


def test_an_attribute_that_where_fixes_gains_nothing_and_leaves_all():
    found = answer({**KITES, "where": {"Wind": "brisk"}}, ID3, ["entropy", "gains", "remainders"])
    assert found["gains"] == {"Wind": 0, "Sky": found["entropy"]}
    assert found["remainders"] == {"Wind": found["entropy"], "Sky": 0}


def test_of_keeps_the_working_to_its_attribute():
    text = words(source(KITES, ID3, "gains", of="Sky"))
    assert "For Sky:" in text
    assert "Remainder(Wind)" not in text


def test_a_threshold_is_given_in_full():
    given = data("x c/0.00000001 p/0.00000002 q", numeric=["x"])
    assert answer(given, ID3, "tree")["children"][0]["branch"] == "<= 0.000000015"


def test_the_tree_is_drawn_once_with_the_querys_path_heavy():
    (figure,) = figures(source(KITES, ID3, ["prediction", "accuracy", "tree"]))
    (brisk,) = (child for child in figure.picture.children if child.heavy)
    assert brisk.arc == "brisk"
    assert [child.arc for child in brisk.children if child.heavy] == ["clear"]


def test_a_value_with_no_branch_takes_the_majority_and_says_so():
    given = {**KITES, "query": {"Wind": "brisk", "Sky": "snow"}}
    assert answer(given, ID3, "prediction") == "yes"
    assert "no branch for Sky = snow" in words(source(given, ID3, "prediction"))


def test_a_query_needs_only_the_values_on_its_path():
    assert answer({**KITES, "query": {"Wind": "calm"}}, ID3, "prediction") == "no"
    (found,) = mistakes(source({**KITES, "query": {"Wind": "brisk"}}, ID3, "prediction"))
    assert "`Sky`, which the tree tests" in found.message


def test_a_column_that_names_the_rows_is_refused():
    (found,) = mistakes(source(data("Who A c/k u p/l u q/m v q"), ID3, "tree"))
    assert "id: Who" in found.message


def test_two_numeric_attributes_have_their_regions_plotted():
    pictures = [figure.picture for figure in figures(source(POINTS, ID3, ["tree", "prediction"]))]
    (plot,) = (each for each in pictures if isinstance(each, Plot) and each.regions)
    assert set(plot.regions) == {
        PlotRegion("a", right=4),
        PlotRegion("b", left=4, top=4),
        PlotRegion("a", left=4, bottom=4),
    }


def test_numbers_that_are_names_have_no_plot():
    (figure,) = figures(source({**POINTS, "numeric": ["x"]}, ID3, "tree"))
    assert isinstance(figure.picture, TreeNode)


def test_a_worksheet_states_the_rule_for_a_tie_that_occurs():
    text = words(source(data("A B c/u u p/u v q/v u q/v v p"), ID3, "tree"), WorksheetComposer)
    assert "the first is taken" in text
    assert "even if that gains nothing" in text


def alternating(size):
    rows = [[number, "pq"[number % 2]] for number in range(size)]
    return {"kind": "data", "table": [["x", "c"], *rows], "numeric": ["x"]}


def test_a_large_tree_keeps_its_top_and_says_so():
    sheet = source(alternating(100), ID3, "tree")
    assert "59 of its 199 nodes" in figures(sheet)[0].caption
    assert "split in the same way, and not shown" in words(sheet)


def test_a_very_deep_tree_classifies_but_is_not_written_out():
    assert answer(alternating(1100), ID3, "accuracy") == 1
    assert "150 levels; set `depth`" in mistakes(source(alternating(200), ID3, "tree"))[0].message


def test_a_worksheet_for_a_prediction_states_the_measure():
    sheet = source(KITES, {**ID3, "measure": "gini"}, "prediction")
    assert "fall in Gini impurity" in words(sheet, WorksheetComposer)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("A(u: p, v: q)", "right"), ("A(u: q, v: p)", "wrong"), ("see page 2", "unchecked")],
)
def test_a_typed_tree_is_marked_and_a_drawing_is_left_for_a_person(typed, expected, cli):
    Path("sheet.yaml").write_text(source(data("A c/u p/v q/u p"), ID3, "tree"), encoding="utf-8")
    Path("mine.yaml").write_text(json.dumps({"q": typed}), encoding="utf-8")
    marks = json.loads(cli("check", "sheet.yaml", "mine.yaml", "--json").out)
    assert marks["parts"]["q"]["tree"]["verdict"] == expected
