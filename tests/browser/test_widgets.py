"""Each widget, under a real mouse and a real keyboard."""

from playwright.sync_api import expect

from generator.document.inputs import (
    Branching,
    Cells,
    Fields,
    Growing,
    Menu,
    NumberBox,
    Option,
    OrNothing,
    Slot,
    TextBox,
    Ticks,
    options_of,
)
from tests.browser.pages import document_with
from tests.helpers import read

LETTERS = Menu(options_of("ABC"))
ARROWS = Menu(tuple(map(Option, "UDLR", "↑↓←→")), are_arrows=True)
TREE = Branching(Fields((Slot("label", "Node", LETTERS),)), "S", "")
CHOICES = r"""
problems:
- id: q
  text: Which hold?
  choices: ['$\frac{a}{b} \le x^2$ whenever the heuristic is consistent', 'Plain `code`', Other]
  correct: [Other]
"""


def board(input):
    row = ("1", Slot("a", "(1,1)", input), None, "+1")
    return Cells(("", "1", "2", "3"), (row,), is_grid=True)


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_the_keyboard_alone_fills_every_widget_and_saves(tab):
    inputs = [
        NumberBox(),
        LETTERS,
        Ticks(LETTERS.options),
        Growing(LETTERS, "node"),
        board(ARROWS),
        board(Ticks(options_of("12"))),
        OrNothing(NumberBox(), "no path"),
        TREE,
    ]
    page = tab.show(document_with(*inputs))
    press(page, "Tab A d a Tab 7 Tab Tab Tab")
    press(page, "Tab 1 / 2")
    press(page, "Tab Space ArrowRight Tab")
    press(page, "Tab Space Tab Tab Space Tab")
    press(page, "Tab C Tab A Tab Tab")
    press(page, "Tab ArrowLeft")
    press(page, "Tab Tab Space Tab")
    press(page, "Tab Tab Space")
    press(page, "Tab Enter B Tab Enter C Tab Tab Tab Tab")
    with page.expect_download() as download:
        press(page, "Tab Enter")
    assert download.value.suggested_filename == "Week-1-7-answers.json"
    assert tab.entered() == {
        1: "1/2",
        2: "B",
        3: ["A", "C"],
        4: ["C", "A"],
        5: {"a": "L"},
        6: {"a": ["2"]},
        7: None,
        8: {"children": [{"label": "B", "children": [{"label": "C"}]}]},
    }


def test_a_radio_button_can_be_cleared(tab):
    page = tab.show(document_with(LETTERS))
    page.get_by_role("radio", name="1 Answer B").check()
    page.get_by_role("button", name="Clear 1 Answer").click()
    assert tab.entered() == {}


def test_none_excludes_the_other_ticks(tab):
    page = tab.show(document_with(Ticks(LETTERS.options)))
    page.get_by_role("checkbox", name="1 Answer A").check()
    page.get_by_role("checkbox", name="1 Answer none").check()
    assert tab.entered() == {1: []}
    page.get_by_role("checkbox", name="1 Answer B").check()
    expect(page.get_by_role("checkbox", name="1 Answer none")).not_to_be_checked()
    assert tab.entered() == {1: ["B"]}


def test_a_slip_on_none_erases_nothing(tab):
    page = tab.show(document_with(OrNothing(Growing(LETTERS, "node", none=""), "no path")))
    page.get_by_role("combobox").select_option("B")
    page.get_by_label("no path").check()
    assert tab.entered() == {1: None}
    page.get_by_label("no path").uncheck()
    assert tab.entered() == {1: ["B"]}


def test_a_list_grows_and_its_items_are_inserted_and_removed(tab):
    page = tab.show(document_with(Growing(NumberBox(), "step")))
    boxes = page.locator(".answer-box").get_by_role("textbox")
    for number in (1, 2, 3):
        expect(boxes).to_have_count(number)
        page.get_by_role("textbox", name=f"1 Answer Step {number}").fill(f"{number}0")
    page.get_by_role("button", name="Insert before 1 Answer Step 2").click()
    assert tab.entered() == {1: ["10", None, "20", "30"]}
    boxes.nth(1).fill("15")
    page.get_by_role("button", name="Remove 1 Answer Step 1").click()
    expect(page.get_by_role("textbox", name="1 Answer Step 1")).to_be_focused()
    boxes.nth(2).fill("")
    expect(boxes).to_have_count(3)
    assert tab.entered() == {1: ["15", "20"]}


def test_fixed_steps_do_not_grow_and_a_given_item_is_only_shown(tab):
    fixed = Growing(LETTERS, "day", none="", steps=("Monday", "Friday"), given="Z")
    page = tab.show(document_with(fixed))
    page.get_by_role("combobox", name="Friday").select_option("A")
    expect(page.get_by_role("combobox")).to_have_count(2)
    expect(page.locator(".given-item")).to_have_text("Day 0 (given)Z")
    assert tab.entered() == {1: [None, "A"]}


def test_a_long_menu_lists_its_options_when_it_is_used(tab):
    page = tab.show(document_with(Menu(options_of(f"n{number}" for number in range(900)))))
    press(page, "Tab Tab Tab Tab Tab Tab n 8 5 0")
    page.reload()
    expect(page.get_by_role("combobox")).to_have_value("n850")


def test_an_arrow_turns_clockwise_and_then_is_empty(tab):
    page = tab.show(document_with(board(ARROWS)))
    for direction in ("Up", "Right", "Down", "Left", "No arrow"):
        page.locator(".arrow").click()
        expect(page.locator(".arrow")).to_have_accessible_name(f"1 Answer (1,1) {direction}")


def test_a_subtree_is_removed_only_after_asking(tab):
    page = tab.show(document_with(TREE))
    tab.enter([{"children": [{"label": "A", "children": [{}]}, {"label": "B"}]}])
    remover = page.get_by_role("button", name="Remove 1 Answer node 1", exact=True)
    remover.click()
    tab.press("Go back")
    expect(page.get_by_role("combobox")).to_have_count(3)
    remover.click()
    tab.press("Remove them")
    expect(page.get_by_role("combobox", name="node 1 Node")).to_have_value("B")
    assert tab.entered() == {1: {"children": [{"label": "B"}]}}


def test_a_tree_may_be_only_its_root(tab):
    page = tab.show(document_with(TREE))
    page.get_by_label("the root has no children").check()
    page.reload()
    assert tab.entered() == {1: {}}


def test_a_choice_keeps_its_mathematics(tab):
    page = tab.show_sheet(read(CHOICES))
    page.locator(".option mfrac").click()
    assert tab.findings() == []
    assert list(tab.saved()["entered"]) == ["q"]


def test_a_rule_is_stated_once_for_a_whole_answer(tab):
    number = NumberBox("Keep 2 places.", words=("x",), may_be_bound=True)
    row = Fields((Slot("a", "Low", number), Slot("b", "High", number)))
    page = tab.show(document_with(Growing(row, "row"), TextBox("a state")))
    first, second = page.locator(".instructions").all_inner_texts()
    assert [first.count(words) for words in ("Keep 2", "bound", "x for a pruned")] == [1, 1, 1]
    assert second == "Type a state."
