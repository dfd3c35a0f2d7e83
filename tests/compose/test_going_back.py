"""A part says which instance it means where that is in doubt, and prints only what is new."""

import pytest

from generator.compose.answer_page import AnswerPageComposer
from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import SheetError
from generator.document.blocks import Heading, Table
from tests.helpers import document, figures, mistakes, source, words

TREE = {"kind": "game-tree", "tree": [[3, 5], [2, 9]]}
CSP = {"kind": "csp", "variables": {"A": [1, 2], "B": [1, 2]}, "constraints": ["A <= B"]}
GRAPH = {"kind": "graph", "start": "S", "goal": "G", "edges": [["S", "A", 2], ["A", "G", 3]]}
LOGIC = {"kind": "logic", "kb": ["A => B", "C | D"]}
NET = {"kind": "bayes-net", "variables": {"A": 0.2, "B": {"parents": ["A"], "p": [0.7, 0.4]}}}
CHILD = {"add": {"variables": {"C": {"parents": ["B"], "p": [0.9, 0.15]}}}, "query": "C"}
EVERY_PAGE = pytest.mark.parametrize(
    "composer", [KeyComposer, WorksheetComposer, AnswerPageComposer]
)


def sheet(given, ask, *changes, solve=None, **keys):
    parts = [{"ask": ask, **({"given": change} if change else {})} for change in changes]
    return source(given, solve, parts=parts, **keys)


def questions(text, composer=KeyComposer):
    headings = [block for block in document(text, composer).blocks if isinstance(block, Heading)]
    return [str(heading.question).replace("\xa0", " ") for heading in headings[1:]]


def tables(text, composer=WorksheetComposer):
    return [block for block in document(text, composer).blocks if isinstance(block, Table)]


@EVERY_PAGE
def test_the_first_part_after_another_tree_names_its_own(composer):
    other = {"tree": [[1, 2], [7, 8]]}
    text = sheet(TREE, "value", None, other, None, None, solve={"algorithm": "minimax"})
    found = [each.startswith("Go back to Figure 1.") for each in questions(text, composer)]
    assert found == [False, False, True, False]


@EVERY_PAGE
def test_an_addition_is_taken_back_even_by_a_part_that_adds(composer):
    first, second = ({"add": {"constraints": [rule]}} for rule in ("A != B", "A > 1"))
    found = questions(sheet(CSP, "solution-count", first, second, None, None), composer)
    assert found[1].startswith("Ignore the changes of part (a).")
    assert found[2].startswith("Ignore the changes of part (b).")
    assert "Ignore" not in found[0] + found[3]


def test_a_graph_is_named_by_its_figure():
    added = {"add": {"edges": [["S", "G", 1]]}}
    text = sheet(GRAPH, "path", added, None, solve={"algorithm": "ucs"})
    assert questions(text)[1].startswith("Go back to Figure 1.")


def test_nothing_is_said_of_a_change_that_is_replaced_or_repeated_or_of_a_query():
    added = {"add": {"constraints": ["A != B"]}}
    for text in (
        sheet(CSP, "solution-count", {"constraints": ["A < B"]}, {"constraints": ["A > B"]}),
        sheet(CSP, "solution-count", added, added),
        sheet(LOGIC, "satisfiable", {"query": "A"}, None),
    ):
        assert "Ignore" not in words(text)


def test_a_question_runs_on_from_its_label_if_its_given_prints_nothing():
    given = {**TREE, "unknown": "x", "tree": [[3, 5], ["x", 9]]}
    text = sheet(given, "range", {"so-that": {"value": 4}}, solve={"algorithm": "minimax"})
    assert questions(text)[0].startswith("For which")


def test_a_net_is_drawn_again_with_only_its_new_table():
    drawn = figures(sheet(NET, "probability", CHILD))
    assert [len(figure.picture.tables()) for figure in drawn] == [2, 1]


def test_a_replaced_table_needs_no_figure():
    text = sheet(NET, "probability", {"add": {"variables": {"A": 0.35}}, "query": "B"})
    assert len(figures(text)) == 1
    assert tables(text)[0].rows == (("0.35",),)


def test_under_hidden_arcs_only_the_added_chances_are_listed():
    text = sheet(
        NET, "probability", {"query": "B"}, CHILD, {"query": "A"}, **{"hide-given": "arcs"}
    )
    assert [len(each.rows) for each in tables(text) if each.header[0] == "Entry"] == [3, 2]


def test_a_long_blank_for_working_is_printed_once_for_one_knowledge_base():
    assert len(tables(sheet(LOGIC, "entails", {"query": "A"}, {"query": "B"}))) == 1
    other = {"kb": ["A & B", "C | D"], "query": "B"}
    assert len(tables(sheet(LOGIC, "entails", {"query": "A"}, other))) == 2


def test_the_table_that_questions_start_from_is_printed_once():
    solve = {"algorithm": "min-conflicts", "start": {"A": 2, "B": 1}}
    text = sheet(CSP, "broken", None, None, solve=solve)
    assert [each.role for each in tables(text)].count("blank") == len(tables(text)) - 1
    assert "Start from the table given in" in words(text, WorksheetComposer)


def test_add_on_a_part_is_sent_under_given():
    text = source(CSP, parts=[{"ask": "solution-count", "add": {"constraints": ["A > 1"]}}])
    assert "put it under `given`" in mistakes(text)[0].message


def test_a_worksheet_takes_back_what_was_added_to_a_hidden_net():
    text = sheet(NET, "probability", CHILD, {"query": "B"}, **{"hide-given": "arcs"})
    assert questions(text, WorksheetComposer)[1].startswith("Ignore the changes of part (a).")


def test_what_is_added_to_a_hidden_net_must_be_told():
    text = sheet(NET, "parameters", None, CHILD, **{"hide-given": "arcs"})
    with pytest.raises(SheetError, match="say what it adds in its `text`"):
        document(text, WorksheetComposer)
