"""Real PDFs, read back."""

import json
import random
import re
import subprocess

import pdfplumber
import pytest
from pypdfium2 import PdfDocument

from generator.api import SheetError, load
from generator.backends.latex.escape import PDFLATEX
from generator.core.errors import Place
from generator.core.words import BOLD, END_BOLD
from generator.layout.metrics import width
from generator.reading.source import Scalar
from generator.spec import maths, prose
from tests.helpers import SHIPPED, source
from tools.measure_widths import measure

AWKWARD = [
    "R&D_50%",
    "<<a|b>>",
    "a--b",
    r"\textbf{y}",
    "$5",
    "α≤∞",
    "José",
    "Łukasz",
    "[1]",
    "``x'',,",
    "back\\",
    "#~^",
    "&amp;",
]


def build(tmp_path, text, **options):
    (sheet := tmp_path / "sheet.yaml").write_text(text, encoding="utf-8")
    return load(sheet).build(tmp_path / "out", **options)


def text_of(pdf):
    return "".join(
        "".join(page.get_textpage().get_text_range().split()) for page in PdfDocument(pdf)
    )


def assert_fit_to_print(pdf):
    with pdfplumber.open(pdf) as document:
        for page in document.pages:
            sizes = [c["height"] if c["upright"] else c["width"] for c in page.chars]
            assert min(sizes) > 7.9
            for mark in page.chars + page.lines + page.rects + page.curves:
                assert (
                    min(
                        mark["x0"],
                        mark["top"],
                        page.width - mark["x1"],
                        page.height - mark["bottom"],
                    )
                    > 36
                )


@pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
def test_shipped_sheets_print(sheet, tmp_path):
    pdf = load(sheet).build(tmp_path, worksheet=True)
    assert_fit_to_print(pdf)
    assert_fit_to_print(tmp_path / f"{sheet.stem}-worksheet.pdf")
    for dot in tmp_path.rglob("*.dot"):
        assert (
            b"<svg" in subprocess.run(["dot", "-Tsvg", dot], capture_output=True, check=True).stdout
        )


@pytest.mark.parametrize(
    ("layout", "paper"), [("auto", "a4"), ("landscape", "letter"), ("split", "letter")]
)
def test_a_large_tree_prints_whole(layout, paper, tmp_path):
    sheet = json.loads(
        source({"kind": "nim", "piles": [3, 2]}, {"algorithm": "minimax"}, "values", layout=layout)
    )
    pdf = build(tmp_path, json.dumps({**sheet, "paper": paper}))
    assert_fit_to_print(pdf)
    assert len(re.findall(r"p[12]−[123]", text_of(pdf))) == 85 + 1  # every arc, and the key
    assert round(PdfDocument(pdf)[0].get_width()) == {"a4": 595, "letter": 612}[paper]


def test_a_long_table_repeats_its_header(tmp_path):
    with pdfplumber.open(
        build(tmp_path, source({"kind": "queens", "n": 8}, None, "solutions"))
    ) as pdf:
        assert len(pdf.pages) > 1
        assert all("No. Q1 Q2" in page.extract_text() for page in pdf.pages)


def test_a_graph_too_large_to_draw_is_listed(tmp_path):
    given = {
        "kind": "graph",
        "start": "n0",
        "goal": "n100",
        "edges": [[f"n{i}", f"n{i + 1}", 7] for i in range(100)],
    }
    assert "n98(7),n100(7)" in text_of(build(tmp_path, source(given, {"algorithm": "bfs"}, "cost")))


