"""What single boxes accept, and what they give away."""

import json
from fractions import Fraction

import pytest

from generator.classroom.moodle.cloze import Alternative, ClozeBox
from generator.classroom.moodle.weights import weights_for
from tests.classroom.moodle.site import visible
from tests.helpers import source

GRAPH = {"kind": "graph", "edges": "S-A 1, S-B 4, A-G 2, B-G 5", "start": "S", "goal": "G"}
TREE = {"kind": "game-tree", "tree": [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}


def only(export, text):
    (question,), _ = export(text)
    return question


def stated(correct, **keys):
    return json.dumps({"problems": [{"text": "Well?", "correct": correct, **keys}]})


def chance_of(chance):
    tree = {"chance": [{"p": chance, "value": 1}, {"p": str(1 - Fraction(chance)), "value": 0}]}
    given = {"kind": "game-tree", "tree": tree, "layers": ["chance"]}
    return source(given, {"algorithm": "expectimax"}, "value")


def hmm(transition):
    given = {
        "kind": "hmm",
        "states": ["a", "b"],
        "prior": [0.5, 0.5],
        "transition": transition,
        "sensor": {"o": [0.5, 0.5], "p": [0.5, 0.5]},
        "observations": ["o", "o"],
    }
    return source(given, {"first-observation": "at-start"}, "viterbi")


@pytest.mark.parametrize(
    ("chance", "right", "wrong"),
    [
        ("2/7", "0.29 .286 0.2857 0.28571 0.2857142857", "0.3 0.28 0.285 0.287 0.2858 2/7"),
        ("1/8", "0.125 0.12 0.13 0.1250", "0.1 0.124 0.126"),
        ("1/700", "0.0014 0.00143 1.429e-3 0.001428571", "0 0.00 0.001 0.0015"),
    ],
)
def test_a_number_may_be_any_right_rounding_and_nothing_near_one(export, chance, right, wrong):
    question = only(export, chance_of(chance))
    assert {question.grade([typed]) for typed in right.split()} == {1}
    assert {question.grade([typed]) for typed in wrong.split()} == {0}
    assert "not as fractions" in question.text


def test_each_tied_move_is_right(export):
    given = {"kind": "game-tree", "tree": [5, 1, 5]}
    question = only(export, source(given, {"algorithm": "minimax"}, "best-move"))
    assert [question.grade([option]) for option in range(3)] == [1, 0, 1]


def test_tied_paths_that_mix_freely_have_menus_and_others_go_to_a_person(export):
    question = only(export, hmm({"a": [0.5, 0.5], "b": [0.5, 0.5]}))
    assert {question.grade([first, last]) for first in (0, 1) for last in (0, 1)} == {1}
    assert only(export, hmm({"a": [0.9, 0.1], "b": [0.1, 0.9]})).kind == "essay"


@pytest.mark.parametrize(("constraint", "kind"), [("A < B", "cloze"), ("A != B", "essay")])
def test_any_solution_goes_to_a_person_if_there_are_several(export, constraint, kind):
    given = {"kind": "csp", "variables": {"A": [1, 2], "B": [1, 2]}, "constraints": [constraint]}
    assert only(export, source(given, ask="solution")).kind == kind


def test_a_node_may_have_its_value_or_the_bound_that_is_found(export):
    question = only(export, source(TREE, {"algorithm": "alpha-beta"}, "values"))
    assert question.grade(["3", "3", "2", "2"]) == 1
    assert question.grade(["3.0", "3", "<= 2", "2"]) == 1
    assert question.grade(["3", "3", ">= 2", "2"]) < 1


def test_to_tick_everything_earns_nothing(export):
    question = only(export, source(TREE, {"algorithm": "alpha-beta"}, "pruned"))
    nodes = set(range(len(question.boxes[0].options) - 1))
    assert question.grade([nodes]) == question.grade([nodes | {len(nodes)}]) == 0


def test_to_end_a_list_everywhere_earns_a_tenth_at_most(export):
    question = only(export, source(GRAPH, {"algorithm": "ucs"}, "order"))
    assert question.grade([box.options.index("—") for box in question.boxes]) <= 0.1


def test_the_boxes_of_a_list_do_not_tell_its_length(export):
    goals = ({**GRAPH, "goal": goal} for goal in "AG")
    short, long = (only(export, source(each, {"algorithm": "ucs"}, "order")) for each in goals)
    assert [box.options for box in short.boxes] == [box.options for box in long.boxes]


def test_a_typed_box_looks_the_same_whatever_is_right(export):
    questions = [
        only(export, stated(each)) for each in ("inf", "stack", "iterative deepening search")
    ]
    assert len({(each.boxes[0].kind, each.boxes[0].width) for each in questions}) == 1
    assert len({only(export, chance_of(each)).boxes[0].width for each in ("1/2", "1/700")}) == 1


def test_a_short_answer_takes_its_ordinary_spellings_and_a_star_is_only_a_star(export):
    question = only(export, stated("breadth-first"))
    assert {question.grade([each]) for each in ("Breadth first", "breadth-first.")} == {1}
    star = only(export, stated("A*"))
    assert (star.grade(["a*"]), star.grade(["AB"])) == (1, 0)
    assert only(export, stated("$O(b^d)$")).kind == "essay"


def test_a_puzzles_state_takes_its_ordinary_spellings(export):
    given = {"kind": "sliding-puzzle", "start": "123/456/_78", "goal": "123/456/78_"}
    first = only(export, source(given, {"algorithm": "bfs"}, "path")).boxes[1]
    spellings = ("123/456/7_8", "123456708", "1 2 3 / 4 5 6 / 7 _ 8", "(1,2,3,4,5,6,7,0,8)")
    assert {first.fraction(each) for each in spellings} == {1}
    assert first.fraction("123/456/78_") == 0


def test_a_hidden_instance_is_in_no_menu(export):
    given = {**GRAPH, "edges": "S-Secret 1, Secret-G 2"}
    asks = ["order", "cost"]
    questions, said = export(source(given, {"algorithm": "ucs"}, asks, **{"hide-given": True}))
    assert [each.kind for each in questions] == ["cloze", "essay"]
    assert not any("Secret" in visible(each.text) or "<img" in each.text for each in questions)
    assert "hide-given" in said


def boxes(*values):
    return [ClozeBox("NUMERICAL", (Alternative(str(each)),)) for each in values]


def test_weights_are_the_smallest_in_the_ratio_of_the_points():
    assert weights_for([(Fraction(2), boxes(1)), (Fraction(4), boxes(1, 2))]) == [[1], [1, 1]]
    assert weights_for([(Fraction(3, 2), boxes(1)), (Fraction(1), boxes(1))]) == [[3], [2]]
    assert weights_for([(Fraction(0), boxes(1)), (Fraction(0), boxes(1))]) == [[1], [1]]


def test_many_boxes_keep_the_ratio_of_their_answers():
    sizes = (97, 89, 83)
    weights = weights_for([(Fraction(n), boxes(*range(size))) for n, size in enumerate(sizes, 1)])
    first, second, third = map(sum, weights)
    assert (second, third) == (2 * first, 3 * first) and third < 5000
    assert all(min(own) > 0 and max(own) - min(own) <= 1 for own in weights)


def test_weights_stay_within_what_moodle_stores():
    weights = weights_for([(Fraction(10**9), boxes(1, 2)), (Fraction(1, 1000), boxes(1))])
    assert sum(map(sum, weights)) < 100_000 and weights[1] == [1]


def test_a_value_that_fills_most_boxes_earns_no_more_than_another():
    (weights,) = weights_for([(Fraction(1), boxes(0, 0, 0, 0, 1, 2))])
    assert sum(weights[:4]) == weights[4] == weights[5]


def test_an_edge_has_one_tick_whichever_way_round_it_is(export):
    variables = {name: [1, 2] for name in "CAB"}
    given = {"kind": "csp", "variables": variables, "constraints": ["A != C", "B != C"]}
    (box,) = only(export, source(given, ask="constraint-graph")).boxes
    ticks = {at for at, each in enumerate(box.options) if each.count(" C") == 1}
    assert len(ticks) == 2 and box.fraction(ticks) == 1


def test_a_tick_below_a_pruned_node_makes_no_difference(export):
    given = {"kind": "game-tree", "tree": [[[5, 6], [7, 8]], [[1, 2], [3, 4]]]}
    (box,) = only(export, source(given, {"algorithm": "alpha-beta"}, "pruned")).boxes
    tops, below = (
        {box.options.index(f"node {each}") for each in addresses}
        for addresses in (("1.2.2", "2.2"), ("2.2.1", "2.2.2"))
    )
    assert box.fraction(tops) == box.fraction(tops | below) == 1


def test_tied_actions_that_may_never_end_go_to_a_person(export):
    given = {"kind": "gridworld", "picture": ". . +1", "discount": 1, "noise": 0}
    assert only(export, source(given, {"algorithm": "value-iteration"}, "policy")).kind == "essay"
