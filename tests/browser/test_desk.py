"""Saving, opening, and keeping work in the browser."""

import json

from playwright.sync_api import expect

from generator.backends.html import render
from generator.document.blocks import Paragraph
from generator.document.inputs import Fields, Menu, NumberBox, OrNothing, Slot, options_of
from tests.browser.pages import document_with, example, right_fillings
from tests.helpers import read

PAIR = Fields((Slot("a", "Low", NumberBox()), Slot("b", "High", NumberBox())))
TWO_NUMBERS = document_with(NumberBox(), NumberBox())


def box(page, number=1):
    return page.get_by_role("textbox", name=f"{number} Answer")


def file_with(folder, **changes):
    saved = {"answersheet-page": 1, "title": "Week 1", "entered": {"1": {"it": "5"}}, **changes}
    path = folder / "saved.json"
    path.write_text(json.dumps(saved))
    return path


def test_saving_first_says_what_is_not_ready_and_links_to_it(tab):
    page = tab.show(document_with(NumberBox(), PAIR, NumberBox(), NumberBox()))
    tab.enter(["1", {"a": "2"}, "three"])
    tab.press("Save my answers")
    said = " ".join(page.get_by_role("dialog").inner_text().split())
    assert "name and id are missing" in said
    assert "form 3 Answer Partly filled 2 Answer Still empty 4 Answer Save anyway" in said
    assert tab.findings() == []
    page.get_by_role("link", name="4 Answer").click()
    expect(box(page, 4)).to_be_focused()


def test_the_file_says_whose_it_is_and_has_a_line_for_each_answer(tab):
    facts = {"student": "A Student", "student_id": "../007", "variant": 7, "code": "BCDFG"}
    page = tab.show(document_with(NumberBox(), PAIR, **facts))
    expect(page.get_by_label("Student id")).not_to_be_editable()
    tab.enter(["1", {"a": "2", "b": "3"}])
    path = tab.save()
    saved = json.loads(path.read_text())
    assert [saved[key] for key in ("name", "id", "variant", "code")] == list(facts.values())
    assert path.name == "Week-1-007-answers.json"
    assert '"it": {"a":"2","b":"3"}' in map(str.strip, path.read_text().splitlines())


def test_a_saved_file_opens_to_the_same_answers(tab):
    sheet = read(example("graph"))
    page = tab.show_sheet(sheet)
    page.get_by_label("Name", exact=True).fill("A Student")
    tab.enter(right_fillings(sheet))
    first = tab.save().rename(tab.folder / "first.json")
    page.evaluate("localStorage.clear()")
    page.reload()
    tab.open_file(first)
    expect(page.get_by_role("status").first).to_contain_text("from first.json.")
    assert tab.save().read_text() == first.read_text()


def test_a_file_that_is_not_ours_or_is_anothers_is_refused(tab, tmp_path):
    page = tab.show(TWO_NUMBERS._replace(student_id="007", variant=3, code="BCDFG"))
    ours = {"id": "7", "variant": 3, "code": "BCDFG"}
    for change, reason in [
        ({"variant": 4}, "It is for variant 4, and this is variant 3"),
        ({"code": "ZZZZZ"}, "Its code is ZZZZZ"),
        ({"id": "8"}, "It belongs to 8"),
        ({"answersheet-page": 2}, "format"),
        ({"entered": {"1": []}}, "damaged"),
    ]:
        tab.open_file(file_with(tmp_path, **ours | change))
        expect(page.get_by_role("dialog")).to_contain_text(reason)
        tab.press("Close")
    tab.open_file(example("nim"))
    expect(page.get_by_role("dialog")).to_contain_text("not saved by an answer page")
    tab.press("Close")
    expect(box(page)).to_have_value("")
    tab.open_file(file_with(tmp_path, **ours))
    expect(box(page)).to_have_value("5")


def test_it_asks_before_using_another_title_and_before_replacing_work(tab, tmp_path):
    page = tab.show(TWO_NUMBERS)
    box(page, 2).fill("9")
    for reply, kept in [("Go back", {2: "9"}), ("Replace them", {1: "5"})]:
        tab.open_file(file_with(tmp_path, title="Week 2"))
        page.get_by_role("button", name="Use it").click()
        expect(page.get_by_role("dialog")).to_contain_text("Replace your answers?")
        tab.press(reply)
        assert tab.entered() == kept


def test_an_answer_that_fits_no_box_is_named_and_kept_until_it_is_answered_again(tab, tmp_path):
    page = tab.show(document_with(Menu(options_of("AB")), PAIR))
    entered = {"1": {"it": "Z"}, "2": {"it": {"a": "1", "c": "2"}}, "9": {"it": [None]}}
    tab.open_file(file_with(tmp_path, entered=entered))
    expect(page.locator(".strays li")).to_contain_text(['1 Answer: "Z"', "2 Answer", "Part 9 it"])
    page.reload()
    assert tab.saved()["entered"] == entered
    page.get_by_role("radio", name="Answer B").check()
    assert tab.saved()["entered"] == {**entered, "1": {"it": "B"}}


