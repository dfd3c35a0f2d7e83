"""Slips in a table are caught, and right answers in everyday words are read."""

import pytest

from generator.answers.leads import OwnWords
from generator.answers.reader import read as read_answer
from generator.answers.unreadable import Unreadable
from generator.classroom.grading.solved import solved
from generator.core.rounding import Printer
from generator.topics.learning.shapes import updates_shape, weights_shape
from tests.helpers import mistakes, read, source, words
from tests.topics.learning.test_shapes import judged

WAITS = """Wait,Busy,Size,Stay
0–10,T,Medium,No
0–10,F,Large,Yes
10–30,T,Large,No
0–10,F,Medium,No"""
PAY = "Pay,Kept\n1200,no\n1300.25,no\n1400,yes\n1500,yes"
BAYES, ID3 = {"algorithm": "naive-bayes", "smoothing": 1}, {"algorithm": "id3"}


def sheet(table, solve=BAYES, ask="tables", **keys):
    return source({"kind": "data", "table": table, **keys}, solve, ask)


@pytest.mark.parametrize(
    ("column", "typed", "meant"),
    [
        ("Wait", "0-10", "0–10"),
        ("Wait", "0 – 10", "0–10"),
        ("Busy", "Yes", "T"),
        ("Busy", "n", "F"),
        ("Busy", "1", "T"),
        ("Size", "“Large”", "Large"),
    ],
)
def test_another_spelling_of_a_value_is_refused_wherever_it_is(column, typed, meant):
    row = {"Wait": "0–10", "Busy": "T", "Size": "Large", "Stay": "No"} | {column: typed}
    line = ",".join(row.values())
    for text in (
        sheet(WAITS, query={column: typed}),
        sheet(WAITS, where={column: typed}),
        sheet(WAITS, test=line),
        sheet(f"{WAITS}\n{line}"),
    ):
        message = mistakes(text)[0].message
        assert f"`{typed}`" in message
        assert f"`{meant}`" in message


def test_only_a_new_value_that_resembles_a_known_one_is_refused():
    assert "`Medium`" in mistakes(sheet(WAITS, test="0–10,T,Med,No"))[0].message
    assert read(sheet(WAITS, query={"Size": "Tiny", "Wait": "30–60"}, test="0–10,T,Huge,No"))
    assert read(sheet("Range,Way,Hit\nF,N,a\nN,F,b\nF,S,a"))


def test_a_number_with_a_unit_is_told_to_be_plain():
    text = sheet("Pay,Kept\n125K,no\n70K,yes", ID3, "tree", numeric=["Pay"])
    assert "; write plain numbers" in mistakes(text)[0].message


def judge(text, typed):
    part = read(text).problems[0]
    question = solved(part.asks[0], part.case)
    shape = part.asks[0].shape(part.case)
    return shape.compare(read_answer(shape, typed, OwnWords()), question.right)


TREE = sheet(PAY, ID3, "tree", numeric=["Pay"])
CHANCES = sheet(WAITS, ask="distribution", query={"Busy": "T"})


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        (TREE, "Pay(<= 1350.13: no, > 1350.13: yes)"),
        (TREE, "Pay(< 1350.125: no, > 1350.125: yes)"),
        (TREE, "Pay(< 1350.1: no, >= 1350.1: yes)"),
        (sheet(PAY, ID3, "entropy", numeric=["Pay"]), "1 bit"),
        (sheet(PAY, ID3, "gains", numeric=["Pay"]), "Pay: 1.00 bits"),
        (CHANCES, "P(No | query) = 0.844, P(Yes | query) = 0.156"),
        (CHANCES, "P(Stay = No|x) = 27/32"),
        (CHANCES, "P(No | Busy = T) = 27/32"),
        (CHANCES, "Yes = 0.16"),
        (sheet(WAITS, ask="prediction", query={"Busy": "T"}), "Stay = No"),
        (sheet(WAITS.replace("Stay", "Stay On"), BAYES, "prediction", query="? T ?"), "Stay = No"),
        (sheet(PAY, ID3, "accuracy", numeric=["Pay"], test="1,no\n2,yes"), "1 out of 2"),
    ],
)
def test_a_right_answer_is_right(text, typed):
    assert judge(text, typed).is_right


