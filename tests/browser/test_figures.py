"""Real clicks on each kind of figure, which stays in step with the widget under it."""

from playwright.sync_api import expect

from generator.compose.answer_page import AnswerPageComposer
from generator.document.blocks import Room
from generator.document.inputs import Ticks, options_of
from tests.browser.pages import PHONE, boxes_of, document_with, example
from tests.helpers import read, source

TREE = {"kind": "game-tree", "tree": [[[3, 5], [6, 9]], [[1, 2], [0, -1]]]}


def box_for(ask, sheet):
    boxes = boxes_of(AnswerPageComposer(read(sheet)).document())
    return next(box for box in boxes if box.ask == ask and box.figure)


def show(tab, box):
    alone = box._replace(part="1", ask="it", label="1", title="Answer")
    return tab.show(document_with(blocks=[Room(0, boxes=(alone,))]))


def click(page, *names, kind="node"):
    for name in names:
        page.locator(f'.target[data-{kind}="{name}"]').click()


def test_clicks_on_a_graph_give_a_numbered_path_that_can_be_undone(tab):
    page = show(tab, box_for("path", example("graph")))
    page.get_by_label("finds no path").check()
    click(page, "S", "A", "S", "D")
    tab.press("Undo")
    page.get_by_role("combobox", name="Node 4").select_option("G")
    expect(page.locator(".badge")).to_have_text(["1,3", "2", "4"])
    assert tab.entered() == {1: ["S", "A", "S", "G"]}


def test_clicks_on_a_maze_give_an_order_on_a_phone(tab):
    tab.page.set_viewport_size(PHONE)
    page = show(tab, box_for("order", example("grid")))
    click(page, "3,2", "3,3", "5,7")
    page.reload()
    expect(page.locator(".badge")).to_have_text(["1", "2", "3"])
    assert tab.entered() == {1: ["3,2", "3,3", "5,7"]}


def test_a_click_ticks_a_vertex_and_another_unticks_it(tab):
    box = box_for("path", example("graph"))
    page = show(tab, box._replace(input=Ticks(options_of("SAB"))))
    click(page, "B", "A", "S", "A", "G")
    expect(page.get_by_role("checkbox", name="Answer B")).to_be_checked()
    assert tab.entered() == {1: ["S", "B"]}


def test_a_click_on_a_branch_cuts_it_and_fades_what_is_below(tab):
    page = show(tab, box_for("pruned", source(TREE, {"algorithm": "alpha-beta"}, "pruned")))
    page.get_by_label("nothing is pruned").check()
    click(page, "2.2", kind="arc")
    click(page, "1.2.2", "1.1", "1.1")
    expect(page.locator(".cut")).to_have_count(2)
    faded = page.locator(".faded[data-node]").evaluate_all("all => all.map(e => e.dataset.node)")
    assert sorted(faded) == ["1.2.2", "2.2", "2.2.1", "2.2.2"]
    assert tab.entered() == {1: ["1.2.2", "2.2"]}
    page.get_by_label("nothing is pruned").check()
    expect(page.locator(".cut")).to_have_count(0)


def test_where_leaves_are_asked_for_a_branch_stands_for_those_below_it(tab):
    page = show(tab, box_for("pruned-leaves", example("game-tree")))
    click(page, "2.2", kind="arc")
    assert tab.entered() == {1: ["2.2.1", "2.2.2"]}


def test_a_value_is_typed_into_its_node_or_into_the_table(tab):
    page = show(tab, box_for("values", source(TREE, {"algorithm": "minimax"}, "values")))
    face = page.locator('.target[data-node="2"]').bounding_box()
    page.mouse.click(face["x"] + face["width"] / 2, face["y"] + face["height"] * 0.6)
    page.keyboard.type("1,5")
    expect(page.locator(".figure .faults")).to_contain_text("Use no comma")
    page.get_by_text("The same answer as a list").click()
    page.locator(".cells input").first.fill("5")
    expect(page.locator(".node-box input").first).to_have_value("5")
    assert tab.entered() == {1: {"root": "5", "2": "1,5"}}


def test_regions_are_painted_in_their_colors_and_named(tab):
    page = show(tab, box_for("solution", example("map")))
    click(page, "A", "B")
    page.get_by_role("radio", name="blue").check()
    click(page, "B", "D", "D")
    expect(page.locator('[data-node="B"]')).to_have_css("fill", "rgb(0, 0, 255)")
    expect(page.locator(".caption")).to_have_text(["red", "blue"])
    assert tab.entered() == {1: {"A": "red", "B": "blue"}}
