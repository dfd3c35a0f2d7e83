"""Leftward and shaped scripts under xelatex, by the places of their glyphs."""

import json
from pathlib import Path

import pdfplumber
import pytest

from generator.api import load
from generator.backends.glyphs import MissingGlyph
from generator.backends.latex.levels import levels
from generator.backends.latex.pdf import typeset
from generator.core.errors import BuildError
from generator.core.resources import TEMPLATES
from tests.backends.test_engines_of_tex import require_lualatex
from tests.backends.test_pdf import build, output_of
from tests.helpers import source

RIGHT_MARGIN = 551  # of a letter page, in points

# As typed, and as seen from left to right.
SEEN = {
    "אב, גד. הו!": "!וה.דג,בא",
    "אב (גד) [12.5%] הו?!": "!?וה[12.5%](דג)בא",
    "אב גד depth first, **הו** זח A* טי.": ".יטA*חזוה,depthfirstדגבא",
    "אב $x+y$ גד הו `f(1)`.": ".f(1)והדגx+yבא",
    'He said "אב, גד" to me.': 'Hesaid"דג,בא"tome.',
    "We took א → ב → ג home.": "Wetookא→ב→גhome.",
}


def lines_of(pdf: Path) -> list[list[dict]]:
    """The glyphs of the first page, line by line from left to right."""
    with pdfplumber.open(pdf) as document:
        glyphs = document.pages[0].chars
    lines: dict[int, list[dict]] = {}
    for glyph in sorted(glyphs, key=lambda glyph: glyph["x0"]):
        lines.setdefault(round(glyph["matrix"][5]), []).append(glyph)
    return [lines[height] for height in sorted(lines, reverse=True)]


def seen(line: list[dict]) -> str:
    return "".join(glyph["text"] for glyph in line)


def sheet_of(*paragraphs: str) -> str:
    return json.dumps({"problems": [{"text": "\n\n".join(paragraphs)}]}, ensure_ascii=False)


def test_prose_is_in_the_order_in_which_it_is_read(tmp_path: Path) -> None:
    lines = lines_of(build(tmp_path, sheet_of(*SEEN, "1. אב גד")))
    assert [seen(line) for line in lines[2:-1]] == [*SEEN.values(), "דגבא.1"]


def test_a_long_paragraph_starts_at_the_top_right_and_stands_flush_right(tmp_path: Path) -> None:
    text = " ".join(f"אבג {number}," for number in range(100, 140))
    lines = lines_of(build(tmp_path, sheet_of(text)))[2:-1]
    assert len(lines) > 2
    assert [round(line[-1]["x1"]) for line in lines] == [RIGHT_MARGIN] * len(lines)
    whole = "".join(seen(line) for line in reversed(lines))
    assert whole == "".join(f",{number}גבא" for number in reversed(range(100, 140)))


def test_a_path_runs_rightward_and_each_of_its_names_leftward(tmp_path: Path) -> None:
    edges = [["אב גד", "הו"], ["הו", "זח 2"]]
    given = {"kind": "graph", "start": "אב גד", "goal": "זח 2", "edges": edges}
    lines = lines_of(build(tmp_path, source(given, {"algorithm": "bfs"}, "path")))
    assert any("דגבא→וה→2חז" in seen(line) for line in lines)


def test_a_title_and_a_short_answer_keep_their_clauses_in_order(engine, tmp_path: Path) -> None:
    sheet = {"title": "אב, גד", "problems": [{"text": "**ب**؟", "correct": "הו, זח"}]}
    lines = lines_of(build(tmp_path, json.dumps(sheet, ensure_ascii=False), engine))
    text = "".join(map(seen, lines)).replace(" ", "")
    assert ("דג,בא" in text, "חז,וה" in text, "*" in text) == (True, True, False)


def test_arabic_is_joined_in_each_style(tmp_path: Path) -> None:
    """A beh between two others is far narrower than one alone."""
    lines = lines_of(build(tmp_path, sheet_of("ب ببب", "**ب ببب**", "*ب ببب*")))[2:-1]
    assert len(lines) == 3
    for _, middle, _, alone in lines:
        assert middle["width"] < alone["width"] / 2


def test_a_stray_mark_leaves_a_sheet_to_pdflatex(tmp_path: Path) -> None:
    pdf = build(tmp_path, sheet_of("one\u200f two \u2067three\u2069"))
    assert seen(lines_of(pdf)[2]) == "onetwothree"
    assert "program = pdflatex" in (tmp_path / "out/sheet/sheet.tex").read_text(encoding="utf-8")


@pytest.mark.parametrize("letter", "بЖ李क")
def test_without_fonts_a_glyph_is_missing(letter: str, tmp_path: Path) -> None:
    """The fonts are renamed in the source, so that none of them is found."""
    build(tmp_path, sheet_of("Ж *ب* `李` 李"))
    tex = (tmp_path / "out/sheet/sheet.tex").read_text(encoding="utf-8")
    for family in ("DejaVu", "WenQuanYi", "Noto"):
        tex = tex.replace(family, "No Such")
    with pytest.raises(MissingGlyph) as raised:
        typeset(tex.replace("Ж", letter), letter)
    assert raised.value.character == letter


def test_templates_that_cannot_shape_refuse_arabic(tmp_path: Path) -> None:
    look = tmp_path / "look"
    look.mkdir()
    for name in ("fonts.tex.j2", "macros.tex.j2"):
        text = (TEMPLATES / name).read_text(encoding="utf-8")
        (look / name).write_text(text.replace('<% include "scripts.tex.j2" %>', ""), "utf-8")
    sheet = tmp_path / "sheet.yaml"
    sheet.write_text(sheet_of("ببب"), encoding="utf-8")
    with pytest.raises(BuildError, match=r"scripts\.tex\.j2"):
        load(sheet).build(tmp_path / "out", templates=look)


def test_lualatex_orders_prose_alike(tmp_path: Path) -> None:
    require_lualatex()
    folder = build(tmp_path, sheet_of(*SEEN)).with_suffix("")
    output_of("lualatex", "-halt-on-error", "sheet.tex", folder=folder)
    assert [seen(line) for line in lines_of(folder / "sheet.pdf")[2:-1]] == [*SEEN.values()]


@pytest.mark.parametrize(
    ("text", "leftward", "expected"),
    [
        ("a אב 12 b", False, "001112200"),
        ("א a 1 ב", True, "1122211"),
        ("ب 1+2", True, "11212"),
        ("א 1+2%", True, "112222"),
        ("א a(b) ב", True, "11222211"),
        ("a \u2067א b\u2069 1", False, "000112000"),
    ],
)
def test_levels_follow_unicode(text: str, leftward: bool, expected: str) -> None:
    assert "".join(map(str, levels(text, leftward))) == expected
