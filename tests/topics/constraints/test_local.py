"""Local search as a sheet has it: its mistakes, its pages, its marking and its variants."""

import json

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import SheetError
from generator.core.words import plain
from tests.answers.questions import judge_text
from tests.classroom.helpers import MAP, answers_of, distinct, variants
from tests.helpers import answer, figures, mistakes, read, source, words

QUEENS = {"kind": "queens", "n": 4}
CLIMB = {"algorithm": "hill-climbing", "start": [3, 2, 3, 2]}
REPAIR = {"algorithm": "min-conflicts", "start": [3, 2, 3, 2]}
EIGHT = {"kind": "queens", "n": 8}
CLIMB_EIGHT = {"algorithm": "hill-climbing", "start": [2, 3, 4, 8, 6, 7, 5, 4]}
TRIANGLE = {"kind": "map", "colors": ["red", "gray"], "borders": ["A-B", "B-C", "A-C"]}
ALL_RED = {"A": "red", "B": "red", "C": "red"}


def question(given, solve, ask):
    return read(source(given, solve, ask)).problems[0].questions()[0]


@pytest.mark.parametrize(
    "start", ["3 2 3 2", "3, 2, 3, 2", 3232, "Q1=3, Q2=2, Q3=3, Q4=2", [[3, 2], [3, 2]]]
)
def test_a_start_may_be_typed_in_the_usual_ways(start):
    assert answer(QUEENS, {**CLIMB, "start": start}, "conflicts") == [5, 2, 0]


@pytest.mark.parametrize(
    ("given", "solve", "message"),
    [
        (QUEENS, {"algorithm": "hill-climbing"}, "`hill-climbing` needs `start`"),
        (QUEENS, {**CLIMB, "start": [1, 2]}, "2 values for 4 variables"),
        (QUEENS, {**CLIMB, "start": [0, 1, 2, 3]}, "`Q1` cannot be `0`"),
        (QUEENS, {**CLIMB, "start": {"Q1": 1, "Q2": 1}}, "gives no value to `Q3` and `Q4`"),
        (TRIANGLE, {**CLIMB, "start": {**ALL_RED, "D": "red"}}, "there is no region `D`"),
        ({**QUEENS, "assigned": {"Q1": 1}}, CLIMB, "`Q1` is fixed at `1`"),
        ({**QUEENS, "assigned": {"Q1": 3}}, {**REPAIR, "picks": ["Q1"]}, "cannot change"),
        (QUEENS, {**REPAIR, "picks": ["Q5"]}, "there is no variable `Q5`"),
        (QUEENS, {**CLIMB, "picks": ["Q1"]}, "does not use `picks`"),
        (QUEENS, {"algorithm": "backtracking"}, "`conflicts` needs"),
    ],
)
def test_a_faulty_local_search_is_refused(given, solve, message):
    assert message in mistakes(source(given, solve, "conflicts"))[0].message


def test_a_faulty_value_is_located_at_its_own_line():
    solve = "  solve:\n    algorithm: min-conflicts\n    start:\n    - 1\n    - 9\n"
    text = f"problems:\n- given: {{kind: queens, n: 2}}\n{solve}  ask: steps\n"
    assert mistakes(text)[0].place.line == 7


def test_the_limits_cover_local_search():
    endless = source(
        TRIANGLE, {**REPAIR, "start": ALL_RED, "picks": ["A"] * 99, "max-steps": 99}, "steps"
    )
    assert "lower `max-steps`" in mistakes(endless, search=100)[0].message
    assert "--max-search" in mistakes(source(EIGHT, CLIMB_EIGHT, "steps"), search=100)[0].message
    assert "--max-tree" in mistakes(source(EIGHT, CLIMB_EIGHT, "neighbors"), tree=60)[0].message


def test_a_part_has_one_figure_with_the_conflicts_in_each_square():
    (figure,) = figures(source(QUEENS, CLIMB, ["conflicts", "assignments", "solution", "steps"]))
    first, _, last = figure.picture.boards
    assert list(map(plain, first.lines())) == ["5 2 5 3", "5 Q 4 Q", "Q 4 Q 5", "3 5 2 5"]
    assert (first.shaded, last.title) == ({(0, 1)}, "0 conflicts")
    assert figure.picture.moves == ("Q2=1", "Q3=4")


