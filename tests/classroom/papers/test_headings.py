import json

import pytest

from tests.classroom.helpers import ASTAR, BACKTRACKING, QUEENS
from tests.helpers import source
from tests.instances import LOSSY


@pytest.mark.parametrize(
    "heading",
    ["1(b)", "1b", " 1b:", "(b):", "1(b) [5 points]:", "1(b) BFS:", "Again:", "1(b) Again"],
)
def test_a_heading_may_be_copied_from_the_page(check, heading):
    parts = [{"ask": ["cost", "path"]}, {"title": "Again", "ask": ["cost", "path"]}]
    answers = f"1(a):\n  path: SABG\n  cost 3\n{heading}\n  path: SABG\n  cost = 3\n"
    ran = check(source(LOSSY, ASTAR, parts=parts), answers)
    assert (ran.status, ran.err) == (0, ""), ran.out


@pytest.mark.parametrize(
    "key",
    [
        *("2(b): ", "2b: ", "2.b: ", "Problem 2 (b): ", "Q2B: "),
        *("2.2: ", "count: "),
        *("2:\n  (b): ", "2(b):\n  steps: "),
    ],
)
def test_a_part_goes_by_its_label_its_position_or_its_id(check, key):
    parts = [{"text": "Why?"}, {"id": "count", "ask": "steps"}]
    problems = [{"text": "a"}, {"given": QUEENS, "solve": BACKTRACKING, "parts": parts}]
    ran = check(json.dumps({"problems": problems}), f"name: Zoë\n{key}26\n", "--json")
    assert (ran.status, json.loads(ran.out)["name"]) == (0, "Zoë")


@pytest.mark.parametrize("answers", ["2: 4\n3: 27\n", "1: 4\n2: 27\n"])
def test_a_label_is_told_from_another_parts_position(check, answers):
    problems = [{"label": n, "given": {**QUEENS, "n": n}, "ask": "space-size"} for n in (2, 3)]
    assert check(json.dumps({"problems": problems}), answers).status == 0
