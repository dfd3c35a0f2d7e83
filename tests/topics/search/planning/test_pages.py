"""How a task, its states and its plans are put on the page."""

import pytest

from generator.core.words import plain
from generator.document.blocks import Paragraph
from tests.helpers import document, figures, read, source, words
from tests.topics.samples import grade

FREE, LIFTED = "Clear(x), HandEmpty", "Holding(x), ~Clear(x), ~HandEmpty"
BLOCKS = {
    "kind": "strips",
    "start": "On(B, A), OnTable(A), OnTable(C), Clear(B), Clear(C), HandEmpty",
    "goal": "On(C, B), On(B, A)",
    "actions": [
        {"name": "Lift(x)", "pre": f"OnTable(x), {FREE}", "effect": f"{LIFTED}, ~OnTable(x)"},
        {"name": "Drop(x)", "pre": "Holding(x)", "effect": f"OnTable(x), {FREE}, ~Holding(x)"},
        {
            "name": "Put(x, y)",
            "pre": "Holding(x), Clear(y)",
            "effect": f"On(x, y), {FREE}, ~Holding(x), ~Clear(y)",
        },
        {
            "name": "Take(x, y)",
            "pre": f"On(x, y), {FREE}",
            "effect": f"{LIFTED}, Clear(y), ~On(x, y)",
        },
    ],
}
WALK = {
    "kind": "strips",
    "start": "At(A), Fit, Road(A, B), Road(B, A), Road(B, C)",
    "goal": "At(C)",
    "actions": [{"name": "Go(x, y)", "pre": "At(x), Road(x, y)", "effect": "At(y), ~At(x), ~Fit"}],
}
BFS = {"algorithm": "bfs"}


def page(given, solve, ask):
    return plain(words(source(given, solve, ask))).replace("\xa0", " ")


def test_the_start_and_the_goal_have_a_line_each():
    blocks = document(source(WALK, None, "plan")).blocks
    assert "Goal(At(C))." in [block.text for block in blocks if isinstance(block, Paragraph)]


def test_the_task_and_its_plan_are_drawn_as_blocks():
    task, plan = (each.picture for each in figures(source(BLOCKS, None, "plan")))
    assert task.boards[1].lines() == plan.boards[-1].lines() == ["_ C _", "_ B _", "_ A _"]
    assert plan.moves == ("Lift(C)", "Put(C, B)")


def test_a_goal_that_leaves_a_choice_is_not_drawn():
    task, _ = figures(source({**BLOCKS, "goal": "On(C, B)"}, None, "plan"))
    assert len(task.picture.boards) == 1


def test_every_state_of_blocks_reads_back_from_its_towers():
    problem = read(source(BLOCKS, None, "plan")).problems[0].case.problem
    towers, states = problem.writer.towers, problem.ground.near(problem.initial())
    assert len(states) == 22
    for state in states:
        typed = towers.text(state).lower().replace("/", " / ").replace(",", " ,")
        assert towers.read(typed.split()) == state


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("{B/A, C}; {B/A, holding C}", "right"),
        ("{c, b/a}, {holding(c), b/a}", "right"),
        ("{A/B, C}; {A/B, holding C}", "wrong"),
        ("{B/A}; {B/A, holding C}", "unreadable"),
    ],
)
def test_towers_may_be_typed(typed, verdict):
    solve = {**BFS, "expansions": 2}
    assert "{B/A, C}, {B/A, holding C}" in page(BLOCKS, solve, "expanded")
    assert (
        grade(read(source(BLOCKS, solve, "expanded")), "q", "expanded", repr(typed)).verdict
        == verdict
    )


def test_towers_that_say_less_than_the_atoms_are_not_used():
    move = {
        "name": "Move(b, x, y)",
        "pre": "On(b, x), Clear(b), Clear(y), b != y",
        "effect": "On(b, y), Clear(x), ~On(b, x), ~Clear(y)",
    }
    start = "On(A, Table), On(B, Table), Clear(A), Clear(B)"
    given = {"kind": "strips", "start": start, "goal": "On(A, B)", "actions": [move]}
    assert "its true atoms in braces" in page(given, BFS, "expanded")


def test_paths_are_told_by_their_actions_and_a_frontier_has_no_parents():
    text = page({**WALK, "heuristic": "5 * unmet"}, BFS, ["path", "frontier", "admissible"])
    assert text.count("path Go(A, B), Go(B, C)") + text.count("path is Go(A, B), Go(B, C)") == 2
    assert "via" not in text


def test_a_node_parts_its_atoms_and_keeps_its_numbers_on_their_own_line():
    (tree,) = figures(source(WALK, {"algorithm": "uniform-cost"}, "tree"))
    assert tree.picture.keeps_lines
    assert tree.picture.lines == ["{At(A)\xa0∧ Fit}", "𝑔=0, first"]


def test_a_relaxed_heuristic_has_a_subscript_however_it_is_typed():
    text = page({**WALK, "heuristic": "hmax"}, None, "estimate")
    assert "hmax" not in text and "h_max" not in text and "deletions ignored" in text
