"""The worksheet for a screen: which boxes it has, and that they tell no answer."""

import pytest

from generator.backends.html.render import page
from generator.compose.answer_page import AnswerPageComposer
from generator.document.blocks import Figure, Room
from generator.document.inputs import Cells, Growing, Menu, TextBox, Ticks, inputs_within
from tests.classroom.helpers import ASTAR, BACKTRACKING, GRAPH, GRID, MAP, TREE
from tests.helpers import SHIPPED, document, read, source

NIM = {"kind": "nim", "piles": [2, 1]}
ALPHA_BETA = {"algorithm": "alpha-beta"}


def boxes(text):
    blocks = document(text, AnswerPageComposer).blocks
    return [box for block in blocks if isinstance(block, Room) for box in block.boxes]


def html(text):
    return page(document(text, AnswerPageComposer))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_each_ask_has_one_box(path):
    asked = [(part.id, ask.name) for part in read(path).walk() for ask in part.asks]
    assert [(box.part, box.ask) for box in boxes(path) if box.ask] == asked


@pytest.mark.parametrize(
    ("choices", "first", "second"),
    [
        (None, "5", "a rather long phrase"),
        (None, "true", "false"),
        (["tea", "milk", "water"], "tea", ["milk", "water"]),
    ],
)
def test_sheets_that_differ_only_in_what_is_correct_give_the_same_page(choices, first, second):
    sheets = (source(None, text="Which?", choices=choices, correct=c) for c in (first, second))
    assert len(set(map(html, sheets))) == 1


def test_a_list_does_not_tell_its_length():
    asks = ["order", "path", "frontier"]
    by_algorithm = (boxes(source(GRAPH, {"algorithm": name}, asks)) for name in ("dfs", "ucs"))
    first, second = ([box.input for box in found] for found in by_algorithm)
    assert first == second


@pytest.mark.parametrize(
    ("given", "solve", "ask"),
    [
        (GRAPH, ASTAR, "path"),
        (GRID, ASTAR, "order"),
        (MAP, BACKTRACKING, "solution"),
        (TREE, ALPHA_BETA, "pruned"),
        (TREE, ALPHA_BETA, "pruned-leaves"),
        (TREE, ALPHA_BETA, "values"),
    ],
)
def test_a_figure_is_an_input_unless_the_instance_is_hidden(given, solve, ask):
    (shown,) = boxes(source(given, solve, ask))
    assert shown.figure and shown.section == "entered"
    text = source(given, solve, ask, text="Formulate it, and solve it.", **{"hide-given": True})
    (hidden,) = boxes(text)
    assert (hidden.figure, hidden.section, type(hidden.input)) == (None, "typed", TextBox)
    assert not any(isinstance(each, Figure) for each in document(text, AnswerPageComposer).blocks)


def test_a_tree_that_the_student_must_find_is_in_no_menu_or_table():
    for box in boxes(source(NIM, ALPHA_BETA, ["tree", "values", "pruned", "pruned-leaves"])):
        assert not box.figure
        assert not any(isinstance(each, Menu | Ticks | Cells) for each in inputs_within(box.input))


def test_a_root_at_which_nobody_chooses_can_be_answered():
    given = {"kind": "game-tree", "layers": ["chance", "max"], "tree": [[1, 2], [3, 4]]}
    ((ask, case),) = (
        read(source(given, {"algorithm": "expectiminimax"}, "best-move")).problems[0].questions()
    )
    shape = ask.shape(case)
    assert shape.input().none
    assert ask.judge(case, shape.of_filling(None), shape.of(ask.value(case))).is_right


def test_a_tree_to_type_into_has_no_rows_for_alpha_and_beta():
    (box,) = boxes(source(TREE, ALPHA_BETA, "values"))
    assert not any(node.rows for node, _ in box.figure.picture.walk())


def test_what_a_person_reads_gets_a_box_of_its_own():
    verdict, explanation = boxes(source(GRAPH, None, "admissible", points=2))
    assert (verdict.section, explanation.section) == ("entered", "written")
    (essay,) = boxes(source(None, text="Discuss.", points=3))
    assert essay.section == "written"
    assert boxes(source(None, text="Read chapter 3 first.")) == []


def test_estimates_that_no_step_updates_have_boxes_too():
    given = {
        "kind": "episodes",
        "discount": 1,
        "actions": ["left", "right"],
        "episodes": [["A, right, B, 1", "B, left, End, 2"]],
    }
    (box,) = boxes(source(given, {"algorithm": "q-learning", "rate": 0.5}, "q-values"))
    assert len(box.input.slots) == 4


def test_the_states_that_rules_reach_are_for_the_student_to_name():
    given = {
        "kind": "rules",
        "start": {"x": 0},
        "goal": "x == 2",
        "actions": [{"name": "up", "if": "x < 2", "set": {"x": "x + 1"}}],
    }
    (box,) = boxes(source(given, None, "true-costs"))
    assert isinstance(box.input, Growing)
