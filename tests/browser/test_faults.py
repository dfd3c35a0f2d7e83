"""The form of what is typed is checked, and agrees with what the marker can read."""

import pytest
from playwright.sync_api import expect

from generator.answers.arithmetic import plain_number
from generator.answers.tokens import tokens_of
from generator.document.inputs import NumberBox, TextBox
from tests.browser.pages import document_with

NUMBERS = ["-3", ".5", "19/2", "25%", "1e-3", "−2", "+4", "0.5/2", "-1/3", "2.5E4", "0", "25 %"]
WORDS = ("or", "not", "v")
FORMULA = TextBox("a formula", names=("B1,2", "B_1_2", "B_(1,2)", "Ab", "AB", "Rain"), words=WORDS)

# An input; what is sound; what is a fault at once; and what is one only when the box is left.
CASES = {
    "number": (
        NumberBox(),
        NUMBERS,
        ["1,5", "5 apples", "1/0", "x", "inf", "1..2", "<= 3"],
        ["-", "1/", "1e", "1e-", ".", "2."],
    ),
    "whole": (NumberBox(is_whole=True), ["12", "4/2", "1e3"], ["1.5", "1/3", "25%"], ["-"]),
    "node": (
        NumberBox(words=("x", "inf"), may_be_bound=True),
        ["X", "inf", "-∞", "<= 5", "≥-1/2"],
        ["< 5", "<= x", "y"],
        ["<", "<=", "in", ">= -"],
    ),
    "pattern": (TextBox("an address", r"root|\d(?:\.\d)*"), ["root", "1.2"], [], ["roots", "x1"]),
    "formula": (
        FORMULA,
        ["B1,2 or not (RAIN v AB)", r"\neg B_{1, 2} \lor b12", "{Ab, ~B₁,₂}", r"Rain /\Rain", "{}"],
        ["Snow", "Rain)", "(Rain]", "ab | Rain", "Rainy", "B1,23"],
        ["(Rain", "Ra", "Rain | B1,"],
    ),
}


@pytest.mark.parametrize("kind", CASES)
def test_a_fault_is_told_at_once_unless_typing_on_could_mend_it(tab, kind):
    input, sound, faulty, unfinished = CASES[kind]
    page = tab.show(document_with(input))
    box = page.get_by_role("textbox", name="1 Answer")
    for text in [*sound, *faulty, *unfinished]:
        box.fill(text)
        assert (box.get_attribute("aria-invalid") == "true") == (text in faulty), text
    for text in [*sound, *unfinished]:
        box.fill(text)
        page.reload()
        assert (box.get_attribute("aria-invalid") == "true") == (text in unfinished), text


def test_the_marker_reads_each_number_that_the_page_allows():
    assert [text for text in NUMBERS if not plain_number(tokens_of(text))] == []


def test_a_fault_is_in_words_and_announced_and_does_not_stop_saving(tab):
    page = tab.show(document_with(NumberBox()))
    box = page.get_by_role("textbox", name="1 Answer")
    box.fill("1/")
    box.blur()
    expect(page.locator(".answer-box .fault")).to_contain_text("Type one number")
    expect(page.locator("[aria-live]")).to_contain_text("Type one number")
    assert tab.findings() == []
    assert tab.entered() == {1: "1/"}
