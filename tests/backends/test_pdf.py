"""Real PDFs, read back."""

import json
import re
import subprocess
from pathlib import Path

import pdfplumber
import pytest
from pypdfium2 import PdfDocument

from generator.api import SheetError, load
from generator.backends.latex.characters import PDFLATEX
from generator.backends.metrics import shared_metrics
from generator.core.words import strong
from tests.backends.dot_reading import drawn_nodes, drawn_texts
from tests.helpers import SHIPPED, source
from tools.measure_widths import measure

# In points.
SMALLEST_TYPE = 7.9
NARROWEST_MARGIN = 36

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
NAMES = {"pdflatex": AWKWARD, "xelatex": [*AWKWARD, "Nguyễn", "Дмитрий", "李明"]}
NAMES["typst"] = [*NAMES["xelatex"], '");#read("sheet.yaml', "]#(1+1)[", "//x", "@a"]
either_tex = pytest.mark.parametrize("program", ["pdflatex", "xelatex"], indirect=True)


def build(folder: Path, text: str, engine: str = "latex") -> Path:
    """The PDF of a sheet with this text."""
    sheet = folder / "sheet.yaml"
    sheet.write_text(text, encoding="utf-8")
    return load(sheet).build(folder / "out", engine=engine)


def output_of(*command: str | Path, folder: Path | None = None) -> bytes:
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout


def text_of(pdf: Path) -> str:
    """What a reader would copy, without its white space."""
    text = "".join(page.get_textpage().get_text_range() for page in PdfDocument(pdf))
    return "".join(text.split())


def assert_fit_to_print(pdf: Path) -> None:
    """No type is too small, and nothing is in a margin."""
    with pdfplumber.open(pdf) as document:
        for page in document.pages:
            sizes = [c["height"] if c["upright"] else c["width"] for c in page.chars]
            assert min(sizes) > SMALLEST_TYPE
            for ink in page.chars + page.lines + page.rects + page.curves:
                right, bottom = page.width - ink["x1"], page.height - ink["bottom"]
                assert min(ink["x0"], ink["top"], right, bottom) > NARROWEST_MARGIN


@pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
def test_shipped_sheets_print(engine: str, sheet: Path, tmp_path: Path) -> None:
    pdf = load(sheet).build(tmp_path, worksheet=True, engine=engine)
    assert_fit_to_print(pdf)
    assert_fit_to_print(tmp_path / f"{sheet.stem}-worksheet.pdf")
    for dot in tmp_path.rglob("*.dot"):
        assert drawn_nodes(dot.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("layout", "paper"), [("auto", "a4"), ("landscape", "letter"), ("split", "letter")]
)
def test_a_large_tree_prints_whole(engine: str, layout: str, paper: str, tmp_path: Path) -> None:
    given = {"kind": "nim", "piles": [3, 2]}
    sheet = json.loads(source(given, {"algorithm": "minimax"}, "values", layout=layout))
    pdf = build(tmp_path, json.dumps({**sheet, "paper": paper}), engine)
    assert_fit_to_print(pdf)
    assert len(re.findall(r"p[12]−[123]", text_of(pdf))) == 85 + 1  # every arc, and the key
    assert round(PdfDocument(pdf)[0].get_width()) == {"a4": 595, "letter": 612}[paper]


def test_a_graph_too_large_to_draw_is_listed(engine: str, tmp_path: Path) -> None:
    edges = [[f"n{i}", f"n{i + 1}", 7] for i in range(100)]
    given = {"kind": "graph", "start": "n0", "goal": "n100", "edges": edges}
    pdf = build(tmp_path, source(given, {"algorithm": "bfs"}, "cost"), engine)
    assert "n98(7),n100(7)" in text_of(pdf)


@pytest.fixture(scope="module", params=NAMES)
def program(request: pytest.FixtureRequest) -> str:
    return request.param


@pytest.fixture(scope="module")
def awkward_pdf(program: str, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A sheet with each of the program's names in its titles, its prose, a tree and a table."""
    names = NAMES[program]
    edges = [[names[0], name] for name in names[1:]]
    given = {"kind": "graph", "start": names[0], "goal": names[1], "edges": edges}
    text = " ".join(names)
    part = source(given, {"algorithm": "bfs"}, ["tree", "frontier"], title=text, answer=text)
    sheet = {**json.loads(part), "title": text, "author": names[-1]}
    engine = "typst" if program == "typst" else "latex"
    return build(tmp_path_factory.mktemp(program), json.dumps(sheet, ensure_ascii=False), engine)


def test_text_prints_and_copies_as_typed(program: str, awkward_pdf: Path) -> None:
    text = text_of(awkward_pdf)
    assert [name for name in NAMES[program] if text.count(name) < 5] == []
    assert_fit_to_print(awkward_pdf)


@either_tex
def test_the_tex_compiles_alone_by_the_program_it_names(program: str, awkward_pdf: Path) -> None:
    folder = awkward_pdf.with_suffix("")
    assert f"program = {program}" in (folder / "sheet.tex").read_text(encoding="utf-8")
    output_of(program, "-halt-on-error", "sheet.tex", folder=folder)


def test_a_dot_file_shows_text_as_typed(program: str, awkward_pdf: Path) -> None:
    dot = (awkward_pdf.with_suffix("") / "figure-2.dot").read_text(encoding="utf-8")
    assert set(NAMES[program]) <= drawn_texts(dot)


@pytest.mark.parametrize("extra", ["", "Ж"])
def test_every_character_of_the_pdflatex_set_copies(
    engine: str, extra: str, tmp_path: Path
) -> None:
    characters = [c for c in PDFLATEX if c.isprintable() and c not in " 𝑓𝑔ℎ𝑛\ufe0f"]
    sheet = {"problems": [{"text": " ".join([*characters, extra])}]}
    text = text_of(build(tmp_path, json.dumps(sheet, ensure_ascii=False), engine))
    assert [c for c in characters if c not in text] == []


def test_a_missing_glyph_is_named_at_its_line(engine: str, tmp_path: Path) -> None:
    with pytest.raises(SheetError, match=r"sheet.yaml:2:13: .*U\+13000.*Egyptian"):
        build(tmp_path, "problems:\n- text: Hi, 𓀀\n", engine)


@pytest.mark.parametrize("title", ["Plain", "Дмитрий"])
def test_the_same_sheet_gives_the_same_bytes(engine: str, title: str, tmp_path: Path) -> None:
    text = SHIPPED[1].read_text(encoding="utf-8").replace("Search and Games", title)
    (tmp_path / "other").mkdir()
    first, second = (build(folder, text, engine) for folder in (tmp_path, tmp_path / "other"))
    assert first.read_bytes() == second.read_bytes()


@pytest.mark.parametrize("title", ["Plain", "Дмитрий"])
def test_a_pdf_does_not_say_when_it_was_made(engine: str, title: str, tmp_path: Path) -> None:
    pdf = build(tmp_path, f"title: {title}\nproblems: [{{text: Hi}}]\n", engine)
    about = " ".join(PdfDocument(pdf).get_metadata_dict().values())
    assert not re.search(r"20\d\d\.?\d\d\.?\d\d:?\d{4}", about)


def test_the_width_table_is_what_tex_measures() -> None:
    texts = ["Northumberland", "𝑔=140 ℎ=253", "−1/3 ≥ ∞", "WWW iii", strong("second"), "Łódź → 3⁵"]
    for text, true in zip(texts, measure(texts, "pdflatex"), strict=True):
        assert true - 0.6 <= shared_metrics().width(text) <= true * 1.08, text
