"""`hide-given: arcs` keeps a net's numbers for the parts that need them."""

import pytest

from generator.compose.answer_page import AnswerPageComposer
from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Figure, Room
from generator.document.inputs import TextBox
from tests.helpers import document, mistakes, source, words

NET = {"kind": "bayes-net", "variables": {"R": 0.2, "W": {"parents": ["R"], "p": [0.9, 0.1]}}}
QUERY = {"given": {"query": "R | W"}, "ask": "distribution"}
each_page = pytest.mark.parametrize("composer", [WorksheetComposer, AnswerPageComposer])


def sheet(hidden, *later):
    return source(NET, parts=[{"text": "Draw the net.", "hide-given": hidden}, *later])


@each_page
def test_the_numbers_stand_once_under_the_first_part_that_needs_them(composer):
    text = sheet("arcs", QUERY, {"given": {"query": "W"}, "ask": "probability"})
    page = words(text, composer)
    assert page.count("P(w | ¬r) | 0.1") == 1
    assert page.index("Find P(R") < page.index("P(r) | 0.2") < page.index("Find P(w)")
    assert not any(isinstance(block, Figure) for block in document(text, composer).blocks)


@each_page
@pytest.mark.parametrize(
    "text",
    [
        sheet(True, QUERY),
        sheet("arcs", {"ask": "parameters"}),
        sheet("arcs", {"text": "Fill in its tables.", "hide-given": True}, QUERY),
    ],
)
def test_the_numbers_stay_hidden_unless_they_are_kept_and_needed(composer, text):
    assert "0.9" not in words(text, composer)


def test_a_part_with_other_numbers_has_its_own():
    other = {"given": {"variables": {**NET["variables"], "R": 0.7}, "query": "W"}}
    page = words(sheet("arcs", QUERY, {**other, "ask": "probability"}), WorksheetComposer)
    assert page.index("P(r) | 0.2") < page.index("P(r) | 0.7")


def test_a_part_that_has_the_numbers_has_its_usual_boxes():
    blocks = document(sheet("arcs", QUERY), AnswerPageComposer).blocks
    *_, last = (block for block in blocks if isinstance(block, Room))
    assert not isinstance(last.boxes[0].input, TextBox)


def test_only_a_net_has_arcs_to_hide():
    text = source({"kind": "logic", "kb": "A"}, ask="valid", **{"hide-given": "arcs"})
    assert "write `hide-given: true`" in str(mistakes(text))
