"""Every ask of every shipped sheet is entered, saved and checked, on a page that is fit to use."""

import json
from contextlib import suppress
from itertools import chain

import pytest

from generator.answers.unreadable import Unreadable
from generator.document.inputs import (
    Branching,
    Cells,
    Fields,
    Growing,
    Menu,
    NumberBox,
    OrNothing,
    Ticks,
)
from tests.answers.questions import each_sheet
from tests.answers.test_inputs import fits
from tests.browser.pages import PHONE, example, questions_of, right_fillings
from tests.helpers import document, read

# Between them they have every kind of input, figure and block. axe-core takes a second a page.
VARIED = ["graph", "game-tree", "map", "gridworld", "sudoku", "logic", "bayes-net"]


def with_one_box_changed(input, filling):
    match input, filling:
        case NumberBox(), _:
            yield "987"
        case Menu(), _:
            yield from (value for value, _ in input.options if value != filling)
        case Ticks(), _:
            values = [value for value, _ in input.options]
            for turned in values:
                yield [value for value in values if (value in filling) != (value == turned)]
        case Fields() | Cells(), _:
            for slot in (slot for slot in input.slots if slot.key in filling):
                for changed in with_one_box_changed(slot.input, filling[slot.key]):
                    yield {**filling, slot.key: changed}
        case Growing(), [*earlier, last]:
            yield from ([*earlier, each] for each in with_one_box_changed(input.item, last))
            if earlier:
                yield earlier
        case OrNothing(), _ if filling is not None:
            yield from with_one_box_changed(input.input, filling)
        case Branching(), {"children": [first, *others]}:
            for changed in with_one_box_changed(input.node, first):
                yield {**filling, "children": [changed, *others]}
            yield {**filling, "children": [first, first, *others]}


def other_fillings(question):
    for other in question.shape.others(question.right):
        with suppress(Unreadable, ValueError):  # no input can hold some of them
            yield question.shape.filling(other)


def wrong_filling(box, question):
    """A change may give a tied answer. Text cannot be changed blindly, so the shape does that."""
    shape = question.shape
    changed = with_one_box_changed(box.input, shape.filling(question.right))
    for filling in chain(changed, other_fillings(question)):
        with suppress(Unreadable):
            is_typed = box.section == "typed"
            meaning = question.read(filling, "") if is_typed else shape.of_filling(filling)
            if fits(box.input, filling) and not question.judge(meaning).is_right:
                return filling
    raise AssertionError(f"no wrong answer fits {box.label} {box.ask}")


def verdicts(cli, sheet_path, saved):
    marks = json.loads(cli("check", sheet_path, saved, "--json").out)
    return {
        (part, ask): mark["verdict"]
        for part, by_ask in marks["parts"].items()
        for ask, mark in by_ask.items()
    }


@each_sheet
def test_right_answers_are_right_and_changed_ones_are_wrong(tab, cli, path):
    sheet = read(path)
    questions = questions_of(sheet)
    asked = [(box.part, box.ask) for box, question in questions if question]
    assert len(asked) == sum(len(part.asks) for part in sheet.walk())
    tab.page.set_viewport_size(PHONE)
    page = tab.show_sheet(sheet, student="A Student")

    tab.enter(right_fillings(sheet))
    assert not tab.scrolls_sideways()
    with page.expect_download():  # with no word first, since nothing is empty or malformed
        tab.press("Save my answers")
    page.reload()
    assert verdicts(cli, path, tab.save()) == dict.fromkeys(asked, "right")

    tab.press("Clear")
    tab.press("Clear them")
    page.get_by_text("Your answers are cleared.").first.wait_for()
    tab.enter([wrong_filling(box, each) if each else "Because." for box, each in questions])
    assert verdicts(cli, path, tab.save()) == dict.fromkeys(asked, "wrong")


@pytest.mark.parametrize("name", VARIED)
def test_axe_finds_nothing_on_a_key_or_a_worksheet_empty_or_filled(tab, name):
    tab.page.set_viewport_size(PHONE)
    tab.show(document(example(name)))
    assert (tab.findings(), tab.scrolls_sideways()) == ([], False)
    sheet = read(example(name))
    tab.show_sheet(sheet)
    assert (tab.findings(), tab.scrolls_sideways()) == ([], False)
    tab.enter(right_fillings(sheet))
    assert tab.findings() == []
