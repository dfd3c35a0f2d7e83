"""A key leaves out a convention only if no other choice would change its answer."""

from itertools import permutations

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
