"""`of`, on every answer of the examples that has a table by name in it."""

import json

import pytest

from generator.answers.narrowing import table_in
from generator.answers.series import Series
from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk, names_in
from generator.core.errors import Place, SheetError
from generator.reading.nodes import Bounds, Items, Scalar
from generator.reading.source import parse_text
from tests.answers.questions import Question, each_sheet, questions
from tests.answers.test_inputs import fits, judged
from tests.classroom.helpers import ASTAR, GRAPH
from tests.helpers import answer, mistakes, read, source

CELLS = ["1,1", "1,2", "3,1", "A"]


def narrowed(path):
    """Each such question, about its first name, its last, and both.

    `tables` has an `of` of its own, which names attributes and not the rows of its answer.
    """
    for whole in questions(path):
        table = table_in(whole.shape)
        if table and table.offered and whole.ask.name != "tables":
            first, last = table.offered[0][0], table.offered[-1][0]
            for names in dict.fromkeys([(first,), (last,), tuple({first: 0, last: 0})]):
                of = Items(Place(), [Scalar(Place(), name) for name in names])
                yield whole, Question(whole.part, PointedAsk(whole.ask, whole.case, of), whole.case)


@each_sheet
def test_a_narrow_answer_is_marked_as_typed_and_as_entered(path):
    for _, question in narrowed(path):
        if not question.right:
            continue
        assert question.verdict(json.dumps(question.value)) == "right", question
        assert question.verdict(question.samples.right) == "right", question
        if type(question.shape) is not Series:  # whose last step may be left out, or repeated
            assert "right" not in map(question.verdict, question.samples.wrong), question
        filling = question.shape.filling(question.right)
        assert fits(question.shape.input(), filling), question
        assert judged(question, filling).is_right, question
        assert list(question.ask.explain(question.case, Placed()))
        assert question.ask.room(question.case)


@each_sheet
def test_the_whole_answer_is_right_for_a_part_of_it(path):
    for whole, question in narrowed(path):
        if question.right:
            assert question.verdict(whole.samples.right) != "wrong", question


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("3,1", ["3,1"]),
        ("(3, 1)", ["3,1"]),
        ("[3, 1]", ["3,1"]),
        ("[(1,2), (3,1), A]", ["1,2", "3,1", "A"]),
        ("[[1, 2], [1, 1]]", ["1,2", "1,1"]),
        ("A, 1,1", ["A", "1,1"]),
    ],
)
def test_names_are_read_however_they_are_listed(typed, names):
    assert list(names_in(parse_text(typed, Bounds()), CELLS, "state")) == names


@pytest.mark.parametrize("typed", ["a", "[A, A]", "3", "[]", "{A: 1}"])
def test_what_names_no_state_once_is_a_mistake(typed):
    with pytest.raises(SheetError):
        names_in(parse_text(typed, Bounds()), CELLS, "state")


def test_only_the_named_entries_are_in_json():
    whole = answer(GRAPH, None, "true-costs")
    found = read(source(GRAPH, ASTAR, ["true-costs", "cost"], of=["B", "S"])).answers()["q"]
    assert found == {"true-costs": {"B": whole["B"], "S": whole["S"]}, "cost": 9}


def test_a_name_that_has_no_entry_is_a_mistake():
    given = {"kind": "mdp", "transitions": [["A", "go", "End", 1, 5]]}
    (fault,) = mistakes(source(given, {"algorithm": "value-iteration"}, "q-values", of="End"))
    assert "`q-values` has nothing for `End`" in fault.message


def test_an_ask_that_cannot_be_narrowed_says_so():
    (fault,) = mistakes(source(GRAPH, ASTAR, "cost", of="A"))
    assert "`of` cannot narrow `cost`" in fault.message


def test_names_may_be_spaced_or_a_range():
    for typed in ("A B C", "A..C", "[A, B C]"):
        assert names_in(parse_text(typed, Bounds()), ["ABC", *"CBA"], "state") == tuple("ABC")


def test_an_unknown_cell_is_named_whole():
    with pytest.raises(SheetError, match="no cell `9,1`"):
        names_in(parse_text("9,1", Bounds()), ["1,1", "1,2"], "cell")


CHAIN = {
    "kind": "mdp",
    "discount": 1,
    "transitions": [["A", "go", "B", 1, -4], ["B", "go", "C", 1, -3], ["C", "go", "End", 1, -2]],
}
CORRIDOR = {"kind": "gridworld", "picture": ". . 1\n. # -1\n", "noise": 0, "discount": 0.5}


def put(given, ask, of, **solve):
    (part,) = read(source(given, {"algorithm": "value-iteration", **solve}, ask, of=of)).problems
    return Question(part, part.asks[0], part.case)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        *((text, "right") for text in ("-9", "V(A) = -9", "A: -9", "V*(A) = -4 - 5 = -9")),
        ("A = -9, B = -5, C = -2", "right"),
        ("A = -9, B = 77", "right"),
        *((text, "wrong") for text in ("9", "B = -9", "A = -5, B = -9")),
        *((text, "unreadable") for text in ("-4, -7, -9", "-9 or -8", "A = -9, A = -8")),
    ],
)
def test_only_what_is_said_of_the_named_state_counts(text, verdict):
    assert put(CHAIN, "values", "A").verdict(text) == verdict


def test_each_named_entry_earns_its_share():
    question = put(CHAIN, "values", ["C", "A"])
    assert question.verdict("-2, -9") == "right"
    assert question.credit("A = -9, C = 0") == question.credit("A = -9, B = 1, C = 0") == 0.5


def test_the_whole_grid_answers_for_one_cell():
    question = put(CORRIDOR, "values", "1,2")
    assert question.verdict("0.25 0.5 1\n0.125 # -1") == "right"
    assert question.verdict("0.25 0.7 1\n0.125 # -1") == "wrong"


def test_sweeps_of_one_state_are_a_list_and_have_a_blank():
    question = put(CHAIN, "sweeps", "A", iterations=3)
    assert question.verdict("-4, -7, -9") == "right"
    assert question.verdict("V1(A) = -4, V2(A) = -7, V3(A) = -9") == "right"
    assert 0 < question.credit("-4, -7, -8") < 1
    assert question.ask.room(question.case).blank
