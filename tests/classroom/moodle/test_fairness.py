"""No marks for no work, no full marks for a wrong answer, and no trap for a right one."""

import json

import pytest

from tests.classroom.moodle.site import visible
from tests.classroom.moodle.test_boxes import GRAPH, TREE, chance_of, only, stated
from tests.helpers import source

UCS = {"algorithm": "ucs"}
GRID = {"kind": "gridworld", "picture": ". . 1 / . # -1", "living-reward": -0.04, "discount": 0.9}


def choosing(question, *labels):
    """The grade for these options, and a dash in every menu after them."""
    labels += ("—",) * (len(question.boxes) - len(labels))
    pairs = zip(question.boxes, labels, strict=True)
    return question.grade([box.options.index(label) for box, label in pairs])


def best(box):
    right = [at for at, (_, fraction) in enumerate(box.answers) if fraction > 0]
    return set(right) if box.kind.startswith("MULTIRESPONSE") else right[0]


def test_a_menu_in_which_all_is_right_weighs_nothing(export):
    solve = {"algorithm": "value-iteration", "iterations": 2}
    question = only(export, source(GRID, solve, "policy"))
    free = [all(fraction for _, fraction in box.answers) for box in question.boxes]
    assert any(free) and free == [box.weight == 0 for box in question.boxes]


def test_an_answer_that_cannot_be_wrong_still_has_its_points(export):
    given = {"kind": "game-tree", "tree": [5, 5]}
    assert only(export, source(given, {"algorithm": "minimax"}, "best-move")).grade([1]) == 1


def test_a_paths_start_is_printed_and_its_goal_only_ends_it(export):
    question = only(export, source(GRAPH, UCS, "path"))
    assert "1. S 2." in visible(question.text)
    assert choosing(question, "A", "G") == 1
    assert choosing(question, "B", "G") <= 0.1
    assert choosing(question, "A", "B") < 1 and choosing(question, "A", "G", "B") < 1


def test_the_first_menu_of_a_path_says_that_there_is_none_and_looks_the_same(export):
    cut_off = {**GRAPH, "edges": "S -> A 1, S -> B 4, G -> A 2"}
    found, lost = (only(export, source(each, UCS, "path")) for each in (GRAPH, cut_off))
    assert [box.options for box in found.boxes] == [box.options for box in lost.boxes]
    none = lost.boxes[0].options[-1]
    assert choosing(lost, none) == 1 and choosing(lost) == 0 and choosing(found, none) <= 0.1


def test_entries_that_stay_as_given_earn_a_tenth_together_and_cost_if_spoilt(export):
    variables = {"A": [1, 2], "B": [1, 2], "C": [1, 2], "D": [1, 2, 3]}
    given = {"kind": "csp", "variables": variables, "constraints": ["A < B"]}
    question = only(export, source(given, {"algorithm": "ac3"}, "domains"))
    a, b, c, d = map(best, question.boxes)
    assert question.grade([None, None, c, d]) <= 0.1
    assert question.grade([a, b, {0}, d]) < 1


def test_the_last_step_of_a_frontier_counts_and_is_asked_for(export):
    question = only(export, source(GRAPH, UCS, "frontier"))
    responses = list(map(best, question.boxes))
    assert question.grade(responses) == 1 and "the last one too" in question.text
    dash = {question.boxes[0].options.index("—")}
    responses[responses.index(dash) - 1] = {question.boxes[0].options.index("S")}
    assert question.grade(responses) < 0.9


def test_a_frontier_with_a_state_twice_goes_to_a_person(export):
    given = {**GRAPH, "edges": "S -> A 1, S -> B 1, A -> G 5, B -> G 5"}
    (question,), said = export(source(given, {**UCS, "duplicates": "keep"}, "frontier"))
    assert question.kind == "essay" and "twice" in said


def test_a_policy_that_may_be_repeated_or_left_out_must_not_be_wrong(export):
    given = {**GRID, "picture": "-1 . . 1"}
    question = only(export, source(given, {"algorithm": "policy-iteration"}, "policies"))
    optional = [
        box for box in question.boxes if box.answers[-1][1] and box.answers[best(box)][0] != "—"
    ]
    assert optional and all(box.weight for box in optional)
    assert question.grade(list(map(best, question.boxes))) == 1


def test_warnings_stand_first_and_in_bold_above_the_boxes(export):
    text = only(export, source(GRAPH, UCS, "cost")).text
    marks = ("<p><strong>Type numbers as", "Leave no box", "Is there an answer?", ":MULTICHOICE:")
    assert sorted(marks, key=text.index) == list(marks) and "<small>" not in text
    assert "Leave no box" not in only(export, chance_of("1/6")).text
    values = only(export, source(TREE, {"algorithm": "alpha-beta"}, "values"))
    assert "x for a node that is pruned" in values.text


def test_one_right_choice_has_buttons_with_nothing_added(export):
    question = only(export, stated("BFS", choices=["DFS", "BFS", "None of these"]))
    (box,) = question.boxes
    assert box.kind == "MULTICHOICE_V" and len(box.options) == 3
    assert [question.grade([at]) for at in range(3)] == [0, 1, 0]


def test_our_none_is_never_one_of_the_questions_own_options(export):
    (box,) = only(export, stated(["BFS"], choices=["DFS", "BFS", "None of these"])).boxes
    assert len(box.options) == 3
    given = {**GRAPH, "edges": "S-none 1, none-G 2"}
    question = only(export, source(given, {**UCS, "expansions": 1}, "next"))
    (box,) = question.boxes
    assert len(set(box.options)) == len(box.options) and box.options[-1] in visible(question.text)
    assert question.grade([{box.options.index("none")}]) == 1


@pytest.mark.parametrize(
    ("correct", "typed", "kind"),
    [
        ("Bayes' rule", "Bayes’ rule", "SHORTANSWER"),
        ("Bayes’ rule", "bayes' rule", "SHORTANSWER"),
        (1024, "1,024", "NUMERICAL"),
        ("-2/7", "-0.286", "NUMERICAL"),
    ],
)
def test_a_stated_answer_is_taken_as_check_takes_it(export, correct, typed, kind):
    question = only(export, stated(correct))
    assert question.boxes[0].kind == kind and question.grade([typed]) == 1
    assert ("If you round" in question.text) == (kind == "NUMERICAL")


@pytest.mark.parametrize(("size", "kind"), [(2, "MULTIRESPONSE_H"), (9, "MULTIRESPONSE")])
def test_only_a_few_short_ticks_stand_in_a_row(export, size, kind):
    choices = [f"n{number}" for number in range(size)]
    assert only(export, stated(["n1"], choices=choices)).boxes[0].kind == kind


def test_the_marks_of_a_problem_are_decimals_that_add_up(export):
    asks = ["order", "cost", "tree"]
    questions, _ = export(source(GRAPH, UCS, asks, points=2))
    names = [each.category[-1].partition("(")[2] for each in questions]
    assert names == ["1.33 points)", "0.67 points)"]


def test_a_category_with_no_points_is_warned_of_if_others_have_some(export):
    problem = {"text": "Well?", "correct": True}
    _, said = export(json.dumps({"problems": [{**problem, "points": 1}, problem]}))
    assert said.count("warning") == 1 and "(0 points): 1 question; warning" in said
    assert "warning" not in export(json.dumps({"problems": [problem]}))[1]