@pytest.mark.parametrize(
    ("given", "solve", "reason"),
    [
        (QUEENS, CLIMB, "no conflict is left"),
        (QUEENS, {**CLIMB, "start": [2, 4, 1, 3]}, "The start is legal"),
        (QUEENS, {**CLIMB, "max-steps": 1}, "limit of 1 step, with 2 conflicts"),
        (QUEENS, {**REPAIR, "picks": ["Q2"]}, "its picks run out"),
        (TRIANGLE, {**CLIMB, "start": ALL_RED}, "no single change leaves fewer than 1 conflict"),
        (TRIANGLE, {**REPAIR, "start": ALL_RED}, "steps 2 to 3 change nothing"),
        (
            {**TRIANGLE, "assigned": {"A": "red", "B": "red"}},
            {**REPAIR, "start": {"C": "Grey"}},
            "only what is fixed is in conflict",
        ),
    ],
)
def test_the_key_says_once_why_the_search_stops(given, solve, reason):
    assert words(source(given, solve, ["conflicts", "solution"])).count(reason) == 1


def test_a_worksheet_gives_the_start_once_and_defines_no_conflict():
    solve = {**CLIMB, "start": ALL_RED}
    text = words(source(TRIANGLE, solve, "conflicts"), WorksheetComposer)
    assert "Start | red | red | red" in text
    assert "starts from" not in text and "A conflict is" not in text


def test_a_worksheet_that_hides_the_instance_gives_the_start_in_words():
    sheet = source(QUEENS, CLIMB, "conflicts", text="Four queens.", **{"hide-given": True})
    assert "starts from Q1=3, Q2=2, Q3=3, Q4=2" in words(sheet, WorksheetComposer)


STUCK = {**REPAIR, "start": ALL_RED}


def test_a_stuck_run_stops_on_the_key_and_the_worksheet():
    sheet = source(TRIANGLE, STUCK, "conflicts")
    assert "3, 1, 1, 1, and then the search is stuck" in words(sheet)
    blank = words(sheet, WorksheetComposer)
    assert "\n5 | " in blank and "\n6 | " not in blank and "stuck" not in blank


@pytest.mark.parametrize(
    ("ask", "typed", "is_right"),
    [
        ("conflicts", "3, 1", True),
        ("conflicts", "3, 1, 1, 1", True),
        ("conflicts", "3" + ", 1" * 50, True),
        ("conflicts", "3" + ", 1" * 51, False),
        ("conflicts", "3", False),
        ("conflicts", "3, 1, 1, 1, 0", False),
        ("assignments", "A=gray", True),
        ("assignments", "A=gray, B=red, C=red, B=red", True),
        ("assignments", "A=gray, B=red, C=red, C=red", False),
        ("assignments", "none", False),
    ],
)
def test_a_stuck_run_may_end_at_its_last_change_or_go_on_to_its_limit(ask, typed, is_right):
    assert judge_text(*question(TRIANGLE, STUCK, ask), typed).is_right == is_right


def test_parts_that_share_a_local_run_print_its_table_once():
    parts = [{"ask": ask} for ask in ("conflicts", "assignments", "steps", "solution")]
    assert words(source(TRIANGLE, STUCK, parts=parts)).count("Step | Region") == 1


@pytest.mark.parametrize(
    "typed",
    [
        "Q1: 5 5 5 3; Q2: 2 5 4 5; Q3: 5 4 5 2; Q4: 3 5 5 5",
        "5 2 5 3\n5 Q 4 Q\nQ 4 Q 5\n3 5 2 5\n",
        "5 2 5 3 / 5 5 4 5 / 5 4 5 5 / 3 5 2 5",
        "Value Q1 Q2 Q3 Q4\n1 5 2 5 3\n2 5 (5) 4 (5)\n3 (5) 4 (5) 5\n4 3 5 2 5\n",
        [[5, 2, 5, 3], [5, "Q", 4, "Q"], ["Q", 4, "Q", 5], [3, 5, 2, 5]],
        "Q1=1: 5, Q1=2: 5, Q1=4: 3, Q2=1: 2, Q2=3: 4, Q2=4: 5, Q3=1: 5, Q3=2: 4, Q3=4: 2, "
        "Q4=1: 3, Q4=3: 5, Q4=4: 5",
    ],
)
def test_neighbors_may_be_typed_by_variable_or_as_a_board(typed):
    ask, case = question(QUEENS, CLIMB, "neighbors")
    assert judge_text(ask, case, typed if isinstance(typed, str) else json.dumps(typed)).is_right


