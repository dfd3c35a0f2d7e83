"""What a key and a worksheet print of a game, and what they leave out."""

import random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.words import plain
from generator.document.blocks import Figure, Table
from tests import instances
from tests.helpers import answer, document, figures, source, words

TREE = {"kind": "game-tree", "tree": [[3, 5], [[2, 1], 9], 4]}
NIM = {"kind": "nim", "piles": [2, 1, 1]}
MINIMAX = {"algorithm": "minimax"}
PRUNING = {"algorithm": "alpha-beta"}
EXACT_VALUES = {"solve": MINIMAX, "ask": "values"}


def nodes_of(figure):
    return [node for node, _ in figure.picture.walk()]


def on_worksheet(text, kind):
    return [block for block in document(text, WorksheetComposer).blocks if isinstance(block, kind)]


def test_each_level_is_named_after_whoever_moves_there():
    given = {**TREE, "layers": ["min", "chance", "max"]}
    (figure,) = figures(source(given, None, "tree"))
    levels = {(depth, node.level) for node, depth in figure.picture.walk()}
    assert levels == {(0, "MIN"), (1, "chance"), (2, "MAX"), (3, "")}


@pytest.mark.parametrize("ask", ["values", "pruned", "cutoffs", "value"])
def test_pruned_nodes_look_alike_whatever_is_asked(ask):
    (figure,) = figures(source(TREE, PRUNING, ask))
    assert [(node.lines, node.shape) for node in nodes_of(figure) if node.pruned] == [
        (["9"], "box")
    ]
    assert not any(node.faded or node.circled for node in nodes_of(figure))


@pytest.mark.parametrize("before", [[], [EXACT_VALUES]])
@pytest.mark.parametrize(
    "ask", [["pruned"], ["cutoffs"], ["values", "pruned"], ["pruned", "pruned-leaves", "cutoffs"]]
)
def test_the_history_is_in_one_place(before, ask):
    text = source(TREE, parts=[*before, {"solve": PRUNING, "ask": ask}])
    in_figures = [figure for figure in figures(text) if figure.picture.rows]
    assert len(in_figures) + words(text).count("Successive α") == 1


@pytest.mark.parametrize("before", [[], [EXACT_VALUES]])
def test_a_part_gives_the_reason_for_a_cutoff_once(before):
    text = source(TREE, parts=[*before, {"solve": PRUNING, "ask": ["pruned", "cutoffs"]}])
    assert words(text).count("2 ≤ α = 3") == 1


@pytest.mark.parametrize("solve", [MINIMAX, PRUNING])
def test_a_part_gives_the_roots_value_once(solve):
    given = {"kind": "game-tree", "tree": [[77]]}
    assert words(source(given, solve, ["values", "value", "best-move"])).count("77") == 1


def test_parts_that_spell_out_the_same_run_share_its_figure():
    parts = [
        {"solve": PRUNING, "ask": "pruned"},
        {"solve": {**PRUNING, "direction": "left-to-right"}, "ask": "cutoffs"},
    ]
    assert len(figures(source(TREE, parts=parts))) == 1


def test_brief_working_keeps_the_cutoffs_and_the_warning_about_the_window():
    text = words(
        source(NIM, {**PRUNING, "window": [-3, -2]}, ["value", "cutoffs"], working="brief")
    )
    assert "outside the starting window" in text
    assert "On the arc to" in text
    assert "Successive α" not in text


@pytest.mark.parametrize("seed", range(40))
def test_equality_is_mentioned_just_where_it_changes_the_run(seed):
    given = {"kind": "game-tree", "tree": instances.game_tree(random.Random(seed))}
    strict = {**PRUNING, "prune-on-equal": False}
    differs = answer(given, PRUNING, "cutoffs") != answer(given, strict, "cutoffs")
    assert ("Equality" in words(source(given, PRUNING, "cutoffs"))) == differs


def test_a_worksheet_states_the_rule_for_equality_only_if_it_applies():
    tied = {"kind": "game-tree", "tree": [[3, 4], [3, 9]]}
    assert "Equality" not in words(source(TREE, PRUNING, "pruned"), WorksheetComposer)
    assert "Equality prunes." in words(source(tied, PRUNING, "pruned"), WorksheetComposer)


