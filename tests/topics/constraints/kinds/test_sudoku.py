"""Sudoku: its boards, its solutions, its grids on the page and in answers, and its variants."""

import random
from itertools import permutations, product

import pytest

from generator.backends.terminal import document_lines
from generator.compose.worksheet import WorksheetComposer
from generator.core.dice import Dice
from generator.document.blocks import Figure
from tests.helpers import answer, document, figures, instance, read, refusal, source, words
from tests.topics.samples import grade

SMALL = "1.../..2./.3../...4"
SOLVED = "1243/3421/4312/2134"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
CHECKING = {"algorithm": "backtracking", "inference": "fc", "variable-order": "mrv"}


def sudoku(board, **keys):
    return {"kind": "sudoku", "board": board, **keys}


def is_legal(rows):
    side = len(rows)
    box = round(side**0.5)
    boxes = [
        [rows[top + r][left + c] for r, c in product(range(box), repeat=2)]
        for top, left in product(range(0, side, box), repeat=2)
    ]
    return all(len(set(unit)) == side for unit in (*rows, *zip(*rows, strict=True), *boxes))


def small_grids():
    rows = list(permutations(range(1, 5)))
    halves = [(a, b) for a, b in product(rows, repeat=2) if len({*a[:2], *b[:2]}) == 4]
    grids = (top + bottom for top, bottom in product(halves, repeat=2))
    return [sum(grid, ()) for grid in grids if is_legal(grid)]


def test_small_boards_have_the_solutions_that_brute_force_finds():
    every, rng = small_grids(), random.Random(1)
    assert len(every) == 288
    for _ in range(25):
        givens = {cell: rng.randint(1, 4) for cell in rng.sample(range(16), rng.randint(1, 5))}
        board = "".join(str(givens.get(cell, 0)) for cell in range(16))
        expected = [grid for grid in every if all(grid[c] == d for c, d in givens.items())]
        solve = {"algorithm": "backtracking", "inference": rng.choice(["none", "fc", "mac"])}
        found = answer(sudoku(board), solve, ["solutions", "solution-count", "solution"])
        assert [tuple(grid.values()) for grid in found["solutions"]] == expected
        assert found["solution-count"] == len(expected)
        assert found["solution"] == next(iter(found["solutions"]), None)


def test_a_hard_puzzle_takes_a_small_search():
    found = answer(sudoku(HARD), None, ["solution", "solution-count"], search=50_000)
    digits = list(found["solution"].values())
    assert is_legal([digits[start : start + 9] for start in range(0, 81, 9)])
    assert all(given in (".", str(digit)) for given, digit in zip(HARD, digits, strict=True))
    assert found["solution-count"] == 1


@pytest.mark.parametrize(
    "board",
    [
        "1000002003000004",
        "1___ __2_ _3__ ___4",
        "[1..., ..2., .3.., ...4]",
        "|\n  1 . | . .\n  . . | 2 .\n  ----+----\n  . 3 | . .\n  . . | . 4",
    ],
)
def test_a_board_may_be_typed_in_many_ways(board):
    givens = {"R1C1": 1, "R2C3": 2, "R3C2": 3, "R4C4": 4}
    assert instance(f"kind: sudoku\nboard: {board}").assigned == givens


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("board: 1../.2./...", 2, "3 by 3"),
        ("board: 1.../..5./..../....", 2, "row 2 has `5`"),
        (f"board: {SMALL}\nassigned: {{R1C1: 2}}", 3, "already has 1"),
        (f"board: {SMALL}\nassigned: {{R5C1: 2}}", 3, "no cell `R5C1`"),
    ],
)
def test_a_bad_board_is_refused_at_its_line(lines, line, message):
    found_line, found = refusal(f"kind: sudoku\n{lines}", ask="solution")
    assert found_line == line
    assert message in found


def test_givens_that_clash_are_named():
    assert "R1C1 ≠ R1C2" in words(source(sudoku("11../..../..../...."), None, "solution"))


def test_the_large_constraint_graph_is_refused():
    assert "4 by 4" in refusal(f"kind: sudoku\nboard: {HARD}", ask="constraint-graph")[1]


