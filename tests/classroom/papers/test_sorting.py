import json

import pytest

from tests.classroom.helpers import BACKTRACKING, QUEENS, verdicts
from tests.helpers import source

WITH_STRAYS = "q:\n  step: 26\n  solution: 2 4 1 3\nr: {}\n"


def test_lines_that_answer_nothing_are_located(check):
    ran = check(source(QUEENS, BACKTRACKING, ["steps", "solution"]), WITH_STRAYS, "--json")
    assert "mine.yaml:2:3: " in ran.err
    assert "did you mean `steps`?" in ran.err
    assert "mine.yaml:4:1: " in ran.err


def test_the_lines_around_a_stray_are_graded(check):
    ran = check(source(QUEENS, BACKTRACKING, ["steps", "solution"]), WITH_STRAYS, "--json")
    assert ran.status == 1
    assert verdicts(ran) == {"q steps": "unanswered", "q solution": "right"}


def test_the_students_name_is_kept(check):
    ran = check(source(QUEENS, BACKTRACKING, "steps"), "name: Zoë\nq: 26\n", "--json")
    assert json.loads(ran.out)["name"] == "Zoë"


@pytest.mark.parametrize(("depth", "status"), [(3, 0), (800, 1)])
def test_headings_may_nest_but_not_without_end(check, depth, status):
    answers = "q: " + "{q: " * depth + "{steps: 26, solution: 2413}" + "}" * depth
    assert check(source(QUEENS, BACKTRACKING, ["steps", "solution"]), answers).status == status
