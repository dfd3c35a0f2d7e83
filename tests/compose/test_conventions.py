"""Where the key `conventions` has them printed."""

import json

import pytest

from generator.compose.answer_page import AnswerPageComposer
from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Heading, Paragraph
from tests.helpers import document, source

TREE = {"kind": "game-tree", "tree": [[3, 5], [3, 9]]}
SHOWN = {"ask": "pruned", "conventions": "shown"}
HIDDEN = {"ask": "pruned", "conventions": "hidden"}
PLAIN = {"ask": "pruned"}


def stating(parts, composer=KeyComposer, top=None, **keys):
    """The labels of the parts that state conventions."""
    sheet = json.loads(source(TREE, {"algorithm": "alpha-beta"}, parts=parts, **keys))
    text = json.dumps(sheet | (top or {}))
    labels, label = [], ""
    for block in document(text, composer).blocks:
        if isinstance(block, Heading):
            label = block.label
        elif isinstance(block, Paragraph) and block.role == "conventions":
            labels.append(label)
    return labels


@pytest.mark.parametrize("composer", [KeyComposer, WorksheetComposer, AnswerPageComposer])
@pytest.mark.parametrize("setting", ["shown", "key-only", "hidden"])
def test_a_problem_sets_it_for_its_parts(composer, setting):
    is_shown = setting == "shown" or (setting == "key-only" and composer is KeyComposer)
    assert stating([PLAIN, PLAIN], composer, conventions=setting) == ["Problem 1"] * is_shown


def test_a_part_overrides_the_sheet():
    assert stating([PLAIN, SHOWN, SHOWN], top={"conventions": "hidden"}) == ["(b)", "(c)"]


def test_none_is_stated_above_a_part_that_hides_it():
    assert stating([PLAIN, HIDDEN, PLAIN]) == ["(a)", "(c)"]
    assert stating([{"parts": [PLAIN, PLAIN]}, HIDDEN]) == ["(a)"]
