import pytest

from tests.classroom.helpers import ASTAR, grade, verdicts
from tests.helpers import source
from tests.instances import LOSSY

SHEET = source(LOSSY, ASTAR, ["cost", "order", "path"])
each_slip = pytest.mark.parametrize(
    "slip", ["[S, A, B", "[S, A]]", "{S", "no idea", "*", "S, A or B", "!"]
)


def answers_with(slip):
    return f"name: A\nq:\n  cost: 3\n  order: {slip}\n  path: [S, A,\n    B, G]\n"


@each_slip
def test_one_slip_costs_one_answer(check, slip):
    ran = check(SHEET, answers_with(slip), "--json")
    assert ran.status == 1
    assert verdicts(ran) == {"q cost": "right", "q order": "unreadable", "q path": "right"}


@each_slip
def test_a_slip_is_reported_with_its_line_and_the_expected_form(check, slip):
    found = grade(check(SHEET, answers_with(slip), "--json"), "q", "order")
    assert found["line"] == 4
    assert "expected NODE, NODE" in found["reason"]


def test_an_interval_may_be_open_at_infinity(check):
    given = {"kind": "graph", "directed": True, "start": "S", "goal": "G", "unknown": "B"}
    given |= {"edges": [["S", "G", 1], ["S", "B", 1]], "heuristic": {"S": 0}}
    ran = check(source(given, None, "admissible-range"), "q:\n  admissible-range: [0, ∞)", "--json")
    assert verdicts(ran) == {"q admissible-range": "right"}