def test_candidates_are_notes_and_only_givens_are_shaded():
    given = sudoku(SMALL, assigned={"R1C2": 2})
    (board,) = figures(source(given, CHECKING, "initial-domains"))[-1].picture.boards
    assert board.shaded == {(0, 0), (1, 2), (2, 1), (3, 3)}
    assert board.rows[0] == ("1", "2", "", "")
    assert dict(board.notes)[0, 2] == ("", "", "3", "4")


def test_a_worksheet_shows_only_the_givens():
    sheet = source(sudoku(SMALL), CHECKING, ["initial-domains", "solution"])
    drawn = [b for b in document(sheet, WorksheetComposer).blocks if isinstance(b, Figure)]
    assert len(drawn) > 1
    for figure in drawn:
        (board,) = figure.picture.boards
        assert "".join(map("".join, board.rows)) == "1234"
        assert not any(any(notes) for _, notes in board.notes)


@pytest.mark.parametrize(
    ("ask", "typed", "verdict"),
    [
        ("solution", SOLVED, "right"),
        ("solution", "1243342143122134", "right"),
        ("solution", "[[1, 2, 4, 3], [3, 4, 2, 1], [4, 3, 1, 2], [2, 1, 3, 4]]", "right"),
        ("solution", "|\n    12|43\n    34|21\n    --+--\n    43|12\n    21|34", "right"),
        ("solution", ".243/34.1/4.12/213.", "unreadable"),
        ("solution", "1243/3421/4312/2143", "wrong"),
        ("solution", "1243/3421/4312/21.4", "unreadable"),
        ("solution", "1243/3421/4312/213", "unreadable"),
        ("solution", "none", "wrong"),
        ("solutions", SOLVED, "right"),
        ("solutions", f"{SOLVED}; 1243/3421/4312/2143", "wrong"),
        ("initial-domains", "1 24 34 3 / 34 4 2 13 / 24 3 1 12 / 2 12 13 4", "right"),
        ("initial-domains", ". {2,4} {34} {3} / 34 4 . 13 / 24 . 1 12 / 2 12 13 .", "right"),
        ("initial-domains", "1 24 34 34 / 34 4 2 13 / 24 3 1 12 / 2 12 13 4", "wrong"),
        ("next-variables", "r2c2, r1c4, r3c3, r4c1", "right"),
    ],
)
def test_an_answer_may_be_typed_as_a_grid(ask, typed, verdict):
    sheet = read(source(sudoku(SMALL), CHECKING, ask))
    assert grade(sheet, "q", ask, typed).verdict == verdict


@pytest.mark.parametrize("board", [SMALL, HARD])
def test_a_variant_of_a_proper_puzzle_is_proper(board):
    original, dice = instance(f"kind: sudoku\nboard: {board}"), Dice("0")
    boards = {original.vary(dice, {}, thorough)["board"] for thorough in (False, True)}
    assert len(boards) == 2
    for new in boards:
        assert sum(map(str.isdigit, new)) == len(original.givens)
        assert answer(sudoku(new), None, "solution-count") == 1


def test_what_stands_in_the_way_of_variants_is_found():
    assert "empty board" in instance(f"kind: sudoku\nboard: {'.' * 16}").why_fixed()
    small = instance(f"kind: sudoku\nboard: {SMALL}")
    assert small.quoted_in(f"Solve {small.placeholders()['board']}.") == "board"
    assert small.quoted_in("Note that R2C3 = 2.") == "board"
    assert small.quoted_in("Solve the 4 by 4 puzzle.") is None


@pytest.mark.parametrize("ask", ["solution", "solutions", "initial-domains"])
def test_the_grid_that_the_terminal_prints_is_right(ask):
    sheet = source(sudoku(SMALL), CHECKING, ask)
    lines = [line.strip() for line in document_lines(document(sheet))]
    rule = max(i for i, line in enumerate(lines) if "-+-" in line)
    typed = "|" + "".join(f"\n    {line}" for line in lines[rule - 2 : rule + 3])
    assert grade(read(sheet), "q", ask, typed).is_right