@pytest.mark.parametrize(
    ("text", "typed", "reason"),
    [
        (TREE, "Pay(<= 1350.14: no, > 1350.14: yes)", "threshold at the root parts the rows"),
        (TREE, "Pay(<= 1250: no, > 1250: yes)", "threshold at the root is wrong"),
        (TREE, "Pay(<= 1350.13: yes, > 1350.13: no)", "what you have under"),
        (CHANCES, "No = 0.16", "your chance for No is wrong"),
        (sheet(WAITS, ID3, "gains"), "Wait: 0.123", "you gave no information gain for Busy"),
    ],
)
def test_a_wrong_answer_is_told_why(text, typed, reason):
    judgement = judge(text, typed)
    assert not judgement.is_right
    assert reason in judgement.reason


@pytest.mark.parametrize(
    ("text", "typed"),
    [(TREE, "Pay(< 1400: no, >= 1400: yes)"), (CHANCES, "P(No | Busy = F) = 27/32")],
)
def test_what_may_mean_something_else_goes_to_a_person(text, typed):
    with pytest.raises(Unreadable):
        judge(text, typed)


def test_a_step_may_say_that_nothing_changes():
    assert judged("updates", "step 1: no change\nstep 2: (-1, -3, 1)\nstep 3: (0, 2, 5)").is_right
    assert judged("run", "iteration 1: {1}, {2, 3, 4}\niteration 2: same").step == 1
    assert judged("moves", "iteration 1: (1, 1), (5, 4)\niteration 2: same").step == 1


def test_a_fault_deep_in_an_answer_is_called_wrong_once():
    reason = judged("layers", "W1 = [[1, 2], [3, 9]], b1 = [5, 6], W2 = [[7, 8]]").reason
    assert reason.count("wrong") == 1
    assert "for h2, your number for x2" in reason


def test_weights_are_read_by_their_usual_symbols():
    shape = weights_shape(["bias", "x1", "x₂"], None, Printer(3))
    for text in ("w0 = -1, w1 = 2, w2 = 3", "w1 = 2, w2 = 3, b = -1"):
        assert shape.compare(shape.of(text), shape.of([-1, 2, 3])).is_right
    with pytest.raises(Unreadable):
        weights_shape(["bias", "x0", "x1"], None, Printer(3)).of("w0 = -1, w1 = 2, w2 = 3")


def test_the_page_says_that_numbers_are_names_to_a_tree():
    given = {"kind": "data", "table": ["a n c", "u 1 y", "u 5 z", "v 9 z", "v 1 y"]}
    said = "Each number under n has a branch of its own"
    assert said in words(source(given, {"algorithm": "id3"}, "tree"))
    assert said not in words(source({**given, "numeric": "n"}, {"algorithm": "id3"}, "tree"))


def test_a_short_run_may_begin_with_first_weights_that_its_first_step_repeats():
    shape = updates_shape(["bias", "x"], None, Printer(3), None, [0, 0])
    right = shape.of([[0, 0], [1, 2], [3, 1], [3, 1], [3, 1]])
    with_start, without = shape.of("(0,0), (0,0), (1,2), (3,1)"), shape.of("(0,0), (1,2), (3,1)")
    assert shape.compare(with_start, right).credit == shape.compare(without, right).credit > 0


def test_rules_that_leave_out_a_test_go_to_a_person():
    given = {"kind": "data", "table": ["t c", "1 no", "3 yes", "5 no"], "numeric": "t"}
    ((ask, case),) = read(source(given, {"algorithm": "id3"}, "tree")).problems[0].questions()
    rules = "if t <= 2 then no\nif t > 2 and t <= 4 then yes\nif t > 4 then no"
    with pytest.raises(Unreadable, match="whole path"):
        read_answer(ask.shape(case), rules, OwnWords(["tree"]))
