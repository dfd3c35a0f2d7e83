"""The written .tex gives the same pages under each TeX that can set its text."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdfium2 import PdfDocument

from generator.api import load
from tests.backends.test_pdf import build, output_of
from tests.helpers import source

LARGEST_DIFFERENCE = 40  # of 255, between blurred pages


def require_lualatex() -> None:
    """Debian has the program apart from its font loader."""
    loader = subprocess.run(["kpsewhich", "luaotfload-main.lua"], capture_output=True).stdout
    if not (loader and shutil.which("lualatex")):
        pytest.skip("lualatex is not installed")


def pages_of(pdf: Path) -> list[Image.Image]:
    blur = ImageFilter.GaussianBlur(3)
    return [page.render().to_pil().convert("RGB").filter(blur) for page in PdfDocument(pdf)]


@pytest.fixture(scope="module")
def latin_pdf(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """It has ink, colour, maths, a picture, a table and a turned page."""
    folder = tmp_path_factory.mktemp("latin")
    Image.new("RGB", (90, 40), "red").save(folder / "red.png")
    given = {"kind": "nim", "piles": [2, 2]}
    sheet = json.loads(source(given, {"algorithm": "minimax"}, "values", layout="landscape"))
    text = r"José ≠ Łukasz… $\frac{a}{b} \le \mathbb{R}$ and `code`"
    sheet["problems"].insert(0, {"text": text, "image": "red.png", "answer": "**Yes**"})
    return build(folder, json.dumps(sheet))


@pytest.mark.parametrize("program", ["pdflatex", "xelatex", "lualatex"])
def test_a_latin_sheet_is_the_same_under_each(program: str, latin_pdf: Path) -> None:
    if program == "lualatex":
        require_lualatex()
    folder = latin_pdf.with_suffix("")
    output_of(program, "-halt-on-error", "sheet.tex", folder=folder)
    pages = pages_of(folder / "sheet.pdf")
    assert any(page.width > page.height for page in pages)
    for page, expected in zip(pages, pages_of(latin_pdf), strict=True):
        assert page.size == expected.size
        difference = ImageChops.difference(page, expected).convert("L")
        assert difference.getextrema()[1] < LARGEST_DIFFERENCE


def test_pdflatex_says_which_compiler_a_foreign_sheet_needs(tmp_path: Path) -> None:
    folder = build(tmp_path, "problems:\n- text: Дмитрий\n").with_suffix("")
    with pytest.raises(subprocess.CalledProcessError) as raised:
        output_of("pdflatex", "-halt-on-error", "sheet.tex", folder=folder)
    assert b"xelatex" in raised.value.stdout


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_style_may_call_on_geometry_and_gets_the_same_page(paper: str, tmp_path: Path) -> None:
    plain = build(tmp_path, f"paper: {paper}\nproblems:\n- text: {'word ' * 2000}\n")
    (tmp_path / "look").mkdir()
    (tmp_path / "look/style.tex.j2").write_text(r"\geometry{verbose}", encoding="utf-8")
    styled = load(tmp_path / "sheet.yaml").build(tmp_path / "styled", templates=tmp_path / "look")
    assert pages_of(styled) == pages_of(plain)