def test_work_is_kept_apart_for_each_sheet_and_student(tab):
    changes = [{}, {"title": "Week 2"}, {"course": "AI"}, {"variant": 2}, {"code": "BCDFG"}]
    changes += [{"student_id": "1"}, {"student_id": "2"}, {"student": "A"}, {"student": "B"}]
    for number, change in enumerate(changes):
        page = tab.show(TWO_NUMBERS._replace(**change))
        expect(box(page)).to_have_value("")
        expect(page.locator(".offer")).to_be_hidden()
        box(page).fill(str(number))
    for number, change in enumerate(changes):
        expect(box(tab.show(TWO_NUMBERS._replace(**change), "moved"))).to_have_value(str(number))


def test_work_on_a_sheet_with_other_text_is_offered_and_not_assumed(tab):
    box(tab.show(TWO_NUMBERS)).fill("5")
    page = tab.show(TWO_NUMBERS._replace(blocks=[Paragraph("Mended."), *TWO_NUMBERS.blocks]))
    expect(box(page)).to_have_value("")
    page.get_by_role("button", name="Bring in 1 answer").click()
    page.reload()
    expect(box(page)).to_have_value("5")
    expect(page.locator(".offer")).to_be_hidden()


def test_earlier_work_joins_what_is_new_and_clear_erases_both(tab):
    box(tab.show(TWO_NUMBERS)).fill("5")
    page = tab.show(TWO_NUMBERS._replace(blocks=[Paragraph("Mended."), *TWO_NUMBERS.blocks]))
    box(page, 2).fill("6")
    page.get_by_role("button", name="Bring in 1 answer").click()
    assert tab.entered() == {1: "5", 2: "6"}
    tab.press("Clear")
    tab.press("Clear them")
    page.wait_for_selector("text=Your answers are cleared.")
    assert page.evaluate("localStorage.length") == 0


def test_the_offer_stands_until_it_is_taken_or_refused(tab):
    box(tab.show(TWO_NUMBERS)).fill("5")
    page = tab.show(TWO_NUMBERS._replace(blocks=[Paragraph("Mended."), *TWO_NUMBERS.blocks]))
    box(page).fill("6")
    page.reload()
    tab.press("No, thanks")
    page.reload()
    expect(box(page)).to_have_value("6")
    expect(page.locator(".offer")).to_be_hidden()


def test_a_variant_whose_title_was_mended_offers_its_work(tab):
    variant = TWO_NUMBERS._replace(variant=2, code="k3x9")
    box(tab.show(variant)).fill("5")
    expect(tab.show(variant._replace(title="Week One")).locator(".offer")).to_be_visible()


def test_a_slip_on_none_loses_nothing_even_across_a_reload(tab):
    page = tab.show(document_with(OrNothing(NumberBox(), "there is none")))
    page.locator(".answer-box input[type=text]").fill("5")
    page.get_by_label("there is none").check()
    page.reload()
    page.get_by_label("there is none").uncheck()
    assert tab.entered() == {1: "5"}


def test_two_tabs_keep_each_others_work(new_tab):
    one, other = new_tab(), new_tab()
    box(one.show(TWO_NUMBERS))
    box(other.show(TWO_NUMBERS), 2).fill("2")
    box(one.page).fill("1")
    expect(box(other.page)).to_have_value("1")
    expect(other.page.get_by_role("status")).to_contain_text("another tab")
    assert one.entered() == other.entered() == {1: "1", 2: "2"}


def test_without_storage_it_says_so_and_still_saves(tab):
    tab.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})"
    )
    page = tab.show(TWO_NUMBERS)
    expect(page.get_by_role("alert")).to_contain_text("not keeping your work")
    box(page).fill("5")
    assert tab.entered() == {1: "5"}


def test_full_storage_is_told_where_the_student_is_working(tab):
    page = tab.show_sheet(read(example("graph")))
    page.evaluate("""() => {
        for (let size = 2 ** 23, name = 0; size >= 1; name += 1) {
            try { localStorage.setItem(name, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    page.get_by_role("radio", name="Consistent No").check()
    expect(page.get_by_role("alert")).to_contain_text("not keeping your work")
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_without_javascript_it_says_that_it_needs_it(browser, tmp_path):
    path = tmp_path / "page.html"
    path.write_text(render.page(TWO_NUMBERS), encoding="utf-8")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        expect(page.locator("noscript p")).to_be_visible()


def test_hostile_text_stays_text_from_the_sheet_to_the_marks(tab, cli, tmp_path):
    nasty = "</script><img src=x onerror=alert(1)>'\"&amp;"
    graph = {"kind": "graph", "start": "__proto__", "goal": "<b>"}
    graph["edges"] = [["__proto__", "constructor", 1], ["constructor", "<b>", 2]]
    solve = {"algorithm": "ucs"}
    problems = [
        {"id": "__proto__", "given": graph, "solve": solve, "ask": ["path", "true-costs"]},
        {"id": "constructor", "text": "Why?", "points": 1},
    ]
    path = tmp_path / "sheet.yaml"
    path.write_text(json.dumps({"title": nasty, "problems": problems}))
    sheet = read(path)
    page = tab.show_sheet(sheet, student=nasty)
    tab.enter([*right_fillings(sheet)[:2], nasty])
    page.reload()
    saved = tab.save()
    assert json.loads(saved.read_text())["written"] == {"constructor": nasty}
    marks = json.loads(cli("check", path, saved, "--json").out)["parts"]["__proto__"]
    assert [mark["verdict"] for mark in marks.values()] == ["right", "right"]
    assert page.locator("img, b").count() == 0
    expect(page.get_by_label("Name", exact=True)).to_have_value(nasty)
