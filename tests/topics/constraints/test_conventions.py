"""A key leaves out a convention only if no other choice would change its answer."""

from itertools import permutations

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, source, words

BACKTRACKING = {"algorithm": "backtracking"}
AC3 = {"algorithm": "ac3"}
TRIANGLE = {"kind": "map", "colors": ["r", "g", "b"], "borders": "A-B, B-C, C-A"}
CHAIN = {"kind": "csp", "variables": {"A..C": "1..4"}, "constraints": ["A < B", "B < C"]}


def test_the_counting_of_steps_does_not_bear_on_a_solution():
    assert "step" not in words(source(TRIANGLE, BACKTRACKING, "solution"))
    assert "clashes counts as a step" in words(source(TRIANGLE, BACKTRACKING, "steps"))


def test_the_order_of_values_does_not_bear_on_the_steps_of_a_search_that_tries_them_all():
    solve = {**BACKTRACKING, "find": "all"}
    counts = {
        answer({**TRIANGLE, "colors": order}, solve, "steps") for order in permutations("rgb")
    }
    assert len(counts) == 1
    assert "are tried" not in words(source(TRIANGLE, solve, "steps"))
    assert "are tried" in words(source(TRIANGLE, solve, "assignments"))
    assert "are tried" not in words(source(TRIANGLE, solve, "steps"), WorksheetComposer)


def test_the_order_of_a_full_queue_does_not_bear_on_domains_that_stay_filled():
    queues = permutations([["A", "B"], ["B", "A"], ["B", "C"], ["C", "B"]])
    found = [answer(CHAIN, {**AC3, "queue": queue}, "domains") for queue in queues]
    assert all(domains == found[0] for domains in found)
    assert "queue" not in words(source(CHAIN, AC3, "domains"))
    assert "starts with A→B" in words(source(CHAIN, {**AC3, "queue": [["A", "B"]]}, "domains"))


def test_a_key_that_only_draws_the_borders_still_gives_their_order_to_ac3():
    assert "in the order A–B, B–C, C–A" in words(source(TRIANGLE, AC3, "revisions"))


def test_an_order_that_a_reader_could_not_fill_in_is_given_in_full():
    regions = list("ZYXWVUTSRQPO")
    given = {"kind": "map", "colors": 2, "regions": regions, "borders": "Z-Y"}
    assert ", ".join(regions) in words(source(given, BACKTRACKING, "solution"))


def test_a_worksheet_names_the_orderings_and_does_not_define_them():
    solve = {**BACKTRACKING, "variable-order": "mrv", "value-order": "lcv"}
    text = words(source(TRIANGLE, solve, "assignments"), WorksheetComposer)
    assert "MRV" in text and "LCV" in text
    assert "fewest" not in text and "rule out" not in text


ODD = {**CHAIN, "constraints": ["A < B", "B != 2"]}
APART = {**CHAIN, "constraints": ["alldiff(A, B, C)"]}
CHECKING = {**BACKTRACKING, "inference": "forward-checking"}
CLIMB = {"algorithm": "hill-climbing", "start": [2, 2, 2]}
ONE_ARC = {**AC3, "queue": [["A", "B"]]}


@pytest.mark.parametrize("composer", [(), (WorksheetComposer,)])
@pytest.mark.parametrize(
    ("usual", "own", "said"),
    [
        ((AC3, "domains"), (BACKTRACKING, "next-values"), "stays in its domain"),
        ((AC3, "domains"), (BACKTRACKING, "steps"), "stays in its domain"),
        ((AC3, "domains"), (CLIMB, "broken"), "remove no value"),
        ((AC3, "domains"), (AC3, "space-size"), "includes values that break"),
        ((ONE_ARC, "domains"), (AC3, "domains"), "starts with each constraint’s arcs"),
        ((BACKTRACKING, "steps"), (CHECKING, "steps"), "has removed is not a step"),
        (({**CHECKING, "count-root": True}, "tree"), (CHECKING, "tree"), "root is not a step"),
    ],
)
def test_a_part_says_where_the_conventions_above_are_false_of_it(usual, own, said, composer):
    parts = [{"solve": solve, "ask": ask} for solve, ask in (usual, usual, own)]
    assert said in words(source(ODD, parts=parts), *composer)
    assert said not in words(source(ODD, parts=parts[:2]), *composer)


def test_one_ask_does_not_silence_a_convention_that_another_needs():
    assert "root is not a step" in words(source(CHAIN, CHECKING, ["steps", "tree"]))


@pytest.mark.parametrize(("solve", "ask"), [(CLIMB, "broken"), (AC3, "domains")])
def test_a_worksheet_that_hides_an_alldiff_says_that_it_is_pairs(solve, ask):
    hidden = {"hide-given": True, "text": "A story."}
    text = words(source(APART, solve, ask, **hidden), WorksheetComposer)
    assert "one constraint for each pair" in text and "order" not in text
    assert "each pair" not in words(source(CHAIN, solve, ask, **hidden), WorksheetComposer)


def test_a_worksheet_says_once_what_goes_in_the_blank_of_neighbors():
    said = "write the total of conflicts"
    assert said in words(source(CHAIN, CLIMB, "neighbors", text="Look round."), WorksheetComposer)
    assert said not in words(source(CHAIN, CLIMB, "neighbors"), WorksheetComposer)