@pytest.mark.parametrize("ask", ["pruned", "cutoffs", "first-cutoff"])
def test_a_worksheets_conventions_do_not_tell_whether_anything_is_pruned(ask):
    pruned, whole = (
        words(source({"kind": "game-tree", "tree": tree}, PRUNING, ask), WorksheetComposer)
        for tree in ([[3, 4], [2, 9]], [[3, 4], [5, 9]])
    )
    assert pruned == whole


@pytest.mark.parametrize(("piles", "repeats"), [([2, 1, 1], True), ([2], False)])
def test_repeated_states_are_mentioned_only_if_there_are_any(piles, repeats):
    text = words(source({"kind": "nim", "piles": piles}, None, "tree"))
    assert ("several branches" in text) == repeats


@pytest.mark.parametrize(
    ("chances", "leaves", "printed"),
    [
        (("0.25", "0.75"), ("2.5", "1"), "0.25 × 2.5 + 0.75 × 1 = 1.375"),
        (("1/4", "3/4"), ("5/2", "1"), "1/4 × 5/2 + 3/4 × 1 = 11/8"),
        (("1/4", "3/4"), ("2.5", "1/2"), "1/4 × 2.5 + 3/4 × 1/2 = 1"),
        (("1/3", "2/3"), ("0.5", "1"), "1/3 × 0.5 + 2/3 × 1 = 5/6"),
        (("0.0001", "0.9999"), ("1e-4", "0"), "0.0001 × 0.0001 + 0.9999 × 0 = 0.00000001"),
    ],
)
def test_numbers_keep_the_spelling_that_they_were_typed_in(chances, leaves, printed):
    tree = [{"p": p, "value": value} for p, value in zip(chances, leaves, strict=True)]
    given = {"kind": "game-tree", "layers": ["chance"], "tree": tree}
    assert printed in words(source(given, {"algorithm": "expectimax"}, "value"))


def test_a_window_keeps_its_spelling():
    text = source(TREE, {**PRUNING, "window": ["0.5", "15/2"]}, "values")
    assert "from α = 0.5 and β = 15/2" in words(text)
    assert figures(text)[0].picture.rows == ["α: 0.5, 3, 4", "β: 15/2"]


def test_an_evaluation_with_decimals_gives_decimals():
    given = {"kind": "tic-tac-toe", "symmetry": True, "evaluation": "0.5 * X1"}
    text = words(source(given, {**MINIMAX, "depth": 1}, "move-values"))
    assert "1.5 (X top left), 1 (X top) and 2 (X center)" in text


def test_each_part_that_marks_a_given_tree_gets_one_blank_copy():
    parts = [
        EXACT_VALUES,
        {"solve": MINIMAX, "ask": "best-move"},
        {"solve": PRUNING, "ask": ["values", "pruned"]},
    ]
    copies = on_worksheet(source(TREE, parts=parts), Figure)
    assert len(copies) == 2
    for copy in copies:
        nodes = nodes_of(copy)
        written = plain(" ".join(line for node in nodes for line in [*node.lines, *node.rows]))
        assert [word for word in written.split() if word not in ("α:", "β:")] == list("352194")
        assert not any(node.pruned or node.bar or node.chosen for node in nodes)


def test_a_tree_that_the_student_draws_is_not_on_the_worksheet():
    asks = ["tree", "utilities", "values", "pruned", "pruned-leaves", "first-cutoff", "cutoffs"]
    assert on_worksheet(source(NIM, PRUNING, asks), Figure) == []


def test_the_blank_table_does_not_tell_how_many_cutoffs_there_are():
    none = {"kind": "game-tree", "tree": [[1, 2], [3, 4]]}
    (for_none,) = on_worksheet(source(none, PRUNING, "cutoffs"), Table)
    assert on_worksheet(source(TREE, PRUNING, "cutoffs"), Table) == [for_none]


@pytest.mark.parametrize("asks", [("pruned", "cutoffs"), ("cutoffs", "pruned-leaves")])
def test_separate_parts_share_one_history(asks):
    parts = [EXACT_VALUES, *({"solve": PRUNING, "ask": ask} for ask in asks)]
    assert words(source(TREE, parts=parts)).count("Successive α") == 1
