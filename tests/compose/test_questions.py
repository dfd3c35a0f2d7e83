"""Our own wording of a question follows no author's wording of it."""

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import source, words

GRAPH = {"kind": "graph", "edges": ["S M 1", "M G 1", "S G 3"], "start": "S", "goal": "G"}
UNIFORM = {"algorithm": "uniform-cost"}


def page(given, solve, text, parts):
    return words(source(given, solve, text=text, parts=parts), WorksheetComposer)


@pytest.mark.parametrize(
    ("text", "is_worded"),
    [
        ("A courier sets out. Find the path of uniform cost search.", False),
        ("Find the path.", True),
        ("A courier follows the path of uniform cost search.", True),
        ("Say how good uniform cost search is.", True),
    ],
)
def test_a_lone_part_is_not_asked_what_the_text_above_asks_in_full(text, is_worded):
    assert ("uniform-cost" in page(GRAPH, UNIFORM, text, [{"ask": "path"}])) == is_worded


def test_parts_keep_the_questions_that_tell_them_apart():
    names = ("uniform-cost", "breadth-first")
    parts = [{"ask": "path", "solve": {"algorithm": name}} for name in names]
    text = "Find the path of uniform-cost and of breadth-first search."
    found = page(GRAPH, None, text, parts)
    assert "Use uniform-cost search." in found
    assert "Use breadth-first search." in found
    assert "Which path" not in found


def test_parts_keep_their_questions_if_the_text_above_puts_only_some():
    parts = [{"ask": ["path", "cost"], "solve": {"algorithm": name}} for name in ("ucs", "bfs")]
    assert page(GRAPH, None, "Find the path of uniform-cost search.", parts).count("Which") == 2


def test_a_query_that_the_text_above_leaves_out_is_printed():
    net = {"kind": "bayes-net", "variables": {"Rain": {"p": 0.2}}, "query": "rain"}
    assert "P(rain)" in page(net, None, "Find the probability.", [{"ask": "probability"}])


@pytest.mark.parametrize(("more", "is_added"), [("", True), (" Why?", False)])
def test_an_explanation_that_earns_points_is_still_asked_for(more, is_added):
    parts = [
        {"ask": "admissible", "given": {"heuristic": {"S": h, "M": 1, "G": 0}}} for h in (2, 7)
    ]
    text = page(GRAPH, None, f"Is each heuristic admissible?{more}", parts)
    assert text.count("admissible?") == 1
    assert ("Explain." in text) == is_added


def test_a_text_that_says_to_put_a_sentence_in_logic_is_the_whole_request():
    sheet = source({"kind": "logic", "kb": "R"}, ask="formula", text="Put in logic: it rains.")
    assert "Translate" not in words(sheet, WorksheetComposer)
