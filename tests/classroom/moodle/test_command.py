"""The command export: its categories, its texts and its file."""

import json
from xml.etree import ElementTree

from generator.classroom.moodle.quiz_xml import category_xml
from tests.classroom.moodle.site import imported, visible
from tests.classroom.moodle.test_boxes import GRAPH, hmm, stated
from tests.helpers import ROOT

HOSTILE = "h(n) P(y) :) 8-) {1:SA:=x} {#1} ]]> <b>a</b> & ~ @@PLUGINFILE@@/x"
MIXED = {
    "title": "Week 3",
    "problems": [
        {
            "title": "Routes",
            "given": GRAPH,
            "solve": {"algorithm": "ucs"},
            "parts": [
                {"text": "Why is it optimal?", "answer": "Costs are positive.", "points": 2.5},
                {"ask": "cost", "points": 1.5},
                {"text": "What else?", "points": 1},
            ],
        }
    ],
}


def test_what_a_person_marks_stands_alone_beside_the_boxes(export):
    (cloze, essay), said = export(json.dumps(MIXED))
    assert cloze.category == ("Week 3", "1 Routes (1.5 points)")
    assert essay.category == ("Week 3", "1 Routes, written (3.5 points)")
    assert essay.points == 3.5 and "<img" in essay.text
    assert "Costs are positive." in essay.for_marker and "Costs are positive." in cloze.feedback
    assert "Costs are positive." not in essay.text + cloze.text
    assert "optimal? Not answered here" in visible(cloze.text) and "What else" not in cloze.text
    assert "1(a): an essay" in said and "1(c): an essay" in said


def test_a_users_text_stays_text(export):
    options = [HOSTILE, "a &", "=b", "%50%c", "d#e}"]
    part = {"text": HOSTILE, "choices": options, "correct": ["=b"], "title": "/a/<b>/"}
    (question,), _ = export(json.dumps({"title": "/AI/ML/", "problems": [part]}))
    assert question.category == ("/AI/ML/", "1 /a/＜b＞/ (1 point)")
    (box,) = question.boxes
    assert [each[3:] for each in box.options[:-1]] == options
    assert [question.grade([{position}]) for position in range(5)] == [0, 0, 1, 0, 0]
    assert HOSTILE in visible(question.text) and HOSTILE in visible(question.feedback)


def test_variants_share_categories_and_a_problem_that_is_the_same_is_there_once(cli, tmp_path):
    (tmp_path / "class.csv").write_text("name,id\nAda Lovelace,7001\nAlan Turing,7002\n")
    sheet = ROOT / "problems" / "search-and-games.yaml"
    assert cli("variants", sheet, "--roster", "class.csv").status == 0
    assert cli("export", "variants", "--to", "moodle").status == 0
    sizes = {}
    for question in imported(tmp_path / "quiz.xml"):
        sizes.setdefault(question.category[1][0], {}).setdefault(question.category, []).append(1)
    assert {len(each) for each in sizes["2"].values()} == {1}
    assert {len(each) for each in sizes["3"].values()} == {2}
    assert not any(each in (tmp_path / "quiz.xml").read_text() for each in ("Lovelace", ">7001"))


def test_what_one_variant_leaves_for_a_person_all_do(cli, tmp_path):
    transitions = ({"a": [0.9, 0.1], "b": [0.5, 0.5]}, {"a": [0.9, 0.1], "b": [0.1, 0.9]})
    for number, transition in enumerate(transitions, 1):
        sheet = {**json.loads(hmm(transition)), "variant": number}
        (tmp_path / f"hw-0{number}.yaml").write_text(json.dumps(sheet))
    assert cli("export", ".", "--to", "moodle").status == 0
    first, second = imported(tmp_path / "quiz.xml")
    assert first.kind == second.kind == "essay" and first.category == second.category


def test_sheets_of_one_title_get_their_own_categories(cli, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text(stated(7))
    assert cli("export", "a.yaml", "b.yaml", "a.yaml", "--to", "moodle").status == 0
    first, second = imported(tmp_path / "quiz.xml")
    assert first.category[0] != second.category[0]


def test_a_problem_with_nothing_to_answer_is_kept_as_text(export):
    (question,), said = export(json.dumps({"problems": [{"text": "Read chapter 3."}]}))
    assert question.kind == "description" and "Read chapter 3." in question.text
    assert "add it from the question bank" in said


def test_an_export_is_replaced_by_the_same_bytes(export, tmp_path):
    export(json.dumps(MIXED))
    before = (tmp_path / "quiz.xml").read_bytes()
    export(json.dumps(MIXED))
    assert (tmp_path / "quiz.xml").read_bytes() == before


def test_any_other_file_is_left_alone(cli, tmp_path):
    (tmp_path / "sheet.yaml").write_text(stated(7))
    (tmp_path / "quiz.xml").write_text("<quiz></quiz>")
    ran = cli("export", "sheet.yaml", "--to", "moodle")
    assert ran.status == 1 and "already exists" in ran.err
    assert (tmp_path / "quiz.xml").read_text() == "<quiz></quiz>"


def test_a_mistake_in_a_sheet_writes_nothing(cli, tmp_path):
    (tmp_path / "sheet.yaml").write_text("problems: [{ask: order}]")
    assert cli("export", "sheet.yaml", "--to", "moodle").status == 2
    assert not (tmp_path / "quiz.xml").exists()


def test_a_character_that_xml_forbids_cannot_cancel_the_import():
    ElementTree.fromstring(category_xml(["a\x01b\uffff\ud800"]))
    assert "a\ufffdb".encode() in category_xml(["a\x01b"])
