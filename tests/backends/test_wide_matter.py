"""Long formulas, the signs of logic, and tables with many rows, wide titles or marked rows."""

from itertools import product

import pytest

from generator.backends.metrics import shared_metrics
from generator.document.blocks import Figure, Paragraph, Table
from generator.document.figures import TreeNode
from generator.document.formula import Fence, Words, row
from generator.document.prose import sentence, strong_formula
from generator.layout.tables import lay_out_table
from generator.layout.wrapping import wrap_prose
from generator.pipeline.engines import Typesetter
from tests.backends.documents import RIGHT_OF_TEXT, document_of, pages_of, words_of

SIGNS = "¬ ∧ ∨ ⇒ ⇔ ⊨ ⊭ ⊢ ⊤ ⊥ □ ≡ ↦ θ P₁₂"
either_engine = pytest.mark.parametrize("engine", ["latex", "typst"])


def clauses(count):
    clause = row("(", Words("Mortal", "italic"), "∨ ¬B)")
    return row(clause, *[row("∧", clause)] * (count - 1))


def truth_table(symbols, titles):
    rows = tuple((*values, *"T" * len(titles)) for values in product("TF", repeat=symbols))
    header = (*"ABCDEFGH"[:symbols], *map(sentence, titles))
    return Table(header, rows, "c" * len(header), naming=symbols)


def test_the_signs_need_no_xelatex():
    blocks = Paragraph(sentence(SIGNS, row(SIGNS))), Figure(TreeNode(SIGNS), SIGNS)
    assert not Typesetter(document_of(*blocks), "latex", None).latex_source.foreign


@either_engine
def test_a_long_formula_stays_inside_the_margins_in_brackets_and_in_bold(engine):
    nested = row("¬", Fence("(", row("A ⇒", Fence("[", clauses(20), "]")), ")"))
    texts = sentence(nested), strong_formula(nested)
    table = Table(("Step", "Result"), tuple(("one", text) for text in texts), "ll")
    (page,) = pages_of(document_of(*map(Paragraph, texts), table), engine=engine)
    assert max(word["x1"] for word in words_of(page)) <= RIGHT_OF_TEXT + 1
    initials = [char["fontname"] for char in page.chars if char["text"] == "M"]
    assert len(initials) == 80
    assert sum("Bold" in font for font in initials) == 40


def test_a_cell_breaks_a_formula_outside_brackets_where_it_can():
    lines = [str(line) for line in wrap_prose(sentence(clauses(9)), 170, shared_metrics())]
    assert len(lines) > 2
    assert all(line.count("(") == line.count(")") for line in lines)


def test_a_cell_breaks_a_definition_before_its_equals_sign():
    definition = sentence(row("ABCD = EF ⇒ GH"))
    lines = [str(line).strip() for line in wrap_prose(definition, 68, shared_metrics())]
    assert lines[0] == "ABCD" and len(lines) == 2


@either_engine
def test_only_the_marked_rows_are_tinted(engine):
    rows = tuple((f"row{number}", "x") for number in range(20))
    table = Table(("Name", "Value"), rows, "ll", marked=frozenset({0, 7, 19}))
    (page,) = pages_of(document_of(table), engine=engine)
    tints = [rect for rect in page.rects if rect["fill"] and rect["height"] > 8]
    tinted = {
        word["text"]
        for word, tint in product(words_of(page), tints)
        if tint["x0"] < word["x0"] < tint["x1"]
        and tint["top"] < (word["top"] + word["bottom"]) / 2 < tint["bottom"]
    }
    assert tinted == {"row0", "row7", "row19", "x"}


def test_many_rows_stand_abreast_even_under_a_long_title():
    layouts = lay_out_table(truth_table(6, [clauses(4)]), 490, shared_metrics())
    assert sum(len(section) for layout in layouts for section in layout.sections) == 64
    assert sum(sum(layout.heights()) for layout in layouts) < 520


@either_engine
def test_many_blank_rows_for_short_entries_stand_abreast(engine):
    filled = truth_table(6, [clauses(1)])
    blank = filled._replace(rows=tuple((*cells[:-1], "") for cells in filled.rows), role="blank")
    pages = pages_of(document_of(blank), engine=engine)
    words = [word for page in pages for word in words_of(page)]
    assert sum(word["text"] in ("T", "F") for word in words) >= 64 * 6
    assert max(word["x1"] for word in words) <= RIGHT_OF_TEXT + 1
    assert len(pages) == 1


def test_each_part_of_a_wide_table_repeats_the_naming_columns():
    layouts = lay_out_table(truth_table(3, [clauses(3)] * 12), 490, shared_metrics())
    assert len(layouts) > 1
    assert sum(len(layout.widths) - 3 for layout in layouts) == 12
    for layout in layouts:
        assert sum(layout.widths) + layout.gutter * len(layout.widths) <= 490.01
        assert layout.sections[0][1].cells[:3] == [["T"], ["T"], ["F"]]