@pytest.mark.parametrize(
    ("names", "engine"),
    [(AWKWARD, "pdflatex"), ([*AWKWARD, "Nguyễn", "Дмитрий", "李明"], "xelatex")],
)
def test_text_prints_and_copies_as_typed(names, engine, tmp_path):
    given = {
        "kind": "graph",
        "start": names[0],
        "goal": names[1],
        "edges": [[names[0], name] for name in names[1:]],
    }
    sheet = json.loads(
        source(
            given,
            {"algorithm": "bfs"},
            ["tree", "frontier"],
            title=" ".join(names),
            answer=" ".join(names),
        )
    )
    pdf = build(
        tmp_path,
        json.dumps({**sheet, "title": " ".join(names), "author": names[-1]}, ensure_ascii=False),
    )
    text = text_of(pdf)
    assert [name for name in names if text.count(name) < 5] == []
    assert_fit_to_print(pdf)
    folder = tmp_path / "out" / "sheet"
    assert f"program = {engine}" in (folder / "sheet.tex").read_text(encoding="utf-8")
    subprocess.run(
        [engine, "-halt-on-error", "sheet.tex"], cwd=folder, capture_output=True, check=True
    )
    drawn = subprocess.run(
        ["dot", "-Tjson", "figure-2.dot"], cwd=folder, capture_output=True, check=True
    ).stdout
    labels = {
        op["text"]
        for node in json.loads(drawn)["objects"]
        for op in node["_ldraw_"]
        if "text" in op
    }
    assert set(names) <= labels


@pytest.mark.parametrize("extra", ["", "Ж"])
def test_every_character_of_the_pdflatex_set_copies(extra, tmp_path):
    characters = [c for c in PDFLATEX if c.isprintable() and c not in " 𝑓𝑔ℎ𝑛\ufe0f"]
    text = text_of(
        build(
            tmp_path,
            json.dumps(
                {"problems": [{"text": " ".join([*characters, extra])}]}, ensure_ascii=False
            ),
        )
    )
    assert [c for c in characters if c not in text] == []


def test_a_missing_glyph_is_named_at_its_line(tmp_path):
    with pytest.raises(SheetError, match=r"sheet.yaml:2:13: .*U\+13000"):
        build(tmp_path, "problems:\n- text: Hi, 𓀀\n")


def test_all_allowed_maths_compiles(tmp_path):
    formulas = [f"a {symbol} b" for symbol in sorted(maths.SYMBOLS)] + [
        rf"{word}{{a&b}}" for word in sorted(maths.WORDS)
    ]
    formulas += [command + "{A}" * n for command, n in sorted(maths.ARGUMENTS.items())]
    rng, tokens = (
        random.Random(0),
        [
            *"x^_'{}[]%#&~é≤",
            r"\frac",
            r"\sqrt",
            r"\left(",
            r"\right)",
            r"\not",
            r"\hat",
            r"\sum",
            r"\big|",
            r"\,",
        ],
    )
    for _ in range(6000):
        formula = "".join(
            token + " " * token[1:].isalpha() for token in rng.choices(tokens, k=rng.randint(1, 7))
        ).strip()
        try:
            prose.PROSE.read(Scalar(Place(), f"${formula}$"))
            formulas.append(formula)
        except SheetError:
            continue
    parts = [
        {"text": " and ".join(f"${f}$" for f in formulas[i : i + 100])}
        for i in range(0, len(formulas), 100)
    ]
    assert "\\" * 2 not in text_of(build(tmp_path, json.dumps({"problems": parts})))


@pytest.mark.parametrize("title", ["Plain", "Дмитрий"])
def test_the_same_sheet_gives_the_same_bytes(title, tmp_path):
    text = SHIPPED[1].read_text(encoding="utf-8").replace("Search and Games", title)
    (tmp_path / "other").mkdir()
    assert build(tmp_path, text).read_bytes() == build(tmp_path / "other", text).read_bytes()


def test_the_width_table_is_what_tex_measures():
    texts = [
        "Northumberland",
        "𝑔=140 ℎ=253",
        "−1/3 ≥ ∞",
        "WWW iii",
        BOLD + "second" + END_BOLD,
        "Łódź → 3⁵",
    ]
    for text, true in zip(texts, measure(texts, "pdflatex"), strict=True):
        assert true - 0.6 <= width(text) <= true * 1.08, text
