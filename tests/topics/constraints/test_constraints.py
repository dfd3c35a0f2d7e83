"""What the pages say about an instance, and about its solutions."""

import random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Figure, Table
from generator.topics.constraints.solvers.crowding import find_crowd
from tests.helpers import answer, document, figures, read, source, words
from tests.instances import AUSTRALIA
from tests.topics.constraints.oracles import brute_force
from tests.topics.samples import grade

BACKTRACKING = {"algorithm": "backtracking"}
TRIANGLE = {"kind": "map", "colors": ["r", "g", "b"], "borders": "A-B, B-C, C-A"}
PICTURED = {"kind": "map", "colors": ["r", "g", "b"], "picture": "A B / C C"}
QUEENS = {"kind": "queens", "n": 4}


def with_parts(given, *changes):
    return source(given, parts=[{"given": change, "ask": "space-size"} for change in changes])


def test_no_solution_says_why():
    clash = {**AUSTRALIA, "assigned": {"WA": "red", "NT": "red"}}
    assert "already breaks a constraint: WA ≠ NT" in words(source(clash, BACKTRACKING, "solution"))
    two_colors = words(source({**TRIANGLE, "colors": ["r", "g"]}, None, "solution"))
    assert "A, B and C must differ from one another, so they need 3 colors" in two_colors


def test_a_crowd_is_found_only_where_there_is_no_solution():
    crowds = 0
    for seed in range(60):
        rng = random.Random(seed)
        variables = {name: rng.sample([1, 2, 3], rng.randint(1, 3)) for name in "ABCD"}
        pairs = rng.sample(["AB", "AC", "AD", "BC", "BD", "CD"], 5)
        rules = [f"{a} != {b}" for a, b in pairs]
        given = {"kind": "csp", "variables": variables, "constraints": rules}
        if find_crowd(read(source(given)).problems[0].case.problem):
            crowds += 1
            assert brute_force(given) == []
    assert crowds > 5


@pytest.mark.parametrize(
    ("given", "fixed"), [(TRIANGLE, {"A": "r"}), (PICTURED, {"A": "r"}), (QUEENS, {"Q1": 2})]
)
def test_a_part_that_fixes_a_variable_says_so_and_draws_nothing(given, fixed):
    sheet = with_parts(given, {"assigned": fixed})
    assert [f.picture for f in figures(sheet)] == [f.picture for f in figures(source(given))]
    assert "Fixed from the start" in words(sheet)


def test_what_is_fixed_for_a_whole_problem_is_on_its_map():
    (figure,) = figures(source({**PICTURED, "assigned": {"A": "r"}}, None, "space-size"))
    assert figure.picture.coloring == (("A", "r"),)


def test_a_board_is_drawn_only_with_a_queen_on_it_or_for_a_student_to_mark():
    assert figures(source(QUEENS)) == []
    assert len(figures(source({**QUEENS, "assigned": {"Q1": 2}}))) == 1
    blocks = document(source(QUEENS, None, "solution"), WorksheetComposer).blocks
    assert len([block for block in blocks if isinstance(block, Figure)]) == 1


def test_a_part_that_changes_the_colors_repeats_nothing_else():
    text = words(with_parts(TRIANGLE, {"colors": ["r", "g"]}))
    assert "The colors are r and g." in text
    assert text.count("must differ") == 1


def test_a_corner_is_mentioned_only_where_two_regions_meet_at_one():
    assert "corner" not in words(source(PICTURED))
    assert "corner" in words(source({**PICTURED, "picture": "A B / C D"}))


def test_borders_are_drawn_once_in_a_key_and_listed_on_a_worksheet_that_asks_for_them():
    sheet = source(TRIANGLE, None, "constraint-graph")
    assert (len(figures(sheet)), "A–B" in words(sheet)) == (1, False)
    assert "The borders are A–B, B–C and C–A." in words(sheet, WorksheetComposer)
    assert not any(isinstance(b, Figure) for b in document(sheet, WorksheetComposer).blocks)


def test_a_constraint_graph_is_drawn_only_if_it_is_asked_for():
    given = {"kind": "csp", "variables": {"A": [1, 2], "B": [1, 2]}, "constraints": ["A < B"]}
    assert figures(source(given, None, "solution")) == []
    assert len(figures(source(given, None, "constraint-graph", working="brief"))) == 1


@pytest.mark.parametrize(
    ("given", "full", "brief"), [(PICTURED, 2, 2), (QUEENS, 1, 0), (TRIANGLE, 1, 1)]
)
def test_a_solution_is_drawn_where_that_shows_more_than_its_text(given, full, brief):
    assert len(figures(source(given, None, "solution"))) == full
    assert len(figures(source(given, None, "solution", working="brief"))) == brief


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (TRIANGLE, ["same as A"]),
        (QUEENS, ["attacked", "by Q1"]),
        (
            {"kind": "csp", "variables": {"A": [1], "D": [1]}, "constraints": ["A < D"]},
            ["breaks", "A < D"],
        ),
    ],
)
def test_a_clash_is_crossed_and_put_in_words(given, reason):
    sheet = source(given, BACKTRACKING, ["tree", "assignments"])
    nodes = [node for node, _ in figures(sheet)[-1].picture.walk()]
    assert next(node for node in nodes if node.crossed).lines[1:] == reason
    assert " ".join(reason) in words(sheet)
    assert "×" not in words(sheet)


def test_a_node_lists_the_values_left_and_names_an_emptied_domain():
    solve = {**BACKTRACKING, "inference": "fc"}
    root = figures(source({**TRIANGLE, "colors": ["r", "g"]}, solve, "tree"))[-1].picture
    first = root.children[0]
    assert (root.rows, first.rows) == (["A, B, C: r, g"], ["B, C: g"])
    assert first.children[0].crossed
    assert " ".join(first.children[0].rows) == "no color left for C"


def test_decimals_stay_decimals_on_the_page_and_in_a_verdict():
    given = {"kind": "csp", "variables": {"A": [0.5, 1.5]}, "constraints": ["A > 0.75"]}
    sheet = source(given, BACKTRACKING, "assignments")
    assert "/" not in words(sheet)
    assert "0.5 is tried before 1.5" in grade(read(sheet), "q", "assignments", "A=1.5").reason


@pytest.mark.parametrize(
    ("solve", "ask"),
    [
        ({**BACKTRACKING, "inference": "fc"}, "domains"),
        (BACKTRACKING, "assignments"),
        ({"algorithm": "ac3"}, "revisions"),
        (None, "solutions"),
    ],
)
def test_a_blank_table_has_rows_to_spare_and_only_their_numbers(solve, ask):
    blocks = document(source(TRIANGLE, solve, ask), WorksheetComposer).blocks
    (blank,) = [block for block in blocks if isinstance(block, Table)]
    assert len(blank.rows) > len(answer(TRIANGLE, solve, ask))
    assert not any(cell for row in blank.rows for cell in row[1:])