def test_a_wrong_neighbor_is_named_without_its_number():
    ask, case = question(QUEENS, CLIMB, "neighbors")
    judged = judge_text(ask, case, "5 2 5 3 / 5 Q 1 Q / Q 4 Q 5 / 3 5 2 5")
    assert judged.reason == "your number for (Q3, 2) is wrong"


@pytest.mark.parametrize(
    ("solve", "step", "reason"),
    [
        (CLIMB, ("Q1", "1"), "no fewer than before"),
        (CLIMB, ("Q1", "4"), "another change leaves fewer"),
        (CLIMB, ("Q3", "4"), "wins the tie"),
        (CLIMB, ("Q3", "9"), "Q3 cannot be 9"),
        ({**CLIMB, "choose": "first"}, ("Q2", "1"), "an earlier change also lowers"),
        (REPAIR, ("Q2", "1"), "has its turn before Q2"),
        (REPAIR, ("Q1", "2"), "another value leaves fewer"),
        ({**REPAIR, "picks": ["Q2"]}, ("Q1", "4"), "not the pick"),
    ],
)
def test_a_wrong_step_is_explained(solve, step, reason):
    ask, case = question(QUEENS, solve, "assignments")
    assert reason in ask.step_fault(case, 0, (step[:1], step[1]))


def test_another_legal_solution_is_not_the_one_reached():
    ask, case = question(QUEENS, CLIMB, "solution")
    theirs, right = map(ask.shape(case).of, ("2413", "3142"))
    assert not ask.judge(case, theirs, right).is_right


def refusal_to_vary(text):
    with pytest.raises(SheetError) as caught:
        variants(text, 1)
    return caught.value.mistakes[0].message


@pytest.mark.parametrize(
    ("given", "solve"),
    [
        (EIGHT, CLIMB_EIGHT),
        (MAP, {**REPAIR, "start": dict.fromkeys("12345", "red")}),
        ({**EIGHT, "assigned": {"Q1": 2}}, CLIMB_EIGHT),
    ],
)
def test_variants_start_elsewhere_and_end_alike(given, solve):
    original = source(given, solve, ["assignments", "solution"], vary=True)
    found = answers_of([original, *variants(original, 3)])
    assert distinct(found) == 4
    assert distinct(each["solution"] is None for each in found) == 1


def test_parts_that_share_a_start_still_do_and_its_placeholder_follows():
    first = {**CLIMB_EIGHT, "choose": "first"}
    parts = [{"ask": "conflicts"}, {"solve": first, "ask": "neighbors"}]
    original = source(EIGHT, CLIMB_EIGHT, parts=parts, text="From {start}.", vary=True)
    for text in variants(original, 2):
        (start,) = {part.case.method.start for part in read(text).walk()}
        assert list(start) != CLIMB_EIGHT["start"]
        assert f"From Q1={start[0]}, Q2={start[1]}," in words(text)


def test_a_start_above_the_varied_part_varies_only_there():
    parts = [{"ask": "conflicts"}, {"ask": "conflicts", "vary": True}]
    (text,) = variants(source(EIGHT, CLIMB_EIGHT, parts=parts), 1)
    kept, varied = (list(part.case.method.start) for part in read(text).problems[0].parts)
    assert kept == CLIMB_EIGHT["start"] != varied


@pytest.mark.parametrize("text", ["Start from (3, 2, 3, 2).", "Q2 is in row 2.", "With Q1 = 3."])
def test_a_text_that_quotes_the_start_cannot_vary(text):
    assert "`{start}`" in refusal_to_vary(source(QUEENS, CLIMB, "conflicts", text=text, vary=True))


def test_queens_under_backtracking_vary_only_by_what_is_fixed():
    solve = {"algorithm": "backtracking"}
    assert "`assigned`" in refusal_to_vary(source(QUEENS, solve, "steps", vary=True))
    original = source({**EIGHT, "assigned": {"Q1": 2}}, solve, "solution", vary=True)
    assert distinct(answers_of([original, *variants(original, 2)])) == 3
