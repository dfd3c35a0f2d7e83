"""Each shape's input can hold its right answer, and what it holds is read back."""

import json
import re
from contextlib import suppress
from random import Random

from generator.answers.unreadable import Unreadable
from generator.document.inputs import (
    Branching,
    Cells,
    Fields,
    Growing,
    Menu,
    NumberBox,
    OrNothing,
    TextBox,
    Ticks,
)
from tests.answers.questions import each_sheet, questions

NUMBER = r"-?\d+(/\d+|\.\d+)?"
RUBBISH = [None, "", "?", 7, True, [], {}, [None], [[]], ["?"], {"?": "?"}, [{"?": []}]]


def fits(input, filling):
    """Whether a student could make the input hold this, with no fault of form."""
    match input:
        case NumberBox():
            return filling in input.words or re.fullmatch(NUMBER, filling)
        case TextBox():
            return filling and re.fullmatch(input.pattern or "(?s).*", filling)
        case Menu():
            return filling in dict(input.options)
        case Ticks():
            return set(filling) <= set(dict(input.options))
        case Fields() | Cells():
            inputs = {slot.key: slot.input for slot in input.slots}
            return all(key in inputs and fits(inputs[key], each) for key, each in filling.items())
        case Growing():
            has_room = len(filling) == len(input.steps) or not input.steps
            return (
                has_room and (filling or input.none) and all(fits(input.item, e) for e in filling)
            )
        case OrNothing():
            return filling is None or fits(input.input, filling)
        case Branching():
            own = {key: each for key, each in filling.items() if key != "children"}
            children = filling.get("children", [])
            return fits(input.node, own) and all(fits(input, child) for child in children)


def with_inputs(path):
    """A lone box of text is read as typed, which other tests hold."""
    return [each for each in questions(path) if not isinstance(each.shape.input(), TextBox)]


def judged(question, filling):
    return question.judge(question.shape.of_filling(json.loads(json.dumps(filling))))


def spoilt(filling, dice):
    """With rubbish somewhere inside it."""
    if not filling or isinstance(filling, str) or dice.random() < 0.2:
        return dice.choice(RUBBISH)
    copy = filling.copy()
    key = dice.choice(list(filling) if isinstance(filling, dict) else range(len(filling)))
    copy[key] = spoilt(filling[key], dice)
    return copy


@each_sheet
def test_the_right_answer_fits_its_input_and_is_read_as_right(path):
    for question in with_inputs(path):
        filling = question.shape.filling(question.right)
        assert fits(question.shape.input(), filling), question
        assert judged(question, filling).is_right, question


@each_sheet
def test_a_filling_is_judged_as_the_value_that_it_stands_for(path):
    for question in with_inputs(path):
        shape = question.shape
        for other in shape.others(question.right):
            with suppress(Unreadable, ValueError):  # no input can hold some of them
                filling = shape.filling(other)
                if filling != shape.filling(question.right) and fits(shape.input(), filling):
                    due = question.judge(other).is_right
                    assert judged(question, filling).is_right == due, (question, filling)


@each_sheet
def test_a_damaged_filling_is_judged_or_unreadable(path):
    dice = Random(path.stem)
    for question in with_inputs(path):
        for _ in range(25):
            filling = spoilt(question.shape.filling(question.right), dice)
            with suppress(Unreadable):
                assert 0 <= judged(question, filling).credit <= 1
