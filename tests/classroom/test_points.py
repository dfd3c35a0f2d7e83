from tests.classroom.helpers import BACKTRACKING, QUEENS, grade
from tests.helpers import source


def test_points_are_shared_among_parts_and_asks(check):
    parts = [
        {"id": "a", "ask": ["steps", "space-size"]},
        {"id": "b", "ask": "tree"},
        {"id": "c", "ask": "steps", "points": 2},
    ]
    sheet = source(QUEENS, BACKTRACKING, parts=parts, points=10)
    ran = check(sheet, "a: {steps: 26}\nc: {steps: 26}\n")
    assert ran.status == 1
    assert ran.out.endswith("2 of 3 right; 4 of 6 points; 4 more are for a person to mark\n")


def test_a_parts_own_asks_take_one_share_beside_its_parts(check):
    parts = [{"id": "a", "ask": "steps"}, {"answer": "In words."}, {"text": "Only a remark."}]
    sheet = source(QUEENS, BACKTRACKING, ["steps", "solution"], parts=parts, points=12)
    ran = check(sheet, "a: {steps: 26}\n", "--json")
    assert grade(ran, "q", "steps")["worth"] == 2
    assert grade(ran, "a", "steps")["worth"] == 4
