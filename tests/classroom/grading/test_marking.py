import json
from fractions import Fraction

import pytest

from tests.classroom.helpers import (
    ASTAR,
    BACKTRACKING,
    MINIMAX,
    QUEENS,
    each_shipped_sheet,
    grade,
    verdicts,
)
from tests.helpers import read, source
from tests.instances import LOSSY, PUZZLE

SEQUENCES = (
    *("order", "expanded", "path", "frontier"),
    *("assignments", "revisions"),
    *("utilities", "move-values", "cutoffs"),
)


@each_shipped_sheet
def test_solves_own_output_earns_everything(cli, check, sheet):
    ran = check(sheet, cli("solve", sheet, "--json").out, "--json")
    report = json.loads(ran.out)
    assert ran.status == 0
    assert (
        Fraction(report["earned"]) + sum(map(Fraction, report["explanations"].values()))
        == report["total"]
    )


def sequences(sheet):
    """The part, the ask and the answer, for each answer that is a sequence of several items."""
    for part, answers in read(sheet).answers().items():
        for ask, answer in answers.items():
            if ask in SEQUENCES and ask != "move-values" and answer and len(answer) > 1:
                yield part, ask, answer


@each_shipped_sheet
def test_a_planted_error_is_found_at_its_step(check, sheet):
    for part, ask, right in sequences(sheet):
        for index in {1, len(right) // 2, len(right) - 1}:
            wrong = list(right)
            wrong[index] = next(item for item in right if item != right[index])
            found = grade(check(sheet, {part: {ask: wrong}}, "--json"), part, ask)
            first = 0 if (sheet.stem, ask) == ("strips", "path") else 1  # it counts actions
            assert (found["verdict"], found["step"]) == ("wrong", index + first)
            assert "answer" not in found


@pytest.mark.parametrize(
    ("given", "solve", "ask", "typed", "says"),
    [
        (LOSSY, ASTAR, "order", "[S, B, G]", "step 2: you took B (f = 5), but A has f = 1"),
        (LOSSY, ASTAR, "order", "[S, A]", "step 3: you stop here"),
        (LOSSY, ASTAR, "path", "[S, G]", "no move leads from S to G"),
        (
            QUEENS,
            BACKTRACKING,
            "assignments",
            "[Q1=1, Q2=3]",
            "step 2: you tried Q2=3, but 1 is tried before 3",
        ),
        (
            QUEENS,
            BACKTRACKING,
            "solution",
            "{Q1: 3, Q2: 1, Q3: 4, Q4: 2}",
            "legal, but not the one",
        ),
        (QUEENS, None, "solution", "{Q1: 1, Q2: 2, Q3: 3, Q4: 4}", "Q1 must not attack Q2"),
    ],
)
def test_a_wrong_answer_gets_its_reason(check, given, solve, ask, typed, says):
    ran = check(source(given, solve, ask), f"q:\n  {ask}: {typed}\n")
    assert ran.status == 1
    assert says in ran.out


@pytest.mark.parametrize(
    ("given", "solve", "ask", "typed"),
    [
        ({"kind": "game-tree", "tree": [1, 0, 1]}, MINIMAX, "best-move", "3"),
        (
            {"kind": "game-tree", "tree": [[3], [2, 1, 0]]},
            {"algorithm": "alpha-beta"},
            "pruned",
            "[2.3, 2.2]",
        ),
        ({"kind": "game-tree", "tree": ["1/2"]}, MINIMAX, "value", "0.50"),
        (QUEENS, None, "solution", "{q1: 3, Q2: 1, Q3: 4, Q4: 2}"),
        (QUEENS, None, "solutions", "[{Q1: 3, Q2: 1, Q3: 4, Q4: 2}, {Q4: 3, Q3: 1, Q2: 4, Q1: 2}]"),
        ({"kind": "queens", "n": 3}, BACKTRACKING, "solution", "none"),
        ({"kind": "queens", "n": 8}, None, "space-size", "16,777,216"),
        ({"kind": "grid", "picture": "SG"}, {"algorithm": "bfs"}, "path", "[(1,1), [1, 2]]"),
        (PUZZLE, {**ASTAR, "expansions": 5}, "next", "[1 2 3 / 0 8 4 / 7 6 5]"),
        (PUZZLE, None, "admissible", "Yes"),
    ],
)
def test_an_answer_may_be_right_without_being_the_keys(check, given, solve, ask, typed):
    assert check(source(given, solve, ask), f"q:\n  {ask}: {typed}\n").status == 0


def test_a_remark_in_place_of_a_drawing_is_for_a_person_to_judge(check):
    ran = check(source(QUEENS, BACKTRACKING, "tree"), "q:\n  tree: see attached\n", "--json")
    assert verdicts(ran) == {"q tree": "unchecked"}


def test_two_answers_to_one_question_count_for_neither(check):
    ran = check(source(QUEENS, BACKTRACKING, "steps"), "q:\n  steps: 26\n  steps: 27\n", "--json")
    assert verdicts(ran) == {"q steps": "unreadable"}


def test_the_right_answer_is_shown_only_on_request(check):
    sheet = source(QUEENS, BACKTRACKING, "steps")
    assert "26" not in check(sheet, "q: {steps: 1000}").out
    assert "the answer is 26" in check(sheet, "q: {steps: 1000}", "--reveal").out
