"""The tables of domains and of revisions."""

import random
import re

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.words import END_STRUCK, STRUCK, plain, strong, struck
from generator.document.blocks import Table
from generator.topics.constraints.values import as_cell, as_set
from tests.helpers import answer, document, read, source, words
from tests.instances import AUSTRALIA
from tests.topics.samples import grade

AC3 = {"algorithm": "ac3"}
CHECKING = {"algorithm": "backtracking", "inference": "forward-checking"}


def queens(n, **keys):
    return {"kind": "queens", "n": n, **keys}


def answer_table(given, solve, ask):
    """The rows of the one table that brief working keeps, each by its column's title."""
    blocks = document(source(given, solve, ask, working="brief")).blocks
    (table,) = [block for block in blocks if isinstance(block, Table) and block.role == "answer"]
    return [dict(zip(table.header, row, strict=True)) for row in table.rows]


def is_right(given, solve, ask, typed):
    typed = plain(typed).replace("\xa0", " ")
    return grade(read(source(given, solve, ask)), "q", ask, typed).is_right


def random_problem(seed):
    rng = random.Random(seed)
    variables = {name: sorted(rng.sample(range(1, 7), 4)) for name in "ABCD"}
    pairs = rng.sample(["AB", "AC", "AD", "BC", "BD", "CD"], rng.randint(2, 6))
    rules = [f"{a} {rng.choice(['<', '!=', '>='])} {b}" for a, b in pairs]
    return {"kind": "csp", "variables": variables, "constraints": rules}


def test_the_grid_of_australia_is_the_textbooks():
    given = {**AUSTRALIA, "assigned": {"WA": "red", "Q": "green"}}
    start, first, *_ = answer_table(given, CHECKING, "domains")
    assert start["WA"] == strong("R")
    assert start["NT"] == start["SA"] == f"B  {struck('R')} {struck('G')}"
    assert start["NSW"] == f"R B  {struck('G')}"
    assert (first["NT"], first["SA"]) == (strong("B"), f"∅  {struck('B')}")
    assert first["Outcome"].replace("\xa0", " ") == "dead end"


def test_initials_are_explained_and_are_right_when_typed_back():
    _, *rows = answer_table(AUSTRALIA, CHECKING, "domains")
    regions = list(answer(AUSTRALIA, None, "solution"))
    typed = "; ".join(", ".join(f"{v} = {row[v]}" for v in regions) for row in rows)
    assert is_right(AUSTRALIA, CHECKING, "domains", typed)
    assert "by its initial" in words(source(AUSTRALIA, CHECKING, "domains", working="brief"))


def test_a_worksheet_has_no_initials_to_explain():
    assert "initial" not in words(source(AUSTRALIA, CHECKING, "domains"), WorksheetComposer)


def test_parts_that_share_a_run_print_its_table_once():
    parts = [{"ask": ask} for ask in ("assignments", "domains", "steps")]
    text = words(source(queens(4), {**CHECKING, "find": "all"}, parts=parts))
    assert text.count("Step | Assignment") == 1


def test_colors_that_share_an_initial_are_written_out():
    start, *_ = answer_table({**AUSTRALIA, "colors": ["red", "black", "blue"]}, CHECKING, "domains")
    assert start["WA"] == "red black blue"


def test_the_grid_says_where_the_search_goes_back():
    rows = answer_table(queens(4), CHECKING, "domains")
    assert rows[3]["Assignment"] == "Q2=4"
    assert rows[4]["Outcome"].replace("\xa0", " ") == "dead end; back to Q1"
    assert rows[5]["Q2"] == "4  " + " ".join(map(struck, "123"))


@pytest.mark.parametrize("inference", ["forward-checking", "arc-consistency"])
@pytest.mark.parametrize("seed", range(8))
def test_a_grid_is_right_when_typed_back_with_or_without_its_struck_values(seed, inference):
    given, solve = random_problem(seed), {**CHECKING, "inference": inference}
    _, *rows = answer_table(given, solve, "domains")
    typed = "; ".join(", ".join(f"{v} = {row[v]}" for v in "ABCD") for row in rows)
    assert is_right(given, solve, "domains", typed)
    assert is_right(given, solve, "domains", re.sub(f"{STRUCK}.*?{END_STRUCK}", "", typed))


@pytest.mark.parametrize("seed", range(8))
def test_the_domains_after_ac3_are_right_when_typed_back(seed):
    given = random_problem(seed)
    (row,) = answer_table(given, AC3, "domains")
    assert is_right(given, AC3, "domains", ", ".join(f"{v} = {row[v]}" for v in "ABCD"))


def test_a_long_domain_prints_as_ranges_that_are_right_when_typed_back():
    rules = ["A + 60 < B", "A != 7", "A != 9"]
    given = {"kind": "csp", "variables": {"A": "1..99", "B": "1..99"}, "constraints": rules}
    rows = answer_table(given, AC3, "domains")
    assert (rows[1]["After AC-3"], rows[1]["Removed"]) == (strong("62..99"), struck("1..61"))
    typed = "; ".join(f"{row['Variable']} = {row['After AC-3']}" for row in rows)
    assert is_right(given, AC3, "domains", typed)
    left = as_set(answer(given, AC3, "domains")["A"])
    assert is_right(given, AC3, "domains", f"A = {left}, B = 62..99")


def test_names_with_spaces_keep_their_commas():
    cell = as_cell(["New York", "Oslo", "Rome"], ["Oslo", "Rome"])
    assert cell == f"Oslo, Rome  {struck('New York')}"


def test_a_problem_too_wide_for_a_grid_lists_the_domains_that_shrink():
    solve = {**CHECKING, "variable-order": "mrv"}
    rows = answer_table(queens(12), solve, "domains")
    assert rows[1]["Domains that shrink"].replace("\xa0", " ").startswith("Q2 {3..12}")
    steps = [row["Domains that shrink"] for row in rows[1:]]
    assert is_right(queens(12), solve, "domains", "; ".join(steps))
    assert not is_right(queens(12), solve, "domains", "; ".join(["Q2 {3..12}", *steps[1:]]))


@pytest.mark.parametrize("given", [*map(random_problem, range(6)), queens(6, assigned={"Q1": 2})])
def test_the_revisions_are_right_when_typed_back(given):
    rows = [row for row in answer_table(given, AC3, "revisions") if row["Step"]]
    typed = "; ".join(f"{row['Arc']} {row['Removes']}" for row in rows)
    assert is_right(given, AC3, "revisions", typed)


def test_only_a_short_queue_is_on_every_row():
    short = {"kind": "csp", "variables": {"A": [1, 2], "B": [1, 2]}, "constraints": ["A < B"]}
    queues = [row["Queue afterwards"] for row in answer_table(short, AC3, "revisions")]
    assert queues == ["A→B, B→A", "B→A", "empty"]
    assert "Queue afterwards" not in answer_table(AUSTRALIA, AC3, "revisions")[0]


def test_a_trace_that_ends_early_names_the_arcs_that_still_wait():
    given = {"kind": "csp", "variables": {"A..D": [1]}}
    text = words(source({**given, "constraints": ["alldiff(A, B, C, D)"]}, AC3, "revisions"))
    assert "Still in the queue at the end: B→A, A→C, C→A" in text
