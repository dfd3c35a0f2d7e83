"""The ways in which students name leaves, cut-offs and moves, and pages that explain themselves."""

import pytest

from generator.backends.terminal import document_lines
from generator.classroom.grading.conventions import in_words, reproducing
from generator.classroom.grading.solved import Answered
from generator.classroom.papers.paper import Typed
from generator.core.errors import Place, SheetError
from generator.core.words import plain
from tests.helpers import document, read, source, words
from tests.topics.samples import PRUNING, each_sample, samples

TREE = {"kind": "game-tree", "tree": {"A": {"B": [7, 3, 9], "C": [8, 6, 11], "D": [14, 5, 2]}}}
REPEATS = {"kind": "game-tree", "tree": {"B": [3, 4], "C": [1, -2, 4, 4]}}
BEST = {**PRUNING, "direction": "best-first"}
MINIMAX = {"algorithm": "minimax"}
LINE = {
    "kind": "game-rules",
    "start": {"a": 1},
    "actions": [
        {"name": "A right", "if": "a == 1", "set": {"a": 2}},
        {"name": "A up", "if": "a == 1", "set": {"a": 0}},
        {"name": "A left", "if": "a == 5", "set": {"a": 4}},
    ],
    "utility": "a - 1",
}
CHANCE = {
    "kind": "game-tree",
    "layers": ["max", "chance", "min"],
    "tree": [
        [{"p": 0.5, "children": [2, 2]}, {"p": 0.5, "children": [1, 2]}],
        [{"p": "1/4", "children": [2, 1]}, {"p": "3/4", "children": [1, 2]}],
    ],
}
STAR1 = {**PRUNING, "bounds": [-2, 2]}
PLAYERS = {"kind": "game-tree", "layers": [1, 2], "tree": [["(1, 2)"], ["(1, 5)"]]}
BY_VALUE = (
    "7 and 9 under B, 5 and 14 under D ¦ B: 7, 9; D: 5, 14 ¦ "
    "the leaves 7 and 9 under B; the leaves 5 and 14 under D ¦ no. 1, no. 3, no. 7, no. 8"
)
SAMPLES = [
    *samples(
        (TREE, PRUNING, "pruned"),
        right="the 2 under D ¦ 2 under D ¦ no. 9 ¦ 3.3 ¦ D: 2",
        wrong="5 under D ¦ 5 ¦ no. 2 ¦ 2, 5 ¦ D ¦ none",
        unreadable="2 ¦ leaf 2 ¦ 2 under B",
    ),
    *samples(
        (TREE, BEST, "pruned"),
        right=f"{BY_VALUE} ¦ 7, 9, 5, 14",
        wrong="B: 7, 9",
        unreadable="B: 5, 14; D: 7, 9",
    ),
    *samples((TREE, BEST, "pruned-leaves"), right=BY_VALUE, wrong="no. 1, no. 3"),
    *samples(
        (REPEATS, PRUNING, "pruned"),
        right="−2, 4 and 4 under C",
        unreadable="-2, 4, 4 ¦ C: -2, 4",
    ),
    *samples(
        (TREE, BEST, "cutoffs"),
        right="alpha below B, alpha below D ¦ alpha at B, alpha at D",
        wrong="alpha below B, alpha below C ¦ alpha at B, beta at D ¦ alpha at D, alpha at B",
        unreadable="α at 7 under B, α under D",
    ),
    *samples((TREE, BEST, "first-cutoff"), right="alpha below B", wrong="alpha on the arc to B"),
    *samples((CHANCE, STAR1, "cutoffs"), right="alpha below 2.2", wrong="alpha at 2.2"),
    *samples(
        (LINE, MINIMAX, "best-move"),
        right="A moves right ¦ right ¦ move right ¦ A goes to the right",
        wrong="A left ¦ left ¦ A moves up ¦ either",
    ),
    *samples(
        (LINE, MINIMAX, "value"),
        right="1, A wins",
        unreadable="-1, B wins",
    ),
    *samples((PLAYERS, MINIMAX, "best-move"), right="either"),
]


@each_sample(SAMPLES)
def test_a_notation_gets_the_verdict_that_it_deserves(sample):
    assert sample.grade().verdict == sample.deserved


def test_a_threshold_is_explained_in_one_notation():
    text = words(source(CHANCE, STAR1, "cutoffs"))
    assert "1 ≤ α = 5/3, which solves 1/4 + 3/4 × α = 3/2" in text


def test_tied_moves_of_a_numbered_player_are_explained():
    assert "These tie for player 1" in words(source(PLAYERS, MINIMAX, "best-move"))


def test_the_terminal_names_numbered_players():
    text = "\n".join(document_lines(document(source(PLAYERS, MINIMAX, "values"))))
    assert "PLAYER 2" in text
    assert "MAX" not in text


def test_bold_squares_keep_a_board_in_columns():
    solve = {"algorithm": "min-conflicts", "start": [1, 1, 2, 4], "picks": ["Q2"]}
    lines = document_lines(document(source({"kind": "queens", "n": 4}, solve, "assignments")))
    rows = [plain(line) for line in lines if plain(line).strip()[:2] in ("Q ", ". ")]
    assert len(rows) >= 4
    assert all(row[4 + 4 * column - 1] == " " for row in rows for column in range(4))


def test_match_finds_that_a_lecture_has_no_bounds():
    (part,) = (part for part in read(source(CHANCE, STAR1, "pruned-leaves")).walk() if part.asks)
    ((ask, case),) = part.questions()
    changes = reproducing(case, [Answered(ask, Typed("none", Place()), "")], 1)
    assert "`bounds: none`" in map(in_words, changes)
    assert "prunes no leaf" in words(source(CHANCE, {**PRUNING, "bounds": "none"}, "pruned-leaves"))


def test_round_brackets_below_the_layers_are_ambiguous():
    read(source({"kind": "game-tree", "tree": ["(3, 5)", "(2, 9)"]}, MINIMAX, "value"))
    with pytest.raises(SheetError, match="could be one leaf's utilities"):
        read(source({"kind": "game-tree", "tree": [["(3, 5)"], ["(2, 9)"]]}, MINIMAX, "value"))


def test_a_worksheet_has_room_for_ranges_and_for_the_numbers_of_leaves():
    (part,) = (part for part in read(source(CHANCE, STAR1, "pruned-leaves")).walk() if part.asks)
    ((ask, case),) = part.questions()
    assert ask.room(case).blank is None
    assert [len(chance.rows) for chance in case.blank.picture.children] == [2, 2]
