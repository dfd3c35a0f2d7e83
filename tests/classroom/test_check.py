import copy
import json
from pathlib import Path

import pytest

from tests.helpers import SHIPPED, read, source
from tests.topics.search.test_search import LOSSY, PUZZLE

SEQUENCES = (
    "order",
    "expanded",
    "path",
    "frontier",
    "assignments",
    "revisions",
    "utilities",
    "move-values",
    "cutoffs",
)
QUEENS, BACKTRACKING = {"kind": "queens", "n": 4}, {"algorithm": "backtracking"}


@pytest.fixture
def check(cli):
    def call(sheet, answers, *options, command="check"):
        Path("sheet.yaml").write_text(
            sheet if isinstance(sheet, str) else sheet.read_text(encoding="utf-8"), encoding="utf-8"
        )
        Path("mine.yaml").write_text(
            answers if isinstance(answers, str) else json.dumps(answers), encoding="utf-8"
        )
        return cli(command, "sheet.yaml", "mine.yaml", *options)

    return call


@pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
def test_solves_own_output_earns_everything(cli, check, sheet):
    ran = check(sheet, cli("solve", sheet, "--json").out, "--json")
    marks = json.loads(ran.out)
    assert (ran.status, marks["earned"]) == (0, marks["total"])


def spoilt(item):
    if isinstance(item, dict):
        return (
            {**item, "arc": item["arc"][::-1] + ("" if isinstance(item["arc"], list) else ".9")}
            if "kind" in item
            else {**item, "removed": [99]}
        )
    return (
        [*item, "nowhere"]
        if isinstance(item, list)
        else item + "9"
        if isinstance(item, str)
        else item + 99
    )


@pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
def test_a_planted_error_is_found_at_its_step(check, sheet):
    loaded = read(sheet)
    right = loaded.answers()
    for part in loaded.walk():
        for name in (
            ask.name for ask in part.asks if ask.name in SEQUENCES and right[part.id][ask.name]
        ):
            for step in {0, len(right[part.id][name]) // 2, len(right[part.id][name]) - 1}:
                wrong = copy.deepcopy(right[part.id][name])
                wrong[step] = spoilt(wrong[step])
                mark = json.loads(check(sheet, {part.id: {name: wrong}}, "--json").out)["parts"][
                    part.id
                ][name]
                assert (mark["verdict"], mark["step"], "answer" in mark) == (
                    "wrong",
                    step + 1,
                    False,
                )


@pytest.mark.parametrize(
    ("given", "solve", "ask", "typed", "says"),
    [
        (
            LOSSY,
            {"algorithm": "astar"},
            "order",
            "[S, B, G]",
            "step 2: you took B (f = 5), but A has f = 1",
        ),
        (LOSSY, {"algorithm": "bfs"}, "order", "[S, A, B, G]", "`successors: reversed`"),
        (LOSSY, {"algorithm": "astar"}, "order", "[S, A]", "step 3: you stop here"),
        (LOSSY, {"algorithm": "astar"}, "path", "[S, G]", "no move leads from S to G"),
        (LOSSY, {"algorithm": "astar"}, "cost", "6", "6 is right with `duplicates: discard`"),
        (QUEENS, BACKTRACKING, "steps", "8", "8 is right with `count: consistent`"),
        (QUEENS, BACKTRACKING, "steps", "9", "`count: consistent` and `count-root: true`"),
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
        (
            {"kind": "nim", "piles": [1]},
            {"algorithm": "minimax"},
            "value",
            "+1",
            "`last-stick: wins`",
        ),
    ],
)
def test_a_wrong_answer_gets_its_reason(check, given, solve, ask, typed, says):
    ran = check(source(given, solve, ask), f"q:\n  {ask}: {typed}\n")
    assert (ran.status, says in ran.out) == (1, True), ran.out


def test_only_conventions_that_work_are_named_and_the_answer_is_kept_back(check):
    sheet = source(QUEENS, BACKTRACKING, "steps")
    assert check(sheet, "q: {steps: 1000}").out == "q, steps: wrong\n0 of 1 right\n"
    assert "the answer is 26" in check(sheet, "q: {steps: 1000}", "--reveal").out


@pytest.mark.parametrize(
    ("given", "solve", "ask", "typed"),
    [
        ({"kind": "game-tree", "tree": [1, 0, 1]}, {"algorithm": "minimax"}, "best-move", "3"),
        (
            {"kind": "game-tree", "tree": [[3], [2, 1, 0]]},
            {"algorithm": "alpha-beta"},
            "pruned",
            "[2.3, 2.2]",
        ),
        ({"kind": "game-tree", "tree": ["1/2"]}, {"algorithm": "minimax"}, "value", "0.50"),
        (QUEENS, None, "solution", "{q1: 3, Q2: 1, Q3: 4, Q4: 2}"),
        (QUEENS, None, "solutions", "[{Q1: 3, Q2: 1, Q3: 4, Q4: 2}, {Q4: 3, Q3: 1, Q2: 4, Q1: 2}]"),
        ({"kind": "queens", "n": 3}, BACKTRACKING, "solution", "none"),
        ({"kind": "queens", "n": 8}, None, "space-size", "16,777,216"),
        ({"kind": "grid", "picture": "SG"}, {"algorithm": "bfs"}, "path", "[(1,1), [1, 2]]"),
        (PUZZLE, {"algorithm": "astar", "expansions": 5}, "next", "[1 2 3 / 0 8 4 / 7 6 5]"),
        (PUZZLE, None, "admissible", "Yes"),
    ],
)
def test_every_way_of_being_right(check, given, solve, ask, typed):
    assert check(source(given, solve, ask), f"q:\n  {ask}: {typed}\n").status == 0


def test_points_are_shared_among_parts_and_asks(check):
    parts = [
        {"id": "a", "ask": ["steps", "space-size"]},
        {"id": "b", "ask": "tree"},
        {"id": "c", "ask": "steps", "points": 2},
    ]
    ran = check(
        source(QUEENS, BACKTRACKING, parts=parts, points=10), "a: {steps: 26}\nc: {steps: 26}\n"
    )
    assert ran.status == 1
    assert ran.out.endswith("2 of 3 right; 4 of 6 points; 4 more are for a person to mark\n")


def verdicts(ran):
    return {
        f"{part} {ask}": mark["verdict"]
        for part, marks in json.loads(ran.out)["parts"].items()
        for ask, mark in marks.items()
    }


def test_lines_that_answer_nothing_are_located_and_the_rest_is_marked(check):
    sheet = source(QUEENS, BACKTRACKING, ["steps", "solution"])
    ran = check(sheet, "q:\n  step: 26\n  solution: 2 4 1 3\nr: {}\n", "--json")
    assert (ran.status, verdicts(ran)) == (1, {"q steps": "unanswered", "q solution": "right"})
    assert all(
        place in ran.err
        for place in ("mine.yaml:2:3: ", "did you mean `steps`?", "mine.yaml:4:1: ")
    )


def test_a_file_for_another_sheet_is_refused(check):
    assert check(source(QUEENS, BACKTRACKING, "steps"), "route: {cost: 3}\n").status == 2


@pytest.mark.parametrize("slip", ["[S, A, B", "[S, A]]", "{S", "no idea", "*", "S, A or B", "!"])
def test_one_slip_costs_one_answer(check, slip):
    sheet = source(LOSSY, {"algorithm": "astar"}, ["cost", "order", "path"])
    ran = check(
        sheet, f"name: A\nq:\n  cost: 3\n  order: {slip}\n  path: [S, A,\n    B, G]\n", "--json"
    )
    assert verdicts(ran) == {"q cost": "right", "q order": "unreadable", "q path": "right"}
    mark = json.loads(ran.out)["parts"]["q"]["order"]
    assert (ran.status, mark["line"], "expected state, state" in mark["reason"]) == (1, 4, True)


@pytest.mark.parametrize(
    "answers",
    [
        "q:\n\tcost: 3\n\tpath: SABG\n",
        "q:\n  cost: 3\n     path: SABG\n",
        "q:\ncost:3\npath: SABG\n",
        "cost: 3\r\npath: “S A B G”\r\n",
        "q cost: 3\nq, path: SABG\n",
        "```yaml\nq:\n  Cost: 3\n  PATH: SABG\n```\n",
    ],
)
def test_the_layout_of_the_file_may_slip(check, answers):
    assert check(source(LOSSY, {"algorithm": "astar"}, ["cost", "path"]), answers).status == 0


@pytest.mark.parametrize(
    "heading",
    ["1(b)", "1b", " 1b:", "(b):", "1(b) [5 points]:", "1(b) BFS:", "Again:", "1(b) Again"],
)
def test_a_heading_as_the_page_shows_it(check, heading):
    parts = [{"ask": ["cost", "path"]}, {"title": "Again", "ask": ["cost", "path"]}]
    answers = f"1(a):\n  path: SABG\n  cost 3\n{heading}\n  path: SABG\n  cost = 3\n"
    ran = check(source(LOSSY, {"algorithm": "astar"}, parts=parts), answers)
    assert (ran.status, ran.err) == (0, ""), ran.out


def test_a_remark_in_place_of_a_drawing_is_left_for_a_person(check):
    ran = check(source(QUEENS, BACKTRACKING, "tree"), "q:\n  tree: see attached\n", "--json")
    assert verdicts(ran) == {"q tree": "unchecked"}


def test_two_answers_to_one_question_count_for_neither(check):
    ran = check(source(QUEENS, BACKTRACKING, "steps"), "q:\n  steps: 26\n  steps: 27\n", "--json")
    assert verdicts(ran) == {"q steps": "unreadable"}


@pytest.mark.parametrize(
    "key",
    [
        "2(b): ",
        "2b: ",
        "2.b: ",
        "Problem 2 (b): ",
        "Q2B: ",
        "2.2: ",
        "count: ",
        "2:\n  (b): ",
        "2(b):\n  steps: ",
    ],
)
def test_a_part_may_be_named_as_the_page_labels_it(check, key):
    parts = [{"text": "Why?"}, {"id": "count", "ask": "steps"}]
    sheet = json.dumps(
        {"problems": [{"text": "a"}, {"given": QUEENS, "solve": BACKTRACKING, "parts": parts}]}
    )
    ran = check(sheet, f"name: Zoë\n{key}26\n", "--json")
    assert (ran.status, json.loads(ran.out)["name"]) == (0, "Zoë")


def test_labels_that_are_other_parts_positions(check):
    problems = [{"label": n, "given": {**QUEENS, "n": n}, "ask": "space-size"} for n in (2, 3)]
    for answers in ("2: 4\n3: 27\n", "1: 4\n2: 27\n"):
        assert check(json.dumps({"problems": problems}), answers).status == 0


@pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
def test_the_blank_form_reads_back_as_unanswered(cli, sheet):
    assert cli("check", sheet, "mine.yaml", "--blank").status == 0
    marks = json.loads(cli("check", sheet, "mine.yaml", "--json").out)["parts"]
    assert {mark["verdict"] for part in marks.values() for mark in part.values()} <= {
        "unanswered",
        "unchecked",
    }
    Path("mine.yaml").write_text("filled in")
    assert cli("check", sheet, "mine.yaml", "--blank").status == 1


def test_match_finds_an_instructors_settings(check):
    sheet = source(QUEENS, BACKTRACKING, ["steps", "solution"])
    assert "`count-root: true`" in check(sheet, "q: {steps: 27}", command="match").out
    assert check(sheet, "q: {steps: 1000}", command="match").status == 1
