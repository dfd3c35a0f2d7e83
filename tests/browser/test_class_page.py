"""One page for a whole class."""

import json
import re
import zlib
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from generator.backends.html import render
from generator.backends.html.class_page import PageMember, class_page
from generator.classroom.rosters.directory import Directory
from generator.compose.answer_page import AnswerPageComposer
from generator.core.errors import BuildError
from generator.document.inputs import NumberBox
from generator.spec.student import Student
from tests.browser.pages import PHONE, document_with
from tests.helpers import ROOT, read


def member(variant, id="", name=""):
    return PageMember(id, name, variant, render.body(document_with(NumberBox(), variant=variant)))


def log_in(page, typed):
    page.locator(".class-gate input").fill(typed)
    page.keyboard.press("Enter")


def log_out(tab):
    tab.press("Not you?")
    tab.page.locator(".class-gate").wait_for()
    tab.page.wait_for_load_state()


def roll_of(markup):
    return json.loads(re.search(r'id="roll">(.*?)</script>', markup)[1])


def test_each_student_gets_their_variant_and_keeps_their_own_work(tab):
    tab.page.set_viewport_size(PHONE)
    page = tab.show_markup(class_page("Week 1", [member(1, "007"), member(1, "ab12")]))
    answer = page.get_by_role("textbox", name="1 Answer")
    log_in(page, "8")
    expect(page.get_by_role("alert")).to_contain_text("No sheet here is for “8”")
    assert (tab.findings(), tab.scrolls_sideways()) == ([], False)
    log_in(page, "007")
    answer.fill("5")
    page.get_by_label("Name").fill("A Student")
    page.reload()
    expect(answer).to_have_value("5")
    expect(page.get_by_label("Student id")).not_to_be_editable()
    assert tab.findings() == []
    saved = tab.saved()
    assert (saved["name"], saved["id"], saved["variant"]) == ("A Student", "007", 1)
    log_out(tab)
    log_in(page, "AB12")
    expect(answer).to_have_value("")
    log_out(tab)
    log_in(page, "7")
    expect(answer).to_have_value("5")


def test_the_page_knows_a_student_by_what_the_roster_would(tab):
    students = [("", "007"), ("", "Straße 9"), ("José Núñez", ""), ("Łukasz Bjørn-Ærø", "")]
    directory = Directory(Student(*each) for each in students)
    members = [member(number, id, name) for number, (name, id) in enumerate(students, 1)]
    page = tab.show_markup(class_page("Week 1", [*members, member(5)]))
    expect(page.locator("label")).to_contain_text("student id (or if you have none, your full name")
    for typed in ["#7.0", "STRASSE9", "NUNEZ, jose", "lukasz bjorn aero"]:
        (position,) = directory.with_id(typed) or directory.with_name(typed)
        log_in(page, typed)
        expect(page.locator(".details")).to_have_text(f"Variant {position + 1}")
        log_out(tab)
    log_in(page, "05")
    expect(page.locator(".details")).to_have_text("Variant 5")
    expect(page.get_by_label("Student id")).to_be_editable()


@pytest.mark.parametrize(
    ("only", "asked"), [(member(1, name="A B"), "full name"), (member(1), "variant number")]
)
def test_without_ids_the_prompt_says_what_to_type(only, asked):
    assert f"Type your {asked} to get" in class_page("Week 1", [only])


def test_it_holds_no_name_no_id_and_not_the_order_of_the_roster():
    members = [member(number, f"s90210{number}", f"Quux {number}") for number in range(1, 6)]
    markup = class_page("Week 1", members)
    bodies = [zlib.decompress(b64decode(body)).decode() for body in roll_of(markup)["bodies"]]
    assert not re.search("(?i)s90210|quux", markup + "".join(bodies))
    assert markup == class_page("Week 1", members[::-1])


@pytest.mark.parametrize(
    "members",
    [
        [member(1, "007"), member(2, "7")],
        [member(1, name="Zoë A"), member(2, name="A, Zoe")],
        [member(1, "2"), member(2)],
        [member(None)],
    ],
)
def test_members_who_could_not_be_told_apart_are_refused(members):
    with pytest.raises(BuildError, match="class page"):
        class_page("Week 1", members)


def test_a_homework_for_300_is_under_10_megabytes():
    document = AnswerPageComposer(read(ROOT / "problems/search-and-games.yaml")).document()
    members = [PageMember("", "", n, render.body(document._replace(variant=n))) for n in (1, 2)]
    one, two = (len(class_page("Week 1", members[:size]).encode()) for size in (1, 2))
    assert one + 299 * (two - one) < 10_000_000
