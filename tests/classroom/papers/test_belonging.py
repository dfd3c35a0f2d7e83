from pathlib import Path

import pytest
import yaml

from generator.classroom.papers.answers_file import parse_paper
from generator.classroom.papers.blank import blank_answers
from tests.classroom.helpers import MINIMAX
from tests.helpers import read, source

TREE = {"kind": "game-tree", "tree": [[3, 5], [1, 2]]}
ADA = {"name": "Ada Lovelace", "id": "007", "roster": {"SIS Login ID": "ada"}}
RIGHT = "q:\n  value: 3\n"


def sheet_with(vary=False, **keys):
    return yaml.safe_dump({**yaml.safe_load(source(TREE, MINIMAX, "value", vary=vary)), **keys})


@pytest.fixture
def against_seven(cli):
    def run(top, *options):
        Path("hw-07.yaml").write_text(sheet_with(variant=7, student=ADA))
        Path("mine.yaml").write_text(f"{top}\n{RIGHT}", encoding="utf-8")
        return cli("check", "hw-07.yaml", "mine.yaml", *options)

    return run


@pytest.mark.parametrize(
    "top",
    [
        "variant: 07", "Variant 7", "Variant 7:", "v7", "VARIANT: v7", "variant: #7", "variant #7",
        "variant: Variant 7", "variant: hw-07.yaml", "variant: 7\nStudent ID:7\nName: lovelace",
        "variant: 7\nid: ada", "variant: 7\nstudent: {name: Ada, id: 007}",
    ],
)  # fmt: skip
def test_the_right_variant_is_marked_without_remark(against_seven, top):
    ran = against_seven(top)
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize("options", [(), ("--json",)])
@pytest.mark.parametrize("top", ["variant: 3", "Variant 3", "v03", "Variant #3"])
def test_another_variant_gets_no_score_but_the_file_to_use(against_seven, top, options):
    ran = against_seven(f"name: Ada\n{top}", *options)
    assert (ran.status, ran.out) == (2, "")
    assert "mine.yaml:2:1:" in ran.err and "hw-03.yaml" in ran.err


@pytest.mark.parametrize(
    "top", ["variant: seven", "variant: 7\nvariant: 3", "id: 8", "name: Bo Li", "name: Ada\nid: 8"]
)
def test_a_paper_that_may_be_for_another_variant_gets_no_score(against_seven, top):
    ran = against_seven(top)
    assert (ran.status, ran.out) == (2, "")


@pytest.mark.parametrize(
    ("top", "remark"),
    [
        ("", "checked against variant 7"),
        ("name: Addy\nid: 007", "checked against variant 7"),
        ("name: Ada Lovelace\nid: 070", "the sheet is for Ada Lovelace (007)"),
        ("variant: 7\nid: 8", "the sheet is for Ada Lovelace (007)"),
    ],
)
def test_a_lesser_doubt_is_said_beside_the_score(against_seven, top, remark):
    ran = against_seven(top)
    assert ran.status == 0 and remark in ran.err


def test_a_variant_s_paper_is_not_marked_against_the_original(check):
    ran = check(sheet_with(vary=True), f"variant: 3\n{RIGHT}")
    assert ran.status == 2 and "sheet-03.yaml" in ran.err


def test_a_sheet_without_variants_marks_any_paper_and_says_so(check):
    ran = check(sheet_with(), f"variant: 3\n{RIGHT}")
    assert ran.status == 0 and "has no variants" in ran.err


@pytest.mark.parametrize("keys", [{"id": "id"}, {"id": "variant"}, {"id": "name"}, {"title": "ID"}])
def test_a_part_may_be_called_as_a_key_about_the_student_is(keys):
    part = {"given": TREE, "solve": MINIMAX, "ask": "value", **keys}
    sheet = read(yaml.safe_dump({"variant": 7, "student": ADA, "problems": [part]}))
    paper = parse_paper(f"{blank_answers(sheet).rstrip()} 3\n".encode(), "mine.yaml", sheet)
    assert (paper.name, paper.id, paper.variant) == ("Ada Lovelace", "007", "7")
    assert [[typed.text for typed in each] for each in paper.answers.values()] == [["3"]]
