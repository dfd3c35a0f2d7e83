"""Climbs, beams and heuristics as teachers set them and students answer them."""

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.dice import Dice
from tests.helpers import answer, mistakes, read, source, words
from tests.topics.samples import each_sample, grade, samples
from tests.topics.search.pages import LOW, ROADS, tables

HILLS = {
    "kind": "graph",
    "edges": "S-A, S-B, S-C, A-D, B-E, D-F, C-H, E-G, H-G",
    "start": "S",
    "goal": "G",
    "heuristic": {"S": 6, "A": 3, "B": 4, "C": 5, "D": 3, "E": 2, "F": 4, "H": 1},
}
MAZE = {"kind": "grid", "picture": "S#G/...", "heuristic": "manhattan"}
PUZZLE = {"kind": "sliding-puzzle", "start": "283/164/7_5", "goal": "123/8_4/765"}
NEAR = {**PUZZLE, "heuristic": "manhattan"}
THREE = {**ROADS, "heuristics": {"h1": LOW, "h2": {**LOW, "S": 7}, "h3": {**LOW, "A": 6}}}
CLIMB = {"algorithm": "hill-climbing"}
BEAM = {"algorithm": "beam", "width": 2}

SAMPLES = [
    *samples(
        (HILLS, BEAM, "levels"),
        right="[S], [SA, SB], [SBE, SAD], [SBEG, SADF] ¦ SA SB; SBE SAD; SBEG SADF"
        "¦ [S], [S-A, S-B], [S-B-E, S-A-D], [S-B-E-G, S-A-D-F]",
        wrong="[S], [SA, SB], [SAE, SBD], [SBEG, SADF]",
    ),
    *samples(
        (ROADS, {"algorithm": "ucs", "expansions": 2}, "frontier"),
        right="[SA 1, SB 5, SG 12], [SB 5, SAC 5, SG 12]",
        wrong="[SA 1, SB 5, SG 12], [SB 5, SBC 5, SG 12]",
        unreadable="A1 B5 G12; B5 C5 G12",
    ),
    *samples(
        (MAZE, None, "true-costs"),
        right="4 X 0 / 3 2 1 ¦ '4 # 0 / 3 2 1' ¦ |\n    4 # 0\n    3 2 1 ¦ [[4, 0], [3, 2, 1]]",
        wrong="2 X 0 / 3 2 1",
        unreadable="4 X 0 / 3 2",
    ),
    *samples(
        (HILLS, CLIMB, "path"),
        right="stuck ¦ stuck at A",
        wrong="S -> A ¦ stuck at B ¦ S -> B (stuck)",
        unreadable="S -> A (stuck, no path) ¦ It gets stuck in a local minimum",
    ),
    *samples((NEAR, CLIMB, "path"), wrong="stuck"),
    *samples((NEAR, CLIMB, "order"), right="U, U, L, D, R ¦ UULDR", wrong="U, L"),
    *samples(
        (THREE, None, "dominates"),
        right="h2 and h3 both dominate h1; h2 and h3 are incomparable",
        unreadable="h2 and h3 dominate h1; neither h2 nor h3 dominates the other"
        " ¦ h2 and h3 are incomparable",
    ),
    *samples(
        ({**PUZZLE, "heuristics": {"h1": "misplaced", "h2": "manhattan"}}, None, "dominates"),
        right="manhattan dominates misplaced",
        wrong="misplaced dominates manhattan",
    ),
]


def graded(given, solve, ask, typed):
    return grade(read(source(given, solve, ask)), "q", ask, typed)


@each_sample(SAMPLES)
def test_an_answer_gets_the_verdict_that_it_deserves(sample):
    assert sample.grade().verdict == sample.deserved


def test_a_wrong_answer_has_its_reason():
    assert "if it fails at A, say so" in graded(HILLS, CLIMB, "path", "S -> A").reason
    assert "h3 does not dominate h2" in graded(THREE, None, "dominates", "h3 > h2 > h1").reason


def test_another_width_is_found():
    wider = graded(HILLS, BEAM, "levels", "[S], [A,B,C], [H,E,D], [G,G,F]")
    assert "`width: 3`" in wider.conventions


def test_open_means_the_frontier():
    assert words(source(HILLS, BEAM, "open-list")) == words(source(HILLS, BEAM, "frontier"))


def test_a_question_mark_names_the_unknown():
    assert answer({**ROADS, "heuristic": {**LOW, "B": "?"}}, None, "admissible-range") == [0, 3]
    lacking = {**ROADS, "heuristic": {"S": 6, "A": 5, "C": 1}}
    assert "under `unknown`" in str(mistakes(source(lacking, None, "admissible-range")))


@pytest.mark.parametrize(
    ("setting", "title", "turns"),
    [("sideways", "sideways moves", (True, False)), ("backtrack", "backtracking", (False, True))],
)
def test_each_kind_of_climb_is_named_and_keeps_its_point_in_variants(setting, title, turns):
    sheet = source(HILLS, {**CLIMB, setting: True}, ["path", "order"])
    assert f"hill climbing with {title}" in words(sheet)
    assert "frontier" not in words(sheet)
    case = next(part.case for part in read(sheet).walk() if part.asks)
    assert case.difficulty().kept[-2:] == turns


def test_no_estimate_of_a_variant_falls_to_zero():
    case = next(part.case for part in read(source(HILLS, CLIMB, "path")).walk() if part.asks)
    for seed in range(30):
        assert "0" not in case.problem.vary(Dice(seed), {}, True)["heuristic"].values()


def test_a_worksheet_has_a_maze_to_fill_in():
    [blank] = tables(source(MAZE, None, "true-costs"), "blank", WorksheetComposer)
    assert blank[1:] == [["1", "", "wall", ""], ["2", "", "", ""]]


def test_a_beam_of_boards_has_a_row_for_each_path():
    [rows] = tables(source(NEAR, BEAM, "levels"), "answer")
    assert rows[2] == ["1", "283/1_4/765", "", "4", "283/164/7_5"]
